export { atTerminal, isChallenge, mayOrganise, type Runner, speaksFor } from "./access.js";
export {
  type ChallengeStep,
  challengeMember,
  confirmAndFile,
  runChallenge,
  usesChallenges,
} from "./challenges.js";
export { defaultEnd, type Ending, finishAndFile } from "./filing.js";
export { getRung, getSeason, listSeasons, type Rung, type SeasonSummary, type SeasonView } from "./leagues/ladder.js";
export { moveTeam, startNextSeason } from "./leagues/promotions.js";
export {
  addDivision,
  changeSeason,
  MOST_MOVERS,
  startLeague,
  USUAL_MONTHS,
} from "./leagues/seasons.js";
export { listTournaments, PHASES, type Phase, phaseOf, plannedRounds, type TournamentSummary } from "./listing.js";
export { guestWarnings, namesakesApart } from "./namesakes.js";
export { getNewRatings, type NewRating } from "./new-ratings.js";
export { type EnteredFile, enterFile, enterUpload } from "./opens/entry-file.js";
export type { EntryOutcome } from "./opens/entry-list.js";
export { type CategoryView, prizeListOf } from "./opens/reading.js";
export { addSection, type Section, sectionLabel } from "./opens/sections.js";
export { openSheet } from "./opens/sheet.js";
export { type EventOrder, getEventOrder, type Placing } from "./order.js";
export type { Outcome } from "./outcome.js";
export { listOwnEvents, type OwnEvent } from "./own-events.js";
export { listAwaitedSteps, listOwnEntries, type OwnEntry, takeEntryBack } from "./personal.js";
export {
  getTournament,
  getTournamentFile,
  listSteps,
  type StepTaken,
  type TournamentView,
} from "./reading.js";
export { clubEntrables, type Entrable, requestEntry, searchEntrables, takesEntries } from "./requests.js";
export { nextRoundDate } from "./rounds.js";
export { runTournament } from "./running.js";
export { announceTournament, type EventSettings } from "./settings.js";
export { pairingNumbers, summarySheet, type TournamentSheet, tournamentSheet } from "./sheet.js";
export { optionSteps, type Step } from "./steps.js";
export type { CardBoard, Seat } from "./teams/cards.js";
export {
  type FixtureView,
  getMatchFile,
  isHeldUp,
  MATCH_STATES,
  type MatchFile,
  type MatchState,
} from "./teams/reading.js";
export type { TeamSettings } from "./teams/rosters.js";
export { matchSheets, seasonSheet, type TeamSheet } from "./teams/sheet.js";
export { listWaitingMatches } from "./teams/waiting.js";
export { exportTournament } from "./trf.js";

export { atTerminal, isChallenge, mayOrganise, type Runner, speaksFor } from "./access.js";
export {
  type ChallengeStep,
  type ChallengeTerms,
  challengeMember,
  confirmAndFile,
  runChallenge,
} from "./challenges.js";
export { defaultEnd, type Ending, finishAndFile } from "./filing.js";
export { listTournaments, PHASES, type Phase, phaseOf, plannedRounds, type TournamentSummary } from "./listing.js";
export { namesakesApart } from "./namesakes.js";
export { getNewRatings, type NewRating } from "./new-ratings.js";
export type { Outcome } from "./outcome.js";
export {
  getTournament,
  getTournamentFile,
  listSteps,
  type StepTaken,
  type TournamentFile,
  type TournamentView,
} from "./reading.js";
export { type Entrable, requestEntry, searchEntrables, takesEntries } from "./requests.js";
export { nextRoundDate } from "./rounds.js";
export { announceTournament, type EventSettings, type NewEvent } from "./settings.js";
export { pairingNumbers, summarySheet, type TournamentSheet, tournamentSheet } from "./sheet.js";
export { runTournament, type Step } from "./steps.js";
export { exportTournament } from "./trf.js";

export { found, isWholeIn, playerOf, refuseAny, sideOf, sidesOf, teamOf } from "./checks.js";
export type { Colour } from "./dutch/index.js";
export { contestOfEvent, toEvent } from "./events.js";
export { afterRound, type History, historiesOf, pairedIn, scoreOf } from "./history.js";
export * from "./model.js";
export * from "./opens/index.js";
export { nextPairing, obstaclesToPairing } from "./pairing.js";
export { type RoundCheck, recheckRounds, type Surplus } from "./recheck.js";
export { startingNumberOf } from "./reported/matches.js";
export { readContest, readRanking } from "./reported/reading.js";
export {
  isSaidToBeAccelerated,
  namesTeams,
  otherSystem,
  systemCodeOf,
  tieBreaksInFile,
} from "./reported/system-code.js";
export { termsOf } from "./reported/terms.js";
export { pointsOf } from "./scores.js";
export {
  editionOf,
  parseTieBreaks,
  type TieBreak,
  tieBreakDecimals,
} from "./standings/codes.js";
export type { Standing, Standings } from "./standings/table.js";
export { cancelBye, reinstatePlayer, requestBye, withdrawPlayer } from "./steps/absences.js";
export { adjustPoints, removeAdjustment } from "./steps/adjustments.js";
export * from "./steps/challenge.js";
export { dateRound, lastDayOfPlay } from "./steps/dates.js";
export { correctPlayer, type EntryFields, enterPlayer, removePlayer, setPairingNumbers } from "./steps/entries.js";
export { type Card, enterMatch, forfeitRemaining, moveMatch, restoreForfeited } from "./steps/matches.js";
export { ranksByPoints } from "./steps/options.js";
export * from "./steps/results.js";
export {
  alterPairing,
  type Overruling,
  pairByHand,
  pairNextRound,
  refuseBreaches,
  takeBackRound,
} from "./steps/rounds.js";
export { forfeitGamesInPlay, isFixedAhead, pairAllRounds, usualGap } from "./steps/schedule.js";
export {
  changeSettings,
  createTournament,
  type FormatChoice,
  type NewTournament,
  type Settings,
} from "./steps/settings.js";
export { correctTeam, enterTeam, hasBeenPaired, removeTeam, setRoster } from "./steps/teams.js";
export { isDrawn, type Tie } from "./systems/bracket.js";
export { groupLetter, groupStandings } from "./systems/groups.js";
export { isOver, PAIRING_SYSTEMS, standingsOf, totalRoundsOf } from "./systems/index.js";
export { bracketOf } from "./systems/knockout.js";
export { type TeamScore, teamScores } from "./systems/scheveningen.js";
export { type BoardRanking, boardPrizes, playerScores } from "./teams/board-prizes.js";
export * from "./teams/fixtures.js";
export { checkLineUps, checkSlips, teamsByPlayer } from "./teams/line-ups.js";
export { alternatingColours, homeColour, matchScore } from "./teams/matches.js";
export { matchesOfGames, type ReportedMatch } from "./teams/reported.js";
export { type TeamStanding, type TeamStandings, teamStandingsOf } from "./teams/standings.js";
export { asPaired, asPlayed } from "./teams/views.js";

import type { Day, Problem } from "../../../chess/index.js";
import {
  type Fixture,
  fixtureAt,
  fixturesOf,
  type MatchPlace,
  matchScore,
  type TeamKey,
  type Tournament,
  teamOf,
} from "../../../tournaments/index.js";
import type { Office } from "../../office.js";
import { mayRun, type Runner } from "../access.js";
import { identityOf, type LoadedTournament, loadTournament, type StoredTournament } from "../stored.js";
import { captainOf, cardOf, detailsOf, leads, mayAnswer, type OpenCard } from "./affairs.js";
import { checkMatch } from "./findings.js";
import { isRosterFixed } from "./rosters.js";

/** Public, but for `may`, which is about whoever asked. */
export interface TeamView {
  readonly captain: { readonly id: string; readonly name: string } | null;
  readonly venue: string | null;
  readonly may: { readonly lead: boolean; readonly changeRoster: boolean };
}

export function teamViews(stored: LoadedTournament, runner: Runner | null): Map<TeamKey, TeamView> {
  const views = (stored.tournament.teams ?? []).map((team): [TeamKey, TeamView] => {
    const person = captainOf(stored, team.key);
    const lead = runner !== null && leads(runner, stored, team);
    const changeRoster = (runner !== null && mayRun(runner, stored)) || (lead && !isRosterFixed(stored, team.key));
    const captain = person && { id: person.id, name: identityOf(person).name };
    return [team.key, { captain, venue: detailsOf(stored, team.key).venue, may: { lead, changeRoster } }];
  });
  return new Map(views);
}

export const MATCH_STATES = ["scheduled", "postponed", "unconfirmed", "disputed", "played", "forfeited"] as const;

export type MatchState = (typeof MATCH_STATES)[number];

/** Public. */
export interface FixtureView extends Fixture {
  readonly state: MatchState;
  /** It counts, and the controller has yet to rule on what its checks found. */
  readonly isQueried: boolean;
}

function viewOf(stored: StoredTournament, fixture: Fixture): FixtureView {
  const { state } = matchScore(stored.tournament, fixture.match);
  const card = cardOf(stored, fixture)?.state;
  const unplayed = fixture.match.postponed ? "postponed" : "scheduled";
  const pending = card === "disputed" ? card : "unconfirmed";
  const open = card === undefined ? unplayed : pending;
  return { ...fixture, state: state === "open" ? open : state, isQueried: card === "queried" };
}

export function fixtureViews(stored: StoredTournament): FixtureView[] {
  return fixturesOf(stored.tournament).map((fixture) => viewOf(stored, fixture));
}

/** Its day has come, and nobody has entered its card. */
export function isDue({ state, date }: FixtureView, today: Day): boolean {
  return state === "scheduled" && date !== null && date <= today;
}

/** Disputed, under review, unconfirmed, postponed with no new day, or overdue. */
export function isHeldUp({ state, date, isQueried }: FixtureView, today: Day): boolean {
  if (state === "scheduled") return date !== null && date < today;
  return isQueried || (state !== "played" && state !== "forfeited");
}

/** What only the two teams and the controller see of a match. */
export interface MatchFile {
  readonly card: OpenCard | null;
  /** Of that card, or else of the match as it counts. */
  readonly findings: readonly Problem[];
  readonly may: { readonly enter: boolean; readonly answer: boolean; readonly rule: boolean };
}

/** Null for anyone else. */
export function getMatchFile(office: Office, runner: Runner, id: number, place: MatchPlace): Promise<MatchFile | null> {
  return office.read(async (session) => {
    const stored = await loadTournament(session, id);
    const { tournament } = stored;
    const fixture = fixtureAt(tournament, place);
    const rule = mayRun(runner, stored);
    const own = [fixture.match.home, fixture.match.away].filter((key) =>
      leads(runner, stored, teamOf(tournament, key)),
    );
    if (!rule && own.length === 0) return null;
    const card = cardOf(stored, fixture);
    const shown = card ? { ...fixture, date: card.date, match: { ...fixture.match, boards: card.boards } } : fixture;
    const enter = isUnplayed(tournament, fixture) && (card === null || own.includes(card.team));
    return {
      card,
      findings: await checkMatch(session, stored, shown),
      may: { enter: rule || enter, answer: card !== null && mayAnswer(runner, stored, card), rule },
    };
  });
}

function isUnplayed(tournament: Tournament, { match }: Fixture): boolean {
  return matchScore(tournament, match).state === "open";
}

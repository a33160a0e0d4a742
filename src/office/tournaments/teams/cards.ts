import {
  type Day,
  error,
  formatDay,
  isPlayed,
  type Message,
  message,
  type Problem,
  Refusal,
  warning,
} from "../../../chess/index.js";
import {
  type Card,
  checkSlips,
  enterMatch,
  type Fixture,
  type Forfeit,
  fixtureAt,
  found,
  type MatchBoard,
  type MatchPlace,
  type MatchSide,
  matchScore,
  moveMatch,
  type Overruling,
  type PlayerKey,
  refuseAny,
  refuseBreaches,
  SIDES,
  type TeamKey,
} from "../../../tournaments/index.js";
import type { Session } from "../../office.js";
import type { Runner } from "../access.js";
import { type Change, type LoadedTournament, withRegister } from "../stored.js";
import { requireShort } from "../texts.js";
import { cardOf, mayAnswer, type OpenCard, requireLeader, withCard } from "./affairs.js";
import { checkMatch } from "./findings.js";
import { playerFor } from "./rosters.js";
import { askForAnswer } from "./waiting.js";

/** Someone who is not in the event yet goes by their id or name in the register. Null is an empty seat. */
export type Seat = PlayerKey | string | null;

export type CardBoard = Record<MatchSide, Seat> & Pick<MatchBoard, "result" | "ruled">;

interface CardStep {
  readonly do: "card";
  /** By default the fixture's day, or today if that is still to come. */
  readonly date?: Day | undefined;
  readonly forfeit?: Forfeit | null | undefined;
  readonly boards?: readonly CardBoard[] | undefined;
  /** The controller records this team's card, for the other to confirm. Otherwise the controller's counts at once. */
  readonly team?: TeamKey | undefined;
}

export type MatchStep = MatchPlace &
  Overruling &
  (
    | CardStep
    | { readonly do: "confirm" }
    | { readonly do: "dispute"; readonly objection: string }
    | { readonly do: "postpone"; readonly date: Day | null }
  );

/** Who takes a step on which match. `own` are their teams in it, and null for the controller. */
interface Occasion {
  readonly session: Session;
  readonly runner: Runner;
  readonly stored: LoadedTournament;
  readonly fixture: Fixture;
  readonly own: readonly TeamKey[] | null;
}

const LONGEST_OBJECTION = 500;

function did(what: string, { round, match: { home, away } }: Fixture, values = {}): Message {
  return message(`match.did.${what}`, { round, home, away, ...values });
}

/** The event with whoever the card brings into it, and the card by their keys. */
async function readCard({ session, stored, fixture }: Occasion, step: CardStep): Promise<[LoadedTournament, Card]> {
  let entered = stored;
  const boards: MatchBoard[] = [];
  for (const { result, ruled, ...seats } of step.boards ?? []) {
    const board = { home: null as PlayerKey | null, away: null as PlayerKey | null };
    for (const side of SIDES) {
      const seat = seats[side];
      if (typeof seat !== "string") board[side] = seat;
      else {
        const { player, ...changes } = await playerFor(session, entered, seat, fixture.match[side]);
        [entered, board[side]] = [{ ...entered, ...changes }, player];
      }
    }
    boards.push({ ...board, result, rated: true, ...(ruled && ruled !== result && { ruled }) });
  }
  const hasGames = boards.some(({ result }) => isPlayed(result));
  const { forfeit = null, date = hasGames && fixture.date! > session.today ? session.today : fixture.date! } = step;
  if (hasGames && date > session.today) throw new Refusal(error("running.ends-in-future", { date: formatDay(date) }));
  return [await withRegister(session, entered), { date, forfeit, boards }];
}

/** The event as it would be with a card, and what the card's checks find. */
async function tryCard(
  session: Session,
  stored: LoadedTournament,
  place: MatchPlace,
  card: Card,
): Promise<{ tournament: LoadedTournament["tournament"]; fixture: Fixture; findings: Problem[] }> {
  const tournament = enterMatch(stored.tournament, place, card);
  const fixture = fixtureAt(tournament, place);
  return { tournament, fixture, findings: await checkMatch(session, { ...stored, tournament }, fixture) };
}

async function enterCard(occasion: Occasion, step: CardStep & Overruling): Promise<Change> {
  const { session, runner, fixture, own } = occasion;
  const [stored, card] = await readCard(occasion, step);
  const tried = await tryCard(session, stored, fixture, card);
  const slips = checkSlips(stored.tournament, fixture, tried.fixture);
  refuseAny(slips.filter(({ severity }) => severity === "error"));
  const breaches = [...slips, ...tried.findings];
  const { members } = stored;
  const waiting = cardOf(stored, fixture);
  const team = own ? (own.find((key) => key === waiting?.team) ?? own[0]) : step.team;
  if (team === undefined) {
    refuseBreaches(breaches, step.anyway);
    const affairs = withCard(stored, fixture, null);
    return { tournament: tried.tournament, members, affairs, action: did("enter", fixture) };
  }
  const { home, away } = fixture.match;
  refuseAny(
    found(
      team !== home && team !== away && error("tournament.no-such-team"),
      matchScore(stored.tournament, fixture.match).state !== "open" && error("match.has-result"),
      waiting !== null && waiting.team !== team && error("match.card-waits"),
      matchScore(tried.tournament, tried.fixture.match).state === "open" && error("match.incomplete"),
      card.boards.some(({ ruled }) => ruled) && error("running.not-yours"),
    ),
  );
  refuseBreaches(breaches, step.anyway);
  const { forfeit, boards } = tried.fixture.match;
  const by = { team, account: runner.id, objection: null };
  const open: OpenCard = {
    round: fixture.round,
    home,
    away,
    date: card.date,
    forfeit,
    boards,
    state: "entered",
    ...by,
  };
  await askForAnswer(session, stored, fixture, open);
  const affairs = withCard(stored, fixture, open);
  return { tournament: stored.tournament, members, affairs, action: did("card", fixture, { team }) };
}

function cardToAnswer({ runner, stored, fixture, own }: Occasion): OpenCard {
  const card = cardOf(stored, fixture);
  if (!card) throw new Refusal(error("match.no-card"));
  if (own && !mayAnswer(runner, stored, card)) throw new Refusal(error("match.own-card"));
  return card;
}

/** Two captains who agree make the match count, but don't settle what its checks found. The controller does. */
async function confirm(occasion: Occasion): Promise<Change> {
  const { session, stored, fixture, own } = occasion;
  const card = cardToAnswer(occasion);
  const { tournament, findings } = await tryCard(session, stored, fixture, card);
  const queried = own && findings.length > 0 ? ({ ...card, state: "queried", objection: null } as const) : null;
  return { tournament, affairs: withCard(stored, fixture, queried), action: did("confirm", fixture) };
}

function dispute(occasion: Occasion, text: string): Change {
  const { stored, fixture } = occasion;
  const card = cardToAnswer(occasion);
  const objection = text.replace(/\s+/g, " ").trim();
  requireShort({ objection }, LONGEST_OBJECTION);
  refuseAny(found(card.state === "queried" && error("match.has-result"), !objection && error("match.needs-objection")));
  const affairs = withCard(stored, fixture, { ...card, state: "disputed", objection });
  return { affairs, action: did("dispute", fixture) };
}

/** Only the controller takes a match past the event's last day. */
function postpone({ stored, fixture, own }: Occasion, date: Day | null, anyway: boolean | undefined): Change {
  const tournament = moveMatch(stored.tournament, fixture, date);
  const { start, end } = stored.tournament.details;
  const isLate = date !== null && date > end;
  refuseBreaches(
    found(
      cardOf(stored, fixture) !== null && error("match.card-waits"),
      isLate && own !== null && error("match.after-end", { end: formatDay(end) }),
      isLate && own === null && warning("running.stretches", { start: formatDay(start), end: formatDay(date) }),
    ),
    anyway,
  );
  return {
    tournament,
    action: date === null ? did("postpone", fixture) : did("move", fixture, { date: formatDay(date) }),
  };
}

export async function matchChange(
  session: Session,
  runner: Runner,
  stored: LoadedTournament,
  step: MatchStep,
): Promise<Change> {
  const fixture = fixtureAt(stored.tournament, step);
  const own = requireLeader(runner, stored, [fixture.match.home, fixture.match.away]);
  const occasion = { session, runner, stored, fixture, own };
  if (step.do === "card") return enterCard(occasion, step);
  if (step.do === "confirm") return confirm(occasion);
  return step.do === "dispute" ? dispute(occasion, step.objection) : postpone(occasion, step.date, step.anyway);
}

import {
  type Day,
  error,
  formatDay,
  isMemberDuring,
  message,
  Refusal,
  type Result,
  type TimeControl,
} from "../../chess/index.js";
import {
  acceptChallenge,
  type Colour,
  changeSettings,
  confirmChallenge,
  enterResult,
  found,
  issueChallenge,
  type Overruling,
  refuseAny,
} from "../../tournaments/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import { post } from "../mail/outbox.js";
import type { Office, Session } from "../office.js";
import { loadPool, type PoolName } from "../pools.js";
import { findPerson, registerAround } from "../register/lookup.js";
import { isChallenge, mayReportChallenge, playsIn, type Runner, speaksFor } from "./access.js";
import { memberFields } from "./entries.js";
import { file, reopen } from "./filing.js";
import { ratingsInForce } from "./ratings.js";
import { type ResultStep, requireMeant } from "./rounds.js";
import { blankFor, requireNoTwin } from "./settings.js";
import { cancel } from "./steps.js";
import {
  type Change,
  identityOf,
  type LoadedTournament,
  loadTournament,
  recordChange,
  requireFresh,
  type Stamped,
} from "./stored.js";
import { requireShort } from "./texts.js";
import { inOneTransaction } from "./transaction.js";

export interface ChallengeTerms extends Overruling {
  readonly pool?: PoolName;
  /** Both are an id or a name. */
  readonly challenger: string;
  readonly challenged: string;
  /** The challenger's; by default White. */
  readonly colour?: Colour | undefined;
  /** By default, today. */
  readonly date?: Day | undefined;
  readonly timeControl?: TimeControl | null | undefined;
}

/** A result is from White's side, and its date is by default today, or that of the result which it corrects. */
export type ChallengeStep = Stamped &
  (
    | (Pick<ResultStep, "do" | "result" | "was" | "anyway"> & { readonly date?: Day | undefined })
    | ({ readonly do: "cancel" } & Overruling)
    | ({ readonly do: "reopen" } & Overruling)
  );

/** Gives the challenge's id, which is a tournament's. */
export function challengeMember(office: Office, runner: Runner, terms: ChallengeTerms): Promise<number> {
  return office.writeAside(async (session) => {
    const { colour = "white", date: start = session.today, timeControl } = terms;
    requireShort({ timeControl: timeControl?.text });
    const pool = await loadPool(session, terms.pool);
    const sides = [await findPerson(session, terms.challenger), await findPerson(session, terms.challenged)];
    const people = sides.map(({ person }) => person);
    if (!speaksFor(runner, people[0]!)) throw new Refusal(error("running.not-your-member", { name: people[0]!.name }));
    const outsiders = people.filter((person) => person.anonymous || !isMemberDuring(person, start, start));
    refuseAny(outsiders.map((person) => error("challenge.members-only", { name: identityOf(person).name })));

    const records = sides.map(({ named }) => named.key);
    const ratings = await ratingsInForce(session, pool, await registerAround(session, records), start);
    const entries = people.map((person) => memberFields(person, ratings.get(person.key)!));
    const name = (colour === "white" ? entries : entries.toReversed()).map((entry) => entry.name).join(" – ");
    const [challenger, challenged] = [entries[0]!, entries[1]!];
    const challenge = issueChallenge({ name, start, timeControl, initialColour: colour, challenger, challenged });
    const blank = await blankFor(session, runner, pool, challenge);
    await requireNoTwin(session, blank, terms);
    await recordChange(session, runner, blank, {
      members: new Map(challenge.players.map(({ key }, side) => [key, records[side]!])),
      action: message("running.did.challenge"),
    });
    return blank.id;
  });
}

/** Only a Master can confirm a challenge, so an office with none has no use for them. */
export function usesChallenges(office: Office): Promise<boolean> {
  return office.read(async (session) => {
    const issued = session.db.selectFrom("tournaments").select("id").where("system", "=", "challenge").limit(1);
    return (await loadAccounts(session, { master: true })).length > 0 || (await issued.execute()).length > 0;
  });
}

async function loadChallenge(session: Session, id: number): Promise<LoadedTournament> {
  const stored = await loadTournament(session, id);
  if (!isChallenge(stored)) throw new Refusal(error("challenge.is-not-one"));
  return stored;
}

/** A game that was played was accepted. The stamp moves, so that a Master confirms only what they saw. */
function resultOf({ tournament, stamp }: LoadedTournament, result: Result, day: Day | undefined, today: Day): Change {
  const date = day ?? tournament.rounds[0]?.date ?? today;
  refuseAny(
    found(
      date > today && error("running.ends-in-future", { date: formatDay(date) }),
      result === "*" && error("running.needs-result"),
    ),
  );
  const dated = changeSettings({ ...tournament, rounds: [] }, { start: date, end: date });
  const accepted = acceptChallenge(dated, tournament.players[1]!.id!, date);
  return {
    tournament: enterResult(accepted, { round: 1, board: 1, result }),
    stamp: stamp + 1,
    action: message("running.did.challenge-result", { result, date: formatDay(date) }),
  };
}

async function askMasters(session: Session, runner: Runner, challenge: LoadedTournament): Promise<void> {
  const masters = await loadAccounts(session, { master: true });
  await post(session, {
    to: masters.filter((master) => master.id !== runner.id && !playsIn(master, challenge)).map(({ id }) => id),
    kind: "challenge-to-confirm",
    values: { event: challenge.tournament.details.name },
    path: `/challenges/${challenge.id}`,
  });
}

/** For either player's account or club, an arbiter or an officer. Only an officer reopens a confirmed challenge. */
export function runChallenge(office: Office, runner: Runner, id: number, step: ChallengeStep): Promise<void> {
  return office.writeAside(async (session) => {
    const stored = await loadChallenge(session, id);
    if (!mayReportChallenge(runner, stored)) throw new Refusal(error("running.not-your-challenge"));
    if (step.do === "reopen" && !isOfficer(runner)) throw new Refusal(error("running.officers-only"));
    requireFresh(stored, step);
    if (step.do === "result") requireMeant(stored.tournament, { ...step, round: 1, board: 1 });
    const change = async (): Promise<Change> => {
      if (step.do === "result") return resultOf(stored, step.result, step.date, session.today);
      return step.do === "cancel" ? cancel(stored, step) : reopen(session, stored);
    };
    await recordChange(session, runner, stored, await change());
    if (step.do === "result") await askMasters(session, runner, stored);
  });
}

export interface Confirmation extends Stamped {
  /** The Master, where an officer records their word. By default, whoever takes the step. */
  readonly master?: Runner | undefined;
}

/** A Master who is neither player becomes its witness, and it is filed and rated as a finished tournament is. */
export function confirmAndFile(office: Office, runner: Runner, id: number, given: Confirmation = {}): Promise<void> {
  return inOneTransaction(office, async (inner) => {
    const stored = await inner.read((session) => loadChallenge(session, id));
    const { master = runner } = given;
    if (given.master && !isOfficer(runner)) throw new Refusal(error("running.officers-only"));
    if (!master.master) throw new Refusal(error("running.not-a-master", { name: master.name }));
    if (playsIn(master, stored)) throw new Refusal(error("challenge.own-game", { name: master.name }));
    requireFresh(stored, given);
    if (stored.tournament.state === "open" && stored.tournament.rounds.length === 0) {
      throw new Refusal(error("running.needs-result"));
    }
    const { player } = master;
    const { name } =
      player === null ? master : identityOf((await inner.read((read) => findPerson(read, player))).person);
    // Two members may well play twice in a day, with the same colours and result.
    await file(
      inner,
      runner,
      { ...stored, tournament: confirmChallenge(stored.tournament, { name, id: player }) },
      true,
    );
  });
}

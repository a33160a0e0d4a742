import { type ChessEvent, type Entrant, type Message, message } from "../../chess/index.js";
import { type Candidate, couldMean, entrantKey, type Match } from "../../identity/index.js";
import type { Session, Writing } from "../office.js";
import { loadRegister, type Register } from "../register/register.js";
import { batches, holding, insertAll } from "../storage/queries.js";
import type { StoredReport } from "./stored.js";
import { GUEST } from "./stored-events.js";

/** Why it is open who an entrant is. */
export interface Doubt {
  readonly cause: Message;
  /** Empty if nobody in the register is like them. */
  readonly candidates: readonly Candidate[];
}

export interface Identified {
  readonly players: (number | null)[];
  /** By entrant. */
  readonly doubts: ReadonlyMap<number, Doubt>;
}

interface Choice {
  readonly member: number;
  readonly seq: number;
}

/** The entrants who are one person and yet meet each other, or play in the same round. */
export function clashingEntrants(
  { games }: ChessEvent,
  keys: readonly (number | null)[],
  register: Register,
): Set<number> {
  const people = keys.map((key) => (key ? register.indexOf(key) : null));
  const clashing = new Set<number>();
  const known = people.filter((person) => person !== null);
  if (new Set(known).size === known.length) return clashing;
  const seats = new Map<string, number>();
  for (const [index, { white, black, round }] of [...games].entries()) {
    for (const entrant of [white, black]) {
      if (people[entrant] === null) continue;
      const seat = `${people[entrant]} ${round ?? `game ${index}`}`;
      const other = seats.get(seat) ?? entrant;
      seats.set(seat, other);
      if (other !== entrant) clashing.add(entrant).add(other);
    }
  }
  return clashing;
}

function pairedEntrants({ games }: ChessEvent): Set<number> {
  const paired = new Set<number>();
  for (let game = 0; game < games.length; game++) paired.add(games.white(game)).add(games.black(game));
  return paired;
}

/** Says who entrants are, by the register and by what officers have settled before. */
export class Identifier {
  private constructor(
    readonly register: Register,
    private readonly choices: ReadonlyMap<string, Choice>,
  ) {}

  static async load(session: Session): Promise<Identifier> {
    const choices = await session.db
      .selectFrom("choices")
      .select(["entrant", "member", "seq"])
      .where(holding("choices"))
      .execute();
    return new Identifier(await loadRegister(session), new Map(choices.map((choice) => [choice.entrant, choice])));
  }

  /** Fills in what it can of a report's open entrants. */
  identify({ event, players: settled }: Pick<StoredReport, "event" | "players">): Identified {
    const doubts = new Map<number, Doubt>();
    let paired: Set<number> | undefined;
    const players = event.entrants.map((entrant, index) => {
      const found = settled[index] ?? this.find(entrant);
      if (typeof found === "number") return found;
      paired ??= pairedEntrants(event);
      // It moves no rating who someone is that never played.
      if (!paired.has(index)) return GUEST;
      doubts.set(index, found);
      return null;
    });
    for (const entrant of clashingEntrants(event, players, this.register)) {
      if (settled[entrant] != null) continue;
      const candidate = { index: this.register.indexOf(players[entrant]!), score: 0, evidence: [] };
      doubts.set(entrant, { cause: message("open.clash"), candidates: [candidate] });
      players[entrant] = null;
    }
    return { players, doubts };
  }

  private find(entrant: Entrant): number | Doubt {
    const { register } = this;
    // The id of a record that was merged away still finds the person, and the games follow it if the merge is undone.
    const holder = register.hasMerges && entrant.id !== null ? register.recordWithId(entrant.id) : undefined;
    const absorbed = holder?.mergedInto ? register.person(holder.key) : undefined;
    const match = register.matcher.match(absorbed ? { ...entrant, id: absorbed.id } : entrant);
    const choice = this.choices.size === 0 ? undefined : this.choices.get(entrantKey(entrant));
    if (choice && this.stillHolds(choice, match, entrant)) return choice.member;
    // A guest may well have joined since.
    if (
      choice &&
      match.kind === "player" &&
      (choice.member !== GUEST || register.people[match.index]!.entered <= choice.seq)
    ) {
      const indexes = [match.index, ...(choice.member === GUEST ? [] : [register.indexOf(choice.member)])];
      return {
        cause: message("open.was-another"),
        candidates: indexes.map((index) => ({ index, score: 0, evidence: [] })),
      };
    }
    if (match.kind === "doubtful") return match;
    if (match.kind === "guest") return { cause: message("open.not-in-register"), candidates: [] };
    const person = register.people[match.index]!;
    return person === absorbed ? holder!.key : person.key;
  }

  /** A choice says nothing about someone who has been entered since, nor about a name that may as well be another's. */
  private stillHolds({ member, seq }: Choice, match: Match, entrant: Entrant): boolean {
    if (match.kind === "guest") return true;
    const indexes = match.kind === "player" ? [match.index] : match.candidates.map(({ index }) => index);
    const chosen = member === GUEST ? null : this.register.indexOf(member);
    const others = indexes.flatMap((index) => (index === chosen ? [] : this.register.people[index]!));
    return others.every((other) => other.entered <= seq && !couldMean(entrant, other));
  }
}

/** Remembers who entrants are, for later reports that describe them in the same way. */
export async function rememberChoices(
  { db, seq }: Writing,
  choices: readonly (readonly [Entrant, number])[],
): Promise<void> {
  const answers = new Map<string, number | null>();
  for (const [entrant, member] of choices) {
    const key = entrantKey(entrant);
    // Two people whom reports describe alike have to be settled every time.
    answers.set(key, answers.has(key) && answers.get(key) !== member ? null : member);
  }
  for (const keys of batches(answers.keys())) {
    await db
      .updateTable("choices")
      .set({ until: seq })
      .where("entrant", "in", keys)
      .where(holding("choices"))
      .execute();
  }
  const rows = [...answers].flatMap(([entrant, member]) =>
    member === null ? [] : { entrant, member, seq, until: null },
  );
  await insertAll(db, "choices", rows);
}

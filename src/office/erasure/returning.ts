// A file that is sent after an erasure may name the person again. It is treated as the erasure treated those before it.
import { type ChessEvent, createEvent, type Day, type Entrant, groupBy, isMemberDuring } from "../../chess/index.js";
import type { Session } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { loadRegister, type Register } from "../register/register.js";
import { holding } from "../storage/queries.js";
import { loadMarks, type Marks, markOf } from "./marks.js";
import { foldedWords } from "./names.js";
import { Redactor } from "./redactor.js";
import { blanked } from "./reports.js";

const MOST_WORDS = 5;
const TYPED_DETAILS = ["name", "arbiter", "deputies", "witness", "city", "previousEdition", "file"] as const;

/** What the office's own files call an anonymous member, since no format does without a name. */
export function standInName({ id }: Pick<MemberRecord, "id">): string {
  return id.includes("anonymous") ? id : `Anonymous ${id}`;
}

/** An erased member in an event. */
interface Entry {
  readonly member: number;
  readonly id: number;
  readonly name: string;
  readonly start: Day;
}

export interface Cleared {
  readonly event: ChessEvent;
  /** The keys of the erased members among its entrants, by entrant. */
  readonly erased: ReadonlyMap<number, number>;
  /** If so, the file that it came in must not be kept. */
  readonly namedThem: boolean;
}

export class ErasedMembers {
  private readonly byStandIn: Map<string, MemberRecord>;

  private constructor(
    private readonly session: Session,
    private readonly register: Register,
    private readonly marks: Marks,
  ) {
    const anonymous = register.people.filter((person) => person.anonymous);
    this.byStandIn = new Map(anonymous.map((person) => [standInName(person).toLowerCase(), person]));
  }

  static async load(session: Session): Promise<ErasedMembers> {
    return new ErasedMembers(session, await loadRegister(session), await loadMarks(session));
  }

  /** `replaced` is the key of the event that it is to correct, if that is known. */
  async clear(sent: ChessEvent, replaced?: number): Promise<Cleared> {
    const erased = new Map<number, number>();
    if (this.byStandIn.size === 0) return { event: sent, erased, namedThem: false };
    const theirs = await this.eventsAround(sent, replaced);
    const isSame = ({ id, name, start }: Entry): boolean =>
      id === replaced || (name === sent.name && start === sent.start);
    const keysIn = (entries: readonly Entry[]): number[] =>
      entries.map(({ member }) => this.register.person(member).key);
    const [inSame, nearby] = [keysIn(theirs.filter(isSame)), keysIn(theirs)];
    const alike = groupBy(sent.entrants, ({ name }) => name);
    for (const [index, entrant] of sent.entrants.entries()) {
      const key = this.keyOf(entrant, alike.get(entrant.name)!.length === 1 ? inSame : [], nearby);
      if (key !== undefined) erased.set(index, key);
    }
    const names = [...erased.keys()]
      .map((index) => sent.entrants[index]!.name)
      .filter((name) => name !== "" && !this.isOnlyId(name));
    const texts = TYPED_DETAILS.flatMap((detail) =>
      typeof sent[detail] === "string" ? [[detail, sent[detail]] as const] : [],
    );
    const named = [...names, ...texts.flatMap(([, text]) => this.namesIn(text))];
    const others = named.length === 0 ? [] : this.register.people.map(({ name }) => name);
    const redactor = new Redactor({ names: named, others });
    const details = Object.fromEntries(texts.map(([detail, text]) => [detail, redactor.text(text)]));
    const isRedacted = texts.some(([detail, text]) => details[detail] !== text);
    // The event may have kept a few letters in front, for its place among those of its day.
    const name =
      (details.name !== sent.name && theirs.find((event) => event.name.endsWith(details.name!))?.name) || details.name!;
    const entrants = sent.entrants.map((entrant, index) => {
      const key = erased.get(index);
      if (key === undefined) return entrant;
      return blanked(entrant, !isMemberDuring(this.register.person(key), sent.start, sent.end));
    });
    return {
      event: createEvent({ ...sent, ...details, name, entrants }),
      erased,
      namedThem: names.length > 0 || isRedacted,
    };
  }

  async areNamedIn(events: readonly ChessEvent[]): Promise<boolean> {
    for (const event of events) if ((await this.clear(event)).namedThem) return true;
    return false;
  }

  private isOnlyId(name: string): boolean {
    return this.byStandIn.has(name.toLowerCase()) || this.register.recordWithId(name) !== undefined;
  }

  /** The erased members' entries in the events that this may be a report of. */
  private eventsAround({ start, end }: ChessEvent, replaced = 0): Promise<Entry[]> {
    const keys = [...this.byStandIn.values()].flatMap(({ key }) => [
      key,
      ...this.register.mergedInto(key).map((one) => one.key),
    ]);
    return this.session.db
      .selectFrom("entries")
      .innerJoin("events", "events.id", "entries.report")
      .select(["member", "events.id", "name", "start"])
      .where("member", "in", keys)
      .where(holding("events"))
      .where((eb) => eb.or([eb("events.id", "=", replaced), eb.and([eb("start", "<=", end), eb("end", ">=", start)])]))
      .execute();
  }

  /**
   * By their id, or by their name in the very event that they played in. If nobody in the register is like them, their
   * FIDE id or an event of those days is enough. Elsewhere the name may be anyone's, and an officer is asked.
   */
  private keyOf(entrant: Entrant, inSame: readonly number[], nearby: readonly number[]): number | undefined {
    const standIn = this.byStandIn.get(entrant.name.toLowerCase());
    if (standIn) return standIn.key;
    const [byName = [], byFideId = []] = [entrant.name, entrant.fideId].map((text) =>
      text ? this.marks.get(markOf(text)) : [],
    );
    const among = (keys: readonly number[]): number | undefined =>
      [...byFideId, ...byName].find((key) => keys.includes(key));
    if (byName.length + byFideId.length === 0) return undefined;
    const holder = entrant.id === null ? undefined : this.register.recordWithId(entrant.id);
    if (holder) return among([this.register.person(holder.key).key]);
    return (
      among(inSame) ??
      (this.register.matcher.match(entrant).kind === "guest" ? among([...byFideId, ...nearby]) : undefined)
    );
  }

  private namesIn(text: string): string[] {
    const words = this.marks.size === 0 ? [] : foldedWords(text);
    const runs = words.flatMap((_, from) =>
      Array.from({ length: MOST_WORDS - 1 }, (_, more) => words.slice(from, from + more + 2).join(" ")),
    );
    return runs.filter((run) => this.marks.has(markOf(run)));
  }
}

import { message } from "../../chess/index.js";
import type { Session } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import type { StoredEdition } from "./editions.js";
import { type ExplanationTexts, loadExplanations } from "./explanations.js";
import { type Interval, type Move, movesBetween } from "./moves.js";
import { loadMemberRows, loadRowChanges, loadRows } from "./rows.js";
import type { ComputedList } from "./walk.js";

/** Compares computed lists with the published ones. Along a run of lists, each costs only what changed in it. */
export class Comparer {
  private was = new Map<number, string | null>();
  private is = new Map<number, string | null>();
  /** Those whose rows differ. */
  private suspects = new Set<number>();
  private isFollowing = false;
  private newestFirst: readonly MemberRecord[] | undefined;

  constructor(
    private readonly session: Session,
    private readonly pool: number,
  ) {}

  /** For a list of the walk that is not compared. */
  skip(): void {
    this.isFollowing = false;
  }

  /** Also gives the explanations of the edition that it compared with. */
  async compare(
    list: ComputedList,
    explanations: ExplanationTexts,
    interval: Interval,
  ): Promise<{ moves: Move[]; published: ExplanationTexts }> {
    const { session } = this;
    const { edition, before } = list;
    const shown = edition ?? before;
    if (!this.isFollowing) [this.was, this.is, this.suspects] = [new Map(), new Map(), new Set()];
    const [stored, computed] = this.isFollowing
      ? [await loadRowChanges(session, this.pool, list.date), list.changes.read()]
      : [shown ? await loadRows(session, shown) : [], list.all().read()];
    this.isFollowing = true;
    const { was, is, suspects } = this;
    for (const [rows, changes] of [[was, stored] as const, [is, computed] as const]) {
      for (const [key, cells] of changes) {
        rows.set(key, cells);
        suspects.add(key);
      }
    }
    if (shown) await this.settleLateMembers(shown, interval);
    for (const key of suspects) if ((was.get(key) ?? null) === (is.get(key) ?? null)) suspects.delete(key);

    const published = edition ? await loadExplanations(session, edition) : new Map();
    const printings = [
      { rows: was, explanations: published },
      { rows: is, explanations },
    ] as const;
    const moves = await movesBetween(session, interval, suspects, printings);
    return { moves: shown ? moves : moves.map((move) => ({ ...move, why: [message("move.new-list")] })), published };
  }

  /** A member who was entered late has rows on earlier lists, but is only on the editions that were made since. */
  private async settleLateMembers(edition: StoredEdition, { register }: Interval): Promise<void> {
    const { was, is, suspects } = this;
    this.newestFirst ??= register.people.toSorted((a, b) => b.since - a.since);
    for (const { key, since } of this.newestFirst) {
      if (since <= edition.seq) break;
      was.delete(key);
      if (is.get(key)) suspects.add(key);
    }
    for (const key of suspects) {
      if (was.has(key) || register.record(key).since > edition.seq) continue;
      was.set(key, (await loadMemberRows(this.session, this.pool, key))(edition));
    }
  }
}

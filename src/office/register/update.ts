import { type Day, hasErrors, later, type Problem, Refusal } from "../../chess/index.js";
import { checkPlayer } from "../../rating/index.js";
import { createClubs, findClubs } from "../clubs/clubs.js";
import type { Session, Writing } from "../office.js";
import { choosePool, loadPools, type Pool, type PoolName, rulebookOf, settingsOn } from "../pools.js";
import { nextId } from "../storage/queries.js";
import {
  amendEntry,
  changesBetween,
  type Dating,
  type Entry,
  type FieldChange,
  type MemberFields,
  newEntry,
  takenOver,
} from "./amend.js";
import { registerAround } from "./lookup.js";
import { withoutReach } from "./reach.js";
import { loadOpenings, type MemberRecord, OPENING_FIELDS, type Opening, saveOpenings, saveRecords } from "./records.js";
import { loadRegister } from "./register.js";

export interface ChangeOptions {
  /** Whose opening values are meant, if there are any. */
  readonly pool?: PoolName;
  /** The day from which it holds; by default, today. */
  readonly from?: Day | undefined;
  /** It has always been so, and reaches back into published lists. */
  readonly correction?: boolean | undefined;
}

export interface Wish {
  /** Undefined for a new member. */
  readonly record: MemberRecord | undefined;
  readonly id: string;
  readonly fields: MemberFields;
  readonly line?: number | null;
}

export interface MemberChange {
  readonly key: number;
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
  readonly changes: readonly FieldChange[];
  /** What was left as it is, since it would alter this published list and was not entered as a correction. */
  readonly withheld: { readonly list: Day; readonly changes: readonly FieldChange[] } | null;
  readonly line: number | null;
}

async function datingOf(
  { db, today }: Session,
  pools: readonly Pool[],
  { from, correction = false }: ChangeOptions,
): Promise<Dating> {
  const lists = pools.flatMap(({ lastList }) => lastList ?? []);
  const hasLists = lists.length > 0;
  const hasPast = hasLists || (await db.selectFrom("reports").select("id").limit(1).executeTakeFirst()) !== undefined;
  const always = from === undefined && (correction || !hasPast);
  const joins = from ?? (hasLists && !correction ? today : null);
  return { today, from: from ?? today, always, joins, lastList: hasLists ? lists.reduce(later) : null };
}

function hasOpening({ fields, record }: Wish): boolean {
  return OPENING_FIELDS.some((field) => (record ? fields[field] !== undefined : fields[field] != null));
}

interface Plan {
  /** Undefined for a new member. */
  readonly before: Entry | undefined;
  readonly after: Entry;
  readonly line: number | null;
}

function checkOpenings({ office, today }: Session, pool: Pool, plans: readonly Plan[], file: string | null): void {
  const rulebook = rulebookOf(office, pool);
  const { values } = settingsOn(office, pool, today);
  const problems = plans.flatMap(({ after: { record, opening }, line }): Problem[] => {
    const problem = checkPlayer(rulebook, { ...record, ...opening }, values);
    return problem ? [{ ...problem, file, line }] : [];
  });
  if (hasErrors(problems)) throw new Refusal(problems);
}

/** Leaves out the wishes that change nothing. */
async function plansOf(
  session: Session,
  wishes: readonly Wish[],
  pool: Pool | undefined,
  dating: Dating,
): Promise<Plan[]> {
  const openings = pool && (await loadOpenings(session, pool.id));
  // An import has loaded the register; one member's change needs only the records that are merged with theirs.
  const [only] = wishes.length === 1 ? wishes : [];
  const register = await (only ? registerAround(session, only.record ? [only.record.key] : []) : loadRegister(session));
  const seq = session.version + 1;
  let key = await nextId(session.db, "members", "key");
  return wishes.flatMap(({ record, id, fields, line = null }): Plan[] => {
    if (!record) return [{ before: undefined, after: newEntry(key++, id, fields, seq, dating), line }];
    const opening = openings?.get(record.key) ?? {};
    const amend = (from: MemberRecord): Plan & { before: Entry } => {
      const before = { record: from, opening };
      return { before, after: amendEntry(before, fields, seq, dating), line };
    };
    const isKept = record.mergedInto === null && register.mergedInto(record.key).length > 0;
    const plan = amend(isKept ? register.person(record.key) : record);
    const changing = changesBetween(plan.before, plan.after, dating.from).map(({ field }) => field);
    if (changing.length === 0) return [];
    return [isKept ? amend(takenOver(register, record, changing)) : plan];
  });
}

export interface RegisterUpdate {
  /** What it does to each whom it touches. */
  readonly members: readonly MemberChange[];
  readonly warnings: readonly Problem[];
  /** Only in the write that follows the session's version. */
  store(writing: Writing): Promise<void>;
}

/** Works out how to add and change members, with the clubs that aren't known. It may replay the lists, and writes nothing. */
export async function planUpdate(
  session: Session,
  given: readonly Wish[],
  options: ChangeOptions,
  file: string | null = null,
): Promise<RegisterUpdate> {
  const clubs = await findClubs(
    session,
    given.flatMap(({ fields }) => fields.club ?? []),
  );
  const { names, warnings } = clubs;
  const wishes = given.map((wish) => {
    const { club } = wish.fields;
    return club && club !== names.get(club) ? { ...wish, fields: { ...wish.fields, club: names.get(club)! } } : wish;
  });
  const pools = await loadPools(session);
  const pool = options.pool !== undefined || wishes.some(hasOpening) ? choosePool(pools, options.pool) : undefined;
  const dating = await datingOf(session, pools, options);
  const plans = await plansOf(session, wishes, pool, dating);
  if (pool) checkOpenings(session, pool, plans, file);
  const risky = options.correction ? [] : plans.flatMap(({ before, after }) => (before ? { before, after } : []));
  const limits = await withoutReach(session, pools, risky, pool);

  const records: MemberRecord[] = [];
  const openings = new Map<number, Opening>();
  const outcomes = plans.map(({ before, after, line }): MemberChange => {
    const limit = limits.get(after.record.key);
    const entry = limit?.entry ?? after;
    const { key, id, name } = entry.record;
    const changes = before ? changesBetween(before, entry, dating.from) : [];
    if (!before || changes.length > 0) records.push(entry.record);
    const opensAnew = OPENING_FIELDS.some(
      (field) => (entry.opening[field] ?? null) !== (before?.opening[field] ?? null),
    );
    if (opensAnew) openings.set(key, entry.opening);
    const withheld = limit ? { list: limit.list, changes: changesBetween(entry, after, dating.from) } : null;
    return { key, id, name, isNew: !before, changes, withheld, line };
  });
  const store = async (writing: Writing): Promise<void> => {
    await createClubs(writing, clubs);
    await saveRecords(writing, records);
    if (pool) await saveOpenings(writing, pool.id, openings);
  };
  return { members: outcomes, warnings: warnings.map((each) => ({ ...each, file })), store };
}

export async function updateRegister(
  writing: Writing,
  wishes: readonly Wish[],
  options: ChangeOptions,
): Promise<RegisterUpdate> {
  const update = await planUpdate(writing, wishes, options);
  await update.store(writing);
  return update;
}

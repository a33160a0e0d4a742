import { createHash } from "node:crypto";
import {
  columnOf,
  error,
  formatDay,
  hasErrors,
  type Message,
  message,
  type Problem,
  Refusal,
  warning,
} from "../../chess/index.js";
import type { RegisterTable } from "../../formats/index.js";
import { loadMarks } from "../erasure/marks.js";
import type { Actor, Office, Session } from "../office.js";
import { releaseHeld } from "../reports/admit.js";
import type { Receipt } from "../reports/receipts.js";
import { loadHeldReports } from "../reports/stored.js";
import { type MatchedRows, matchRows, type RowDoubt, type RowOptions, refusalsOf } from "./import-rows.js";
import { loadRegister } from "./register.js";
import { type ChangeOptions, type MemberChange, planUpdate } from "./update.js";

/** Private. */
export interface RegisterImport {
  /** What `undoImport` takes. Null in a dry run. */
  readonly id: number | null;
  readonly added: readonly MemberChange[];
  readonly changed: readonly MemberChange[];
  readonly unchanged: number;
  /** Only a dry run has any that aren't answered. */
  readonly doubts: readonly RowDoubt[];
  readonly warnings: readonly Problem[];
  /** Held reports that the import left with nothing open. */
  readonly released: readonly Receipt[];
  /** A digest of all that it does. */
  readonly effect: string;
}

export interface ImportOptions extends ChangeOptions, RowOptions {
  /** Only says what it would do. */
  readonly dryRun?: boolean | undefined;
  /** That of a dry run. The import is refused if it would do anything else. */
  readonly effect?: string | undefined;
}

interface ImportPlan extends MatchedRows {
  logged(counts: { added: number; changed: number }): Message;
}

function withheldWarnings(members: readonly MemberChange[], file: string | undefined): Problem[] {
  return members.flatMap(({ id, name, withheld, line }) => {
    if (!withheld) return [];
    const fields = withheld.changes.map(({ field }) => columnOf(field));
    return warning(
      "office.not-reaching-back",
      { player: name || id, fields, list: formatDay(withheld.list) },
      { file, line },
    );
  });
}

function effectOf(members: readonly MemberChange[], { from, correction }: ImportOptions): string {
  const hash = createHash("sha256").update(JSON.stringify([from, correction]));
  for (const { id, name, changes } of members) hash.update(JSON.stringify([id, name, changes]));
  return hash.digest("base64url");
}

type Planner = (session: Session) => Promise<ImportPlan>;

async function prepare(session: Session, options: ImportOptions, plan: Planner) {
  const { file, dryRun } = options;
  const { wishes, doubts, problems, logged } = await plan(session);
  const objections = [...problems, ...(dryRun ? [] : refusalsOf(doubts, file))];
  if (hasErrors(objections)) throw new Refusal(objections);
  const { members, warnings, store } = await planUpdate(session, wishes, options, file);
  const added = members.filter(({ isNew }) => isNew);
  const changed = members.filter(({ changes }) => changes.length > 0);
  const effect = effectOf([...added, ...changed], options);
  if ((options.effect ?? effect) !== effect) throw new Refusal(error("staff.out-of-date"));
  const outcome: RegisterImport = {
    id: null,
    added,
    changed,
    unchanged: wishes.length - added.length - changed.length,
    doubts,
    warnings: [...problems, ...warnings, ...withheldWarnings(members, file)],
    released: [],
    effect,
  };
  return { outcome, store, action: logged({ added: added.length, changed: changed.length }) };
}

/**
 * Carries a plan out, or in a dry run only says what that would do. It is worked out on a snapshot, and under the write
 * lock only if another write has come between.
 */
export async function importing(
  office: Office,
  actor: Actor,
  options: ImportOptions,
  plan: Planner,
): Promise<RegisterImport> {
  const { dryRun } = options;
  const { version, today, prepared, mayRelease } = await office.read(async (session) => ({
    ...session,
    prepared: await prepare(session, options, plan),
    mayRelease: (await loadHeldReports(session)).length > 0,
  }));
  if (dryRun && !mayRelease) return prepared.outcome;
  return office[dryRun ? "rehearse" : "write"](actor, async (writing) => {
    const stillHolds = writing.version === version && writing.today === today;
    const { outcome, store, action } = stillHolds ? prepared : await prepare(writing, options, plan);
    await store(writing);
    const released = await releaseHeld(writing);
    writing.log(action);
    return { ...outcome, id: dryRun ? null : writing.seq, released };
  });
}

/** Adds the table's new members and updates the others, in the cells that it fills. It removes nobody. */
export function importPlayers(
  office: Office,
  actor: Actor,
  table: RegisterTable,
  options: ImportOptions = {},
): Promise<RegisterImport> {
  return importing(office, actor, options, async (session) => ({
    ...matchRows(await loadRegister(session), await loadMarks(session), table, options),
    logged: (counts) =>
      options.correction ? message("log.register-corrected", counts) : message("log.register-imported", counts),
  }));
}

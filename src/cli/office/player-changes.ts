import { columnOf, type Day, error, message, Refusal, warning } from "../../chess/index.js";
import { MEMBER_FILE_DAYS } from "../../json/index.js";
import {
  anonymiseMember,
  createMember,
  editMember,
  type FieldChange,
  fieldsOfCells,
  getMemberFile,
  MEMBER_COLUMNS,
  type MemberFields,
  mergeMembers,
  previewErasure,
  unmergeMember,
} from "../../office/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "./options.js";
import { printMember } from "./players.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

interface ChangeOptions extends OfficeOptions {
  readonly from?: Day;
  readonly correction?: boolean;
  readonly set?: Readonly<Record<string, string>>;
}

export const MOST_CHANGES_SHOWN = 200;

export function printChanges(
  context: Context,
  members: readonly { id: string; name: string; changes: readonly FieldChange[] }[],
): void {
  const rows = members.flatMap(({ id, name, changes }) =>
    changes.map(({ field, before, after }) => [id, name, columnOf(field), before ?? "-", after ?? "-"]),
  );
  printTable(context, ["id", "name", "field", "before", "after"], rows.slice(0, MOST_CHANGES_SHOWN));
  if (rows.length > MOST_CHANGES_SHOWN)
    context.print(message("desk.more-changes", { count: rows.length - MOST_CHANGES_SHOWN }));
}

function fieldsOf(assignments: Readonly<Record<string, string>> = {}): Promise<MemberFields> {
  const unknown = Object.keys(assignments).filter((column) => !MEMBER_COLUMNS.includes(column));
  if (unknown.length > 0) throw new UsageError(error("desk.unknown-column", { unknown, known: MEMBER_COLUMNS }));
  return fieldsOfCells(assignments);
}

export async function add(context: Context, name: string, options: ChangeOptions & { id?: string }): Promise<void> {
  const fields = { ...(await fieldsOf(options.set)), name, id: options.id };
  const file = await withOffice(context, options, (office, actor) => createMember(office, actor, fields, options));
  context.report(file.warnings);
  respond(context, options, file, () => printMember(context, file), MEMBER_FILE_DAYS);
}

export async function edit(context: Context, player: string, options: ChangeOptions): Promise<void> {
  const fields = await fieldsOf(options.set);
  await withOffice(context, options, async (office, actor) => {
    const { id, name } = await getMemberFile(office, player);
    const { changes, warnings } = await editMember(office, actor, id, fields, options);
    context.report(warnings);
    respond(context, options, { id, changes, warnings }, () => printChanges(context, [{ id, name, changes }]));
    if (changes.length === 0) context.tell(message("desk.nothing-changed"));
    else if (options.correction) context.tell(message("desk.may-need-revising"));
  });
}

export async function merge(context: Context, keep: string, other: string, options: OfficeOptions): Promise<void> {
  const file = await withOffice(context, options, (office, actor) => mergeMembers(office, actor, keep, other));
  respond(context, options, file, () => printMember(context, file), MEMBER_FILE_DAYS);
  context.tell(message("desk.may-need-revising"));
}

export async function unmerge(context: Context, player: string, options: OfficeOptions): Promise<void> {
  const files = await withOffice(context, options, (office, actor) => unmergeMember(office, actor, player));
  respond(
    context,
    options,
    files,
    () => context.print(message("desk.unmerged", { players: files.map(({ id, name }) => `${name} (${id})`) })),
    MEMBER_FILE_DAYS,
  );
  context.tell(message("desk.may-need-revising"));
}

interface AnonymiseOptions extends OfficeOptions {
  readonly yes?: boolean;
  readonly also?: readonly string[];
  readonly name?: readonly string[];
}

export function anonymise(context: Context, player: string, options: AnonymiseOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const { id, name } = await getMemberFile(office, player);
    const wanted = { also: options.also, names: options.name };
    const { doubts, uploads, accounts } = await previewErasure(office, actor, id, wanted);
    const unknown = wanted.also?.filter((key) => !doubts.some((doubt) => doubt.key === key)) ?? [];
    if (unknown.length > 0) throw new Refusal(error("desk.unknown-doubt", { keys: unknown }));
    for (const { key, text, places } of doubts.filter(({ erased }) => !erased)) {
      context.report([warning(options.yes ? "desk.doubt-left" : "desk.doubtful-text", { key, text })]);
      for (const place of places) context.tell(place);
    }
    if (!options.yes) {
      context.tell(message("desk.anonymise-effect", { uploads, accounts }));
      throw new Refusal(error("desk.anonymise-unconfirmed", { id, name }));
    }
    const erasure = await anonymiseMember(office, actor, id, wanted);
    if (!erasure.purged)
      throw new Refusal([...erasure.faults, error("staff.anonymise.unfinished", { id: erasure.id })]);
    respond(context, options, erasure, () =>
      context.print(message("desk.anonymised", { id: erasure.id, uploads: erasure.uploads })),
    );
  });
}

import { columnOf, error, formatDay, message, type Problem, Refusal, warning } from "../../chess/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { releaseHeld } from "../reports/admit.js";
import type { FieldChange, MemberFields } from "./amend.js";
import { findPerson } from "./lookup.js";
import { loadMemberFile, type MemberFile } from "./members.js";
import { recordsWhere } from "./records.js";
import { loadRegister, unusedIds } from "./register.js";
import { type ChangeOptions, updateRegister } from "./update.js";

/** With no id, the member gets the next number. */
export function createMember(
  office: Office,
  actor: Actor,
  { id: asked, ...fields }: MemberFields & { readonly id?: string | undefined; readonly name: string },
  options: ChangeOptions = {},
): Promise<MemberFile & { readonly warnings: readonly Problem[] }> {
  return office.write(actor, async (writing) => {
    const register = await loadRegister(writing);
    const id = asked?.trim() || unusedIds(register)();
    if (fields.name.trim() === "") throw new Refusal(error("office.needs-name"));
    if (register.recordWithId(id)) throw new Refusal(error("office.id-taken", { id }));
    const namesakes = (await recordsWhere(writing, "name", [fields.name])).map(({ id }) =>
      warning("office.namesake", { id }),
    );
    const { members, warnings } = await updateRegister(writing, [{ record: undefined, id, fields }], options);
    writing.log(message("log.member-created"), { member: members[0]!.key });
    await releaseHeld(writing);
    return { ...(await loadMemberFile(writing, id)), warnings: [...namesakes, ...warnings] };
  });
}

export interface Amendment {
  readonly changes: readonly FieldChange[];
  readonly warnings: readonly Problem[];
}

/** Refuses a change that would alter a published list, unless it is a correction. */
export async function amendMember(
  writing: Writing,
  player: string,
  fields: MemberFields,
  options: ChangeOptions = {},
): Promise<Amendment> {
  const { person, register } = await findPerson(writing, player);
  const { key, id, name, anonymous } = person;
  if (anonymous) throw new Refusal(error("office.is-anonymous", { id }));
  if (fields.name?.trim() === "") throw new Refusal(error("office.needs-name"));
  const { members, warnings } = await updateRegister(writing, [{ record: register.record(key), id, fields }], options);
  const [outcome] = members;
  if (!outcome) return { changes: [], warnings };
  if (outcome.withheld) {
    const { list, changes } = outcome.withheld;
    const values = { player: name || id, fields: changes.map(({ field }) => columnOf(field)), list: formatDay(list) };
    throw new Refusal(error("office.reaches-back", values));
  }
  const values = { fields: outcome.changes.map(({ field }) => message(`column.${columnOf(field)}`)) };
  writing.log(options.correction ? message("log.member-corrected", values) : message("log.member-changed", values), {
    member: key,
  });
  return { changes: outcome.changes, warnings };
}

export function editMember(
  office: Office,
  actor: Actor,
  player: string,
  fields: MemberFields,
  options: ChangeOptions = {},
): Promise<Amendment> {
  return office.write(actor, async (writing) => {
    const amendment = await amendMember(writing, player, fields, options);
    if (amendment.changes.length > 0) await releaseHeld(writing);
    return amendment;
  });
}

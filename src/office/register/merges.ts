import { error, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { releaseHeld } from "../reports/admit.js";
import { clashingEntrants } from "../reports/identify.js";
import { involving, loadEvents } from "../reports/stored-events.js";
import { findPerson } from "./lookup.js";
import { loadMemberFile, type MemberFile } from "./members.js";
import { createRecord, saveRecords } from "./records.js";
import { loadRegister } from "./register.js";

async function refuseClashes(writing: Writing, keys: readonly number[], values: Record<string, string>): Promise<void> {
  const register = await loadRegister(writing);
  const reports = await loadEvents(writing, (eb) =>
    eb.and([eb("state", "in", ["accepted", "held"]), involving(keys)(eb)]),
  );
  const clashes = reports.filter(({ event, players }) => clashingEntrants(event, players, register).size > 0);
  if (clashes.length === 0) return;
  throw new Refusal(
    clashes.map(({ id, event }) => error("office.merge-clash", { ...values, id: String(id), event: event.name })),
  );
}

/** Says that two records are one person. Both stay as they are underneath, so that `unmergeMember` can part them. */
export function mergeMembers(office: Office, actor: Actor, keep: string, other: string): Promise<MemberFile> {
  return office.write(actor, async (writing) => {
    const [kept, absorbed] = [await findPerson(writing, keep), await findPerson(writing, other)];
    const { key, id } = kept.person;
    if (key === absorbed.person.key) throw new Refusal(error("office.same-person", { keep, other }));
    for (const { person } of [kept, absorbed])
      if (person.anonymous) throw new Refusal(error("office.is-anonymous", { id: person.id }));
    const record = absorbed.register.record(absorbed.person.key);
    await saveRecords(writing, [createRecord({ ...record, mergedInto: key })]);
    await refuseClashes(writing, absorbed.keys, { keep: id, other: record.id });
    writing.log(message("log.member-merged"), { member: record.key });
    writing.log(message("log.member-absorbed"), { member: key });
    await releaseHeld(writing);
    return loadMemberFile(writing, id);
  });
}

/** Parts a record from the one that it was merged into; or, given the kept one, all that were merged into it. */
export function unmergeMember(office: Office, actor: Actor, player: string): Promise<MemberFile[]> {
  return office.write(actor, async (writing) => {
    const { named, person, register } = await findPerson(writing, player);
    const parted =
      named.mergedInto === null ? register.records.filter(({ mergedInto }) => mergedInto === named.key) : [named];
    if (parted.length === 0) throw new Refusal(error("office.not-merged", { player }));
    await saveRecords(
      writing,
      parted.map((record) => createRecord({ ...record, mergedInto: null })),
    );
    const files = [await loadMemberFile(writing, person.id)];
    for (const { key, id } of parted) {
      writing.log(message("log.member-unmerged"), { member: key });
      files.push(await loadMemberFile(writing, id));
    }
    return files;
  });
}

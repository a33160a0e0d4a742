import {
  birthYear,
  createEntrant,
  error,
  formatDay,
  groupBy,
  hasErrors,
  MEMBER_FIELDS,
  message,
  type Player,
  type Problem,
  Refusal,
  warning,
} from "../../chess/index.js";
import type { RegisterTable } from "../../formats/index.js";
import { listCandidates } from "../../identity/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { type Receipt, releaseHeld } from "../reports/admit.js";
import type { MemberFields } from "./amend.js";
import type { MemberRecord } from "./records.js";
import { loadRegister, type Register } from "./register.js";
import { type ChangeOptions, type MemberChange, updateRegister, type Wish } from "./update.js";

/** Private. */
export interface RegisterImport {
  readonly added: readonly MemberChange[];
  readonly changed: readonly MemberChange[];
  readonly unchanged: number;
  readonly warnings: readonly Problem[];
  /** Held reports that the import left with nothing open. */
  readonly released: readonly Receipt[];
}

export interface ImportOptions extends ChangeOptions {
  /** The file's name, for messages. */
  readonly file?: string | undefined;
}

/** A blank cell clears its field, but a member keeps their name, their other spellings and their day of joining. */
function fieldsOf(row: Player, columns: readonly string[], record: MemberRecord | undefined): MemberFields {
  const fields: Record<string, unknown> = {};
  for (const column of columns) fields[column] = row[column as keyof Player];
  if (!record) return fields;
  if (row.name === "") fields.name = undefined;
  if (row.registered === null) fields.registered = undefined;
  if (row.aliases.length > 0) fields.aliases = [...new Set([...record.aliases, ...row.aliases])];
  else fields.aliases = undefined;
  return fields;
}

/** By id; a row that has only a name goes by that, and only when it is sure. */
function findRow(register: Register, row: Player, file: string | undefined): MemberRecord | Problem | undefined {
  const record = register.recordWithId(row.id);
  if (record || register.records.length === 0) return record;
  const isNameOnly = row.id === row.name;
  const match = register.matcher.match(createEntrant(isNameOnly ? { ...row, id: null } : { id: row.id }));
  if (match.kind === "player") {
    const found = register.record(register.people[match.index]!.key);
    // A spreadsheet may have dropped the id's leading zeros.
    return isNameOnly || found.id.replace(/^0+/, "") === row.id.replace(/^0+/, "") ? found : undefined;
  }
  if (match.kind === "guest" || !isNameOnly) return undefined;
  const candidates = listCandidates(match.candidates, register.people);
  return error("office.import-which-player", { player: row.name, candidates }, { file, line: row.line });
}

async function carryOut(
  writing: Writing,
  wishes: readonly Wish[],
  options: ImportOptions,
  notices: readonly Problem[],
): Promise<RegisterImport> {
  const { file = null } = options;
  const { members: outcomes, warnings } = await updateRegister(writing, wishes, options, file);
  const withheld = outcomes.flatMap(({ id, name, withheld, line }) => {
    if (!withheld) return [];
    const values = {
      player: name || id,
      fields: withheld.changes.map(({ field }) => field),
      list: formatDay(withheld.list),
    };
    return warning("office.not-reaching-back", values, { file, line });
  });
  const added = outcomes.filter(({ isNew }) => isNew);
  const changed = outcomes.filter(({ changes }) => changes.length > 0);
  const unchanged = wishes.length - added.length - changed.length;
  return {
    added,
    changed,
    unchanged,
    warnings: [...notices, ...warnings, ...withheld],
    released: await releaseHeld(writing),
  };
}

/** Adds the table's new members and updates the others, in the columns that it has. It removes nobody. */
export function importPlayers(
  office: Office,
  actor: Actor,
  { players, columns }: RegisterTable,
  options: ImportOptions = {},
): Promise<RegisterImport> {
  return office.write(actor, async (writing) => {
    const register = await loadRegister(writing);
    const { file } = options;
    const present = MEMBER_FIELDS.filter((field) => columns.has(field as keyof Player));
    const problems: Problem[] = [];
    const seen = new Set<number>();
    const wishes = players.flatMap((row): Wish[] => {
      const record = findRow(register, row, file);
      const place = { file, line: row.line };
      if (record && "severity" in record) problems.push(record);
      else if (record?.anonymous) problems.push(warning("office.import-anonymous", { id: record.id }, place));
      else if (record && seen.has(record.key)) problems.push(error("office.import-twice", { id: record.id }, place));
      else {
        if (record) seen.add(record.key);
        return [{ record, id: record?.id ?? row.id, fields: fieldsOf(row, present, record), line: row.line }];
      }
      return [];
    });
    if (hasErrors(problems)) throw new Refusal(problems);
    const outcome = await carryOut(writing, wishes, options, problems);
    const values = { added: outcome.added.length, changed: outcome.changed.length };
    writing.log(
      options.correction ? message("log.register-corrected", values) : message("log.register-imported", values),
    );
    return outcome;
  });
}

/** The FIDE ids in the register: all that `refreshFromFide` needs of FIDE's list, unless it is to find ids. */
export function listFideIds(office: Office): Promise<Set<string>> {
  return office.read(
    async (session) => new Set((await loadRegister(session)).people.flatMap(({ fideId }) => fideId ?? [])),
  );
}

/** Rows that are, by name, year of birth and federation, the one member who has no FIDE id yet. */
function findFideIds(register: Register, list: readonly Player[]): Map<number, Player> {
  const lacking = register.people.filter(
    ({ fideId, born, anonymous }) => fideId === null && born !== null && !anonymous,
  );
  const years = new Set(lacking.map(({ born }) => birthYear(born!)));
  const federations = new Set(register.people.map(({ federation }) => federation).filter(Boolean));
  const taken = new Set(register.people.map(({ fideId }) => fideId));
  const found = list.flatMap((row) => {
    if (row.born === null || !years.has(birthYear(row.born)) || taken.has(row.fideId)) return [];
    if (federations.size > 0 && !federations.has(row.federation)) return [];
    const match = register.matcher.match(createEntrant({ name: row.name, born: row.born, federation: row.federation }));
    const person = match.kind === "player" ? register.people[match.index]! : undefined;
    return person?.fideId === null && person.born !== null && !person.anonymous ? { key: person.key, row } : [];
  });
  return new Map(
    [...groupBy(found, ({ key }) => key)].flatMap(([key, rows]) => (rows.length === 1 ? [[key, rows[0]!.row]] : [])),
  );
}

export interface RefreshOptions extends Omit<ImportOptions, "pool"> {
  /** Also gives members their FIDE id, where name and year of birth leave no doubt. */
  readonly findIds?: boolean | undefined;
}

/** Copies members' FIDE ratings and titles from FIDE's list. One that the list lacks stays as it is. */
export function refreshFromFide(
  office: Office,
  actor: Actor,
  list: readonly Player[],
  options: RefreshOptions = {},
): Promise<RegisterImport> {
  return office.write(actor, async (writing) => {
    const register = await loadRegister(writing);
    const ours = new Set(register.people.map(({ fideId }) => fideId));
    const byFideId = new Map(
      list.flatMap((row) => (row.fideId !== null && ours.has(row.fideId) ? [[row.fideId, row]] : [])),
    );
    const found = options.findIds ? findFideIds(register, list) : new Map<number, Player>();
    const wishes = register.people.flatMap(({ key, id, fideId }): Wish[] => {
      const row = fideId === null ? found.get(key) : byFideId.get(fideId);
      if (!row) return [];
      const fields = {
        fideId: row.fideId,
        title: row.title ?? undefined,
        fideRating: row.fideRating ?? undefined,
        fideRapid: row.fideRapid ?? undefined,
      };
      return [{ record: register.record(key), id, fields }];
    });
    const notices = wishes.length === 0 ? [warning("office.nobody-on-fide-list", {}, { file: options.file })] : [];
    const outcome = await carryOut(writing, wishes, options, notices);
    writing.log(message("log.fide-refreshed", { changed: outcome.changed.length }));
    return outcome;
  });
}

import { error, message, Refusal, warning } from "../../chess/index.js";
import {
  type Actor,
  addOfficial,
  type ClubRecord,
  createClub,
  editClub,
  getClubFile,
  listClubRecords,
  listClubs,
  mergeClubs,
  type NewOfficial,
  type Office,
  removeOfficial,
} from "../../office/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "./options.js";
import { printFields, printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

interface NameOptions extends OfficeOptions {
  readonly name?: string;
  readonly spelling?: readonly string[];
  readonly clearSpellings?: boolean;
}

/** As `withOffice`, for work that creates the club that it names if that is not known. */
export function warningOfNewClubs<Result>(
  context: Context,
  options: OfficeOptions,
  work: (office: Office, actor: Actor) => Promise<Result>,
): Promise<Result> {
  return withOffice(context, options, async (office, actor) => {
    const known = new Set((await listClubRecords(office)).map(({ id }) => id));
    const result = await work(office, actor);
    const clubs = (await listClubRecords(office)).flatMap(({ id, name }) => (known.has(id) ? [] : name));
    if (clubs.length > 0) context.report([warning("clubs.created", { count: clubs.length, clubs })]);
    return result;
  });
}

/** Prints the club that the work gives, as it then is. */
function showAfter(
  context: Context,
  options: OfficeOptions,
  work: (office: Office, actor: Actor) => Promise<ClubRecord>,
): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const club = await getClubFile(office, (await work(office, actor)).id);
    const { id, name, spellings, members, accounts, officials } = club;
    respond(context, options, club, () => {
      printFields(context, { id, name, aliases: spellings.join("; "), members, account: accounts.join("; ") });
      const rows = officials.map((one) => [one.id, one.role, one.name, one.player, one.contact]);
      printTable(context, ["id", "role", "name", "player", "contact"], rows, "  ");
    });
  });
}

export async function list(context: Context, options: OfficeOptions & { search?: string }): Promise<void> {
  const clubs = await withOffice(context, options, (office) => listClubs(office, options.search));
  if (clubs.length === 0) context.tell(message("web.clubs.none"));
  const rows = clubs.map(({ id, name, members, spellings }) => [id, name, members, spellings.join("; ")]);
  respond(context, options, clubs, () => printTable(context, ["id", "name", "members", "aliases"], rows));
}

export function show(context: Context, club: string, options: OfficeOptions): Promise<void> {
  return showAfter(context, options, (office) => getClubFile(office, club));
}

export function add(context: Context, name: string, options: NameOptions): Promise<void> {
  return showAfter(context, options, (office, actor) =>
    createClub(office, actor, { name, spellings: options.spelling }),
  );
}

export function edit(context: Context, club: string, options: NameOptions): Promise<void> {
  return showAfter(context, options, async (office, actor) => {
    const kept = options.clearSpellings ? [] : (await getClubFile(office, club)).spellings;
    return editClub(office, actor, club, { name: options.name, spellings: [...kept, ...(options.spelling ?? [])] });
  });
}

export function merge(
  context: Context,
  keep: string,
  other: string,
  options: OfficeOptions & { yes?: boolean },
): Promise<void> {
  return showAfter(context, options, async (office, actor) => {
    const [kept, absorbed] = [await getClubFile(office, keep), await getClubFile(office, other)];
    if (options.yes || kept.id === absorbed.id) return mergeClubs(office, actor, kept.id, absorbed.id);
    const effect = message("clubs.merge-effect", { keep: kept.name, other: absorbed.name, members: absorbed.members });
    throw new Refusal(error("clubs.merge-unconfirmed", { effect }));
  });
}

export function addOne(context: Context, club: string, options: OfficeOptions & NewOfficial): Promise<void> {
  return showAfter(context, options, (office, actor) => addOfficial(office, actor, club, options));
}

export function removeOne(context: Context, club: string, id: number, options: OfficeOptions): Promise<void> {
  return showAfter(context, options, (office, actor) => removeOfficial(office, actor, club, id));
}

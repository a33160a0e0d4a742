import { hasErrors, type Problem, Refusal } from "../../../chess/index.js";
import { readRegisterTable, type Source, sourceOfBytes } from "../../../formats/index.js";
import { getCountry } from "../../country.js";
import type { Office } from "../../office.js";
import type { Upload } from "../../reports/stored.js";
import type { Runner } from "../access.js";
import { type EntryOutcome, enterList } from "./entry-list.js";

interface FileOptions {
  readonly dryRun?: boolean | undefined;
  readonly encoding?: string | undefined;
}

export interface EnteredFile {
  readonly rows: readonly EntryOutcome[];
  readonly counts: Readonly<Record<"members" | "guests" | "already" | "left", number>>;
  readonly problems: readonly Problem[];
}

/** The file is a table of players, as for the register, and may have a column for the section. */
export async function enterFile(
  office: Office,
  runner: Runner,
  id: number,
  source: Source,
  { dryRun, encoding }: FileOptions,
): Promise<EnteredFile> {
  const { value, problems } = await readRegisterTable(source, {
    encoding,
    country: await getCountry(office),
    areEntries: true,
  });
  if (hasErrors(problems)) throw new Refusal(problems);
  const listed = value.players.map((player) => ({ ...player, section: value.sections?.get(player) ?? null }));
  const rows = await enterList(office, runner, id, listed, dryRun);
  const count = (kind: EntryOutcome["outcome"]): number => rows.filter(({ outcome }) => outcome === kind).length;
  return {
    rows,
    problems,
    counts: { members: count("member"), guests: count("guest"), already: count("already"), left: count("left-out") },
  };
}

export function enterUpload(
  office: Office,
  runner: Runner,
  id: number,
  { name, bytes }: Upload,
  options: FileOptions,
): Promise<EnteredFile> {
  return enterFile(office, runner, id, sourceOfBytes(name, bytes), options);
}

import { accepted } from "../../chess/index.js";
import { readDecisions, sourceOfBytes } from "../../formats/index.js";
import { getCountry } from "../../office/country.js";
import {
  type Actor,
  importDecisions,
  importRegister,
  listMemberFiles,
  type Office,
  type RegisterFileOptions,
  registerTable,
  type Upload,
} from "../../office/index.js";
import { type TableFormat, tableFile } from "./desk-lists.js";

const MOST_CHANGES_SHOWN = 200;

export async function importRegisterFile(office: Office, actor: Actor, file: Upload, options: RegisterFileOptions) {
  const { added, changed, unchanged, released, warnings } = await importRegister(
    office,
    actor,
    sourceOfBytes(file.name, file.bytes),
    options,
  );
  const counts = { added: added.length, changed: changed.length, unchanged, released: released.length };
  return { counts, changed: changed.slice(0, MOST_CHANGES_SHOWN), warnings };
}

export async function importDecisionFile(office: Office, actor: Actor, file: Upload, pool: string, encoding?: string) {
  const read = await readDecisions(sourceOfBytes(file.name, file.bytes), {
    encoding,
    country: await getCountry(office),
  });
  const { added, known } = await importDecisions(office, actor, accepted(read), pool);
  return { counts: { added: added.length, known }, warnings: read.problems };
}

export async function downloadRegister(office: Office, format: TableFormat): Promise<Upload> {
  return tableFile("register", format, registerTable(await listMemberFiles(office)));
}

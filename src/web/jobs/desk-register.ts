import { accepted } from "../../chess/index.js";
import { readDecisions, sourceOfBytes } from "../../formats/index.js";
import {
  type Actor,
  getCountry,
  importDecisions,
  importRegister,
  listMemberFiles,
  type Office,
  type RegisterFileOptions,
  registerTable,
  type Upload,
  undoImport,
} from "../../office/index.js";
import { type TableFormat, tableFile } from "./desk-lists.js";

const MOST_SHOWN = 200;

const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, MOST_SHOWN);

export async function importRegisterFile(office: Office, actor: Actor, file: Upload, options: RegisterFileOptions) {
  const outcome = await importRegister(office, actor, sourceOfBytes(file.name, file.bytes), options);
  const { added, changed, unchanged, released, doubts, ...rest } = outcome;
  const open = doubts.filter(({ isAnswered }) => !isAnswered);
  const counts = {
    ...{ added: added.length, changed: changed.length, unchanged, released: released.length },
    ...{ doubts: doubts.length, open: open.length },
  };
  // The page has to carry every answer that was given.
  const shown = new Set(first(open));
  const asked = doubts.filter((doubt) => doubt.isAnswered || shown.has(doubt));
  return { ...rest, counts, added: first(added), changed: first(changed), doubts: asked };
}

export type ImportView = Awaited<ReturnType<typeof importRegisterFile>>;

export async function undoImportInBrief(office: Office, actor: Actor, id: number, options: { dryRun?: boolean }) {
  const { import: undone, restored, removed, kept } = await undoImport(office, actor, id, options);
  const counts = { restored: restored.length, removed: removed.length, kept: kept.length };
  return { action: undone.action, counts, restored: first(restored), removed: first(removed), kept: first(kept) };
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

import { accepted, type Day, formatDay, type Problem } from "../../chess/index.js";
import { readPublishedList, sourceOfBytes, type Table, writeCsvForExcel, writeXlsx } from "../../formats/index.js";
import { listTable } from "../../messages/list.js";
import {
  type Actor,
  checkList,
  getCountry,
  importEarlierLists,
  type ListCheck,
  type ListImport,
  type ListImportRequest,
  type ListRow,
  type Office,
  type PreviewQuery,
  previewList,
  rulebookOf,
  type Upload,
} from "../../office/index.js";

export const TABLE_FORMATS = ["csv", "xlsx"] as const;

export type TableFormat = (typeof TABLE_FORMATS)[number];

export async function tableFile(name: string, format: TableFormat, table: Table): Promise<Upload> {
  const bytes = format === "csv" ? writeCsvForExcel(table) : await writeXlsx(table);
  return { name: `${name}.${format}`, bytes };
}

export interface PreviewPage {
  readonly list: Day;
  readonly rows: readonly ListRow[];
  readonly total: number;
  readonly warnings: readonly Problem[];
}

export async function previewPage(
  office: Office,
  query: PreviewQuery,
  { offset, limit, moversOnly }: { offset: number; limit: number; moversOnly: boolean },
): Promise<PreviewPage> {
  const { list, rows: all, warnings } = await previewList(office, query);
  const rows = moversOnly ? all.filter(({ games, rating, previous }) => games > 0 || rating !== previous) : all;
  return { list, rows: rows.slice(offset, offset + limit), total: rows.length, warnings };
}

export async function downloadPreview(office: Office, query: PreviewQuery, format: TableFormat): Promise<Upload> {
  const preview = await previewList(office, query);
  return tableFile(
    `unofficial-${formatDay(preview.list)}`,
    format,
    listTable(rulebookOf(office, preview), preview.rows),
  );
}

export async function checkListFile(
  office: Office,
  { name, bytes }: Upload,
  encoding: string | undefined,
  query: PreviewQuery,
): Promise<ListCheck> {
  const published = await readPublishedList(sourceOfBytes(name, bytes), {
    encoding,
    country: await getCountry(office),
  });
  return checkList(office, accepted(published), query);
}

export async function importListFiles(
  office: Office,
  actor: Actor,
  uploads: readonly Upload[],
  encoding: string | undefined,
  request: ListImportRequest,
): Promise<ListImport> {
  const options = { encoding, country: await getCountry(office) };
  const read = [];
  for (const { name, bytes } of uploads)
    read.push({ file: name, ...(await readPublishedList(sourceOfBytes(name, bytes), options)) });
  const problems = read.flatMap((file) => file.problems);
  const files = accepted({ value: read.map(({ file, value: rows }) => ({ file, rows })), problems });
  const { lists, warnings } = await importEarlierLists(office, actor, files, request);
  return { lists, warnings: [...problems, ...warnings] };
}

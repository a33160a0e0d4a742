// These run in a worker.
import { gzipSync } from "node:zlib";
import { accepted, formatDay } from "../../chess/index.js";
import { type Table, writeCsvForExcel, writeXlsx } from "../../formats/index.js";
import { listTable } from "../../messages/list.js";
import {
  browseList,
  type EditionQuery,
  EVERYTHING,
  getRatingFile,
  type ListFilter,
  type Office,
  proveEdition,
  type RatingLayout,
  rulebookOf,
} from "../../office/index.js";

async function tableOf(office: Office, query: EditionQuery, filter: ListFilter): Promise<Table> {
  const { edition, items } = await browseList(office, query, filter, EVERYTHING);
  const { columns, rows } = listTable(rulebookOf(office, edition), items);
  return {
    title: formatDay(edition.list),
    columns: [...columns, "rank", "club", "sex", "age_group", "federation", "fide_id", "title"],
    rows: items.map(({ rank, club, sex, ageGroup, federation, fideId, title }, index) =>
      rows[index]!.concat(rank, club, sex, ageGroup, federation, fideId, title),
    ),
  };
}

export async function listCsv(office: Office, query: EditionQuery, filter: ListFilter): Promise<Uint8Array> {
  return writeCsvForExcel(await tableOf(office, query, filter));
}

export async function listXlsx(office: Office, query: EditionQuery, filter: ListFilter): Promise<Uint8Array> {
  return writeXlsx(await tableOf(office, query, filter));
}

export async function listForPairing(
  office: Office,
  query: EditionQuery,
  layout: RatingLayout,
  births: boolean,
): Promise<Uint8Array> {
  const file = await getRatingFile(office, query, { layout, births });
  return typeof file === "string" ? new TextEncoder().encode(file) : writeXlsx(file);
}

/** Gzipped, which takes a fifth of the room. */
export async function listBundle(office: Office, query: EditionQuery): Promise<Uint8Array> {
  return gzipSync(accepted(await proveEdition(office, query)).bytes);
}

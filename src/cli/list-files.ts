import type { Checked } from "../chess/index.js";
import { type PublishedRating, readPublishedList, sourceOfFile } from "../formats/index.js";
import type { ListFile } from "../identity/index.js";
import { checkEncoding } from "./report-files.js";

/** Lists that another system published, with the problems of all the files at once. */
export async function readListFiles(
  paths: readonly string[],
  options: Parameters<typeof readPublishedList>[1] & object,
): Promise<Checked<ListFile<PublishedRating>[]>> {
  checkEncoding(options.encoding);
  const read = [];
  for (const file of paths) read.push({ file, ...(await readPublishedList(await sourceOfFile(file), options)) });
  return {
    value: read.map(({ file, value: rows }) => ({ file, rows })),
    problems: read.flatMap(({ problems }) => problems),
  };
}

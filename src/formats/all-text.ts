import { LARGEST_PGN } from "./limits.js";
import { type OpenFile, readFile } from "./open-file.js";
import { bytesOf, type Source } from "./source.js";

async function textOf(file: OpenFile): Promise<string> {
  if (!file.isZip) return file.wholeText(LARGEST_PGN);
  const { unzipParts } = await import("./tables/workbook-parts.js");
  const parts = [...unzipParts(await bytesOf(file.source), file.name).values()];
  return Buffer.from(parts.join("").replace(/<[^<>]*>/g, "\n"), "latin1").toString();
}

/** All the text of a report's file, with what no reader takes from it. Empty if it can't be read. */
export async function allTextOf(source: Source, country: string | null): Promise<string> {
  const read = async (file: OpenFile) => ({ value: await textOf(file), problems: [] });
  return (await readFile(source, { country, westernIfUnknown: true }, { nothing: "", names: () => [], read })).value;
}

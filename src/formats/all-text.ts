import { type OpenFile, readFile } from "./open-file.js";
import { bytesOf, type Source } from "./source.js";

/** In pieces that end with a line. */
async function* textsOf(file: OpenFile): AsyncIterable<string> {
  if (file.isZip) {
    const { unzipParts } = await import("./tables/workbook-parts.js");
    const parts = [...unzipParts(await bytesOf(file.source), file.name).values()];
    return yield Buffer.from(parts.join("").replace(/<[^<>]*>/g, "\n"), "latin1").toString();
  }
  let unended = "";
  for await (const text of file.texts()) {
    const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
    if (end > 0) yield unended + text.slice(0, end);
    unended = end > 0 ? text.slice(end) : unended + text;
  }
  yield unended;
}

/** Tries all the text of a report's file, with what no reader takes from it. False if it can't be read. */
export async function hasLine(
  source: Source,
  country: string | null,
  test: (line: string) => boolean,
): Promise<boolean> {
  const read = async (file: OpenFile) => {
    for await (const text of textsOf(file))
      for (const [line] of text.matchAll(/.+/g)) if (test(line)) return { value: true, problems: [] };
    return { value: false, problems: [] };
  };
  return (await readFile(source, { country, westernIfUnknown: true }, { nothing: false, names: () => [], read })).value;
}

import { error, Refusal } from "../../chess/index.js";
import { LARGEST_FIDE_LIST, LARGEST_ZIP_RATIO, MEGABYTE } from "../limits.js";
import type { Source } from "../source.js";

const ENTRY_SIGNATURE = "PK\x03\x04";
const NAME_LENGTH_AT = 26;
const NAME_AT = 30;
/** Inflating multiplies a piece by a thousand at most, so small pieces keep each step small. */
const PIECE_BYTES = 8 * 1024;

const SPREADSHEET_PART = /^(\[Content_Types\]\.xml|mimetype|(xl|_rels|docProps|META-INF)\/)/;

function isList(name: string): boolean {
  return /\.(txt|xml)$/i.test(name) && !/(^|\/)(__MACOSX\/|\.|readme)/i.test(name);
}

/** The first TXT or XML file among the entries that begin in a zip's head. A spreadsheet has none. */
export function listNameInZip(head: Uint8Array): string | undefined {
  const bytes = Buffer.from(head.buffer, head.byteOffset, head.length);
  const names: string[] = [];
  let at = bytes.indexOf(ENTRY_SIGNATURE);
  for (; at >= 0 && at + NAME_AT <= bytes.length; at = bytes.indexOf(ENTRY_SIGNATURE, at + 1)) {
    names.push(bytes.toString("utf8", at + NAME_AT, at + NAME_AT + bytes.readUInt16LE(at + NAME_LENGTH_AT)));
  }
  return names.some((name) => SPREADSHEET_PART.test(name)) ? undefined : names.find(isList);
}

/** The bytes of the zip's first list. Throws a Refusal if the zip is damaged, or expands past the limits. */
export async function* unzipList(source: Source): AsyncIterable<Uint8Array> {
  const { Unzip, UnzipInflate } = await import("fflate");
  const place = { file: source.name };
  const limit = Math.min(LARGEST_FIDE_LIST, Math.max(MEGABYTE, source.size * LARGEST_ZIP_RATIO));
  const ready: Uint8Array[] = [];
  let [started, finished, size] = [false, false, 0];
  const unzip = new Unzip((entry) => {
    if (started || !isList(entry.name)) return;
    started = true;
    entry.ondata = (fault, bytes, isLast) => {
      if (fault) throw fault;
      ready.push(bytes);
      size += bytes.length;
      finished = isLast;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for await (const chunk of source.chunks()) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      try {
        unzip.push(chunk.subarray(at, at + PIECE_BYTES));
      } catch {
        throw new Refusal(error("fide-list.damaged-zip", {}, place));
      }
      if (size > limit)
        throw new Refusal(error("fide-list.zip-too-large", { megabytes: Math.ceil(limit / MEGABYTE) }, place));
      yield* ready.splice(0);
      if (finished) return;
    }
  }
  throw new Refusal(error("fide-list.damaged-zip", {}, place));
}

import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { error, Refusal } from "../chess/index.js";

export interface TextOptions {
  /** The user's word, which outranks all else. */
  readonly encoding?: string | undefined;
  /** By FIDE's code. A file that is not Unicode is in this country's code page, unless it names a country itself. */
  readonly country?: string | null | undefined;
  /** With no country, such a file is read as Western, with a warning. Without this it is refused. */
  readonly westernIfUnknown?: boolean | undefined;
}

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
const SAMPLE_BYTES = 200_000;

/** What a decoder puts for bytes that are no letter. */
export const LOST_LETTER = "\uFFFD";

export function isKnownEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

interface Listener {
  onCodePage(): void;
  /** Told of the first byte of a UTF-8 file that is not UTF-8. */
  onBrokenByte(line: number): void;
}

/**
 * Bytes as text, in the encoding that is named, or else in Unicode or the code page, as the detector finds.
 * Plain ASCII is the same in all of them, so the detector is shown the file from where that ends.
 */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  { encoding, codePage }: { readonly encoding?: string | undefined; readonly codePage: string },
  listener?: Listener,
): AsyncIterable<string> {
  if (encoding !== undefined && !isKnownEncoding(encoding)) {
    throw new Refusal(error("text.unknown-encoding", { given: encoding }));
  }
  let decoder = encoding === undefined ? undefined : iconv.getDecoder(encoding);
  let sample = Buffer.alloc(0);
  let isWatched = false;
  let line = 1;
  const decode = (bytes: Buffer): string => {
    const text = decoder!.write(bytes);
    if (!isWatched) return text;
    const broken = text.includes(LOST_LETTER) && !bytes.includes(LOST_LETTER) ? text.indexOf(LOST_LETTER) : -1;
    line += lineEndsIn(broken < 0 ? text : text.slice(0, broken));
    isWatched = broken < 0;
    if (!isWatched) listener?.onBrokenByte(line);
    return text;
  };
  const decodeSample = async (): Promise<string> => {
    const found = await detect(sample, codePage);
    if (found === codePage) listener?.onCodePage();
    decoder = iconv.getDecoder(found);
    isWatched = found === "utf-8";
    return decode(sample);
  };
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    if (decoder) {
      yield decode(bytes);
      continue;
    }
    const plain = bytes.toString("latin1", 0, sample.length === 0 ? plainLength(bytes) : 0);
    line += lineEndsIn(plain);
    yield plain;
    sample = Buffer.concat([sample, bytes.subarray(plain.length)]);
    if (sample.length >= SAMPLE_BYTES) yield await decodeSample();
  }
  if (!decoder && sample.length > 0) yield await decodeSample();
  yield decoder?.end() ?? "";
}

function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** UTF-16 has zeros among its ASCII, and needs its bytes in pairs. */
function plainLength(bytes: Buffer): number {
  if (isAscii(bytes) && !bytes.includes(0)) return bytes.length;
  return bytes.findIndex((byte) => byte === 0 || byte > 127) & ~1;
}

async function detect(sample: Buffer, codePage: string): Promise<string> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: [...UNICODE, codePage], noMatchEncoding: codePage, compatNames: false };
  const { encoding } = chardet.detect(sample, options);
  if (encoding === null || !UNICODE.includes(encoding)) return codePage;
  // The detector leaves the order of the bytes to their mark, and iconv-lite wants it in the name.
  if (encoding === "utf-16") return sample[0] === 0xfe ? "utf-16-be" : "utf-16-le";
  return encoding.startsWith("utf-16") ? encoding : "utf-8";
}

import { type Checked, error, note, type Problem, Refusal, warning } from "../chess/index.js";
import { codePageOf } from "./countries.js";
import { foreignFile } from "./foreign.js";
import { tooLarge } from "./limits.js";
import { bytesOf, type Source } from "./source.js";
import { decodeStream, LOST_LETTER, type TextOptions } from "./text.js";
import { countryInTrf } from "./trf/records.js";

const OPENING_BYTES = 64 * 1024;
const ZIP = "PK\x03\x04";
const WESTERN = "windows-1252";
const MOST_NAMES_SHOWN = 12;

/** A file of a kind that some reader may take, with its text on demand. */
export class OpenFile {
  /** The beginning of its text, which is enough to tell its format. Empty for a zip. */
  opening = "";
  /** The code page that its text has needed so far, or that the user named. */
  private codePage: string | null = null;
  private brokenLine: number | null = null;

  private constructor(
    readonly source: Source,
    readonly head: Buffer,
    private readonly options: TextOptions,
  ) {}

  /** Throws a Refusal for a file that no reader could take. */
  static async of(source: Source, options: TextOptions): Promise<OpenFile> {
    const head = Buffer.from(await bytesOf(source, OPENING_BYTES));
    const raw = head.toString("latin1");
    const country = [countryInTrf(raw), options.country].find((code) => codePageOf(code) !== undefined);
    const file = new OpenFile(source, head, { ...options, country });
    // Until it is known to be a file that we read, any code page does.
    const lenient = { encoding: options.encoding, codePage: codePageOf(country) ?? WESTERN };
    if (!file.isZip) for await (const text of decodeStream([head], lenient)) file.opening += text;
    const foreign = foreignFile(source.name, raw, file.opening);
    if (foreign) throw new Refusal({ ...foreign, file: source.name });
    const isEmpty = !file.isZip && file.opening.trim() === "" && source.size <= OPENING_BYTES;
    if (isEmpty) throw new Refusal(error("file.empty", {}, { file: source.name }));
    return file;
  }

  get name(): string {
    return this.source.name;
  }

  get isZip(): boolean {
    return this.head.toString("latin1", 0, ZIP.length) === ZIP;
  }

  /** The text, piece by piece: the file's own, or that of the bytes that were unpacked from it. */
  texts(chunks = this.source.chunks()): AsyncIterable<string> {
    const { encoding, country, westernIfUnknown } = this.options;
    const codePage = codePageOf(country) ?? WESTERN;
    if (encoding !== undefined && !/^(utf|ucs)/i.test(encoding)) this.codePage = encoding;
    const listener = {
      onCodePage: (): void => {
        if (!country && !westernIfUnknown) throw new Refusal(error("text.no-country", {}, { file: this.name }));
        this.codePage = codePage;
      },
      onBrokenByte: (line: number): void => {
        this.brokenLine = line;
      },
    };
    return decodeStream(chunks, { encoding, codePage }, listener);
  }

  async wholeText(mostBytes: number): Promise<string> {
    if (this.source.size > mostBytes) throw new Refusal(tooLarge(mostBytes, this.name));
    let whole = "";
    for await (const text of this.texts()) whole += text;
    return whole;
  }

  /** What there is to say of the encoding, given the names that were read. */
  encodingProblems(names: () => Iterable<string>): Problem[] {
    if (this.brokenLine !== null) {
      const spoilt = [...new Set(names())].filter((name) => name.includes(LOST_LETTER));
      const problem = spoilt.length > 0 && !this.options.westernIfUnknown ? error : warning;
      const values = { count: spoilt.length, names: spoilt.slice(0, MOST_NAMES_SHOWN) };
      return [problem("text.broken-utf8", values, { file: this.name, line: this.brokenLine })];
    }
    if (this.codePage === null) return [];
    const resting = new Set<string>();
    for (const name of names()) if (/[^ -~]/.test(name)) resting.add(name);
    const values = { encoding: this.codePage, count: resting.size, names: [...resting].slice(0, MOST_NAMES_SHOWN) };
    const place = { file: this.name };
    return [
      this.options.country || this.options.encoding
        ? note("text.code-page", values, place)
        : warning("text.read-as-western", values, place),
    ];
  }
}

/** Opens a file for a reader, and gives any Refusal back as a value, so that callers have one way to hear of a bad file. */
export async function readFile<Value>(
  source: Source,
  options: TextOptions,
  reader: { nothing: Value; read(file: OpenFile): Promise<Checked<Value>>; names(value: Value): Iterable<string> },
): Promise<Checked<Value>> {
  try {
    const file = await OpenFile.of(source, options);
    const { value, problems } = await reader.read(file);
    return { value, problems: [...file.encodingProblems(() => reader.names(value)), ...problems] };
  } catch (cause) {
    if (cause instanceof Refusal) return { value: reader.nothing, problems: cause.problems };
    throw cause;
  }
}

import { type Checked, error, type Player, Refusal, warning } from "../../chess/index.js";
import { LARGEST_FIDE_LIST, LONGEST_FIDE_RECORD, tooLarge } from "../limits.js";
import type { OpenFile } from "../open-file.js";
import { ProblemList } from "../problems.js";
import { nameOfFile } from "../report-fields.js";
import { type ListParser, PlayerCollector, type Speed, type Wanted } from "./players.js";
import { TXT_HEADER, TxtParser } from "./txt.js";
import { listNameInZip, unzipList } from "./zip.js";

export type { Speed } from "./players.js";

export interface FideListOptions extends Wanted {
  /** Whose rating, K and status become the player's own. The default is standard. */
  readonly speed?: Speed;
}

const XML_ROOT = /<playerslist[\s/>]/;
/** Pieces are cut to this, so that a parser can tell an endless record from a long piece. */
const PIECE_CHARACTERS = LONGEST_FIDE_RECORD / 16;

export function looksLikeFideList({ head, name, isZip, opening }: OpenFile): boolean {
  if (isZip) return !/\.(xls[xm]|ods)$/i.test(name) && listNameInZip(head) !== undefined;
  const text = opening.slice(0, 4096);
  return XML_ROOT.test(text) || TXT_HEADER.test(text);
}

export async function readFidePlayers(file: OpenFile, options: FideListOptions): Promise<Checked<Player[]>> {
  const { source, head, isZip: zipped } = file;
  if (source.size > LARGEST_FIDE_LIST) return { value: [], problems: [tooLarge(LARGEST_FIDE_LIST, source.name)] };
  const { speed = "standard" } = options;
  const problems = new ProblemList(source.name);
  const names = `${zipped ? listNameInZip(head) : ""} ${nameOfFile(source.name)}`;
  const namedSpeed = /standard|rapid|blitz/.exec(names.toLowerCase())?.[0] as Speed | undefined;
  const collector = new PlayerCollector(speed, namedSpeed ?? speed, options, problems);
  try {
    await parse(file.texts(zipped ? unzipList(source) : source.chunks()), file.opening, collector);
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    return { value: [], problems: [...problems.byLine(), ...cause.problems] };
  }
  if (collector.count === 0 && !problems.hasErrors) problems.add(error("fide-list.no-players"));
  if (collector.onlySpeed !== null && collector.onlySpeed !== speed) {
    problems.add(warning("fide-list.other-speed", { found: collector.onlySpeed, wanted: speed }));
  }
  return { value: collector.players, problems: problems.byLine() };
}

async function parse(texts: AsyncIterable<string>, opening: string, collector: PlayerCollector): Promise<void> {
  let parser: ListParser | undefined;
  for await (const text of texts) {
    if (text === "") continue;
    parser ??= await parserFor(opening || text, collector);
    for (let at = 0; at < text.length; at += PIECE_CHARACTERS) parser.write(text.slice(at, at + PIECE_CHARACTERS));
    if (collector.problems.isFull) return;
  }
  parser?.end();
}

async function parserFor(head: string, collector: PlayerCollector): Promise<ListParser> {
  if (TXT_HEADER.test(head)) return new TxtParser(collector);
  const root = head.search(XML_ROOT);
  if (root >= 0) return new (await import("./xml.js")).XmlParser(collector, head.slice(0, root));
  throw new Refusal(error("fide-list.no-players", {}, { file: collector.problems.file }));
}

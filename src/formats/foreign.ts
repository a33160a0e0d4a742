import { error, type Problem } from "../chess/index.js";

/** Microsoft's old container, which also wraps a workbook that has a password. */
const COMPOUND_FILE = "\xd0\xcf\x11\xe0";

/** Programs' own files have no signature that we know, so their names tell. */
const BY_ENDING: readonly (readonly [RegExp, Problem])[] = [
  [/\.tu[nrtm]x?$/i, error("file.swiss-manager")],
  [/\.papi$/i, error("file.papi")],
  [/\.(vegz?|vegx|bakz)$/i, error("file.vega")],
  [/\.(trn|sco)$/i, error("file.swiss-perfect")],
  [/\.(cb[hvgz]|2cbh|si[345])$/i, error("file.game-database")],
];

const BY_TEXT: readonly (readonly [RegExp, Problem])[] = [
  [/^(?=\s*<).*?<(!doctype html|html|head|body|table)\b/is, error("file.web-page")],
  [/^(From: <Saved by|MIME-Version:)[\s\S]*text\/html/i, error("file.web-page")],
  [/^ *Pair *\| *Player Name *\|/im, error("file.us-chess")],
  [/Pairing of round \d+ sorted by name|^ *Standings at round \d+/m, error("file.vega")],
];

/**
 * What a file that we don't read is, and how to get one that we do. Null for one that a reader may take.
 * `raw` is its beginning byte for byte, and `text` the same decoded, or empty for a zip.
 */
export function foreignFile(name: string, raw: string, text: string): Problem | null {
  const sample = text.slice(0, 4096);
  const isOpaque = raw.includes("\0") || isBinary(sample) || /^\s*<\?xml/.test(sample);
  const named = BY_ENDING.find(([ending]) => ending.test(name))?.[1];
  if (named && isOpaque && !/^\s*012 /.test(sample)) return named;
  if (/^.{4}Standard (Jet|ACE) DB/s.test(raw)) return error("file.papi");
  if (raw.startsWith(COMPOUND_FILE)) return error("file.old-excel");
  if (raw.startsWith("%PDF-")) return error("file.pdf");
  if (isBinary(sample)) return error("file.binary");
  return BY_TEXT.find(([pattern]) => pattern.test(sample))?.[1] ?? null;
}

/** A text may have a stray control character, but not one in every fifty. */
function isBinary(sample: string): boolean {
  const controls = sample.length - sample.replace(/[^\t\n\f\r -\uffff]/g, "").length;
  return controls > 2 && controls * 50 > sample.length;
}

import { areFormsOfOneName } from "./everyday-names.js";
import { SPOKEN } from "./sounds.js";
import { isSameWord, transcribesHebrew, transcribesInitial } from "./spellings.js";
import { hasHebrew, isHebrew, type Word, wordsOf } from "./words.js";

/** How alike two names or two words are, from least to most. */
export const DIFFERENT = 0;
/** Worth a question, but a brother or sister could be this near: Maria and Marta, Daniel and Daniela. */
export const SIMILAR = 1;
/** Enough to confirm an id, but not to stand without one. */
export const CLOSE = 2;
export const SAME = 3;

export type Likeness = typeof DIFFERENT | typeof SIMILAR | typeof CLOSE | typeof SAME;

/** A TRF has 33 columns for a name; some programs stop a little short, or count bytes. */
const CUT_OFF_LENGTH = 30;
const LONGEST_INITIAL = 2;
const LEAST_LEFT_OUT_OF_SHORT_FORM = 4;

export interface Name {
  readonly words: readonly Word[];
  readonly cutOff: boolean;
}

export function nameOf(text: string): Name {
  return { words: wordsOf(text), cutOff: text.length >= CUT_OFF_LENGTH };
}

export function isInitial({ plain }: Word): boolean {
  return plain.length <= LONGEST_INITIAL && !/\d/.test(plain);
}

/** One letter added, dropped, changed, or swapped with the next. */
function typoLikeness(a: string, b: string): Likeness {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.length - short.length > 1 || long.length < 3) return DIFFERENT;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  const changed = short.length === long.length && short.slice(at + 1) === long.slice(at + 1);
  const dropped = short.slice(at) === long.slice(at + 1);
  const swapped =
    short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2);
  if (!changed && !dropped && !swapped) return DIFFERENT;
  // The last letter often tells a man's name from a woman's.
  const telling = at + Number(swapped) >= long.length - 1 || long.length < (changed ? 6 : 4);
  return telling ? SIMILAR : CLOSE;
}

function shortFormLikeness(short: Word, long: Word, cutOff: boolean): Likeness {
  if (isInitial(short) && SPOKEN.of(long.plain).startsWith(SPOKEN.of(short.plain))) return CLOSE;
  if (!long.plain.startsWith(short.plain)) return DIFFERENT;
  const leftOut = long.plain.length - short.plain.length;
  return cutOff || isInitial(short) || leftOut >= LEAST_LEFT_OUT_OF_SHORT_FORM ? CLOSE : SIMILAR;
}

function hebrewLikeness(hebrew: string, latin: string): Likeness {
  const initial = Math.min(hebrew.length, latin.length) === 1;
  const fits = initial ? transcribesInitial(hebrew, latin) : transcribesHebrew(hebrew, latin);
  return fits ? CLOSE : DIFFERENT;
}

/** A word of a name, and whether the name may have been cut off within it. */
interface Part {
  readonly word: Word;
  readonly cutOff: boolean;
}

function inexactLikeness(a: Part, b: Part): Likeness {
  const [x, y] = [a.word.plain, b.word.plain];
  if (/\d/.test(x + y)) return DIFFERENT;
  if (isHebrew(x) !== isHebrew(y)) return isHebrew(x) ? hebrewLikeness(x, y) : hebrewLikeness(y, x);
  const [xSound, ySound] = [SPOKEN.of(x), SPOKEN.of(y)];
  if (xSound === ySound || areFormsOfOneName(xSound, ySound)) return CLOSE;
  const [short, long] = x.length <= y.length ? [a, b] : [b, a];
  const spelt = shortFormLikeness(short.word, long.word, short.cutOff) || typoLikeness(x, y);
  return spelt || (typoLikeness(xSound, ySound) === DIFFERENT ? DIFFERENT : SIMILAR);
}

function partsOf({ words, cutOff }: Name): Part[] {
  return words.map((word, index) => ({ word, cutOff: cutOff && index === words.length - 1 }));
}

/** Takes out of both lists each pair that fits, and returns those pairs. */
function pairOff(ours: Part[], theirs: Part[], fits: (a: Part, b: Part) => boolean): [Word, Word][] {
  const pairs: [Word, Word][] = [];
  for (let index = ours.length - 1; index >= 0; index--) {
    const other = theirs.findIndex((part) => fits(ours[index]!, part));
    if (other >= 0) pairs.push([ours.splice(index, 1)[0]!.word, theirs.splice(other, 1)[0]!.word]);
  }
  return pairs;
}

/** Takes out the words that one name writes apart and the other as one: De Luca and Deluca. */
function pairOffJoined(apart: Part[], joined: Part[]): number {
  let count = 0;
  for (let index = apart.length - 2; index >= 0; index--) {
    const both = apart[index]!.word.plain + (apart[index + 1]?.word.plain ?? " ");
    const other = /\d/.test(both) ? -1 : joined.findIndex(({ word }) => word.plain === both);
    if (other < 0) continue;
    apart.splice(index, 2);
    joined.splice(other, 1);
    count++;
  }
  return count;
}

function isWhole([a, b]: [Word, Word]): boolean {
  return (
    a.plain.length > 1 &&
    b.plain.length > 1 &&
    (isHebrew(a.plain) !== isHebrew(b.plain) || !(isInitial(a) || isInitial(b)))
  );
}

function isMisspelt([a, b]: [Word, Word]): boolean {
  return isHebrew(a.plain) === isHebrew(b.plain) && SPOKEN.hash(a.plain) !== SPOKEN.hash(b.plain);
}

/** Every word of the shorter name needs a partner, so a shared surname alone makes no likeness. */
export function likeness(a: Name, b: Name): Likeness {
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const same = pairOff(ours, theirs, (x, y) => isSameWord(x.word, y.word));
  const joined = pairOffJoined(ours, theirs) + pairOffJoined(theirs, ours);
  if (ours.length + theirs.length === 0) return same.length + joined > 0 ? SAME : DIFFERENT;

  const close = pairOff(ours, theirs, (x, y) => inexactLikeness(x, y) === CLOSE);
  const similar = pairOff(ours, theirs, (x, y) => inexactLikeness(x, y) === SIMILAR);
  if (ours.length > 0 && theirs.length > 0) return DIFFERENT;

  const anchors = joined + same.filter(([word]) => word.plain.length > 1).length;
  const whole = close.filter(isWhole);
  if (anchors + whole.length === 0) return DIFFERENT;
  const misspelt = whole.filter(isMisspelt).length + similar.length;
  if (misspelt > 1 && anchors === 0) return DIFFERENT;
  return similar.length > 0 || misspelt > 1 ? SIMILAR : CLOSE;
}

export function sharesWord(a: Name, b: Name): boolean {
  return a.words.some((ours) => !isInitial(ours) && b.words.some((theirs) => isSameWord(ours, theirs)));
}

/** The same name in any spelling or script. Hebrew leaves vowels out, so with Latin it is never more than close. */
export function mayBeOneName(a: string, b: string): boolean {
  return likeness(nameOf(a), nameOf(b)) >= (hasHebrew(a) === hasHebrew(b) ? SAME : CLOSE);
}

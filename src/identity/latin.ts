import anyAscii from "any-ascii";
import { inOneScript } from "./mixed-scripts.js";

/** ELOT 743, where it differs from taking the letters one by one. An accent on a pair's first letter parts it. */
const GREEK_PAIRS: readonly (readonly [RegExp, string])[] = [
  [/ο[υύ]/g, "ou"],
  [/(?<=[αεη])[υύ](?=[θκξπσςτφχψ]|$)/g, "f"],
  [/(?<=[αεη])[υύ]/g, "v"],
  [/^μπ|μπ$/g, "b"],
  [/γ(?=[γξχ])/g, "n"],
  [/[ηή]/g, "i"],
  [/χ/g, "ch"],
];

/** Scripts whose letters give a name's sounds in full. Hebrew and Arabic leave the vowels out. */
const SPELLABLE = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\P{L}]*$/u;
const LATIN = /^[\p{sc=Latin}\P{L}]*$/u;

/** A text in ASCII. It reads well only if `isSpellable`. */
export function inLatin(text: string): string {
  return anyAscii(inOneScript(text.normalize()).replace(/\p{sc=Greek}+/gu, fromGreek));
}

export function isSpellable(text: string): boolean {
  return SPELLABLE.test(text);
}

/** Of a person's spellings, the first that is in Latin letters, or else the first. */
export function latinSpelling(spellings: readonly string[]): string {
  const given = spellings.filter((name) => /\p{L}/u.test(name));
  return given.find((name) => LATIN.test(name)) ?? given[0] ?? "";
}

function fromGreek(word: string): string {
  const lower = word.toLowerCase();
  const latin = [...GREEK_PAIRS.reduce((text, [pair, letters]) => text.replace(pair, letters), lower)]
    .map(anyAscii)
    .join("");
  if (word === lower) return latin;
  return word.length > 1 && word === word.toUpperCase()
    ? latin.toUpperCase()
    : latin.charAt(0).toUpperCase() + latin.slice(1);
}

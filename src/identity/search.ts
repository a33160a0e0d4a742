import { bisect, type Player } from "../chess/index.js";
import { formsOfName } from "./everyday-names.js";
import { typosOf } from "./name-index.js";
import { CONSONANTS, SPELT_OUT, SPOKEN } from "./sounds.js";
import { transcribesHebrew, transcribesInitial } from "./spellings.js";
import { Lists, type Range, Terms } from "./terms.js";
import { isHebrew, wordsOf } from "./words.js";

/** Some terms, and how well they answer a word of the query. */
interface Span extends Range {
  readonly score: number;
}

const SCORES = {
  whole: 10,
  sound: 8,
  beginning: 7,
  otherForm: 6,
  soundBeginning: 5,
  transcribed: 4,
  transcribedBeginning: 3,
  typo: 2,
  inside: 1,
};
const MOST_QUERY_WORDS = 6;
const SHORTEST_FUZZY_WORD = 3;
const MOST_TERMS_INSIDE = 200;
/** Words of the other script that are tried as longer than a word of the query. */
const MOST_TRANSCRIPTIONS = 1000;
/** This many are ranked beyond those asked for, so that one letter never walks the whole register. */
const EXTRA_RANKED = 200;
/** Marks a term as a sound, and sorts the sounds apart from the words. */
const SOUND = " ";

/** The words of all names and their sounds, sorted, each with the players who have it. */
export class SearchIndex {
  private readonly terms: Terms;
  private readonly termsOfPlayer: Lists;
  /** The words as one text, a line each, in which a part of a word is found at the engine's speed. */
  private readonly text: string;
  private readonly lineStarts: Int32Array;
  /** Each term's first letter, in one text that is quick to scan. */
  private readonly initials: string;
  /** The positions of the words, under their consonants. */
  private readonly byConsonants: Terms;
  /** Each term's score, for each word of a query. All searches use the same arrays, so that they leave no garbage. */
  private readonly scores: Uint8Array[] = [];

  constructor(players: readonly Pick<Player, "name" | "aliases">[]) {
    const termsOfWord = new Map<string, string[]>();
    const [filings, owners]: [string[], number[]] = [[], []];
    for (const [index, { name, aliases }] of players.entries()) {
      for (const { plain } of [name, ...aliases].flatMap(wordsOf)) {
        for (const term of termsOfWord.get(plain) ?? termsOfWord.set(plain, [plain, ...soundsOf(plain)]).get(plain)!) {
          filings.push(term);
          owners.push(index);
        }
      }
    }
    this.terms = new Terms(filings, owners);
    this.termsOfPlayer = new Lists(players.length, owners, this.terms.positions);
    const { texts } = this.terms;
    const lines = texts.map((term) => (term.startsWith(SOUND) ? "" : term));
    this.text = lines.join("\n");
    this.lineStarts = new Int32Array(lines.length + 1);
    for (const [line, { length }] of lines.entries()) this.lineStarts[line + 1] = this.lineStarts[line]! + length + 1;
    this.initials = texts.map((term) => term[0]).join("");
    const words = [...lines.keys()].filter((position) => lines[position] !== "");
    const keys = words.map((position) => consonantKey(texts[position]!, isHebrew(texts[position]!)));
    this.byConsonants = new Terms(keys, words);
  }

  /** Those whose names answer every word of the text. If few do, typos and parts of a lone word are tried. */
  search(text: string, limit: number): number[] {
    const words = wordsOf(text)
      .slice(0, MOST_QUERY_WORDS)
      .map(({ plain }) => plain);
    if (words.length === 0) return [];
    const strict = words.map((word) => this.strictSpans(word));
    const found = this.best(strict, limit);
    if (found.length >= (words.length === 1 ? limit : 1)) return found;
    const loose = words.map((word, position) => [...strict[position]!, ...this.typoSpans(word)]);
    return this.best(words.length === 1 ? [[...loose[0]!, ...this.insideSpans(words[0]!)]] : loose, limit);
  }

  /** Best first. */
  private strictSpans(word: string): Span[] {
    const sounds = soundsOf(word);
    const forms = (formsOfName(SPOKEN.of(word)) ?? []).map((form) => SOUND + SPOKEN.of(form));
    const beginnings = sounds.filter(({ length }) => length > SHORTEST_FUZZY_WORD);
    return [
      ...this.spansOf([word], SCORES.whole),
      ...this.spansOf(sounds, SCORES.sound),
      { ...this.terms.beginningWith(word), score: SCORES.beginning },
      ...this.spansOf(forms, SCORES.otherForm),
      ...beginnings.map((sound) => ({ ...this.terms.beginningWith(sound), score: SCORES.soundBeginning })),
      ...this.transcribedSpans(word),
    ];
  }

  /** Hebrew words for a Latin one, and Latin words for a Hebrew one: whole, and then those that begin so. */
  private transcribedSpans(word: string): Span[] {
    const inHebrew = isHebrew(word);
    const { terms, byConsonants, initials } = this;
    const keys = [...new Set(readingsOf(word).map((reading) => consonantKey(reading, !inHebrew)))];
    const fitting = (ranges: Range[], most: number, cutShort?: "hebrew" | "latin"): number[] => {
      const tried: number[] = [];
      for (const range of ranges) {
        for (const position of byConsonants.filedUnder(range)) {
          if (tried.length === most) break;
          const initial = initials[position]!;
          if (inHebrew ? transcribesInitial(word, initial) : transcribesInitial(initial, word)) tried.push(position);
        }
      }
      return tried.filter((position) => {
        const term = terms.texts[position]!;
        return inHebrew ? transcribesHebrew(word, term, cutShort) : transcribesHebrew(term, word, cutShort);
      });
    };
    const whole = spansAt(
      keys.map((key) => byConsonants.positionOf(key)),
      0,
    );
    const isTelling = word.length >= SHORTEST_FUZZY_WORD && CONSONANTS.of(word) !== "";
    const longer = isTelling ? keys.map((key) => byConsonants.beginningWith(key)) : [];
    return [
      ...spansAt(fitting(whole, Infinity), SCORES.transcribed),
      ...spansAt(fitting(longer, MOST_TRANSCRIPTIONS, inHebrew ? "hebrew" : "latin"), SCORES.transcribedBeginning),
    ];
  }

  private spansOf(texts: readonly string[], score: number): Span[] {
    return spansAt(
      texts.map((text) => this.terms.positionOf(text)),
      score,
    );
  }

  private typoSpans(word: string): Span[] {
    return word.length < SHORTEST_FUZZY_WORD ? [] : this.spansOf(typosOf(word), SCORES.typo);
  }

  private insideSpans(word: string): Span[] {
    if (word.length < SHORTEST_FUZZY_WORD) return [];
    const inside: number[] = [];
    let at = this.text.indexOf(word);
    for (; at >= 0 && inside.length < MOST_TERMS_INSIDE; at = this.text.indexOf(word, at + word.length)) {
      inside.push(bisect(this.terms.texts.length, (position) => this.lineStarts[position + 1]! > at));
    }
    return spansAt(inside, SCORES.inside);
  }

  /** Walks the owners of the rarest word, best spans first, and scores them on all the words. */
  private best(spansOfWords: readonly Span[][], limit: number): number[] {
    const count = (spans: Span[]): number => spans.reduce((sum, span) => sum + this.terms.filedUnder(span).length, 0);
    const rarest = spansOfWords.reduce((a, b) => (count(b) < count(a) ? b : a));
    const scoresOfWords = spansOfWords.map((spans, word) => {
      this.scores[word] ??= new Uint8Array(this.terms.texts.length);
      const scores = this.scores[word].fill(0);
      for (const { from, to, score } of spans.toReversed()) scores.fill(score, from, to);
      return scores;
    });
    const found = new Map<number, number>();
    for (const player of this.ownersOf(rarest)) {
      const score = this.score(player, scoresOfWords);
      if (score > 0 && found.set(player, score).size >= limit + EXTRA_RANKED) break;
    }
    return [...found.keys()].sort((a, b) => found.get(b)! - found.get(a)! || a - b).slice(0, limit);
  }

  private *ownersOf(spans: readonly Span[]): Generator<number> {
    for (const span of spans) yield* this.terms.filedUnder(span);
  }

  private score(player: number, scoresOfWords: readonly Uint8Array[]): number {
    const { values, starts } = this.termsOfPlayer;
    let total = 0;
    for (const scores of scoresOfWords) {
      let best = 0;
      for (let at = starts[player]!; at < starts[player + 1]!; at++) best = Math.max(best, scores[values[at]!]!);
      if (best === 0) return 0;
      total += best;
    }
    return total;
  }
}

/** As terms. Greek οι is also written e, as in Economou. */
function soundsOf(plain: string): string[] {
  const sounds = [SPOKEN.of(plain), SPELT_OUT.of(plain), SPOKEN.of(plain.replace(/^oi/, "e"))];
  return [...new Set(sounds)].map((sound) => SOUND + sound);
}

/** Ch is ח or כ, which the consonants leave out, or else צ׳, which they keep. */
function readingsOf(word: string): string[] {
  if (isHebrew(word)) return [word, word.replace(/צ(?!.*צ)/, ""), word.replace(/צ(?!.*צ)/, "ט")];
  return [word, word.replace(/t?ch/g, "s"), word.replace(/t?ch(?!.*ch)/, "s")];
}

function consonantKey(word: string, inHebrew: boolean): string {
  return `${inHebrew} ${CONSONANTS.of(word)}`;
}

function spansAt(positions: readonly (number | undefined)[], score: number): Span[] {
  return positions.filter((from) => from !== undefined).map((from) => ({ from, to: from + 1, score }));
}

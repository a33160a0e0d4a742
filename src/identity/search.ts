import { appendTo, type Player } from "../chess/index.js";
import { formsOfName } from "./everyday-names.js";
import { typosOf } from "./name-index.js";
import { CONSONANTS, SPELT_OUT, SPOKEN } from "./sounds.js";
import { transcribesHebrew, transcribesInitial } from "./spellings.js";
import { isHebrew, wordsOf } from "./words.js";

/** Terms `from` up to but not including `to`, and how well they answer a word of the query. */
interface Span {
  readonly from: number;
  readonly to: number;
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

/** The first position at which `isPast` holds. */
function bisect(length: number, isPast: (position: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The words of all names and their sounds, sorted, each with the players who have it. */
export class SearchIndex {
  private readonly terms: string[];
  private readonly positions = new Map<string, number>();
  private readonly owners: number[][];
  /** How many owners the terms before each one have in all. */
  private readonly ownersBefore = [0];
  private readonly termsOfPlayer: number[][];
  /** The words as one text, a line each, in which a part of a word is found at the engine's speed. */
  private readonly text: string;
  private readonly lineStarts = [0];
  private readonly byConsonants = new Map<string, number[]>();
  /** Its keys, sorted. */
  private readonly consonantKeys: string[];

  constructor(players: readonly Pick<Player, "name" | "aliases">[]) {
    const owners = new Map<string, number[]>();
    const sounds = new Map<string, string[]>();
    players.forEach(({ name, aliases }, index) => {
      for (const { plain } of [name, ...aliases].flatMap(wordsOf)) {
        appendTo(owners, plain, index);
        if (!sounds.has(plain)) sounds.set(plain, soundsOf(plain));
        for (const sound of sounds.get(plain)!) appendTo(owners, sound, index);
      }
    });
    this.terms = [...owners.keys()].sort();
    this.owners = this.terms.map((term) => owners.get(term)!);
    this.termsOfPlayer = players.map(() => []);
    const lines = this.terms.map((term) => (term.startsWith(SOUND) ? "" : term));
    this.text = lines.join("\n");
    lines.forEach((word, position) => {
      this.positions.set(this.terms[position]!, position);
      this.ownersBefore.push(this.ownersBefore[position]! + this.owners[position]!.length);
      this.lineStarts.push(this.lineStarts[position]! + word.length + 1);
      if (word) appendTo(this.byConsonants, consonantKey(word, isHebrew(word)), position);
      for (const owner of this.owners[position]!) this.termsOfPlayer[owner]!.push(position);
    });
    this.consonantKeys = [...this.byConsonants.keys()].sort();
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
    const exactly = (terms: string[], score: number): Span[] =>
      spansAt(
        terms.map((term) => this.positions.get(term)),
        score,
      );
    const beginnings = sounds.filter(({ length }) => length > SHORTEST_FUZZY_WORD);
    return [
      ...exactly([word], SCORES.whole),
      ...exactly(sounds, SCORES.sound),
      { ...beginningWith(this.terms, word), score: SCORES.beginning },
      ...exactly(forms, SCORES.otherForm),
      ...beginnings.map((sound) => ({ ...beginningWith(this.terms, sound), score: SCORES.soundBeginning })),
      ...this.transcribedSpans(word),
    ];
  }

  /** Hebrew words for a Latin one, and Latin words for a Hebrew one: whole, and then those that begin so. */
  private transcribedSpans(word: string): Span[] {
    const inHebrew = isHebrew(word);
    const keys = new Set(readingsOf(word).map((reading) => consonantKey(reading, !inHebrew)));
    const fitting = (positions: number[], cutShort?: "hebrew" | "latin"): number[] =>
      positions.filter((position) => {
        const term = this.terms[position]!;
        return inHebrew ? transcribesHebrew(word, term, cutShort) : transcribesHebrew(term, word, cutShort);
      });
    const withKey = (key: string): number[] => this.byConsonants.get(key) ?? [];
    const longer = (word.length < SHORTEST_FUZZY_WORD || CONSONANTS.of(word) === "" ? [] : [...keys])
      .map((key) => beginningWith(this.consonantKeys, key))
      .flatMap(({ from, to }) => this.consonantKeys.slice(from, to).flatMap(withKey))
      .filter((position) =>
        inHebrew ? transcribesInitial(word, this.terms[position]!) : transcribesInitial(this.terms[position]!, word),
      )
      .slice(0, MOST_TRANSCRIPTIONS);
    return [
      ...spansAt(fitting([...keys].flatMap(withKey)), SCORES.transcribed),
      ...spansAt(fitting(longer, inHebrew ? "hebrew" : "latin"), SCORES.transcribedBeginning),
    ];
  }

  private typoSpans(word: string): Span[] {
    const typos = word.length < SHORTEST_FUZZY_WORD ? [] : typosOf(word);
    return spansAt(
      typos.map((typo) => this.positions.get(typo)),
      SCORES.typo,
    );
  }

  private insideSpans(word: string): Span[] {
    if (word.length < SHORTEST_FUZZY_WORD) return [];
    const inside: number[] = [];
    let at = this.text.indexOf(word);
    for (; at >= 0 && inside.length < MOST_TERMS_INSIDE; at = this.text.indexOf(word, at + word.length)) {
      inside.push(bisect(this.terms.length, (position) => this.lineStarts[position + 1]! > at));
    }
    return spansAt(inside, SCORES.inside);
  }

  /** Walks the owners of the rarest word, best spans first, and scores them on all the words. */
  private best(spansOfWords: readonly Span[][], limit: number): number[] {
    const count = (spans: Span[]): number =>
      spans.reduce((sum, { from, to }) => sum + this.ownersBefore[to]! - this.ownersBefore[from]!, 0);
    const rarest = spansOfWords.reduce((a, b) => (count(b) < count(a) ? b : a));
    const scoresOfWords = spansOfWords.map((spans) => {
      const scores = new Uint8Array(this.terms.length);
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
    for (const { from, to } of spans)
      for (let position = from; position < to; position++) yield* this.owners[position]!;
  }

  private score(player: number, scoresOfWords: readonly Uint8Array[]): number {
    let total = 0;
    for (const scores of scoresOfWords) {
      let best = 0;
      for (const position of this.termsOfPlayer[player]!) best = Math.max(best, scores[position]!);
      if (best === 0) return 0;
      total += best;
    }
    return total;
  }
}

function beginningWith(sorted: readonly string[], start: string): Omit<Span, "score"> {
  const from = bisect(sorted.length, (position) => sorted[position]! >= start);
  const to = bisect(sorted.length, (position) => sorted[position]! > start && !sorted[position]!.startsWith(start));
  return { from, to };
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

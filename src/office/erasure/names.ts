// Finds a person's name in free text, in any order of its words and whatever the case and accents.
import { foldName } from "../../identity/index.js";
import type { Span } from "./contacts.js";

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** What may stand between the words of one name. */
const GAP = /^[\s,._'’-]{1,3}$/u;
/** How far to either side of a run the rest of another's name may stand. */
const NEIGHBOURS = 3;
/** The letters that declining a word may take off its end, and put there: Kowalski, Kowalskiego. */
const [MOST_DROPPED, MOST_ADDED] = [2, 4];
const SHORTEST_STEM = 3;

export type Verdict = "theirs" | "doubtful" | "another's";

export function foldedWords(text: string): string[] {
  return Array.from(text.matchAll(WORD), ([word]) => foldName(word)).filter(Boolean);
}

export function isWithin(words: ReadonlySet<string>, others: ReadonlySet<string>): boolean {
  return [...words].every((word) => others.has(word));
}

const keyOf = (words: Iterable<string>): string => [...new Set(words)].sort().join(" ");

function isDeclined(word: string, own: string): boolean {
  const stem = own.slice(0, Math.max(SHORTEST_STEM, own.length - MOST_DROPPED));
  return stem.length >= SHORTEST_STEM && word.startsWith(stem) && word.length <= own.length + MOST_ADDED;
}

export class NameFinder {
  private readonly names: Set<string>[];
  private readonly words: Set<string>;
  /** Others' names that share enough with the person's to be taken for it. */
  private readonly rivals: Set<string>[] = [];
  /** Those that share anything with it. */
  private readonly others = new Set<string>();
  private readonly folded = new Map<string, string>();
  private readonly declined = new Map<string, string[]>();

  constructor(names: readonly string[]) {
    this.names = names.filter((name) => /\p{L}/u.test(name)).map((name) => new Set(foldedWords(name)));
    this.words = new Set(this.names.flatMap((name) => [...name]));
  }

  addOthers(names: Iterable<string>): void {
    for (const name of names) {
      const words = this.wordsIn(name).map(({ value }) => value);
      if (words.every((word) => this.formsOf(word).length === 0) || this.others.has(keyOf(words))) continue;
      this.others.add(keyOf(words));
      if (this.isLikeName(words)) this.rivals.push(new Set(words));
    }
  }

  /** Whether someone else has just this name. */
  hasNamesake(name: string): boolean {
    return this.others.has(keyOf(foldedWords(name)));
  }

  isOwnWord(word: string): boolean {
    return this.words.has(this.fold(word));
  }

  /** One word of a name alone is none. */
  mentionsIn(text: string): Span<Verdict>[] {
    const words = this.wordsIn(text);
    const isJoined = (at: number): boolean => GAP.test(text.slice(words[at - 1]!.end, words[at]!.start));
    const valuesOf = (from: number, to: number): string[] => words.slice(from, to).map(({ value }) => value);
    const mentions: Span<Verdict>[] = [];
    const find = (fits: (word: string) => boolean, judge: Judge): void => {
      const isFree = ({ start, value }: Span<string>): boolean =>
        fits(value) && mentions.every((span) => start < span.start || span.end <= start);
      for (let from = 0, to = 0; from < words.length; from = Math.max(to, from + 1)) {
        to = from;
        while (to < words.length && isFree(words[to]!) && (to === from || isJoined(to))) to++;
        if (to === from) continue;
        let [first, last] = [from, to];
        while (first > Math.max(0, from - NEIGHBOURS) && isJoined(first)) first--;
        while (last < Math.min(words.length, to + NEIGHBOURS) && isJoined(last)) last++;
        const value = judge(valuesOf(first, from), valuesOf(from, to), valuesOf(to, last));
        if (value) mentions.push({ start: words[from]!.start, end: words[to - 1]!.end, value });
      }
    };
    find((word) => this.words.has(word), this.judgeExact);
    find((word) => word.length === 1 || this.formsOf(word).length > 0, this.judgeLikeness);
    return mentions;
  }

  /** A whole name is theirs unless another's fits as well. A part of one is doubtful, unless it is in another's. */
  private readonly judgeExact: Judge = (before, run, after) => {
    if (!this.isLikeName(run)) return null;
    const [own, around] = [new Set(run), new Set([...before, ...run, ...after])];
    const rivals = this.rivals.filter((other) => isWithin(own, other) && isWithin(other, around));
    if (!this.names.some((name) => isWithin(name, own)))
      return rivals.some((other) => other.size > own.size) ? "another's" : "doubtful";
    return rivals.length === 0 && !this.overlapsAnother(before, run, after) ? "theirs" : "doubtful";
  };

  /** Two words of one name, declined or one of them cut to its initial. */
  private readonly judgeLikeness: Judge = (before, run, after) => {
    const isLike = (name: Set<string>): boolean => {
      const spelt = run.flatMap((word) => this.formsOf(word).find((own) => name.has(own)) ?? []);
      const cut = [...name].filter((own) => run.includes(own[0]!));
      return spelt.length > 0 && new Set([...spelt, ...cut]).size >= 2;
    };
    const isAnothers = (): boolean => this.others.has(keyOf(run)) || this.overlapsAnother(before, run, after);
    return run.length > 1 && this.names.some(isLike) && !isAnothers() ? "doubtful" : null;
  };

  /** As "Smith, John" does in "Adam Smith, John Brown". */
  private overlapsAnother(before: readonly string[], run: readonly string[], after: readonly string[]): boolean {
    const reaches = (outer: readonly string[], inner: readonly string[]): boolean =>
      outer.some((_, far) =>
        inner.some((_, deep) => this.others.has(keyOf([...outer.slice(0, far + 1), ...inner.slice(0, deep + 1)]))),
      );
    return reaches(before.toReversed(), run) || reaches(after, run.toReversed());
  }

  private isLikeName(words: readonly string[]): boolean {
    return this.names.some((name) => new Set(words.filter((word) => name.has(word))).size >= Math.min(2, name.size));
  }

  /** The person's words that this may be a form of, itself first. */
  private formsOf(word: string): string[] {
    if (!this.declined.has(word)) {
      const forms = [...this.words].filter((own) => own !== word && isDeclined(word, own));
      this.declined.set(word, this.words.has(word) ? [word, ...forms] : forms);
    }
    return this.declined.get(word)!;
  }

  private fold(word: string): string {
    if (!this.folded.has(word)) this.folded.set(word, foldName(word));
    return this.folded.get(word)!;
  }

  private wordsIn(text: string): Span<string>[] {
    return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      value: this.fold(word),
    }));
  }
}

/** Of a run of words, given those that are joined to it on either side. Null if it is no name. */
type Judge = (before: readonly string[], run: readonly string[], after: readonly string[]) => Verdict | null;

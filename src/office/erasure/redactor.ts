import { createHash } from "node:crypto";
import { foldName } from "../../identity/index.js";
import { contactsIn, isSameContact, type Span } from "./contacts.js";

export const REDACTED = "[…]";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** What may stand between the words of one name. */
const GAP = /^[\s,._'’-]{1,3}$/u;
/** How far to either side of a run the rest of another's name may stand. */
const NEIGHBOURS = 3;

export function foldedWords(text: string): string[] {
  return Array.from(text.matchAll(WORD), ([word]) => foldName(word)).filter(Boolean);
}

export function isWithin(words: ReadonlySet<string>, others: ReadonlySet<string>): boolean {
  return [...words].every((word) => others.has(word));
}

/** All that tells a person in a text. */
export interface Traces {
  readonly names: readonly string[];
  /** Texts that hold their telephone numbers, e-mail addresses or FIDE id. */
  readonly contacts?: readonly string[];
  /** The names of everyone else in the register. */
  readonly others?: Iterable<string>;
}

/** A text that may be about the person, or about someone else. Private. */
export interface DoubtfulText {
  /** What an officer answers with. */
  readonly key: string;
  readonly text: string;
  /** True if the officer has said that it is the person's. */
  readonly erased: boolean;
}

type Verdict = "theirs" | "doubtful" | "another's";

/** Finds a person in free text, in any order of their name's words and whatever the case and accents. */
export class Redactor {
  private readonly names: Set<string>[];
  private readonly words: Set<string>;
  private readonly contacts: string[];
  /** Only those that share enough with the person's to be taken for it. */
  private readonly others: Set<string>[] = [];
  private readonly accounts = new Set<string>();
  private readonly folded = new Map<string, string>();
  private readonly asked = new Map<string, DoubtfulText>();

  /** `also` has the keys of the doubtful texts that are the person's. */
  constructor(
    { names, contacts = [], others = [] }: Traces,
    private readonly also: readonly string[] = [],
  ) {
    this.names = names.filter((name) => /\p{L}/u.test(name)).map((name) => new Set(foldedWords(name)));
    this.words = new Set(this.names.flatMap((name) => [...name]));
    this.contacts = contacts.flatMap(contactsIn).map(({ value }) => value);
    for (const other of others) {
      const words = this.wordsIn(other).map(({ value }) => value);
      if (this.isLikeName(words)) this.others.push(new Set(words));
    }
  }

  get doubts(): DoubtfulText[] {
    return [...this.asked.values()];
  }

  /** Puts a text among the doubtful ones, and gives the officer's answer. */
  ask(text: string): boolean {
    const key = createHash("sha256").update(text).digest("hex").slice(0, 8);
    this.asked.set(key, { key, text, erased: this.also.includes(key) });
    return this.also.includes(key);
  }

  /** Whether someone else in the register has just this name. */
  hasNamesake(name: string): boolean {
    const words = new Set(foldedWords(name));
    return this.others.some((other) => other.size === words.size && isWithin(other, words));
  }

  /** One word of a name alone is left. In someone's own `contact`, the person's number may be theirs too. */
  text(text: string, { isContact = false } = {}): string {
    const words = this.wordsIn(text);
    const isShared = isContact && !words.some(({ value }) => this.words.has(value));
    const contacts = (this.contacts.length === 0 ? [] : contactsIn(text))
      .filter(({ value }) => this.isContact(value))
      .map((span): Span<Verdict> => ({ ...span, value: isShared ? "doubtful" : "theirs" }));
    const isApart = ({ start, end }: Span): boolean => contacts.every((span) => end <= span.start || span.end <= start);
    const found = [...contacts, ...this.mentions(text, words).filter(isApart)];
    const isTheirs = found.some(({ value }) => value === "doubtful") && this.ask(text);
    return found
      .filter(({ value }) => value === "theirs" || (value === "doubtful" && isTheirs))
      .sort((a, b) => a.start - b.start)
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + REDACTED + rest.slice(end), text);
  }

  /** For a text that is about the person, where even one word of their name is theirs. */
  everyWord(text: string): string {
    return this.text(text).replace(WORD, (word) => (this.words.has(foldName(word)) ? REDACTED : word));
  }

  /** Someone else's e-mail address that is the person's too goes only if the officer says so. */
  address(address: string | null | undefined): string | null {
    return address && !(this.isContact(address.toLowerCase()) && this.ask(address)) ? address : null;
  }

  get accountCount(): number {
    return this.accounts.size;
  }

  addAccount(name: string): void {
    this.accounts.add(name);
  }

  /** For who did something, which may be the name of the person's account. */
  actor(text: string): string {
    return this.accounts.has(text) ? REDACTED : this.text(text);
  }

  /** Redacts the values of messages and the like; codes and keys stay. */
  json(json: string): string {
    let isChanged = false;
    const value = JSON.parse(json, (key, inner) => {
      if (typeof inner !== "string" || key === "code") return inner;
      const redacted = key === "sender" ? this.actor(inner) : this.text(inner);
      isChanged ||= redacted !== inner;
      return redacted;
    });
    return isChanged ? JSON.stringify(value) : json;
  }

  private wordsIn(text: string): Span<string>[] {
    return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
      if (!this.folded.has(word)) this.folded.set(word, foldName(word));
      return { start: index, end: index + word.length, value: this.folded.get(word)! };
    });
  }

  private isContact(found: string): boolean {
    return this.contacts.some((own) => isSameContact(own, found));
  }

  private isLikeName(words: readonly string[]): boolean {
    return this.names.some((name) => new Set(words.filter((word) => name.has(word))).size >= Math.min(2, name.size));
  }

  /** The runs of the person's words that are enough to be their name. */
  private mentions(text: string, words: readonly Span<string>[]): Span<Verdict>[] {
    const isJoined = (at: number): boolean => GAP.test(text.slice(words[at - 1]!.end, words[at]!.start));
    const valuesOf = (from: number, to: number): string[] => words.slice(from, to).map(({ value }) => value);
    const mentions: Span<Verdict>[] = [];
    for (let from = 0, to = 0; from < words.length; from = Math.max(to, from + 1)) {
      to = from;
      while (to < words.length && this.words.has(words[to]!.value) && (to === from || isJoined(to))) to++;
      if (to === from || !this.isLikeName(valuesOf(from, to))) continue;
      let [first, last] = [from, to];
      while (first > Math.max(0, from - NEIGHBOURS) && isJoined(first)) first--;
      while (last < Math.min(words.length, to + NEIGHBOURS) && isJoined(last)) last++;
      const value = this.judge(new Set(valuesOf(from, to)), new Set(valuesOf(first, last)));
      mentions.push({ start: words[from]!.start, end: words[to - 1]!.end, value });
    }
    return mentions;
  }

  /** A whole name is theirs unless another's fits as well. A part of one is doubtful, unless it is in another's. */
  private judge(run: Set<string>, around: Set<string>): Verdict {
    const rivals = this.others.filter((other) => isWithin(run, other) && isWithin(other, around));
    if (this.names.some((name) => isWithin(name, run))) return rivals.length === 0 ? "theirs" : "doubtful";
    return rivals.some((other) => other.size > run.size) ? "another's" : "doubtful";
  }
}

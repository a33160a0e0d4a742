import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Message } from "../../chess/index.js";
import { contactsIn, isSameContact, type Span } from "./contacts.js";
import { NameFinder, type Verdict, WORD } from "./names.js";

export const REDACTED = "[…]";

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
  /** Whose it is, where the text alone would not tell. */
  readonly places: readonly Message[];
  /** True if the officer has said that it is the person's. */
  readonly erased: boolean;
}

/** Takes a person out of free text, and collects the texts that only an officer can judge. */
export class Redactor {
  readonly names: readonly string[];
  readonly finder: NameFinder;
  private readonly contacts: string[];
  private readonly accounts = new Set<string>();
  private readonly asked = new Map<string, DoubtfulText>();
  private place: Message | undefined;

  /** `also` has the keys of the doubtful texts that are the person's. */
  constructor(
    { names, contacts = [], others = [] }: Traces,
    private readonly also: readonly string[] = [],
  ) {
    this.names = names;
    this.finder = new NameFinder(names);
    this.finder.addOthers(others);
    this.contacts = contacts.flatMap(contactsIn).map(({ value }) => value);
  }

  get doubts(): DoubtfulText[] {
    return [...this.asked.values()];
  }

  /** Puts a text among the doubtful ones, and gives the officer's answer. */
  ask(text: string): boolean {
    const key = createHash("sha256").update(text).digest("hex").slice(0, 8);
    const places = [...(this.asked.get(key)?.places ?? [])];
    if (this.place && !places.some((place) => isDeepStrictEqual(place, this.place))) places.push(this.place);
    this.asked.set(key, { key, text, places, erased: this.also.includes(key) });
    return this.also.includes(key);
  }

  /** Notes the place beside each doubt that the work raises. */
  at<Result>(place: Message, work: () => Result): Result {
    this.place = place;
    const result = work();
    this.place = undefined;
    return result;
  }

  /** Every line of every file comes here, and few get further. It doesn't depend on who else is known. */
  mayBeNamedIn(text: string): boolean {
    return (text.match(WORD) ?? []).filter((word) => this.finder.isOwnWord(word)).length >= 2;
  }

  /** Whether a text surely has their name, in more than one word. */
  isNamedIn(text: string): boolean {
    if (!this.mayBeNamedIn(text)) return false;
    return this.finder
      .mentionsIn(text)
      .some(({ start, end, value }) => value === "theirs" && text.slice(start, end).match(WORD)!.length > 1);
  }

  /** Whether a text that is nothing but someone's name is theirs. With a word more it may be a longer one. */
  isTheirName(name: string): boolean {
    const rest = this.text(name);
    return rest !== name && (!/\p{L}{2}/u.test(rest) || this.ask(name));
  }

  /** One word of a name alone is left. In someone's own `contact`, the person's number may be theirs too. */
  text(text: string, { isContact = false } = {}): string {
    const isShared = isContact && !text.match(WORD)?.some((word) => this.finder.isOwnWord(word));
    const contacts = (this.contacts.length === 0 ? [] : contactsIn(text))
      .filter(({ value }) => this.isContact(value))
      .map((span): Span<Verdict> => ({ ...span, value: isShared ? "doubtful" : "theirs" }));
    const isApart = ({ start, end }: Span): boolean => contacts.every((span) => end <= span.start || span.end <= start);
    const found = [...contacts, ...this.finder.mentionsIn(text).filter(isApart)];
    const isTheirs = found.some(({ value }) => value === "doubtful") && this.ask(text);
    return found
      .filter(({ value }) => value === "theirs" || (value === "doubtful" && isTheirs))
      .sort((a, b) => a.start - b.start)
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + REDACTED + rest.slice(end), text);
  }

  /** For a text that is about the person, where even one word of their name is theirs. */
  everyWord(text: string): string {
    return this.text(text).replace(WORD, (word) => (this.finder.isOwnWord(word) ? REDACTED : word));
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

  private isContact(found: string): boolean {
    return this.contacts.some((own) => isSameContact(own, found));
  }
}

import { IntlMessageFormat } from "intl-messageformat";
import {
  type Day,
  type Message,
  type MessageValue,
  type MessageValues,
  type Problem,
  parseIsoDay,
} from "../chess/index.js";
import english from "./en/index.js";

export const LANGUAGES = ["en", "el", "pl", "it", "he"] as const;

export type Language = (typeof LANGUAGES)[number];

export function knownLanguage(code: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === code);
}

/** ICU message texts by code. */
export type Catalogue = Readonly<Record<string, string>>;

const TRANSLATIONS: Readonly<Record<Exclude<Language, "en">, () => Promise<{ default: Catalogue }>>> = {
  el: () => import("./el/index.js"),
  pl: () => import("./pl/index.js"),
  it: () => import("./it/index.js"),
  he: () => import("./he/index.js"),
};

const HAS_SYNTAX = /[{']/;
const NEEDS_ICU = /\{(?!\w+\})|'/;

/** The names of the values that may be dates. Any other that looks like one is a name, an id, or something to type. */
const MAY_BE_DATE =
  /^(after|asked|before|closes|date|day|due|earliest|end|first|from|last|latest|left|lists?|on|opening|published|reported|start|until)$/;

/** Puts codes into the words of one language. */
export class Words {
  private readonly compiled = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: Language,
    private readonly catalogue: Catalogue,
    private readonly spellDay?: (day: Day) => string,
  ) {}

  get direction(): "ltr" | "rtl" {
    return this.language === "he" ? "rtl" : "ltr";
  }

  has(code: string): boolean {
    return Object.hasOwn(this.catalogue, code);
  }

  /** These words and some more, such as those that an outside rulebook brings. */
  with(more: Catalogue): Words {
    return new Words(this.language, { ...this.catalogue, ...more }, this.spellDay);
  }

  /** These words, but with the dates among a message's values as a reader would write them. */
  withDates(spellDay: (day: Day) => string): Words {
    return new Words(this.language, this.catalogue, spellDay);
  }

  /** These words, but with each text giving way to another code's, where the catalogue has that code. */
  preferring(other: (code: string) => string): Words {
    const texts = Object.entries(this.catalogue).map(([code, text]) => [code, this.catalogue[other(code)] ?? text]);
    return new Words(this.language, Object.fromEntries(texts), this.spellDay);
  }

  text(code: string, values: MessageValues = {}): string {
    // Most of a page's texts are as they stand.
    if (this.has(code) && !HAS_SYNTAX.test(this.catalogue[code]!)) return this.catalogue[code]!;
    const plain = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, this.plain(name, value)]));
    // A stored explanation may outlive its code's message, and its figures must still be shown.
    if (!this.has(code)) return [code, ...Object.entries(plain).map((entry) => entry.join("="))].join(" ");
    const text = this.catalogue[code]!;
    // Most others only have gaps to fill, and waking Intl for them would be a tenth of a command's time.
    if (!NEEDS_ICU.test(text)) return text.replace(/\{(\w+)\}/g, (gap, name: string) => String(plain[name] ?? gap));
    let format = this.compiled.get(code);
    if (!format) {
      format = new IntlMessageFormat(text, this.language, undefined, { ignoreTag: true });
      this.compiled.set(code, format);
    }
    return format.format(plain) as string;
  }

  say({ code, values }: Message): string {
    return this.text(code, values);
  }

  sayAll(messages: readonly Message[], separator = "; "): string {
    return messages.map((what) => this.say(what)).join(separator);
  }

  /** A column's heading. An outside rulebook may have columns that no catalogue names. */
  column(name: string): string {
    return this.has(`column.${name}`) ? this.text(`column.${name}`) : name;
  }

  /** `file:line: severity: text`, as editors and people both read it. */
  problem(problem: Problem): string {
    const place = [problem.file, problem.line].filter((part) => part != null).join(":");
    return [place, this.text(`severity.${problem.severity}`), this.say(problem)].filter(Boolean).join(": ");
  }

  private plain(name: string, value: MessageValue): string | number {
    const day = this.spellDay && typeof value === "string" && MAY_BE_DATE.test(name) ? parseIsoDay(value) : null;
    if (day !== null) return this.spellDay!(day);
    if (typeof value !== "object") return value;
    return "code" in value ? this.say(value) : value.map((item) => this.plain(name, item)).join(", ");
  }
}

export const ENGLISH = new Words("en", english);

export async function loadWords(language: Language): Promise<Words> {
  return language === "en" ? ENGLISH : new Words(language, { ...english, ...(await TRANSLATIONS[language]()).default });
}

import { type Day, error, type Problem, parseIsoDay, Refusal } from "../../../chess/index.js";
import type { Upload } from "../../../office/index.js";
import { bytesOfFile } from "../../ui/bytes.js";

const LONGEST_TEXT = 5000;

/** What someone has sent in a form, and what was wrong with it. Before they have, it is empty. */
export class Filled {
  readonly isSent: boolean;
  private readonly fields = new Map<string, FormDataEntryValue[]>();

  constructor(
    readonly data?: FormData,
    readonly problems: readonly Problem[] = [],
    /** Those of the page's `fields` that the author has changed. */
    readonly changed: ReadonlySet<string> = new Set(),
  ) {
    this.isSent = data !== undefined;
    for (const [name, value] of data ?? []) {
      if (!this.fields.get(name)?.push(value)) this.fields.set(name, [value]);
    }
  }

  with(problems: readonly Problem[]): Filled {
    return new Filled(this.data, problems, this.changed);
  }

  /** True if the page that it was filled in on showed what is no longer so. */
  get isOutOfDate(): boolean {
    return this.problems.some(({ code }) => code === "staff.out-of-date");
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  /** The texts of the fields that the author has changed, by name. */
  changes(): Record<string, string> {
    return Object.fromEntries([...this.changed].map((name) => [name, this.text(name)]));
  }

  all(name: string): string[] {
    return (this.fields.get(name) ?? []).filter((value) => typeof value === "string");
  }

  /** Exactly as typed. */
  raw(name: string): string {
    return this.all(name)[0] ?? "";
  }

  text(name: string): string {
    const text = this.raw(name).trim().replaceAll("\r\n", "\n");
    if (text.length <= LONGEST_TEXT) return text;
    throw new Refusal(error("staff.too-long", { most: LONGEST_TEXT, start: text.slice(0, 30) }));
  }

  /** Undefined if it was left blank. */
  optional(name: string): string | undefined {
    return this.text(name) || undefined;
  }

  flag(name: string): boolean {
    return this.raw(name) !== "";
  }

  /** For what can't be undone. */
  requireTick(name: string): void {
    if (!this.flag(name)) throw new Refusal(error("staff.not-sure"));
  }

  day(name: string): Day | undefined {
    return dayOfText(this.text(name));
  }

  requiredDay(name: string): Day {
    const day = this.day(name);
    if (day === undefined) throw new Refusal(error("staff.needs-date"));
    return day;
  }

  optionalChoice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => choice === this.raw(name));
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const chosen = this.optionalChoice(name, choices);
    if (chosen === undefined) throw new Refusal(error("staff.needs-choice"));
    return chosen;
  }

  /** A browser sends a file field that was left empty as a file with no name. */
  files(name: string): Promise<Upload[]> {
    const files = (this.fields.get(name) ?? []).filter((value) => typeof value !== "string" && value.name !== "");
    return Promise.all(
      (files as File[]).map(async (file) => ({
        name: tidyFileName(file.name),
        bytes: await bytesOfFile(file),
      })),
    );
  }

  async file(name: string): Promise<Upload> {
    const [file] = await this.files(name);
    if (!file) throw new Refusal(error("staff.needs-file"));
    return file;
  }
}

/** Undefined for no text. */
export function dayOfText(text: string | undefined): Day | undefined {
  const day = text ? parseIsoDay(text) : undefined;
  if (day === null) throw new Refusal(error("staff.not-a-date", { text: text! }));
  return day;
}

/** With no folder and no control characters, and of a length that any system takes. */
export function tidyFileName(name: string): string {
  const base = name.split(/[\\/]/).at(-1)!;
  return base.slice(-120).replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "") || "file";
}

import { type Checked, hasErrors, type Message, type Problem, Refusal } from "../chess/index.js";
import type { Words } from "../messages/index.js";
import { printable } from "./output/text-table.js";

/** The world outside a command, so that tests can stand in for it. */
export interface Io {
  out(data: string | Uint8Array): void;
  err(text: string): void;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Where to draw progress, if someone is watching. */
  readonly terminal?: NodeJS.WriteStream | undefined;
  /** By default, the system's. */
  readonly clock?: (() => Date) | undefined;
}

export const EXIT = { success: 0, refused: 1, usage: 2 } as const;

/** A command line that makes no sense, as against input that was refused. */
export class UsageError extends Refusal {}

const MOST_WARNINGS_SHOWN = 100;

/** What every command is given. */
export class Context {
  /** For a command that prints its result and still fails, such as a check. */
  exitCode: number = EXIT.success;

  constructor(
    readonly io: Io,
    public words: Words,
  ) {}

  /** A line of the result, on standard output. */
  print(what: Message): void {
    this.io.out(`${printable(this.words.say(what))}\n`);
  }

  printJson(value: unknown): void {
    this.io.out(`${JSON.stringify(value, null, 2)}\n`);
  }

  /** A line for the person, on standard error. */
  tell(what: Message): void {
    this.io.err(`${printable(this.words.say(what))}\n`);
  }

  /** Every error, and as many of the other problems as a person would read. */
  report(problems: readonly Problem[]): void {
    const errors = problems.filter(({ severity }) => severity === "error");
    const others = problems.filter(({ severity }) => severity !== "error");
    const lines = (some: readonly Problem[]): string =>
      some.map((problem) => `${printable(this.words.problem(problem))}\n`).join("");
    this.io.err(lines(others.slice(0, MOST_WARNINGS_SHOWN)));
    if (others.length > MOST_WARNINGS_SHOWN)
      this.tell({ code: "cli.more-warnings", values: { count: others.length - MOST_WARNINGS_SHOWN } });
    this.io.err(lines(errors));
  }

  /** The value, with its warnings reported; or a Refusal if there is an error among them. */
  accept<Value>({ value, problems }: Checked<Value>): Value {
    if (hasErrors(problems)) throw new Refusal(problems);
    this.report(withoutNotes(problems));
    return value;
  }
}

/** Notes are for `inspect`. */
export function withoutNotes(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity !== "note");
}

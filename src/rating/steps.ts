import type { Day } from "../chess/index.js";
import { decimal, type Fraction, MILLION, millionths, signed } from "./arithmetic.js";
import type { Note } from "./notes.js";
import type { Setting, SettingTexts, Source } from "./settings.js";
import { ASSUMED, type Figures, type StepLine, type Working } from "./working.js";

export interface SettingUsed {
  readonly name: string;
  readonly value: string;
  /** The default's source, or `chosen` if this pool has set another value. */
  readonly source: Source | "chosen";
}

export interface Step extends Note {
  /** What this step adds to the rating so far, as decimal text. */
  readonly change: string | null;
  /** The rating after it; null for a step that only works a figure out. */
  readonly rating: string | null;
  readonly settings: readonly SettingUsed[];
  /** True if the regulation is silent on the way this step is done. */
  readonly assumed: boolean;
}

/** Writes one member's calculations out, as plain data. */
export class Transcript {
  readonly steps: Step[] = [];
  /** By the game's id. The date is the one that it was rated by. */
  readonly games = new Map<number, { readonly figures: Figures; readonly date: Day }>();
  /** The rating so far, in millionths. */
  private running: number | null = null;

  constructor(
    private readonly table: Readonly<Record<string, Setting>> = {},
    private readonly texts: SettingTexts = {},
  ) {}

  get hasRating(): boolean {
    return this.running !== null;
  }

  write(working: Working<number | null>): this {
    for (const line of working.lines ?? []) {
      if ("what" in line) this.writeStep(line);
      else for (const game of line.games) this.games.set(game.id, { figures: line.figuresOf(game), date: game.date });
    }
    return this;
  }

  private writeStep({ basis, what, result }: StepLine): void {
    const [article, ...names] = typeof basis === "string" || basis === null ? [basis] : basis;
    const { code, values = {} } = typeof what === "function" ? what() : what;
    const after = result && shown(result);
    const change = after === null || this.running === null ? null : signed(after - this.running, MILLION);
    const rating = after === null ? null : decimal(after, MILLION);
    const settings = names.filter((name) => name !== ASSUMED).map((name) => this.settingUsed(name));
    this.steps.push({ article, code, values, change, rating, settings, assumed: names.includes(ASSUMED) });
    this.running = after ?? this.running;
  }

  private settingUsed(name: string): SettingUsed {
    const { default: fallback, source, kind } = this.table[name]!;
    const value = this.texts[name]!;
    const isDefault = value === fallback || JSON.stringify(kind.parse(value)) === JSON.stringify(kind.parse(fallback));
    return { name, value, source: isDefault ? source : "chosen" };
  }
}

/** In millionths. What came from floating point, and is no exact fraction, is shown to two decimals. */
function shown({ numerator, denominator }: Fraction): number {
  return Number.isInteger(numerator)
    ? millionths(numerator, denominator)
    : millionths(Math.round((100 * numerator) / denominator), 100);
}

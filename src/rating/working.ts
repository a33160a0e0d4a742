import { type Message, message } from "../chess/index.js";
import { addFractions, type Fraction, fraction, isLess, roundHalfUp } from "./arithmetic.js";
import type { Play } from "./views.js";

/** Among a step's settings, marks a small choice of ours that has no setting. */
export const ASSUMED = "assumed";

/** What a step rests on: an article, or an article and the names of settings. */
export type Basis = string | null | readonly [article: string | null, ...settings: string[]];

/** What a step says. A function is called only if someone asks why, so put any formatting into one. */
export type Wording = Message | (() => Message);

/** A game's figures by name, such as `opponent_rating`, `expected` and `change`, in the order to show them. */
export type Figures = Readonly<Record<string, string | number>>;

/** A step of a calculation. It has no `result` if it only works a figure out. */
export interface StepLine {
  readonly basis: Basis;
  readonly what: Wording;
  readonly result: Fraction | null;
}

export interface GamesLine {
  readonly games: readonly Play[];
  figuresOf(game: Play): Figures;
}

/** A rating that may be missing. Testing `value` for null tells TypeScript which it is. */
export type AnyWorking = Working<number> | Working<null>;

const ROUNDED = message("step.round");

/**
 * A rating being worked out: an exact number, and the steps that led to it. No method changes it; each gives a new one.
 * So the calculation is its own explanation, and a result that is thrown away leaves no mark.
 */
export class Working<Value extends number | null = number> {
  private constructor(
    private readonly exact: Fraction | null,
    private readonly before: Working<number | null> | null,
    private readonly line: StepLine | GamesLine | null,
  ) {}

  static of<Value extends number | null>(rating: Value): Working<Value extends number ? number : null> {
    return new Working(rating === null ? null : fraction(rating), null, null);
  }

  /** Null while there is no rating. */
  get value(): Value {
    return (this.exact && this.exact.numerator / this.exact.denominator) as Value;
  }

  /** Takes a new value, whatever it was. */
  becomes(rating: number | Fraction, basis: Basis, what: Wording): Working {
    const result = asFraction(rating);
    return new Working(result, this, { basis, what, result });
  }

  plus(this: Working, points: number | Fraction, basis: Basis, what: Wording): Working {
    return this.becomes(addFractions(this.exact!, asFraction(points)), basis, what);
  }

  /** A floor. It is a step only where it bites. */
  atLeast(this: Working, least: number | Fraction, basis: Basis, what: Wording): Working {
    return isLess(this.exact!, asFraction(least)) ? this.becomes(least, basis, what) : this;
  }

  /** A cap. It is a step only where it bites. */
  atMost(this: Working, most: number | Fraction, basis: Basis, what: Wording): Working {
    return isLess(asFraction(most), this.exact!) ? this.becomes(most, basis, what) : this;
  }

  /** To the nearest whole number, with a half going up. */
  rounded(this: Working, basis: Basis, what: Wording = ROUNDED): Working {
    return this.becomes(roundHalfUp(this.exact!.numerator, this.exact!.denominator), basis, what);
  }

  /** Leaves the member unrated. */
  withdrawn(basis: Basis, what: Wording): Working<null> {
    return new Working(null, this, { basis, what, result: null });
  }

  /** A step that works a figure out, or says why nothing happens. */
  noting(basis: Basis, what: Wording): this {
    return new Working(this.exact, this, { basis, what, result: null }) as this;
  }

  /** Puts figures beside games in the explanation, those of earlier lists too. */
  showing<Game extends Play>(games: readonly Game[], figuresOf: (game: Game) => Figures): this {
    return new Working(this.exact, this, { games, figuresOf }) as this;
  }

  /** All that led here, in order. */
  lines(): (StepLine | GamesLine)[] {
    const lines: (StepLine | GamesLine)[] = [];
    for (let at: Working<number | null> | null = this; at?.line; at = at.before) lines.push(at.line);
    return lines.reverse();
  }
}

function asFraction(amount: number | Fraction): Fraction {
  return typeof amount === "number" ? fraction(amount) : amount;
}

import { type Message, message } from "../chess/index.js";
import { addFractions, type Fraction, fraction, isLess, roundHalfUp } from "./arithmetic.js";
import type { Play } from "./views.js";

/** Among a step's settings, marks a small choice of ours that has no setting. */
export const ASSUMED = "assumed";

/** What a step rests on: an article, or an article and the names of settings. */
export type Basis = string | null | readonly [article: string | null, ...settings: string[]];

/** What a step says. A function is called only if someone asks why, so put costly formatting into one. */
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

type Line = StepLine | GamesLine;

/** A rating that may be missing. Testing `value` for null tells TypeScript which it is. */
export type AnyWorking = Working<number> | Working<null>;

const NO_LINES: readonly Line[] = [];
const ROUNDED = message("step.round");

/**
 * A rating being worked out: an exact number, and the steps that led to it. No method changes it; each gives a new one.
 * So the calculation is its own explanation, and a result that is thrown away leaves no mark.
 */
export class Working<Value extends number | null = number> {
  private constructor(
    private readonly numerator: number | null,
    private readonly denominator: number,
    /** Null if nobody has asked why, so that the steps cost nothing. */
    readonly lines: readonly Line[] | null,
  ) {}

  static of<Value extends number | null>(
    rating: Value,
    isExplained = false,
  ): Working<Value extends number ? number : null> {
    return new Working(rating, 1, isExplained ? NO_LINES : null);
  }

  /** Null while there is no rating. */
  get value(): Value {
    return (this.numerator && this.numerator / this.denominator) as Value;
  }

  /** Takes a new value, whatever it was. */
  becomes(rating: number | Fraction, basis: Basis, what: Wording): Working {
    const result = asFraction(rating);
    return new Working(result.numerator, result.denominator, this.lines && [...this.lines, { basis, what, result }]);
  }

  plus(this: Working, points: number | Fraction, basis: Basis, what: Wording): Working {
    return this.becomes(addFractions(this.exact(), asFraction(points)), basis, what);
  }

  /** A floor. It is a step only where it bites. */
  atLeast(this: Working, least: number | Fraction, basis: Basis, what: Wording): Working {
    return isLess(this.exact(), asFraction(least)) ? this.becomes(least, basis, what) : this;
  }

  /** A cap. It is a step only where it bites. */
  atMost(this: Working, most: number | Fraction, basis: Basis, what: Wording): Working {
    return isLess(asFraction(most), this.exact()) ? this.becomes(most, basis, what) : this;
  }

  /** To the nearest whole number, with a half going up. */
  rounded(this: Working, basis: Basis, what: Wording = ROUNDED): Working {
    return this.becomes(roundHalfUp(this.numerator!, this.denominator), basis, what);
  }

  /** Leaves the member unrated. */
  withdrawn(basis: Basis, what: Wording): Working<null> {
    return new Working(null, 1, this.noting(basis, what).lines);
  }

  /** A step that works a figure out, or says why nothing happens. */
  noting(basis: Basis, what: Wording): this {
    return this.lines ? this.with({ basis, what, result: null }) : this;
  }

  /** For notes that take some work to find. `annotate` is called only if someone asks why, and must move nothing. */
  annotated(annotate: (rating: this) => this): this {
    return this.lines ? annotate(this) : this;
  }

  /** Puts figures beside games in the explanation, those of earlier lists too. */
  showing<Game extends Play>(games: readonly Game[], figuresOf: (game: Game) => Figures): this {
    return this.lines ? this.with({ games, figuresOf }) : this;
  }

  private exact(): Fraction {
    return fraction(this.numerator!, this.denominator);
  }

  private with(line: Line): this {
    return new Working(this.numerator, this.denominator, [...this.lines!, line]) as this;
  }
}

function asFraction(amount: number | Fraction): Fraction {
  return typeof amount === "number" ? fraction(amount) : amount;
}

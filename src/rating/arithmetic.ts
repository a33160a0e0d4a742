// Every argument here is a whole number under 2^53, so that Math.floor of a quotient is exact.

/** To the nearest integer, with a half going up: −2.5 is −2. */
export function roundHalfUp(numerator: number, denominator: number): number {
  return Math.floor((2 * numerator + denominator) / (2 * denominator));
}

/** To the nearest integer, with a half going away from zero: −2.5 is −3. */
export function roundHalfAway(numerator: number, denominator: number): number {
  return numerator < 0 ? 0 - roundHalfUp(-numerator, denominator) : roundHalfUp(numerator, denominator);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sumOf<Item>(items: readonly Item[], term: (item: Item) => number): number {
  let sum = 0;
  for (let at = 0; at < items.length; at++) sum += term(items[at]!);
  return sum;
}

/** An exact quotient of two whole numbers. The denominator is positive. */
export class Fraction {
  constructor(
    readonly numerator: number,
    readonly denominator: number,
  ) {}
}

export function fraction(numerator: number, denominator = 1): Fraction {
  return new Fraction(numerator, denominator);
}

export function addFractions(a: Fraction, b: Fraction): Fraction {
  const denominator = leastCommonMultiple(a.denominator, b.denominator);
  return fraction(numeratorOver(a, denominator) + numeratorOver(b, denominator), denominator);
}

export function isLess(a: Fraction, b: Fraction): boolean {
  const denominator = leastCommonMultiple(a.denominator, b.denominator);
  return numeratorOver(a, denominator) < numeratorOver(b, denominator);
}

function numeratorOver({ numerator, denominator }: Fraction, multiple: number): number {
  return numerator * (multiple / denominator);
}

function leastCommonMultiple(a: number, b: number): number {
  if (a === 1 || b === 1 || a === b) return Math.max(a, b);
  let divisor = a;
  for (let rest = b; rest > 0; ) {
    const next = divisor - Math.floor(divisor / rest) * rest;
    divisor = rest;
    rest = next;
  }
  return (a / divisor) * b;
}

export const MILLION = 1_000_000;
const ENDLESS_FRACTION_STEP = 100;

/**
 * A fraction in millionths, for showing. One that doesn't end there is cut after four decimals:
 * cut and not rounded, so that what is shown never lies on the other side of a half.
 */
export function millionths(numerator: number, denominator: number): number {
  const whole = Math.floor(numerator / denominator);
  const rest = (numerator - whole * denominator) * MILLION;
  const part = Math.floor(rest / denominator);
  return whole * MILLION + (rest % denominator === 0 ? part : part - (part % ENDLESS_FRACTION_STEP));
}

/** A fraction as decimal text, with at least so many places. */
export function decimal(numerator: number, denominator = 1, places = 0): string {
  const size = millionths(Math.abs(numerator), denominator);
  const digits = String(size % MILLION)
    .padStart(6, "0")
    .replace(/0+$/, "")
    .padEnd(places, "0");
  return `${numerator < 0 ? "-" : ""}${Math.floor(size / MILLION)}${digits && `.${digits}`}`;
}

/** As `decimal`, with a plus before a gain. */
export function signed(numerator: number, denominator = 1, places = 0): string {
  return `${numerator > 0 ? "+" : ""}${decimal(numerator, denominator, places)}`;
}

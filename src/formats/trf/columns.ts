import { tidy } from "../report-fields.js";

/** The text on one line and cut to its columns, never between the halves of a character. */
export function fit(text: string | null, width: number): string {
  return tidy(text ?? "")
    .slice(0, width)
    .replace(/\p{Surrogate}$/u, "")
    .padEnd(width);
}

export function right(value: string | number | null, width: number): string {
  const text = tidy(String(value ?? ""));
  // A number cut to fit would be someone else's.
  return (text.length > width ? "" : text).padStart(width);
}

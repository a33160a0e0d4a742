/** Apostrophes before the sign are covered too, so that unguarding gives back exactly what was guarded. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Puts an apostrophe before a text that a spreadsheet would take for a formula. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** Stands in a workbook's cell for a formula that was saved without its value. */
export const UNSAVED_FORMULA = "#FORMULA!";

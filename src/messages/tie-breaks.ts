import type { Words } from "./index.js";

/** A code such as `BH:GP/C1` in words. */
export function tieBreakName(code: string, words: Words): string {
  const [name = "", ...modifiers] = code.split(/[:/]/);
  const described = modifiers.map((modifier) => {
    const [, letters = "", figure = ""] = /^([A-Z]+)(.*)$/.exec(modifier) ?? [];
    return words.text("standings.modifier", { letters, figure });
  });
  return [words.text("standings.tie-break", { name }), ...described].join(", ");
}

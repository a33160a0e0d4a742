import { error, Refusal } from "../chess/index.js";

/** Reads those of a win, a draw and a loss, as in `3-1-0` or `1, ½, 0`. */
export function parseMatchPoints(text: string): Record<"win" | "draw" | "loss", number> {
  const figures = text
    .replace(/(\d*)½/g, "0$1.5")
    .trim()
    .split(/[\s,;:/–—-]+/);
  if (figures.length !== 3 || !figures.every((figure) => /^\d+(\.\d)?$/.test(figure))) {
    throw new Refusal(error("team.bad-match-points"));
  }
  const [win, draw, loss] = figures.map(Number) as [number, number, number];
  return { win, draw, loss };
}

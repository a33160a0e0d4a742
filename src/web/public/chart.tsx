import { type Day, dayOf, yearOf } from "../../chess/index.js";
import type { RatingPoint as Point } from "../../office/index.js";
import { dateText, type Html, useWords } from "../ui/index.js";

const STEPS = [10, 20, 50, 100, 200, 500, 1000, 2000];
const MOST_GRID_LINES = 4;
const MOST_YEARS = 5;
const MOST_DOTS = 40;

function gridOf(ratings: readonly number[]): number[] {
  const [least, most] = [ratings.reduce((a, b) => Math.min(a, b)), ratings.reduce((a, b) => Math.max(a, b))];
  const step = STEPS.find((size) => most - least <= size * (MOST_GRID_LINES - 1)) ?? STEPS.at(-1)!;
  const [low, high] = [Math.ceil(least / step) - 1, Math.floor(most / step) + 1];
  return Array.from({ length: high - low + 1 }, (_, at) => (low + at) * step);
}

/** The years whose beginning falls well inside, thinned out to fit a phone. */
function yearsOf(first: Day, last: Day): number[] {
  const years = Array.from({ length: yearOf(last) - yearOf(first) }, (_, at) => yearOf(first) + at + 1);
  return years.filter((_, at) => at % Math.ceil(years.length / MOST_YEARS) === 0);
}

/**
 * The official ratings as a line, grey for the old system's, and the live one dashed. Places are percentages, so that it
 * fills any width while its text keeps its size.
 */
export function Chart({ points, live }: { points: readonly Point[]; live: Point | null }): Html | null {
  const words = useWords();
  const last = points.at(-1);
  const ahead = last && live && live.list > last.list ? [live] : [];
  const all = [...points, ...ahead];
  if (!last || all.length < 2) return null;
  const [from, to] = [all[0]!.list, all.at(-1)!.list];
  const grid = gridOf(all.map(({ rating }) => rating));
  const x = (day: Day): string => ((100 * (day - from)) / (to - from)).toFixed(1);
  const y = (rating: number): string => ((100 * (grid.at(-1)! - rating)) / (grid.at(-1)! - grid[0]!)).toFixed(1);
  const path = (some: readonly Point[]): string =>
    `M${some.map(({ list, rating }) => `${x(list)} ${y(rating)}`).join("L")}`;
  const moves = points.filter(({ rating }, at) => rating !== points[at - 1]?.rating || at === points.length - 1);
  const dot = ({ list, rating }: Point, style: string): Html => (
    <circle class={style} cx={`${x(list)}%`} cy={`${y(rating)}%`} r="3.5">
      <title>{`${dateText(list, words)}: ${rating}`}</title>
    </circle>
  );
  const old = points.filter(({ isOld }) => isOld);
  const own = points.slice(Math.max(old.length - 1, 0));
  const years = yearsOf(from, to);
  const label = words.text("web.chart.label", {
    from: dateText(from, words),
    first: points[0]!.rating,
    to: dateText(last.list, words),
    last: last.rating,
  });
  return (
    <>
      <div class="chart">
        <svg role="img" aria-label={label}>
          {grid.map((rating) => (
            <>
              <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
              <text x="-8" y={`${y(rating)}%`} dy="4" text-anchor="end">
                {rating}
              </text>
            </>
          ))}
          {years.length > 1
            ? years.map((year) => (
                <text x={`${x(dayOf(year, 1, 1))}%`} y="100%" dy="20" text-anchor="middle">
                  {year}
                </text>
              ))
            : [from, to].map((day) => (
                <text x={`${x(day)}%`} y="100%" dy="20" text-anchor={day === from ? "start" : "end"}>
                  {dateText(day, words)}
                </text>
              ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="area" d={`${path(points)}V100H0Z`} />
            {old.length > 1 && <path class="line old" d={path(old)} />}
            {own.length > 1 && <path class="line" d={path(own)} />}
            {ahead.length > 0 && <path class="line live" d={path([last, ...ahead])} />}
          </svg>
          {(moves.length > MOST_DOTS ? [last] : moves).map((point) => dot(point, point.isOld ? "dot old" : "dot"))}
          {ahead.map((point) => dot(point, "dot live"))}
        </svg>
      </div>
      {old.length > 0 && <p class="hint">{words.text("web.chart.old", { date: dateText(old.at(-1)!.list, words) })}</p>}
    </>
  );
}

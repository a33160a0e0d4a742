import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Day, dayOf, formatDay } from "../src/chess/index.js";

export const RATEBOOK = fileURLToPath(new URL("../dist/ratebook.js", import.meta.url));

/** Prints the process's peak memory as it exits, so that no outside tool is needed. */
const MEMORY_PROBE = `data:text/javascript,process.on("exit",()=>console.error("peak-kb",process.resourceUsage().maxRSS))`;

/** Node's options for a clock that starts at noon on this day, since the invented federations play on into the future. */
export function clockOn(day: Day): string[] {
  const clock = `const ahead = new Date("${formatDay(day)}T12:00") - Date.now();
    globalThis.Date = new Proxy(Date, {
      construct: (Real, at) => new Real(...(at.length > 0 ? at : [Real.now() + ahead])),
    });`;
  return ["--import", `data:text/javascript,${encodeURIComponent(clock)}`];
}

export const YEARS_AHEAD = clockOn(dayOf(2056, 1, 1));

export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Runs Node as a user would, from start to exit. */
export function runNode(args: readonly string[], { watchMemory = true } = {}): Run {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    [...(watchMemory ? ["--import", MEMORY_PROBE] : []), ...args],
    {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr.slice(-2000)}`);
  return { seconds, megabytes: Number(/peak-kb (\d+)/.exec(stderr)?.[1] ?? 0) / 1024 };
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function repeat<Value>(times: number, measure: () => Value): Value[] {
  return Array.from({ length: times }, measure);
}

export function against(value: number, most: number, unit = "×"): string {
  return `${value.toFixed(unit === "×" ? 2 : 0)}${unit} (${value <= most ? "met" : "MISSED"}: ${most}${unit})`;
}

export function atLeast(value: number, least: number): string {
  return `${value.toFixed(0)} (${value >= least ? "met" : "MISSED"}: ${least})`;
}

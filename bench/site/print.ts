import { against } from "../measure.js";
import type { Visit } from "./walk.js";

const MOST_STALL_MS = 50;
const SHOWN = process.argv.includes("all-routes") ? Number.POSITIVE_INFINITY : 4;

/** Those that held the serving thread longest, and those whose own visitor waited longest. */
export function printVisits(title: string, visits: readonly Visit[], bareStall: number): void {
  const byStall = visits.toSorted((a, b) => b.stall - a.stall);
  const longest = against(byStall[0]!.stall, MOST_STALL_MS, " ms");
  console.log(
    `  ${title}, ${visits.length} requests: on the serving thread ${longest}; bare: ${bareStall.toFixed(0)} ms`,
  );
  const slowest = visits.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, SHOWN);
  const stalling = byStall.filter(({ stall }, rank) => rank < SHOWN || stall > MOST_STALL_MS);
  for (const { name, status, stall, milliseconds } of new Set([...stalling, ...slowest]))
    console.log(
      `    ${stall.toFixed(0).padStart(4)} ms of ${milliseconds.toFixed(0).padStart(5)}: ${name} (${status})`,
    );
}

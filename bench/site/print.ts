import { against } from "../measure.js";
import type { Visit } from "./walk.js";

const MOST_STALL_MS = 50;
const NOTABLE_MEGABYTES = 15;
const SHOWN = process.argv.includes("all-routes") ? Number.POSITIVE_INFINITY : 4;

/** Those that held the serving thread longest, those whose own visitor waited longest, and those that took memory. */
export function printVisits(title: string, visits: readonly Visit[], bareStall: number): void {
  const byStall = visits.toSorted((a, b) => b.stall - a.stall);
  const longest = against(byStall[0]!.stall, MOST_STALL_MS, " ms");
  console.log(
    `  ${title}, ${visits.length} requests: on the serving thread ${longest}; bare: ${bareStall.toFixed(0)} ms`,
  );
  const slowest = visits.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, SHOWN);
  const stalling = byStall.filter(({ stall }, rank) => rank < SHOWN || stall > MOST_STALL_MS);
  const growing = visits.filter(({ megabytes }) => megabytes > NOTABLE_MEGABYTES);
  for (const { name, status, stall, milliseconds, megabytes } of new Set([...stalling, ...slowest, ...growing])) {
    const times = `${stall.toFixed(0).padStart(4)} ms of ${milliseconds.toFixed(0).padStart(5)}`;
    const growth = megabytes > NOTABLE_MEGABYTES ? `, peak +${megabytes.toFixed(0)} MB` : "";
    console.log(`    ${times}: ${name} (${status})${growth}`);
  }
}

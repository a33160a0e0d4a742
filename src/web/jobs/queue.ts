import { appendTo } from "../../chess/index.js";
import { Failure } from "../errors.js";

/** Of each rank. */
export const MOST_WAITING = 64;

/** Nothing of a rank begins while something of an earlier one waits. */
const RANKS = ["desk", "page", "file"] as const;

type Rank = (typeof RANKS)[number];

interface Waiting {
  start(): Promise<void>;
  refuse(): void;
}

/** By visitor, in the order of their turns. */
type Lines = Map<string, Waiting[]>;

function drop(lines: Lines, visitor: string, job: Waiting): void {
  const line = lines.get(visitor);
  if (!line?.includes(job)) return;
  line.splice(line.indexOf(job), 1);
  if (line.length === 0) lines.delete(visitor);
  job.refuse();
}

function shorten(lines: Lines): void {
  const all = [...lines];
  if (all.reduce((sum, [, line]) => sum + line.length, 0) <= MOST_WAITING) return;
  const [visitor, line] = all.reduce((longest, next) => (next[1].length >= longest[1].length ? next : longest));
  drop(lines, visitor, line.at(-1)!);
}

/**
 * Long work, one job at a time. Visitors take turns, and in a full queue it is whoever has the most jobs that loses
 * one, so nobody can keep the others out.
 */
export class Queue {
  private readonly ranks = RANKS.map((): Lines => new Map());
  private isBusy = false;

  /** `unwanted` drops the job if it has not begun. A thread can't safely be stopped inside the database's driver. */
  add<Value>(rank: Rank, visitor: string, unwanted: AbortSignal | null, work: () => Promise<Value>): Promise<Value> {
    const lines = this.ranks[RANKS.indexOf(rank)]!;
    return new Promise((resolve, reject) => {
      const job: Waiting = { start: () => work().then(resolve, reject), refuse: () => reject(new Failure(503)) };
      if (unwanted?.aborted) return job.refuse();
      appendTo(lines, visitor, job);
      unwanted?.addEventListener("abort", () => drop(lines, visitor, job));
      shorten(lines);
      if (!this.isBusy) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let lines = this.foremost(); lines; lines = this.foremost()) {
      const [visitor, line] = lines.entries().next().value!;
      await line.shift()!.start();
      // The rest of their jobs go behind all who have come meanwhile.
      const rest = lines.get(visitor) ?? [];
      lines.delete(visitor);
      if (rest.length > 0) lines.set(visitor, rest);
    }
    this.isBusy = false;
  }

  private foremost(): Lines | undefined {
    return this.ranks.find(({ size }) => size > 0);
  }
}

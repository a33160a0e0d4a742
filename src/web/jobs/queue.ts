import { appendTo } from "../../chess/index.js";
import { Failure } from "../errors.js";

export const MOST_WAITING = 64;

interface Waiting {
  start(): Promise<void>;
  refuse(): void;
}

/**
 * Long work that anyone may ask for, one job at a time. Visitors take turns, and in a full queue it is whoever has
 * the most jobs that loses one, so nobody can keep the others out.
 */
export class Queue {
  /** By visitor, in the order of their turns. */
  private readonly lines = new Map<string, Waiting[]>();
  private isBusy = false;

  constructor(private readonly onEmpty?: () => void) {}

  /** `unwanted` drops the job if it has not begun. A thread can't safely be stopped inside the database's driver. */
  add<Value>(visitor: string, unwanted: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const job: Waiting = { start: () => work().then(resolve, reject), refuse: () => reject(new Failure(503)) };
      if (unwanted.aborted) return job.refuse();
      appendTo(this.lines, visitor, job);
      unwanted.addEventListener("abort", () => this.drop(visitor, job));
      this.shorten();
      if (!this.isBusy) void this.work();
    });
  }

  private drop(visitor: string, job: Waiting): void {
    const line = this.lines.get(visitor);
    if (!line?.includes(job)) return;
    line.splice(line.indexOf(job), 1);
    if (line.length === 0) this.lines.delete(visitor);
    job.refuse();
  }

  private shorten(): void {
    const lines = [...this.lines];
    if (lines.reduce((sum, [, line]) => sum + line.length, 0) <= MOST_WAITING) return;
    const [visitor, line] = lines.reduce((longest, next) => (next[1].length >= longest[1].length ? next : longest));
    this.drop(visitor, line.at(-1)!);
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    // The loop comes again to a visitor who is put back, after all who have come meanwhile.
    for (const [visitor, line] of this.lines) {
      await line.shift()!.start();
      const rest = this.lines.get(visitor) ?? [];
      this.lines.delete(visitor);
      if (rest.length > 0) this.lines.set(visitor, rest);
    }
    this.isBusy = false;
    this.onEmpty?.();
  }
}

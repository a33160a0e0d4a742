import type { Worker } from "node:worker_threads";
import type { Office, Ticket } from "../../office/index.js";
import { Failure } from "../errors.js";
import { Lookups } from "./lookups.js";
import { Results } from "./results.js";
import { type GlanceName, type JobArguments, type JobName, type JobResult, perform } from "./table.js";
import { type Lane, Thread } from "./thread.js";

const MOST_WAITING = 16;

/** Keeps long work off the thread that serves pages. Each kind has its lane, and waits for no other. */
export class Jobs {
  private readonly desk: Lane;
  private readonly lookups: Lookups;
  private readonly visitors: Lane;
  private readonly kept = new Results();
  /** The office's version and the day, as last seen. */
  private state = "";
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly office: Office,
    openLane: () => Lane,
  ) {
    [this.desk, this.visitors] = [openLane(), openLane()];
    this.lookups = new Lookups(openLane(), openLane(), () => this.state);
  }

  /** Finds out whether any process has changed the office, and gives its version. Every request begins so. */
  async look(): Promise<number> {
    const version = await this.office.version();
    const state = `${version} ${this.office.today()}`;
    if (state !== this.state) this.kept.clear();
    this.state = state;
    return version;
  }

  /** Loads the register and the latest lists, if they have changed. */
  warm(): Promise<void> {
    return this.lookups.refresh();
  }

  /** Work for someone who is signed in: a preview, a publication, an import. */
  run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    return this.desk.run(name, args) as Promise<JobResult<Name>>;
  }

  /** The same jobs, for one request: those that write use its ticket. */
  withTicket(ticket: Ticket): RequestJobs {
    return {
      run: (name, ...args) => this.desk.run(name, args, ticket) as never,
      ask: this.ask.bind(this),
      glance: this.glance.bind(this),
      enqueue: this.enqueue.bind(this),
      share: this.share.bind(this),
      withTicket: this.withTicket.bind(this),
    };
  }

  /** A quick answer from the register and the latest lists, which that lane keeps in memory. */
  ask<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    return this.lookups.run(name, args) as Promise<JobResult<Name>>;
  }

  /** As `ask`, but while a change is being loaded it answers from what was there before. */
  glance<Name extends GlanceName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    return this.lookups.glance(name, args) as Promise<JobResult<Name>>;
  }

  /** Long work that anyone may ask for. It runs one at a time, and past a short queue it is refused. */
  async enqueue<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    if (this.waiting >= MOST_WAITING) throw new Failure(503);
    this.waiting++;
    const result = this.queue.then(() => this.visitors.run(name, args)).finally(() => this.waiting--);
    this.queue = result.catch(() => undefined);
    return result as Promise<JobResult<Name>>;
  }

  /** As `enqueue`, and all who ask for the same get one result until the office or the day changes. */
  share<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    return this.kept.get(JSON.stringify([name, args]), () => this.enqueue(name, ...args));
  }

  async close(): Promise<void> {
    await Promise.all([this.desk, this.lookups, this.visitors].map((lane) => lane.close()));
  }
}

export type RequestJobs = Omit<Jobs, "look" | "warm" | "close">;

/** `start` makes a worker that calls `answerJobs`. */
export function jobsInWorkers(office: Office, start: () => Worker): Jobs {
  return new Jobs(office, () => new Thread(start, office.now));
}

/** With no threads, for tests. Data is copied all the same, so what works here works in a worker. */
export function jobsInProcess(office: Office): Jobs {
  return new Jobs(office, () => ({
    run: async (name, args, ticket) =>
      structuredClone(await perform(ticket ? office.withTicket(ticket) : office, name, structuredClone(args))),
    close: async () => undefined,
  }));
}

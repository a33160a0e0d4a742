import { setImmediate as nextTurn } from "node:timers/promises";
import type { Office } from "../../office/index.js";
import { Lookups } from "./lookups.js";
import { Queue } from "./queue.js";
import type { Job, Way } from "./request.js";
import { Results } from "./results.js";
import { isHeavy, perform } from "./table.js";

/** Somewhere for jobs to run. */
export interface Lane {
  run(job: Job): Promise<unknown>;
  /** Unless it is busy, lets go of the register, the lists and the facts that it holds in memory. */
  rest(): void;
  /** As `rest`, and gives up its thread too if nobody has used that lately. */
  giveWay(): void;
  close(): Promise<void>;
}

/** Whom a job is for. */
export interface Asker {
  /** Their network address. */
  readonly visitor: string;
  /** Tells when they have left without their answer. */
  gone(): AbortSignal;
  /** Hears that an answer is from before the office's last change. */
  onOutdated(): void;
}

/** Keeps long work off the threads that draw pages. */
export class Jobs {
  private readonly lookups: Lookups;
  private readonly visitors: Lane;
  /** One job at a time, so that the server needs room for one replay, however many are asked for. */
  private readonly heavy: Lane;
  private readonly visitorsQueue = new Queue();
  private readonly heavyQueue = new Queue();
  private readonly kept = new Results();
  /** The office's version and the day, as last seen. */
  private state = "";
  private nextLook: ReturnType<Office["state"]> | undefined;

  constructor(
    private readonly office: Office,
    openLane: () => Lane,
    private readonly desk = openLane(),
  ) {
    [this.visitors, this.heavy] = [openLane(), openLane()];
    this.lookups = new Lookups(openLane(), openLane(), () => this.state);
  }

  /**
   * Finds out whether any process has changed the office. Every request begins so, and those that come together share
   * one query, which starts after the last of them.
   */
  look(): ReturnType<Office["state"]> {
    this.nextLook ??= nextTurn().then(async () => {
      this.nextLook = undefined;
      const found = await this.office.state();
      const state = `${found.version} ${this.office.today()}`;
      if (state !== this.state) this.kept.clear();
      this.state = state;
      return found;
    });
    return this.nextLook;
  }

  /** Loads the register and the latest lists, if they have changed. */
  warm(): Promise<void> {
    return this.lookups.refresh();
  }

  send(way: Way, job: Job, { visitor, gone, onOutdated }: Asker): Promise<unknown> {
    if (way === "ask") return this.lookups.run(job);
    if (way === "glance") return this.lookups.glance(job, onOutdated);
    if (way === "run")
      return isHeavy(job) ? this.heavyQueue.add("desk", visitor, null, () => this.heavy.run(job)) : this.desk.run(job);
    const enqueue = (unwanted: AbortSignal): Promise<unknown> => {
      if (way === "download") return this.heavyQueue.add("file", visitor, unwanted, () => this.makeFile(job));
      if (isHeavy(job)) return this.heavyQueue.add("page", visitor, unwanted, () => this.heavy.run(job));
      return this.visitorsQueue.add("page", visitor, unwanted, () => this.visitors.run(job));
    };
    return way === "enqueue" ? enqueue(gone()) : this.kept.get(JSON.stringify(job), gone, enqueue);
  }

  /** Long work takes memory, so the lanes that have none to do give up theirs. What took a replay to get is kept. */
  makeRoom(): void {
    for (const lane of [this.desk, this.visitors, this.lookups]) lane.giveWay();
    this.heavy.rest();
  }

  async close(): Promise<void> {
    await Promise.all([this.desk, this.lookups, this.visitors, this.heavy].map((lane) => lane.close()));
  }

  /** A file takes more memory than any page, and has no use for what pages have left. */
  private makeFile(job: Job): Promise<unknown> {
    this.heavy.rest();
    return this.heavy.run(job).finally(() => this.heavy.rest());
  }
}

/** With no threads. Data is copied all the same, so what works here works in a worker. */
export function jobsInProcess(office: Office): Jobs {
  return new Jobs(office, () => ({
    run: async (job) => structuredClone(await perform(office, structuredClone(job))),
    rest: () => undefined,
    giveWay: () => undefined,
    close: async () => undefined,
  }));
}

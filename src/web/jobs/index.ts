import type { Office } from "../../office/index.js";
import { Lookups } from "./lookups.js";
import { Queue } from "./queue.js";
import type { Job, Way } from "./request.js";
import { Results } from "./results.js";
import { perform } from "./table.js";

/** Somewhere for jobs to run. */
export interface Lane {
  readonly isBusy: boolean;
  run(job: Job): Promise<unknown>;
  /** Lets go of the register, the lists and the facts that it holds in memory. */
  rest(): void;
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
  private readonly files: Lane;
  private readonly visitorsQueue = new Queue();
  private readonly filesQueue = new Queue(() => this.files.rest());
  private readonly kept = new Results();
  /** The office's version and the day, as last seen. */
  private state = "";

  constructor(
    private readonly office: Office,
    openLane: () => Lane,
    private readonly desk = openLane(),
  ) {
    [this.visitors, this.files] = [openLane(), openLane()];
    this.lookups = new Lookups(openLane(), openLane(), () => this.state);
  }

  /** Finds out whether any process has changed the office. Every request begins so. */
  async look(): ReturnType<Office["state"]> {
    const found = await this.office.state();
    const state = `${found.version} ${this.office.today()}`;
    if (state !== this.state) this.kept.clear();
    this.state = state;
    return found;
  }

  /** Loads the register and the latest lists, if they have changed. */
  warm(): Promise<void> {
    return this.lookups.refresh();
  }

  send(way: Way, job: Job, { visitor, gone, onOutdated }: Asker): Promise<unknown> {
    if (way === "run") return this.desk.run(job);
    if (way === "ask") return this.lookups.run(job);
    if (way === "glance") return this.lookups.glance(job, onOutdated);
    const [queue, lane] = way === "download" ? [this.filesQueue, this.files] : [this.visitorsQueue, this.visitors];
    const enqueue = (unwanted: AbortSignal): Promise<unknown> => queue.add(visitor, unwanted, () => lane.run(job));
    return way === "enqueue" ? enqueue(gone()) : this.kept.get(JSON.stringify(job), gone, enqueue);
  }

  /** Long work takes memory too, so the lanes that have none to do give up theirs. The look-ups never do. */
  makeRoom(): void {
    for (const lane of [this.desk, this.visitors]) if (!lane.isBusy) lane.rest();
  }

  async close(): Promise<void> {
    await Promise.all([this.desk, this.lookups, this.visitors, this.files].map((lane) => lane.close()));
  }
}

/** With no threads. Data is copied all the same, so what works here works in a worker. */
export function jobsInProcess(office: Office): Jobs {
  return new Jobs(office, () => ({
    run: async (job) => structuredClone(await perform(office, structuredClone(job))),
    isBusy: false,
    rest: () => undefined,
    close: async () => undefined,
  }));
}

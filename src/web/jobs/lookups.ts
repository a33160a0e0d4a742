import type { Lane } from "./index.js";
import type { Job } from "./request.js";

/** How long visitors wait for a change to be loaded before they are shown what was there. */
const PATIENCE_MS = 100;

/**
 * Two lanes that take turns at holding the register and the latest lists. In a large office
 * loading those takes seconds, so one goes on answering while the other loads a change.
 */
export class Lookups {
  /** The state of the office that the serving lane has loaded. */
  private loaded: string | undefined;
  private loading: { readonly done: Promise<void>; readonly patience: Promise<unknown> } | undefined;

  constructor(
    private serving: Lane,
    private spare: Lane,
    private readonly state: () => string,
  ) {}

  /** Ends once the serving lane has loaded what the office held at the call, or later. */
  async refresh(): Promise<void> {
    // A load that is under way may have begun too early.
    if (this.loading) await this.loading.done;
    if (this.loaded !== this.state()) await this.load().done;
  }

  async run(job: Job): Promise<unknown> {
    await this.refresh();
    return this.serving.run(job);
  }

  /** For a job that takes the register and whole lists only as `warmLookups` left them in memory. */
  async glance(job: Job, onOutdated: () => void): Promise<unknown> {
    if (this.loaded === undefined) await this.refresh();
    else if (this.loaded !== this.state()) await Promise.race([this.load().patience, this.refresh()]);
    if (this.loaded !== this.state()) onOutdated();
    return this.serving.run(job);
  }

  /** The serving lane never does. */
  giveWay(): void {
    this.spare.giveWay();
  }

  async close(): Promise<void> {
    await Promise.all([this.serving.close(), this.spare.close()]);
  }

  private load(): NonNullable<Lookups["loading"]> {
    if (this.loading) return this.loading;
    const done = this.catchUp().finally(() => {
      this.loading = undefined;
    });
    this.loading = { done, patience: new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref()) };
    return this.loading;
  }

  /** Most writes, such as a report, change neither the register nor a list. */
  private async catchUp(): Promise<void> {
    const state = this.state();
    if (this.loaded === undefined || !(await this.serving.run({ name: "areLookupsWarm", args: [] }))) {
      await this.spare.run({ name: "warmLookups", args: [] });
      [this.serving, this.spare] = [this.spare, this.serving];
      this.spare.rest();
    }
    this.loaded = state;
  }
}

import type { Worker } from "node:worker_threads";
import type { Office } from "../office/index.js";
import type { PageThreads } from "./hand-over.js";
import { Jobs } from "./jobs/index.js";
import { Thread } from "./jobs/thread.js";

export interface Threads {
  readonly jobs: Jobs;
  readonly pages: PageThreads;
  close(): Promise<void>;
}

/** A thread for pages takes twice as long to start again, and is slow at first. */
const UNUSED_MS = { jobs: 1000, pages: 10_000 };

/** `start` makes a worker that calls `answerOrders`. None starts before it is needed. */
export function siteThreads(office: Office, start: (isDesk: boolean) => Worker, log: (cause: Error) => void): Threads {
  const makeRoom = (): void => {
    jobs.makeRoom();
    pages.signedIn.giveWay();
    pages.visitors.giveWay();
  };
  const common = { start: () => start(false), now: office.now, log };
  const forJobs = { ...common, onLongWork: makeRoom, unusedMs: UNUSED_MS.jobs };
  const forPages = { ...common, onLongWork: () => undefined, unusedMs: UNUSED_MS.pages };
  // Uploads are read where their jobs run, which spares the files a journey between threads.
  const uploads = new Thread({ ...forJobs, start: () => start(true) });
  const pages = { visitors: new Thread(forPages), signedIn: new Thread(forPages), uploads };
  const jobs = new Jobs(office, () => new Thread(forJobs), uploads);
  const close = async (): Promise<void> => {
    await Promise.all([pages.visitors.close(), pages.signedIn.close(), jobs.close()]);
  };
  return { jobs, pages, close };
}

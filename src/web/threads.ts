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

/** `start` makes a worker that calls `answerOrders`. None starts before it is needed. */
export function siteThreads(office: Office, start: (isDesk: boolean) => Worker, log: (cause: Error) => void): Threads {
  const makeRoom = (): void => {
    jobs.makeRoom();
    pages.signedIn.giveWay();
    pages.visitors.giveWay();
  };
  const open = (isDesk = false): Thread => new Thread(() => start(isDesk), office.now, log, makeRoom);
  // Uploads are read where their jobs run, which spares the files a journey between threads.
  const pages = { visitors: open(), signedIn: open(), uploads: open(true) };
  const jobs = new Jobs(office, open, pages.uploads);
  const close = async (): Promise<void> => {
    await Promise.all([pages.visitors.close(), pages.signedIn.close(), jobs.close()]);
  };
  return { jobs, pages, close };
}

// The serving thread's side of a worker.
import type { Worker } from "node:worker_threads";
import type { Lane } from "./index.js";
import { type Packed, Peer, unpack } from "./peer.js";
import type { Job, Send, Way } from "./request.js";

const LONG_WORK_MS = 500;

export interface PageRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: [name: string, value: string][];
  readonly client: string | null;
}

export interface PageAnswer {
  readonly status: number;
  readonly headers: [name: string, value: string][];
  readonly body: Uint8Array<ArrayBuffer> | null;
}

/** What a page that is drawn in a worker may need of the request, which stays on the serving thread. */
export interface PageSource {
  readonly send: Send;
  /** The next piece of its body; undefined at the end. */
  read(): Promise<Uint8Array | undefined>;
}

/** `now` lets the worker go by the site's clock. */
export type Order = { readonly now: Date } & (
  | { readonly do: "job"; readonly job: Job }
  | { readonly do: "draw"; readonly page: number; readonly request: PageRequest }
  | { readonly do: "rest" | "close" }
);

export type Need =
  | { readonly do: "send"; readonly page: number; readonly way: Way; readonly job: Job }
  | { readonly do: "read"; readonly page: number }
  | { readonly do: "log"; readonly cause: Packed };

export interface ThreadOptions {
  /** Makes a worker that calls `answerOrders`. */
  start(): Worker;
  now(): Date;
  log(cause: Error): void;
  /** Called again and again while one order takes long. */
  onLongWork(): void;
  /** How long it has to be unused before it gives its worker up. */
  readonly unusedMs: number;
}

/** A worker that starts with its first order, and again after it has died or given way. */
export class Thread implements Lane {
  private running: { readonly worker: Worker; readonly peer: Peer<Order, Need> } | undefined;
  private readonly sources = new Map<number, PageSource>();
  private pages = 0;
  private unanswered = 0;
  private lastUsed = 0;
  private isRested = true;
  private closed = false;

  constructor(private readonly options: ThreadOptions) {}

  run(job: Job): Promise<unknown> {
    return this.order({ do: "job", job, now: this.options.now() });
  }

  async draw(request: PageRequest, source: PageSource): Promise<PageAnswer> {
    const page = ++this.pages;
    this.sources.set(page, source);
    try {
      return (await this.order({ do: "draw", page, request, now: this.options.now() })) as PageAnswer;
    } finally {
      this.sources.delete(page);
    }
  }

  rest(): void {
    if (this.isRested || this.unanswered > 0) return;
    this.isRested = true;
    // It can only fail by stopping, which frees the memory too.
    this.running?.peer.call({ do: "rest", now: this.options.now() }).catch(() => undefined);
  }

  giveWay(): void {
    const { running } = this;
    if (!running || this.unanswered > 0 || performance.now() - this.lastUsed < this.options.unusedMs) {
      this.rest();
      return;
    }
    this.running = undefined;
    const stop = (): Promise<number> => running.worker.terminate();
    running.peer.call({ do: "close", now: this.options.now() }).then(stop, stop);
  }

  /** A write that is cut off here is rolled back whole. */
  async close(): Promise<void> {
    this.closed = true;
    await this.running?.worker.terminate();
  }

  private async order(order: Order): Promise<unknown> {
    if (this.closed) throw new Error("The server is stopping");
    this.running ??= this.open();
    const timer = setInterval(this.options.onLongWork, LONG_WORK_MS);
    this.isRested = false;
    this.unanswered++;
    try {
      return await this.running.peer.call(order);
    } finally {
      this.unanswered--;
      this.lastUsed = performance.now();
      clearInterval(timer);
    }
  }

  private open(): NonNullable<Thread["running"]> {
    const worker = this.options.start();
    const peer = new Peer<Order, Need>(worker, (need) => this.answer(need));
    let fault: unknown = new Error("A worker stopped");
    worker
      .on("error", (cause) => {
        fault = cause;
      })
      .on("exit", () => {
        if (this.running?.worker === worker) this.running = undefined;
        peer.failAll(fault);
      });
    return { worker, peer };
  }

  private async answer(need: Need): Promise<unknown> {
    if (need.do === "log") return this.options.log(unpack(need.cause));
    const source = this.sources.get(need.page)!;
    return need.do === "read" ? source.read() : source.send(need.way, need.job);
  }
}

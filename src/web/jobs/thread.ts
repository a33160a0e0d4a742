import type { MessagePort, Worker } from "node:worker_threads";
import { type Problem, Refusal } from "../../chess/index.js";
import type { Office, Ticket } from "../../office/index.js";
import { type JobName, perform } from "./table.js";

interface Order {
  readonly id: number;
  readonly name: JobName;
  readonly args: readonly unknown[];
  readonly ticket: Ticket | undefined;
  /** So that the worker goes by the site's clock. */
  readonly now: Date;
}

type Reply = { readonly id: number } & ({ value: unknown } | { problems: readonly Problem[] } | { fault: unknown });

/** Somewhere for jobs to run. */
export interface Lane {
  run(name: JobName, args: readonly unknown[], ticket?: Ticket): Promise<unknown>;
  close(): Promise<void>;
}

/** A worker that starts with its first job, and again after it has died. */
export class Thread implements Lane {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(cause: unknown): void }>();
  private orders = 0;
  private closed = false;

  constructor(
    private readonly start: () => Worker,
    private readonly now: () => Date,
  ) {}

  run(name: JobName, args: readonly unknown[], ticket?: Ticket): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Error("The server is stopping");
      const id = ++this.orders;
      this.worker ??= this.open();
      this.worker.postMessage({ id, name, args, ticket, now: this.now() } satisfies Order);
      this.waiting.set(id, { resolve, reject });
    });
  }

  /** A write that is cut off here is rolled back whole. */
  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  private open(): Worker {
    let fault: unknown = new Error("A worker stopped");
    return this.start()
      .on("message", (reply: Reply) => this.settle(reply))
      .on("error", (cause) => {
        fault = cause;
      })
      .on("exit", () => {
        this.worker = undefined;
        for (const id of this.waiting.keys()) this.settle({ id, fault });
      });
  }

  private settle(reply: Reply): void {
    const { resolve, reject } = this.waiting.get(reply.id)!;
    this.waiting.delete(reply.id);
    if ("value" in reply) resolve(reply.value);
    else reject("problems" in reply ? new Refusal(reply.problems) : reply.fault);
  }
}

/** The worker's side. `open` gives it a connection of its own. */
export async function answerJobs(port: MessagePort, open: (clock: () => Date) => Promise<Office>): Promise<void> {
  let time = new Date();
  const office = await open(() => time);
  port.on("message", async ({ id, name, args, ticket, now }: Order) => {
    time = now;
    try {
      port.postMessage({
        id,
        value: await perform(ticket ? office.withTicket(ticket) : office, name, args),
      } satisfies Reply);
    } catch (fault) {
      port.postMessage((fault instanceof Refusal ? { id, problems: fault.problems } : { id, fault }) satisfies Reply);
    }
  });
}

// A worker's side: it does jobs, and draws the pages that are handed over to it.
import type { MessagePort } from "node:worker_threads";
import type { Hono } from "hono";
import type { SiteOptions } from "../context.js";
import type { Env, HandedOver } from "../env.js";
import { bytesOf } from "../ui/bytes.js";
import { jobsInProcess } from "./index.js";
import { collectGarbage, hasGrown } from "./memory.js";
import { Peer, pack } from "./peer.js";
import type { Send } from "./request.js";
import { isHeavy, perform } from "./table.js";
import type { Need, Order, PageAnswer, PageRequest } from "./thread.js";

const PAUSE_MS = 50;

export interface WorkerSite extends Omit<SiteOptions, "jobs"> {
  /** The desk's worker has no other to send the desk's jobs to. */
  readonly isDesk: boolean;
}

/** A file or a page is made anew for each answer. */
function buffersOf(value: unknown): ArrayBuffer[] {
  const bytes = value instanceof Uint8Array ? value : (value as Partial<PageAnswer> | undefined)?.body;
  // A small Buffer is a part of one that Node shares out.
  return bytes instanceof Uint8Array && bytes.length === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : [];
}

/** `open` gives it a connection of its own. */
export async function answerOrders(port: MessagePort, open: (clock: () => Date) => Promise<WorkerSite>): Promise<void> {
  let time = new Date();
  let { office, ...site } = await open(() => time);
  let app: Promise<Hono<Env>> | undefined;
  const peer: Peer<Need, Order> = new Peer(port, obey, buffersOf);
  let isSpent = false;
  const tidy = (): void => {
    if (isSpent || hasGrown()) collectGarbage();
    isSpent = false;
  };
  const pause = setTimeout(tidy, PAUSE_MS).unref();

  async function obey(order: Order): Promise<unknown> {
    time = order.now;
    try {
      if (order.do === "job" && (isSpent || isHeavy(order.job))) tidy();
      if (order.do === "job") return await perform(office, order.job);
      if (order.do === "draw") return await draw(order.page, order.request);
      if (order.do === "close") return await office.close();
      [office, isSpent] = [office.afresh(), true];
    } finally {
      pause.refresh();
    }
  }

  async function draw(page: number, { url, client, ...init }: PageRequest): Promise<PageAnswer> {
    const log = (cause: Error): void => void peer.call({ do: "log", cause: pack(cause) });
    app ??= import("../app.js").then(({ createApp }) =>
      createApp({ ...site, office, jobs: jobsInProcess(office), isWorker: true, log }),
    );
    const send: Send = (way, job) =>
      way === "run" && site.isDesk && !isHeavy(job) ? perform(office, job) : peer.call({ do: "send", page, way, job });
    const body = init.method === "GET" || init.method === "HEAD" ? null : bodyOf(page);
    const request = new Request(url, { ...init, body, duplex: "half" } as RequestInit);
    const response = await (await app).fetch(request, { client, send } satisfies HandedOver);
    const bytes = response.body && (await bytesOf(response));
    return { status: response.status, headers: [...response.headers], body: bytes };
  }

  /** Nothing is read before the page asks for it, so a body that is too large is refused unread. */
  function bodyOf(page: number): ReadableStream<Uint8Array> {
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      const piece = (await peer.call({ do: "read", page })) as Uint8Array | undefined;
      if (piece) controller.enqueue(piece);
      else controller.close();
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }
}

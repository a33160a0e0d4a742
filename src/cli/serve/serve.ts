import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Worker } from "node:worker_threads";
import { getRequestListener } from "@hono/node-server";
import { error, message, Refusal } from "../../chess/index.js";
import { issueSetupLink, type Office } from "../../office/index.js";
import {
  createApp,
  isLoopback,
  keepHeapsSmall,
  keepWarm,
  setupPath,
  siteThreads,
  WORKER_LIMITS,
} from "../../web/index.js";
import type { WorkerSite } from "../../web/jobs/worker.js";
import type { Context } from "../context.js";
import { keepSending } from "../mail/send.js";
import { type MailServer, mailServerOf, smtpCourier } from "../mail/smtp.js";
import { type OfficeAddress, openWithRulebooks } from "./open.js";

export interface ServeOptions extends OfficeAddress {
  readonly port: number;
  readonly host: string;
  readonly name?: string | undefined;
  readonly publicUrl?: URL | undefined;
  readonly trustProxy?: boolean | undefined;
}

export interface WorkerData extends Omit<WorkerSite, "office" | "outsideRulebooks" | "publicUrl"> {
  readonly address: OfficeAddress;
  readonly publicUrl: string | undefined;
}

export interface RunningSite {
  readonly url: string;
  readonly office: Office;
  stop(): Promise<void>;
}

/** How long requests under way may take to finish. */
const GRACE_MS = 10_000;
const TIMEOUTS = {
  // Caddy reuses an idle connection for two minutes, and a request on one that is just closing gets a 502.
  keepAliveTimeout: 150_000,
  // Caddy passes an upload on as it comes. This lets the largest through at 300 kbit/s.
  requestTimeout: 60 * 60_000,
};
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function serve(context: Context, options: ServeOptions): Promise<void> {
  const { url, office, stop } = await startSite(context, options, mailServerOf(context));
  const stopping = nextSignal();
  context.print(message("serve.listening", { url }));
  const token = await issueSetupLink(office);
  if (token) {
    const link = new URL(setupPath(token), options.publicUrl ?? url).href;
    context.print(message("serve.set-up", { database: office.database.label, link }));
  }
  await stopping;
  await stop();
}

/** Where there is no office yet it makes an empty one, to be set up in the browser. */
export async function startSite(
  context: Context,
  options: ServeOptions,
  mailServer?: MailServer,
): Promise<RunningSite> {
  const { db, rulebook, host, name, publicUrl, trustProxy } = options;
  const log = (cause: Error): void =>
    cause instanceof Refusal ? context.report(cause.problems) : context.io.err(`${cause.stack}\n`);
  const { office, outsideRulebooks } = await openWithRulebooks(context, options, { create: true });
  const entry = new URL("./start-worker.js", import.meta.url);
  const site = { name, trustProxy, loopbackOnly: isLoopback(host), language: context.words.language };
  const start = (isDesk: boolean): Worker => {
    const workerData: WorkerData = { ...site, address: { db, rulebook }, publicUrl: publicUrl?.href, isDesk };
    return new Worker(entry, { workerData, resourceLimits: WORKER_LIMITS });
  };
  keepHeapsSmall();
  const threads = siteThreads(office, start, log);
  const { jobs, pages } = threads;
  const app = createApp({ ...site, office, jobs, pages, outsideRulebooks, publicUrl, log });
  const server = createServer(TIMEOUTS, getRequestListener(app.fetch));
  let stopWarming: (() => void) | undefined;
  let stopSending: (() => Promise<void>) | undefined;
  const stop = async (): Promise<void> => {
    stopWarming?.();
    await Promise.all([close(server), stopSending?.()]);
    await threads.close();
    await office.close();
  };
  try {
    const url = await listen(server, options);
    stopWarming = keepWarm(office, jobs);
    if (mailServer) {
      // An address such as 0.0.0.0 is not one that anybody could follow.
      const address = publicUrl ?? (isLoopback(host) ? new URL(url) : undefined);
      stopSending = keepSending(context, office, smtpCourier(context, office, mailServer, address), log);
    }
    return { url, office, stop };
  } catch (cause) {
    await stop();
    throw cause;
  }
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<string> {
  await once(server.listen(port, host), "listening").catch(({ code, message: cause }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE") throw new Refusal(error("serve.port-taken", { port: String(port) }));
    throw new Refusal(error("serve.cannot-listen", { host, port: String(port), cause }));
  });
  const shown = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${shown.includes(":") ? `[${shown}]` : shown}:${(server.address() as AddressInfo).port}`;
}

async function close(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(deadline);
}

/** A second signal then ends the process at once. */
export function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    const heard = (): void => {
      for (const signal of SIGNALS) process.off(signal, heard);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, heard);
  });
}

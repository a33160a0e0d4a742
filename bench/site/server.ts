// A server in a process of its own, on loopback, and the visitors who load it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from "node:http";

const VISITORS = 16;

/** Reports on the serving thread and on the whole process, from inside, so that no outside tool is needed. */
const PROBE = `import { monitorEventLoopDelay } from "node:perf_hooks";
  const delays = monitorEventLoopDelay({ resolution: 2 });
  process.on("message", (isWatching) => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    process.send({ stall: delays.max / 1e6, megabytes: maxRSS / 1024, cpu: (userCPUTime + systemCPUTime) / 1e3 });
    delays.reset();
    delays[isWatching ? "enable" : "disable"]();
  });
  process.channel?.unref();`;

/** Hono on the same adapter, with one handler and a page of the list's size. */
export const BARE = [
  "--input-type=module",
  "--eval",
  `import { serve } from "@hono/node-server";
  import { Hono } from "hono";
  const page = "x".repeat(20000);
  const { fetch } = new Hono().get("*", (c) => c.html(page));
  serve({ fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log("http://127.0.0.1:" + port));`,
];

export interface Reading {
  /** The longest that the serving thread was held since the last reading, in milliseconds. */
  readonly stall: number;
  /** The most that the process has held. */
  readonly megabytes: number;
  /** Of all its threads so far, in milliseconds. */
  readonly cpu: number;
}

export interface Sending {
  readonly method?: string;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: Uint8Array | string | undefined;
  readonly signal?: AbortSignal;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly pieces: readonly Buffer[];
  readonly milliseconds: number;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

export async function startServer(args: readonly string[]) {
  const probe = ["--import", `data:text/javascript,${encodeURIComponent(PROBE)}`];
  const child = spawn(process.execPath, [...probe, ...args], { stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const closed = once(child, "close");
  const [line] = await once(child.stdout!, "data", { signal: AbortSignal.timeout(120_000) });
  const site = /http:\S+/.exec(String(line))![0];
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });

  function send(path: string, { body, ...options }: Sending = {}): Promise<Answer> {
    const [start, headers] = [performance.now(), { "accept-encoding": "gzip", ...options.headers }];
    return new Promise((resolve, reject) => {
      const sent = request(site + path, { agent, ...options, headers }, (response) => {
        const pieces: Buffer[] = [];
        response.on("data", (piece) => pieces.push(piece)).on("error", reject);
        response.on("end", () =>
          resolve({
            status: response.statusCode!,
            headers: response.headers,
            pieces,
            milliseconds: performance.now() - start,
          }),
        );
      });
      sent.on("error", reject).end(body);
    });
  }

  /** Watching for stalls wakes the server often, so it is off unless asked for. */
  async function read(watchFromNow = false): Promise<Reading> {
    child.send(watchFromNow);
    return (await once(child, "message"))[0];
  }

  /** Each visitor asks for another page as soon as the last has come, until `work` ends. */
  async function load(path: () => string, work: Promise<unknown>) {
    const [start, before, waits] = [performance.now(), await read(), [] as number[]];
    let isOver = false;
    const visit = async (): Promise<void> => {
      while (!isOver) {
        const address = path();
        const { status, milliseconds } = await send(address);
        if (status !== 200) throw new Error(`${address} gave ${status}`);
        waits.push(milliseconds);
      }
    };
    const ending = work.finally(() => {
      isOver = true;
    });
    await Promise.all([ending, ...Array.from({ length: VISITORS }, visit)]);
    waits.sort((a, b) => a - b);
    return {
      rate: (1000 * waits.length) / (performance.now() - start),
      p99: waits[Math.floor(0.99 * waits.length)]!,
      cpu: ((await read()).cpu - before.cpu) / waits.length,
    };
  }

  async function stop(): Promise<void> {
    agent.destroy();
    child.kill();
    await closed;
  }

  return { send, read, load, stop };
}

// The website at 100,000 members, 1 million games and 58 monthly lists: one built server, on loopback.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { Agent, get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { federationFiles, inventedName, randomNumbers, USUAL } from "./federation.js";
import { against, RATEBOOK, runNode, YEARS_AHEAD } from "./measure.js";

const VISITORS = 16;
const WARM_UP_MS = 2000;
const MEASURED_MS = 8000;
const LEAST_RATE = 300;
const MOST_P99_MS = 200;

const random = randomNumbers(3);
const below = (limit: number): number => Math.floor(limit * random());
const oneOf = <Item>(items: readonly Item[]): Item => items[below(items.length)]!;
const anyId = (): number => 1_000_001 + below(USUAL.players);

const PAGES = {
  list: () =>
    oneOf([
      `/list?page=${1 + below(2000)}`,
      `/list?club=Club+${1 + below(2000)}`,
      `/list?sex=f&page=${1 + below(200)}`,
      `/list?age=${oneOf(["u14", "u18", "u20", "50%2B", "65%2B"])}&status=${oneOf(["active", "inactive"])}&page=${1 + below(5)}`,
      `/list?order=${oneOf(["gain", "loss", "games"])}&page=${1 + below(20)}`,
    ]),
  search() {
    const name = inventedName(below(USUAL.players));
    const [surname, given] = name.toLowerCase().split(", ") as [string, string];
    const mistyped = surname.slice(0, 3) + surname.slice(4);
    return `/list?q=${encodeURIComponent(oneOf([name, `${given} ${surname}`, surname.slice(0, 5), mistyped, anyId()]))}`;
  },
  player: () => `/players/${anyId()}${oneOf(["", "", `?on=${2026 + below(3)}-0${1 + below(9)}-01`])}`,
};

/** Made once, and kept beside the federation's files. */
function officeFile(): string {
  const { players, games } = federationFiles(USUAL);
  const file = join(dirname(players), "web.db");
  if (existsSync(file)) return file;
  const draft = `${file}.${process.pid}`;
  const run = (...args: string[]): unknown => runNode([...YEARS_AHEAD, RATEBOOK, ...args, "--db", draft]);
  run("init", "--rules", "fide");
  run("players", "import", players);
  run("reports", "add", games, "--history", "--guests");
  run("lists", "publish", "2029-11-01", "--anyway");
  renameSync(draft, file);
  return file;
}

const agent = new Agent({ keepAlive: true });

function fetchPage(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} gave ${response.statusCode}`));
      response.on("end", resolve).resume();
    }).on("error", reject);
  });
}

/** Each visitor asks for another page as soon as the last has come, until `work` ends. */
async function load(site: string, path: () => string, work: Promise<unknown>) {
  const start = performance.now();
  const waits: number[] = [];
  let isOver = false;
  const visit = async (): Promise<void> => {
    while (!isOver) {
      const asked = performance.now();
      await fetchPage(site + path());
      waits.push(performance.now() - asked);
    }
  };
  const ending = work.finally(() => {
    isOver = true;
  });
  await Promise.all([ending, ...Array.from({ length: VISITORS }, visit)]);
  waits.sort((a, b) => a - b);
  const seconds = (performance.now() - start) / 1000;
  return {
    seconds,
    rate: waits.length / seconds,
    p99: waits[Math.floor(0.99 * waits.length)]!,
    longest: waits.at(-1)!,
  };
}

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function measure(server: ChildProcess, db: string): Promise<void> {
  const [line] = await once(server.stdout!, "data", { signal: AbortSignal.timeout(60_000) });
  const site = /http:\S+/.exec(String(line))![0];
  const live = (): Promise<void> => fetchPage(`${site}/api/v1/players/1000001/live`);
  const start = performance.now();
  await Promise.all([fetchPage(site + PAGES.search()), live()]);
  console.log(`list, search and live ratings ready after ${((performance.now() - start) / 1000).toFixed(1)} s`);

  for (const [name, path] of Object.entries(PAGES)) {
    await load(site, path, pause(WARM_UP_MS));
    const { rate, p99 } = await load(site, path, pause(MEASURED_MS));
    const verdict = rate >= LEAST_RATE ? "met" : "MISSED";
    console.log(
      `${name}: ${rate.toFixed(0)} a second (${verdict}: ${LEAST_RATE}), p99 ${against(p99, MOST_P99_MS, " ms")}`,
    );
  }

  // The server then has the new list to load, and all of history to replay for the live ratings.
  const publishing = promisify(execFile)(
    process.execPath,
    [...YEARS_AHEAD, RATEBOOK, "lists", "publish", "2029-12-01", "--anyway", "--db", db],
    { maxBuffer: 2 ** 28 },
  );
  const { seconds, rate, p99, longest } = await load(site, () => oneOf(Object.values(PAGES))(), publishing.then(live));
  console.log(
    `all three, in the ${seconds.toFixed(0)} s of publishing a list and replaying the live ratings: ` +
      `${rate.toFixed(0)} a second, p99 ${p99.toFixed(0)} ms, longest ${longest.toFixed(0)} ms, every one answered`,
  );
}

const folder = mkdtempSync(join(tmpdir(), "ratebook-web-"));
const db = join(folder, "office.db");
copyFileSync(officeFile(), db);
const server = spawn(process.execPath, [RATEBOOK, "serve", "--db", db, "--host", "127.0.0.1", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
const closed = once(server, "close");
try {
  await measure(server, db);
} finally {
  agent.destroy();
  server.kill();
  await closed;
  rmSync(folder, { recursive: true, force: true });
}

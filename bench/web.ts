// The website: the built server with its default options, beside a bare Hono handler.
// `old`, `large` or `club` chooses one office, and `all-routes` prints every route's figures.
// `no-crowds` stops after the routes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { addDays, formatDay } from "../src/chess/index.js";
import { FIRST_DAY, USUAL } from "./federation.js";
import { against, atLeast, clockOn, RATEBOOK } from "./measure.js";
import { measureClub } from "./site/club.js";
import { measureLargestInputs } from "./site/largest.js";
import { copyOffice, FINISHED, type SiteShape, todayOf } from "./site/offices.js";
import { HOT_PAGE, variedPages } from "./site/pages.js";
import { printVisits } from "./site/print.js";
import { BARE, type Server, startServer } from "./site/server.js";
import { formBy, signIn, type Users, visit, walk } from "./site/walk.js";

const OFFICES: Readonly<Record<string, SiteShape & { mostMegabytes: number }>> = {
  old: { players: 5000, games: 800_000, days: 7300, rules: "fide", mostMegabytes: 512 },
  large: { ...USUAL, days: 1810, rules: "fide", mostMegabytes: 1024 },
  club: { players: 300, games: 60_000, days: 3650, rules: "club", mostMegabytes: 512 },
};
const [WARM_UP_MS, MEASURED_MS] = [4000, 4000];
const LEAST_RATE = { varied: 1000, hot: 3000 };
const CANCELLED = 16;

async function rateOf(server: Server, path: () => string): ReturnType<Server["load"]> {
  await server.load(path, pause(WARM_UP_MS));
  return server.load(path, pause(MEASURED_MS));
}

async function measureBare() {
  const server = await startServer(BARE);
  try {
    const { rate } = await rateOf(server, () => "/");
    return { rate, stall: (await visit(server, "/")).stall, megabytes: (await server.read()).megabytes };
  } finally {
    await server.stop();
  }
}

const bare = await measureBare();
console.log(
  `a bare Hono handler: ${bare.rate.toFixed(0)} a second, ${bare.stall.toFixed(0)} ms on its thread, ${bare.megabytes.toFixed(0)} MB`,
);

async function measureRates(server: Server, shape: SiteShape): Promise<void> {
  for (const [name, path] of [...Object.entries(variedPages(shape)), ["one page for all", () => HOT_PAGE] as const]) {
    const { rate, p99, cpu } = await rateOf(server, path);
    const least = LEAST_RATE[path() === HOT_PAGE ? "hot" : "varied"];
    console.log(
      `  ${name}: ${atLeast(rate, least)} a second, ${(rate / bare.rate).toFixed(2)}× bare, ` +
        `p99 ${p99.toFixed(0)} ms, ${cpu.toFixed(2)} ms of processor each`,
    );
  }
}

/** How long one visitor's list waits because of what others do. */
async function measureWaits(server: Server): Promise<void> {
  const past = (month: number): string => `on=${formatDay(addDays(FIRST_DAY, 400 + 31 * month))}`;
  const waitFor = async (path: string): Promise<string> => {
    const { status, milliseconds } = await server.send(path);
    return status === 200 ? `${milliseconds.toFixed(0)} ms` : `REFUSED with ${status}`;
  };

  const readers = Array.from({ length: 8 }, (_, at) => server.send(`/tournaments/${FINISHED}?reader=${at}`));
  console.log(`  the list, while 8 read a finished Swiss of 1,000: ${await waitFor("/list?page=2&beside=readers")}`);
  await Promise.all(readers);

  const alone = await waitFor(`/list?${past(CANCELLED)}`);
  for (let month = 0; month < CANCELLED; month++)
    await server.send(`/list/bundle.json?${past(month)}`, { signal: AbortSignal.timeout(20) }).catch(() => undefined);
  const after = await waitFor(`/list?${past(CANCELLED + 1)}`);
  console.log(`  a past list, after ${CANCELLED} cancelled bundles: ${after}; alone: ${alone}`);
  console.log(`  the next download after those: ${await waitFor("/list/download.csv?sex=f")}`);
}

/** The server then has the new list to load, and all of history to replay for the live ratings. */
async function measurePublishing(server: Server, users: Users, shape: SiteShape): Promise<void> {
  const publish = async (): Promise<void> => {
    const fields = { through: formatDay(addDays(todayOf(shape), -31)), anyway: "yes" };
    const { status } = await server.send("/desk/lists/publish", formBy(users.administrator, fields));
    if (status !== 200) throw new Error(`Publishing gave ${status}`);
    await server.send("/players/1000001/live");
  };
  const kinds = Object.values(variedPages(shape));
  const start = performance.now();
  let turn = 0;
  const { rate, p99 } = await server.load(() => kinds[turn++ % kinds.length]!(), publish());
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(
    `  all of those, in the ${seconds} s of publishing a list: ${rate.toFixed(0)} a second, p99 ${p99.toFixed(0)} ms`,
  );
}

async function measure(server: Server, shape: (typeof OFFICES)[string]): Promise<void> {
  const peak = async (): Promise<string> => against((await server.read()).megabytes, shape.mostMegabytes, " MB");
  await Promise.all([server.send("/list"), server.send("/players/1000001/live")]);
  const users = await signIn(server);
  await measureWaits(server);
  const { visits, unseen } = await walk(server, users);
  printVisits("every route", visits, bare.stall);
  if (unseen.length > 0) console.log(`    with nothing to show in this office: ${unseen.join(", ")}`);
  console.log(`  peak memory, with every page and a bundle: ${await peak()}; bare: ${bare.megabytes.toFixed(0)} MB`);
  if (process.argv.includes("no-crowds")) return;
  await measureRates(server, shape);
  await measurePublishing(server, users, shape);
  console.log(`  peak memory, with those crowds and the publishing too: ${await peak()}`);
  if (shape.players === USUAL.players) await measureLargestInputs(server, users, shape, bare.stall);
}

const named = Object.keys(OFFICES).filter((name) => process.argv.includes(name));
for (const name of named.length > 0 ? named : Object.keys(OFFICES)) {
  const shape = OFFICES[name]!;
  console.log(
    `${shape.rules}, ${shape.players} members, ${shape.games} games in ${Math.round(shape.days / 365)} years`,
  );
  const folder = mkdtempSync(join(tmpdir(), "ratebook-web-"));
  const db = join(folder, "office.db");
  await copyOffice(shape, db);
  const server = await startServer([
    ...clockOn(todayOf(shape)),
    RATEBOOK,
    "serve",
    "--db",
    db,
    "--host",
    "127.0.0.1",
    "--port",
    "0",
  ]);
  try {
    await (shape.rules === "club" ? measureClub(server, shape, bare.stall) : measure(server, shape));
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

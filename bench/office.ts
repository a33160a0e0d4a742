// The office at 100,000 members, 1 million games and 60 monthly lists, through the built command.
// RATEBOOK_BENCH_DB may name an empty PostgreSQL database to use in place of a SQLite file.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addDays, addMonths, createEvent, type Day, formatDay, Games } from "../src/chess/index.js";
import {
  FIRST_DAY,
  federationFiles,
  GAMES_HEADER,
  gameRows,
  inventEvents,
  inventPlayers,
  USUAL,
} from "./federation.js";
import { against, median, RATEBOOK, repeat, runNode, YEARS_AHEAD } from "./measure.js";

const LISTS = 60;
const RUNS = 3;
const IDLE_LISTS = 24;
/** A row stored for every member on every list would take some 60 bytes. */
const MOST_BYTES_PER_IDLE_ROW = 6;

const rules = process.argv.includes("fide") ? "fide" : "il-icf";
const folder = mkdtempSync(join(tmpdir(), "ratebook-office-"));
const file = join(folder, "office.db");
const db = process.env.RATEBOOK_BENCH_DB ?? file;

const listDate = (number: number): string => formatDay(addDays(addMonths(FIRST_DAY, number), 1));
const verdict = (seconds: number, most: number): string => against(1000 * seconds, most, " ms");
const run = (...args: string[]): number =>
  runNode([...YEARS_AHEAD, RATEBOOK, ...args, "--db", db], { watchMemory: false }).seconds;
const publish = (number: number): number => run("lists", "publish", listDate(number), "--anyway");

/** Files of one large Swiss each. */
function laterReports(): string[] {
  const events = Array.from(
    inventEvents(inventPlayers(USUAL.players), { ...USUAL, games: 20_000 }),
    ({ event }) => event,
  );
  return events
    .sort((a, b) => b.games.length - a.games.length)
    .slice(0, RUNS)
    .map((event, index) => {
      const moved = (day: Day): Day => addDays(addMonths(FIRST_DAY, LISTS - 1), day - event.start);
      const games = Games.of(Array.from(event.games, (game) => ({ ...game, date: moved(game.date!) })));
      const dates = { start: moved(event.start), end: moved(event.end), reported: moved(event.end) };
      const report = join(folder, `report-${index}.csv`);
      writeFileSync(report, GAMES_HEADER + gameRows(createEvent({ ...event, ...dates, name: `Late ${index}`, games })));
      return report;
    });
}

function load(): void {
  const { players, games } = federationFiles(USUAL);
  run("init", "--rules", rules);
  const steps = {
    register: run("players", "import", players),
    reports: run("reports", "add", games, "--history", "--guests"),
    [`${LISTS - RUNS} lists`]: publish(LISTS - RUNS),
  };
  const times = Object.entries(steps).map(([step, seconds]) => `${step} ${seconds.toFixed(1)} s`);
  console.log(`moving in under ${rules}: ${times.join(", ")}`);
}

function measureWork(): void {
  const adding = laterReports().map((report) => run("reports", "add", report, "--guests"));
  console.log(`adding a report: ${verdict(median(adding), 1000)}`);
  const publishing = Array.from({ length: RUNS }, (_, index) => publish(LISTS - RUNS + 1 + index));
  console.log(`publishing the next list: ${verdict(median(publishing), 5000)}`);
  const startUp = median(repeat(RUNS, () => run("--version")));
  const explaining = median(repeat(RUNS, () => run("explain", "1000002", "--on", listDate(LISTS / 2))));
  console.log(
    `an explanation, beyond ${(1000 * startUp).toFixed(0)} ms of start-up: ${verdict(explaining - startUp, 300)}`,
  );
  console.log(`printing a list: ${run("lists", "show").toFixed(1)} s`);
}

function measureGrowth(): void {
  const { size } = statSync(file);
  console.log(`size: ${(size / 2 ** 20).toFixed(0)} MB, ${(size / USUAL.games).toFixed(0)} bytes a game`);
  publish(LISTS + IDLE_LISTS);
  const growth = (statSync(file).size - size) / IDLE_LISTS / USUAL.players;
  console.log(
    `growth over ${IDLE_LISTS} lists with no games, for each member and list: ${against(growth, MOST_BYTES_PER_IDLE_ROW, " bytes")}`,
  );
}

try {
  load();
  measureWork();
  if (db === file) measureGrowth();
} finally {
  rmSync(folder, { recursive: true, force: true });
}

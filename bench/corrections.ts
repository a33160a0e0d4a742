// A correction in the first year of a long history, as a revision and carried forward, through the built command.
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addDays, formatDay } from "../src/chess/index.js";
import { FIRST_DAY, federationFiles, type Shape } from "./federation.js";
import { against, RATEBOOK, runNode, YEARS_AHEAD } from "./measure.js";

const MOST_MILLISECONDS = 3000;
const SHAPES: Readonly<Record<string, Shape & { days: number }>> = {
  fide: { players: 5000, games: 800_000, days: 7300 },
  // A list after every event: some 2,000 of them.
  club: { players: 300, games: 60_000, days: 3650 },
};

const folder = mkdtempSync(join(tmpdir(), "ratebook-corrections-"));

function measure(rules: string, shape: Shape & { days: number }): void {
  const [db, copy] = [join(folder, `${rules}.db`), join(folder, `${rules}-copy.db`)];
  const run = (file: string, ...args: string[]): number =>
    runNode([...YEARS_AHEAD, RATEBOOK, ...args, "--db", file], { watchMemory: false }).seconds;
  const through = (days: number): string => formatDay(addDays(FIRST_DAY, days));
  const { players, games } = federationFiles(shape);
  run(db, "init", "--rules", rules);
  run(db, "players", "import", players);
  run(db, "reports", "add", games, "--history", "--guests", "--distinct");
  run(db, "lists", "publish", through(shape.days - 31), "--anyway");
  run(db, "players", "edit", "1000001", "--set", "rating=2000", "--correction");
  copyFileSync(db, copy);

  const revised = run(copy, "lists", "revise", "--why", "A wrong opening rating");
  const carried = run(db, "lists", "revise", "--forward", "--why", "A wrong opening rating");
  const next = run(db, "lists", "publish", through(shape.days), "--anyway");
  console.log(`${rules}, ${shape.players} members, ${shape.games} games in ${Math.round(shape.days / 365)} years`);
  console.log(`  as a revision: ${revised.toFixed(1)} s`);
  console.log(`  carried forward: ${against(1000 * carried, MOST_MILLISECONDS, " ms")}`);
  console.log(`  the next list after that: ${next.toFixed(1)} s`);
}

try {
  const named = Object.keys(SHAPES).filter((rules) => process.argv.includes(rules));
  for (const rules of named.length > 0 ? named : Object.keys(SHAPES)) measure(rules, SHAPES[rules]!);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

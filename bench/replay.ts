// Replay of games already in memory, beside a bare Elo loop.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Facts, isPlayed, whiteHalfPoints } from "../src/chess/index.js";
import { Ledger, Replay, type Rulebook } from "../src/rating/index.js";
import { inventFacts, type Shape, TENFOLD, USUAL } from "./federation.js";
import { against, median, millisecondsOf, repeat } from "./measure.js";
import { MEASURED, shapeFor, WITH_TENFOLD } from "./rulebooks.js";

const WARM_UPS = 2;

/** US Chess rates everyone twice, with powers and roots. */
function mostTimesBare({ id }: Rulebook): number {
  return id.startsWith("us-chess") ? 100 : 25;
}

interface Columns {
  readonly white: Int32Array;
  readonly black: Int32Array;
  readonly score: Float64Array;
  readonly ratings: Float64Array;
}

/** The same played games for the bare loop, with all guests as one more player. */
function columnsOf({ players, events }: Facts): Columns {
  const most = events.reduce((games, { event }) => games + event.games.length, 0);
  const [white, black, score] = [new Int32Array(most), new Int32Array(most), new Float64Array(most)];
  let length = 0;
  for (const { event, players: indexes } of events) {
    for (const game of event.games) {
      if (!isPlayed(game.result)) continue;
      white[length] = indexes[game.white]! + 1;
      black[length] = indexes[game.black]! + 1;
      score[length++] = whiteHalfPoints(game.result) / 2;
    }
  }
  return {
    white: white.subarray(0, length),
    black,
    score,
    ratings: Float64Array.from([{ rating: null }, ...players], ({ rating }) => rating ?? 1500),
  };
}

function bareElo({ white, black, score, ratings: opening }: Columns): Float64Array {
  const ratings = opening.slice();
  const scale = Math.LN10 / 400;
  for (let game = 0; game < white.length; game++) {
    const a = white[game]!;
    const b = black[game]!;
    const change = 20 * (score[game]! - 1 / (1 + Math.exp((ratings[b]! - ratings[a]!) * scale)));
    ratings[a]! += change;
    ratings[b]! -= change;
  }
  return ratings;
}

/** Milliseconds, each the median of runs that take turns, so that a busy spell slows all alike. */
function measure(rulebook: Rulebook, shape: Shape, runs: number): Record<"replay" | "bare" | "ledger", number> {
  const facts = inventFacts(shapeFor(rulebook.id, shape));
  const columns = columnsOf(facts);
  let ledger: Ledger | undefined;
  const loading = millisecondsOf(() => {
    ledger = new Ledger(facts);
  });
  const replayAll = (): void => {
    const replay = new Replay(rulebook, facts, { ledger });
    replay.advanceTo(replay.schedule.last!);
  };
  const turns = repeat(WARM_UPS + runs, () => [replayAll, () => bareElo(columns)].map(millisecondsOf)).slice(WARM_UPS);
  const medianOf = (column: number): number => median(turns.map((turn) => turn[column]!));
  return { replay: medianOf(0), bare: medianOf(1), ledger: loading };
}

if (import.meta.url.endsWith(".ts")) {
  // It is bundled as the product is, since tsx names every closure at run time. An office runs one rulebook, so each
  // is measured in a process that has seen no other.
  const { buildSync } = await import("esbuild");
  const outfile = join(tmpdir(), "ratebook-bench", "replay.mjs");
  const entryPoints = [fileURLToPath(import.meta.url)];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", platform: "node", external: ["esbuild"] });
  for (const { id } of MEASURED) {
    execFileSync(process.execPath, [outfile, id, ...(WITH_TENFOLD ? [] : ["--quick"])], { stdio: "inherit" });
  }
} else {
  const rulebook = MEASURED[0]!;
  const usual = measure(rulebook, USUAL, 7);
  const figures = [
    `${rulebook.id.padEnd(14)} ${usual.replay.toFixed(0)} ms`,
    `bare loop ${usual.bare.toFixed(0)} ms: ${against(usual.replay / usual.bare, mostTimesBare(rulebook))}`,
    `ledger, built once: ${usual.ledger.toFixed(0)} ms`,
  ];
  if (WITH_TENFOLD) {
    const large = measure(rulebook, TENFOLD, 3);
    figures.push(
      `tenfold: ${against(large.replay / usual.replay, 12)}, bare loop ${(large.bare / usual.bare).toFixed(1)}×`,
    );
  }
  console.log(figures.join(" | "));
}

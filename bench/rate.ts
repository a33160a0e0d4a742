// The whole `rate` command, from CSV to the list, beside only parsing that CSV with papaparse.
import { federationFiles, TENFOLD, USUAL } from "./federation.js";
import { against, median, RATEBOOK, type Run, repeat, runNode } from "./measure.js";
import { MEASURED, shapeFor, WITH_TENFOLD } from "./rulebooks.js";

/** The whole file as one string, into arrays of cells: papaparse's plain use. */
const PARSE_ONLY = `require("papaparse").parse(require("node:fs").readFileSync(process.argv[1], "utf8"), { skipEmptyLines: true })`;

function rate(id: string, { players, games }: { players: string; games: string }): Run {
  return runNode([RATEBOOK, "rate", "--rules", id, "--players", players, games]);
}

for (const { id } of MEASURED) {
  const files = federationFiles(shapeFor(id, USUAL));
  const turns = repeat(3, () => ({ ours: rate(id, files), parse: runNode(["-e", PARSE_ONLY, files.games]) }));
  const seconds = median(turns.map(({ ours }) => ours.seconds));
  const parsing = median(turns.map(({ parse }) => parse.seconds));
  const figures = [
    `${id.padEnd(14)} ${seconds.toFixed(2)} s`,
    `papaparse ${parsing.toFixed(2)} s: ${against(seconds / parsing, 1.5)}`,
    against(Math.max(...turns.map(({ ours }) => ours.megabytes)), 600, " MB"),
  ];
  if (WITH_TENFOLD) {
    const large = rate(id, federationFiles(shapeFor(id, TENFOLD)));
    figures.push(
      `tenfold ${large.seconds.toFixed(1)} s: ${against(large.seconds / seconds, 12)}, ${against(large.megabytes, 2000, " MB")}`,
    );
  }
  console.log(figures.join(" | "));
}

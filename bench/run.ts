// npm run bench [-- NAME... RULEBOOK... --quick]. --quick leaves out the tenfold federation.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const BENCHMARKS = ["replay", "rate", "start-up", "matching", "fide-list", "pairing", "office", "corrections", "web"];

const args = process.argv.slice(2);
const named = BENCHMARKS.filter((name) => args.includes(name));

console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}`);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const rest = args.filter((arg) => !BENCHMARKS.includes(arg));
  const { status } = spawnSync(process.execPath, [...process.execArgv, script, ...rest], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

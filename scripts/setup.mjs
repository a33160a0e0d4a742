// Run before `npm start`, `npm test` and `npm run bench`, so that each works on a fresh clone.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: "inherit" });

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies. If SQLite has to be compiled, that takes a few minutes, once.");
  // This builds too, through the `prepare` script.
  run("npm ci --include=dev");
} else {
  run("node scripts/build.mjs");
}

#!/usr/bin/env node
import { run } from "./program.js";

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on("error", (cause: NodeJS.ErrnoException) => {
  if (cause.code !== "EPIPE") throw cause;
  process.exit(process.exitCode ?? 0);
});
// The work goes on when nobody reads its warnings.
process.stderr.on("error", (cause: NodeJS.ErrnoException) => {
  if (cause.code !== "EPIPE") throw cause;
});

process.exitCode = await run(process.argv.slice(2), {
  out: (data) => void process.stdout.write(data),
  err: (text) => void process.stderr.write(text),
  env: process.env,
  terminal: process.stderr.isTTY ? process.stderr : undefined,
});

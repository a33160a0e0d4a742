import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { run } from "../../src/cli/program.js";

/** Runs a command line in this process. An unexpected exception fails the test. */
export const ratebook = (...args) => ratebookOn(undefined, ...args);

/** The same, with the office's clock at noon of a day. */
export async function ratebookOn(today, ...args) {
  const chunks = [];
  let err = "";
  const code = await run(args, {
    out: (data) => chunks.push(Buffer.from(data)),
    err: (text) => {
      err += text;
    },
    env: { RATEBOOK_DEBUG: "1" },
    clock: today && (() => new Date(`${today}T12:00`)),
  });
  const bytes = Buffer.concat(chunks);
  return { code, err, bytes, out: bytes.toString(), json: () => JSON.parse(bytes.toString()) };
}

/** Writes files into a folder that lasts as long as the test, and gives a way to name them. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ratebook-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name = "") => join(folder, name);
}

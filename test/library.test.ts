// These run the built package, as its users do.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { folderWith } from "./support/cli.js";

const example = (name) => readFileSync(`examples/my-rulebook/${name}`);
const command = (cwd, ...args) =>
  spawnSync(process.execPath, [resolve("dist/ratebook.js"), ...args], { cwd, encoding: "utf8" });

describe("the programmer's guide", () => {
  it("has an example whose tests pass", () => {
    const output = execFileSync(
      process.execPath,
      ["--test", "--test-reporter=tap", "examples/my-rulebook/valley.test.mjs"],
      { encoding: "utf8" },
    );
    expect(output).toMatch(/# pass 3\n# fail 0/);
  });

  it("has a rulebook that the command loads from any folder, with its words", () => {
    const path = folderWith(
      Object.fromEntries(["valley.mjs", "players.csv", "games.csv"].map((name) => [name, example(name)])),
    );
    const { stdout } = command(
      path(),
      "rate",
      "--rules",
      "./valley.mjs",
      "--players",
      "players.csv",
      "games.csv",
      "--explain",
      "1",
    );
    expect(stdout).toContain("From 1600 to 1560: -40.");
    expect(stdout).toContain("less than 30 minutes for 60 moves (article 2)");
  });

  it("has a snippet that runs with nothing of Node's", async () => {
    const contents = /```js\n(import \{ computeList[^`]+)```/.exec(readFileSync("docs/programmer.md", "utf8"))[1];
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      platform: "browser",
      write: false,
    });
    const printed = [];
    runInNewContext(outputFiles[0].text, { console: { log: (value) => printed.push(value) } });
    expect(printed).toEqual([1576]);
  });
});

it.each([
  ["export default { id: 'mine' };", "lacks: version"],
  ["export default { id: 'mine', begin() {} };", "interface of Ratebook 0.1"],
  ["import { UNRATED } from 'ratebook'; export default {};", "interface of Ratebook 0.1"],
  ["export default {", "could not be loaded"],
])("a module that is %s is refused in words", (source, words) => {
  const { status, stderr } = command(folderWith({ "mine.mjs": source })(), "rules", "./mine.mjs");
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});

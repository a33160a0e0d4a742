import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { deliver } from "../../src/cli/output/destination.js";
import { newOffice } from "../office/support.js";
import { folderWith, ratebook } from "../support/cli.js";

const modeOf = (file) => statSync(file).mode & 0o777;

it("leaves a good file as it was when writing fails halfway", async () => {
  const path = folderWith({ "list.csv": "good" });
  function* failing() {
    yield "half";
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  }
  await expect(deliver({}, { output: path("list.csv") }, failing())).rejects.toThrow("cli.cannot-write");
  expect([readFileSync(path("list.csv"), "utf8"), readdirSync(path("."))]).toEqual(["good", ["list.csv"]]);
});

it("writes through a link, and keeps a public file's permissions", async () => {
  const path = folderWith({ "list.csv": "old" });
  chmodSync(path("list.csv"), 0o664);
  symlinkSync(path("list.csv"), path("latest.csv"));
  await deliver({}, { output: path("latest.csv") }, "new");
  expect(lstatSync(path("latest.csv")).isSymbolicLink()).toBe(true);
  expect([readFileSync(path("list.csv"), "utf8"), modeOf(path("list.csv"))]).toEqual(["new", 0o664]);
});

it("lets only its owner read the register, even in place of a file that anyone could", async () => {
  const { address } = await newOffice("sqlite");
  const path = folderWith({ "old.csv": "" });
  for (const name of ["old.csv", "new.xlsx"]) {
    await ratebook("players", "list", "--db", address, "--output", path(name));
    expect(modeOf(path(name))).toBe(0o600);
  }
});

import { readFileSync, writeFileSync } from "node:fs";
import iconv from "iconv-lite";
import { beforeEach, describe, expect, it } from "vitest";
import { codePageOf, countriesIn, readRegister, readReport } from "../../src/formats/index.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook } from "../support/cli.js";
import { found, source } from "./tables/support.js";

const filler = (rows) => Array.from({ length: rows }, (_, row) => `f${row},Kalomi Raten\n`).join("");
const registerOf = (name, rows = 0) => `id,name\n${filler(rows)}1,${name}\n`;
const lastName = ({ value }) => value.at(-1)?.name;

describe.each([
  ["POL", "windows-1250", "Bąk"],
  ["GRE", "windows-1253", "Άννα"],
  ["ITA", "windows-1252", "Niccolò"],
  ["ISR", "windows-1255", "כהן"],
  ["BUL", "windows-1251", "Иванов"],
  ["JPN", "cp932", "山田"],
])("in %s", (country, codePage, name) => {
  it.each([0, 3500, 15_000])("a name after %d plain rows is read right", async (rows) => {
    for (const encoding of [codePage, "utf8"]) {
      const read = await readRegister(source(iconv.encode(registerOf(name, rows), encoding)), { country });
      expect(lastName(read)).toBe(name);
      const notes = read.problems.map(({ code, values }) => [code, values.names]);
      expect(notes).toEqual(encoding === "utf8" ? [] : [["text.code-page", [name]]]);
    }
  });

  it("a broken byte late in a UTF-8 file is named by its line", async () => {
    const rows = 15_000;
    const fileWith = (row) =>
      source(Buffer.concat([Buffer.from(`id,name,other\n1,${name},\n${filler(rows)}`), Buffer.from(row, "latin1")]));
    const warned = await readRegister(fileWith("2,Kalomi,\xc5 \n"), { country });
    expect([warned.value[0].name, warned.problems[0]]).toMatchObject([
      name,
      { code: "text.broken-utf8", severity: "warning", line: rows + 3 },
    ]);
    const refused = await readRegister(fileWith("2,Kal\xc5mi,\n"));
    expect(refused.problems[0]).toMatchObject({ code: "text.broken-utf8", severity: "error", line: rows + 3 });
  });

  it("Unicode needs no country, with or without its mark", async () => {
    for (const encoding of ["utf8", "utf16le", "utf16be"]) {
      for (const addBOM of [true, false]) {
        const read = await readRegister(source(iconv.encode(registerOf(name), encoding, { addBOM })));
        expect([lastName(read), read.problems]).toEqual([name, []]);
      }
    }
  });
});

it("each country has a name, and a code page that can be read", () => {
  for (const [code, name] of countriesIn("en")) {
    expect(iconv.encodingExists(codePageOf(code)) && name.length > 2, code).toBe(true);
  }
});

it.each(["", "\n", "\r\n"])("a code page’s letter may be the file’s last, before %j", async (end) => {
  const file = source(iconv.encode(`id,name\n1,Niccolò${end}`, "windows-1252"));
  expect(lastName(await readRegister(file, { country: "ITA" }))).toBe("Niccolò");
});

it("a text that begins like a picture is a text", async () => {
  expect(lastName(await readRegister(source("BMW Open\nid,name\n1,Bąk\n")))).toBe("Bąk");
});

it("a named encoding is obeyed, and an unknown one refused", async () => {
  const file = source(iconv.encode(registerOf("Bąk"), "windows-1250"));
  expect(lastName(await readRegister(file, { country: "GRE", encoding: "windows-1250" }))).toBe("Bąk");
  expect(found(await readRegister(file, { encoding: "klingon" }))).toEqual(["null text.unknown-encoding"]);
});

it("a TRF’s own country outranks the office’s", async () => {
  const { value } = await readReport(source(readFileSync(invented("field/code-page.trf"))), { country: "POL" });
  expect(value[0].entrants.map(({ name }) => name)).toContain("Sintavò, Remik");
});

describe("with no country", () => {
  const trf = readFileSync(invented("field/code-page.trf"), "latin1").replace(/^032.*\r?\n/m, "");
  let path = (name) => name;
  beforeEach(() => {
    path = folderWith({
      "games.csv": iconv.encode("date,white,black,result\n2025-03-01,Bąk,Cantó,1-0\n", "windows-1250"),
      "open.trf": Buffer.from(trf, "latin1"),
    });
  });

  it("a long file is refused too", async () => {
    const read = await readRegister(source(iconv.encode(registerOf("Bąk", 15_000), "windows-1250")));
    expect(found(read)).toEqual(["null text.no-country"]);
  });

  it("rate refuses a file that is not Unicode, unless the rulebook has a country", async () => {
    const refused = await ratebook("rate", "--rules", "club", path("games.csv"));
    expect([refused.code, refused.err]).toEqual([1, expect.stringMatching(/--encoding.*office’s country/s)]);
    expect((await ratebook("rate", "--rules", "pl-kszgk", path("games.csv"))).out).toContain("Bąk");
  });

  it.each(["inspect", "standings"])("%s reads it as Western, and says so", async (command) => {
    const { out, err } = await ratebook(command, path("open.trf"));
    expect([out, err]).toEqual([expect.stringContaining("Sintavò"), expect.stringContaining("Western")]);
  });

  it("an office refuses it until it has a country", async () => {
    const office = (...args) => ratebook(...args, "--db", path("office.db"));
    await office("init", "--rules", "club");
    writeFileSync(path("players.csv"), iconv.encode(registerOf("Bąk"), "windows-1250"));
    expect((await office("players", "import", path("players.csv"))).err).toContain("--encoding");
    expect((await office("country", "Poland")).code).toBe(1);
    expect((await office("country", "pol", "--format", "json")).json()).toEqual({
      country: "POL",
      encoding: "windows-1250",
    });
    expect((await office("players", "import", path("players.csv"))).code).toBe(0);
    expect((await office("players", "show", "1")).out).toContain("Bąk");
  });
});

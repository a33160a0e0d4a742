import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { inLatin } from "../../src/identity/latin.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook, ratebookOn } from "../support/cli.js";

const SOURCE = readFileSync(invented("field/convert-in.trf"), "utf8");
const linesOf = (text) => text.trimEnd().split(/\r?\n/);

describe("convert", () => {
  it.each(["trf16", "trf26"])("to %s keeps every line of a TRF, and changes nothing a second time", async (to) => {
    const text = `${SOURCE}### A remark\nXYZ Not known\n`;
    const { out } = await ratebook("convert", folderWith({ "in.trf": text })("in.trf"), "--to", to);
    expect(linesOf(out)).toEqual(expect.arrayContaining(linesOf(text)));
    expect(linesOf(out)).toContain(to === "trf16" ? "XXR 5" : "142 5");
    expect((await ratebook("convert", folderWith({ "in.trf": out })("in.trf"), "--to", to)).out).toBe(out);
  });

  it("puts a TRF’s lost columns back, and adds what an option gives", async () => {
    const path = folderWith({
      "in.trf": SOURCE.replace(/^001.*/gm, (line) => line.replace(/ +/g, " ")).replace(/^022.*\r?\n/m, ""),
    });
    const { out } = await ratebook("convert", path("in.trf"), "--event", "city=Nowhere");
    expect(linesOf(out)).toEqual(expect.arrayContaining(linesOf(SOURCE)));
  });

  it("keeps a table’s ids, and says what a TRF has no room for", async () => {
    const games =
      "event,round,date,white,white_id,black,black_id,result\nCup,1,2026-03-01,Ann,7,Bob,8,1-0\nCup,1,2026-03-02,Cy,9,Di,10,1-0\n";
    const { out, err } = await ratebook("convert", folderWith({ "games.csv": games })("games.csv"));
    expect([out, err]).toEqual([
      expect.stringMatching(/^NAT +1 +Ann +7/m),
      expect.stringContaining("several dates in a round"),
    ]);
  });
});

it.each([
  ["Λοκανίκης, Ρένος", "Lokanikis, Renos"],
  ["ΕΥΘΥΜΙΟΥ, Ευάγγελος", "EFTHYMIOU, Evangelos"],
  ["Μπάμπης Χαϊδεμένος", "Bampis Chaidemenos"],
  ["Żółć, Łukasz", "Zolc, Lukasz"],
  ["Иванов", "Ivanov"],
])("%s is %s in Latin letters", (name, latin) => expect(inLatin(name)).toBe(latin));

describe("the TRF for FIDE", () => {
  async function office() {
    const path = folderWith({
      "games.csv":
        "event,round,date,time_control,system,white_id,black_id,result\nCup,1,2026-03-01,90+30,swiss,1,2,1-0\nCup,1,2026-03-01,,,3,4,1-0\nCup,2,2026-03-02,,,5,1,0-1\n",
      "titles.csv": "id,title\n1,FM\n",
    });
    const run = (...args) => ratebookOn("2026-03-10", ...args, "--db", path("office.db"));
    await run("init", "--rules", "gr-eso");
    await run("players", "import", invented("field/national-register.csv"));
    await run("players", "import", path("titles.csv"));
    return { run, path };
  }

  function expectFit({ out, err }) {
    expect(out).toMatch(/^[ -~\r\n]*$/);
    expect(out).toMatch(/^032 GRE/m);
    expect(out).toContain("001    1 m FM Lokanikis, Renos                  1850 GRE   990000001 1990/01/02");
    expect(out).toMatch(/^GRE {4}1 m {4}Lokanikis, Renos {18}1310 {15}1 /m);
    expect(out).toMatch(/^001 {4}4 m {4}Taskanik, Mian {25}GRE/m);
    for (const lack of ["the city", "chief arbiter", "FIDE id for one more player: Taskanik"])
      expect(err).toContain(lack);
  }

  it("of a report", async () => {
    const { run, path } = await office();
    await run("reports", "add", path("games.csv"), "--event", "deputies=Ann Roe; Bob Poe");
    const sent = await run("reports", "trf", "1");
    expectFit(sent);
    expect(sent.out).toMatch(/^112 Ann Roe\r\n112 Bob Poe\r\n(.*\r\n)*192 CUSTOM_SWISS/m);
    expect(sent.out).toMatch(/^001 {4}5 .* 0000 - Z {5}1 w 0/m);
  });

  it("of a tournament", async () => {
    const { run } = await office();
    await run("tournaments", "create", "Cup", "--system", "swiss", "--rounds", "3", "--start", "2026-03-01");
    for (const id of "12345") await run("tournaments", "enter", "1", id);
    await run("tournaments", "pair", "1");
    await run("tournaments", "set", "1", "--deputies", "Ann Roe");
    const sent = await run("tournaments", "export", "1", "--births");
    expectFit(sent);
    expect(sent.out).toContain("112 Ann Roe");
    expect(sent.out).toMatch(/^172 GRE NRO\r\n192 FIDE_DUTCH/m);
    expect(await run("tournaments", "export", "1")).toMatchObject({
      out: expect.not.stringContaining("1990"),
      err: expect.stringContaining("birth dates"),
    });
  });
});

import { describe, expect, it } from "vitest";
import { readFideList, sourceOfBytes } from "../../src/formats/index.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook } from "../support/cli.js";

async function office() {
  const path = folderWith();
  const run = (...args) => ratebook(...args, "--db", path("office.db"));
  await run("init", "--rules", "gr-eso", "--opening", "2026-01-01");
  await run("players", "import", invented("field/national-register.csv"));
  return { run, path };
}

describe("a list for pairing programs", () => {
  it("has Swiss-Manager’s columns, and years of birth only when asked", async () => {
    const { run } = await office();
    const [header, first] = (await run("lists", "show", "--for", "swiss-manager")).out.split("\n");
    expect(header).toBe("ID_No,Name,Sex,Fed,Clubnumber,ClubName,Birthday,Rtg_Nat,Fide_No,Rtg_Int,Title,K");
    expect(first).toMatch(/^1,"Λοκανίκης, Ρένος",,GRE,,,,1310,990000001,1850,,/);
    expect((await run("lists", "show", "--for", "swiss-manager", "--births")).out).toContain(
      ",f,GRE,,,00.00.1992,1250,",
    );
  });

  it("is imported as a register, by another office and by its own", async () => {
    const { run, path } = await office();
    const show = ["lists", "show", "--for", "swiss-manager", "--births"];
    await run(...show, "--output", path("list.xlsx"));
    const other = (...args) => ratebook(...args, "--db", path("other.db"));
    await other("init", "--rules", "gr-eso", "--opening", "2026-01-01");
    expect((await other("players", "import", path("list.xlsx"))).err).not.toContain("warning");
    expect((await other(...show)).out).toBe((await run(...show)).out);
    await run("players", "import", path("list.xlsx"));
    expect((await run("players", "show", "1")).out).toContain("1990-01-02");
  });

  it("gives no name as an id", async () => {
    const path = folderWith({ "players.csv": "name,fide_id,rating\nAnn Roe,99000001,1500\n" });
    const run = (...args) => ratebook(...args, "--db", path("office.db"));
    await run("init", "--rules", "club", "--opening", "2026-01-01");
    await run("players", "import", path("players.csv"));
    expect((await run("lists", "show", "--for", "swiss-manager")).out).toContain("\n,Ann Roe,");
    expect((await run("lists", "show", "--for", "fide")).out).toMatch(/^99000001 +Ann Roe/m);
  });

  it("in FIDE’s layout is ASCII, and reads as FIDE’s list does", async () => {
    const { out } = await (await office()).run("lists", "show", "--for", "fide", "--births");
    expect(out).toMatch(
      /^ID Number {6}Name {57}Fed Sex Tit {2}WTit OTit {11}FOA JAN26 Gms K {2}B-day Flag\r\n[ -~\r\n]*$/,
    );
    const { value } = await readFideList(sourceOfBytes("list.txt", Buffer.from(out)));
    expect(value[0]).toMatchObject({ id: "1", name: "Lokanikis, Renos", rating: 1310, born: "1990", sex: "m" });
  });
});

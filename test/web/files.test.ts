import iconv from "iconv-lite";
import { afterAll, describe, expect, it } from "vitest";
import { readRegister, sourceOfBytes } from "../../src/formats/index.js";
import { fileOf, openBusySite, openStaffedSite } from "./staff.js";

const POLISH = fileOf(iconv.encode("id,name\n90,Bąk Łucja\n", "windows-1250"), "players.csv");

describe("files that go out", async () => {
  const site = await openBusySite();
  afterAll(() => site.close());
  const birthsFor = async (visitor) => {
    const { bytes } = await visitor.get("/list/swiss-manager.xlsx");
    const { value } = await readRegister(sourceOfBytes("list.xlsx", bytes));
    const text = (await visitor.get("/list/fide.txt")).body;
    return [value.length > 0 && value.some(({ born }) => born !== null), / (19|20)\d\d {2}[wi ]{4}\r/.test(text)];
  };

  it("a rating file has years of birth only for arbiters and officers, whoever asked first", async () => {
    for (const role of ["arbiter", "officer"]) expect(await birthsFor(await site.as(role))).toEqual([true, true]);
    for (const role of ["club", "member"]) expect(await birthsFor(await site.as(role))).toEqual([false, false]);
    expect(await birthsFor(site.visitor())).toEqual([false, false]);
  });

  it("the TRF for FIDE is offered with what it lacks", async () => {
    const officer = await site.as("officer");
    const page = await officer.get("/desk/reports/1/fide");
    expect(page.text()).toContain("FIDE needs the chief arbiter");
    expect((await officer.get(page.all('a[href*="version=26"]')[0].getAttribute("href"))).body).toMatch(/^172 GRE/m);
  });
});

describe("an import’s preview", () => {
  it("shows the names that rest on a code page, and reads them in another", async () => {
    const site = await openStaffedSite();
    const officer = await site.as("officer");
    const preview = (fields) => officer.send("/desk/register/import", { file: POLISH, ...fields });
    const greek = await preview({});
    expect(greek.text()).toContain("windows-1253. One name rests on that: BΉk");
    expect([greek.all('[name="encoding"]').length, greek.all('details [name="encoding"]').length]).toEqual([1, 0]);
    expect((await preview({ encoding: "windows-1250" })).text()).toContain("One name rests on that: Bąk Łucja");
    await site.close();
  });

  it("refuses such a file until the office has a country", async () => {
    const site = await openStaffedSite({ rules: "club" });
    const administrator = await site.as("administrator");
    const preview = async () => (await administrator.send("/desk/register/import", { file: POLISH })).text();
    expect(await preview()).toContain("set the office’s country");
    await administrator.submit("/desk/office", { name: "Club", country: "POL" });
    expect(await preview()).toContain("Bąk Łucja");
    await site.close();
  });
});

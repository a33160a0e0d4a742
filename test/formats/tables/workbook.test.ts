import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readRegister, readReport, writeCsv, writeXlsx } from "../../../src/formats/index.js";
import { accepted, errorsOf, eventsOf, found, gamesOf, source, span } from "./support.js";

const date = (text) => ({ value: new Date(text), type: Date, format: "dd/mm/yyyy" });
const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const SHEET = "xl/worksheets/sheet1.xml";

async function edited(edit) {
  const parts = unzipSync(await writeXlsx({ columns: ["id", "rating"], rows: [[1, 1500]] }));
  return zipSync({ ...parts, [SHEET]: strToU8(edit(strFromU8(parts[SHEET]))) });
}

describe("a workbook", () => {
  it("gives each reader its own sheets, with dates and numbers as cells", async () => {
    const bytes = await workbook({
      Notes: [["Kept by the secretary"]],
      Players: [
        ["id", "name", "born"],
        [7, "Ann", date("2001-02-03")],
      ],
      March: [["Games"], [], ["date", "white_id", "black_id", "result"], [date("2024-03-04"), 7, 8, 0.5]],
      April: [
        ["date", "white_id", "black_id", "result"],
        [date("2024-04-03"), 8, 7, "1-0"],
      ],
    });
    const events = await eventsOf(bytes);
    expect(events.map(span)).toEqual(["table March 2024-03-04 2024-03-04", "table April 2024-04-03 2024-04-03"]);
    expect([gamesOf(events[0]), events[0].file, events[0].line]).toEqual([["- 7 1/2-1/2 8"], "table.csv[March]", 4]);
    expect(await accepted(readRegister(source(bytes)))).toMatchObject([{ id: "7", born: "2001-02-03" }]);
  });

  it.each([
    ["1", "2005-02-04"],
    ["true", "2005-02-04"],
    ["false", "2001-02-03"],
  ])("counts days as date1904=%s says", async (flag, born) => {
    const parts = unzipSync(
      await workbook({
        Players: [
          ["id", "born"],
          [7, date("2001-02-03")],
        ],
      }),
    );
    const xml = strFromU8(parts["xl/workbook.xml"]).replace(/(<workbookPr[^>]*>)?<sheets>/, "<sheets>");
    parts["xl/workbook.xml"] = strToU8(xml.replace(/<workbook [^>]*>/, `$&<workbookPr date1904="${flag}"/>`));
    expect(await accepted(readRegister(source(zipSync(parts))))).toMatchObject([{ born }]);
  });

  it("is refused where a result has become a date", async () => {
    const bytes = await workbook({
      Games: [
        ["white", "black", "result"],
        ["Ann", "Bob", date("2000-01-01")],
      ],
    });
    expect(await errorsOf(bytes)).toEqual(["2 cell.result-turned-date"]);
  });

  it.each([
    ["2 cell.spreadsheet-error", (xml) => xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#N/A</v></c>')],
    ["2 cell.not-a-rating", (xml) => xml.replace("1500", "1.512")],
    ["null workbook.too-many-cells", (xml) => xml.replace('r="B2"', 'r="XFD2"')],
    ["null workbook.too-many-cells", (xml) => xml.replace('<row r="2"', '<row r="999999999"')],
    ["null workbook.damaged", (xml) => xml.replace("1500", "many")],
  ])("is refused with %s", async (error, edit) => {
    expect(found(await readRegister(source(await edited(edit))))).toEqual([error]);
  });

  it("is refused if it is cut short, or is another zip", async () => {
    const bytes = await edited((xml) => xml);
    expect(found(await readReport(source(bytes.subarray(0, bytes.length >> 1))))).toEqual(["null workbook.damaged"]);
    expect(await errorsOf(zipSync({ "games.csv": strToU8("a") }))).toEqual(["null workbook.other-zip"]);
  });
});

describe("what we write", () => {
  const table = {
    columns: ["name", "change"],
    rows: [
      ["=1+1", -7],
      ["Roe; @Ann", null],
    ],
  };

  it("keeps a formula as text in CSV, and a number as a number", () => {
    expect(writeCsv(table)).toBe(`name,change\n'=1+1,-7\n"Roe; @Ann",\n`);
  });

  it("has no formula in XLSX", async () => {
    const parts = unzipSync(await writeXlsx({ ...table, title: "List: 2024/03" }));
    expect(strFromU8(parts[SHEET])).not.toContain("<f>");
    expect(strFromU8(parts[SHEET])).toContain("<v>-7</v>");
  });
});

describe("what a spreadsheet doesn’t show", () => {
  const withRating = (cell) => edited((xml) => xml.replace(/<c r="B2".*?<\/c>/, cell));
  const ratingOf = async (bytes) => (await accepted(readRegister(source(bytes))))[0].rating;

  it.each([
    '<c r="B2"><f>1+1</f></c>',
    '<c r="B2" t="n"><f>1+1</f><v></v></c>',
    '<c r="B2" t="str"><f t="shared" si="0"/></c>',
  ])("%s is refused", async (cell) =>
    expect(found(await readRegister(source(await withRating(cell))))).toEqual(["2 cell.unsaved-formula"]),
  );

  it("a formula’s saved value is read, an empty text too", async () => {
    expect(await ratingOf(await withRating('<c r="B2"><f>1+1</f><v>1700</v></c>'))).toBe(1700);
    expect(await ratingOf(await withRating('<c r="B2" t="str"><f>""</f><v></v></c>'))).toBeNull();
  });

  it("a formula’s 0 is no value in a workbook that was never calculated", async () => {
    const parts = unzipSync(await withRating('<c r="B2"><f>1+1</f><v>0</v></c>'));
    const xml = strFromU8(parts["xl/workbook.xml"]).replace("</sheets>", '$&<calcPr fullCalcOnLoad="1"/>');
    const bytes = zipSync({ ...parts, "xl/workbook.xml": strToU8(xml) });
    expect(found(await readRegister(source(bytes)))).toEqual(["2 cell.unsaved-formula"]);
  });

  it("cells that hold only a format count toward no limit", async () => {
    const rows = Array.from(
      { length: 30_000 },
      (_, at) => `<row r="${at * 30 + 3}"><c r="AMK${at * 30 + 3}" s="0"></c></row>`,
    );
    expect(await ratingOf(await edited((xml) => xml.replace("</sheetData>", `${rows.join("")}$&`)))).toBe(1500);
  });
});

describe("rows and cells with no address", () => {
  const cells = (...values) => values.map((value) => (value === null ? "<c/>" : `<c><v>${value}</v></c>`)).join("");
  const withRows = async (rows) =>
    readRegister(source(await edited((xml) => xml.replace("</sheetData>", `${rows}$&`))));
  const playersOf = ({ value }) => value.map(({ id, rating, line }) => [id, rating, line]);

  it("are read as a whole workbook with addresses is", async () => {
    const bare = await edited((xml) => xml.replace(/ r="\w+"/g, ""));
    expect(playersOf(await readRegister(source(bare)))).toEqual([["1", 1500, 2]]);
  });

  it("follow the one before, though it is empty", async () => {
    const rows = `<row r="7"/><row/><row>${cells(2, null)}</row><row><c r="A12"><v>3</v></c>${cells(1700)}</row>`;
    expect(playersOf(await withRows(rows)).slice(1)).toEqual([
      ["2", null, 9],
      ["3", 1700, 12],
    ]);
    expect(found(await withRows(`<row><c r="A3" s="0"/>${cells(1600)}</row>`))).toEqual(["3 register.nobody"]);
  });

  it("are counted on through a long sheet", async () => {
    const rows = Array.from(
      { length: 6000 },
      (_, at) =>
        `<row${at < 3000 ? ` r="${at + 3}"` : ""}>${at < 3000 ? `<c r="A${at + 3}"><v>${at * 7919 + 2}</v></c>` : cells(at * 7919 + 2, 1400)}</row>`,
    );
    expect((await withRows(rows.join(""))).value.at(-1)).toMatchObject({ rating: 1400, line: 6002 });
  });

  it("are held to the limits", async () => {
    const wide = (empty) => withRows(`<row>${"<c/>".repeat(empty)}${cells(1)}</row>`);
    expect((await wide(2000)).problems).toMatchObject([{ code: "workbook.too-many-cells" }]);
    expect((await wide(20_000)).problems).toMatchObject([{ code: "workbook.damaged" }]);
  });
});

import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { accepted, hasErrors } from "../../src/chess/index.js";
import { isFideList, readFideList } from "../../src/formats/index.js";
import { sourceOfBytes } from "../../src/formats/source.js";
import { damaged, listed } from "./report-support.js";

/** Invented players. */
const TXT = `ID Number      Name                          Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag
99000011       Arvelo, Tomin                 GRE M   FM        IA,IO,FT,SI,DI     2310  0   10 2250  3   20 2190  0   40 1980
99000012       Beskari & Co, Luma            POL F   WH                           2105  4   20                           1971  wi
99000013       Corlan, Edvi                  ITA M                            AFM 0     0   0                            0000      
`;

const element = (fields) => Object.entries(fields).map(([name, value]) => `<${name}>${value}</${name}>\n`);
const XML = `<?xml version="1.0" encoding="utf-8"?>\n<playerslist>\n${[
  {
    fideid: 99000011,
    name: "Arvelo, Tomin",
    country: "GRE",
    sex: "M",
    rating: 2310,
    k: 10,
    birthday: 1980,
    rapid_rating: 2250,
    rapid_k: 20,
    blitz_rating: 2190,
    blitz_k: 40,
  },
  {
    fideid: 99000012,
    name: "Beskari &amp; Co, Luma",
    country: "POL",
    sex: "F",
    rating: 2105,
    k: 20,
    birthday: 1971,
    flag: "wi",
    rapid_rating: "",
  },
  { fideid: 99000013, name: "Corlan, Edvi", country: "ITA", sex: "M", rating: 0, k: 0, birthday: "", rapid_rating: 0 },
]
  .map((fields) => `<player>\n${element(fields).join("")}</player>\n`)
  .join("")}</playerslist>\n`;

const ONE_SPEED = `ID Number      Name                          Fed Sex Tit  WTit OTit           FOA JAN25 Gms K  B-day Flag
99000011       Arvelo, Tomin                 GRE M   FM                           2250  3   20 1980      
`;

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zip = (name, text) => zipSync({ [name]: strToU8(text) });
const read = (content, options = {}, name = "list") => readFideList(sourceOfBytes(name, bytesOf(content)), options);
const isList = (content, name = "list") => isFideList(sourceOfBytes(name, bytesOf(content)));
const playersOf = async (...args) => accepted(await read(...args));
const problemsOf = async (...args) => listed((await read(...args)).problems);

describe.each([
  ["TXT", TXT],
  ["TXT with CR LF", TXT.replaceAll("\n", "\r\n")],
  ["XML", XML],
  ["zipped TXT", zip("players_list_foa.txt", TXT)],
  ["zipped XML", zip("players_list_xml_foa.xml", XML)],
])("%s", (_, content) => {
  test("is recognised and read", async () => {
    expect(await isList(content)).toBe(true);
    expect(await playersOf(content)).toMatchObject([
      { id: "99000011", fideId: "99000011", rating: 2310, k: 10, fideRating: 2310, fideRapid: 2250, games: null },
      { name: "Beskari & Co, Luma", federation: "POL", sex: "f", born: "1971", status: "inactive", fideRapid: null },
      { rating: null, k: null, born: null, status: null },
    ]);
  });

  test("gives the chosen speed and players", async () => {
    const only = new Set(["99000011"]);
    expect(await playersOf(content, { speed: "rapid", only })).toMatchObject([
      { rating: 2250, k: 20, fideRating: 2310 },
    ]);
    expect(await playersOf(content, { speed: "blitz", only })).toMatchObject([{ rating: 2190, k: 40 }]);
    expect(await playersOf(content, { keeps: ({ fideRating }) => fideRating === 2310 })).toMatchObject([
      { id: "99000011" },
    ]);
  });
});

test("a list of one speed is of the speed in its name", async () => {
  const rapid = zip("rapid_rating_list.txt", ONE_SPEED);
  expect(await playersOf(ONE_SPEED)).toMatchObject([{ rating: 2250, k: 20, fideRating: 2250 }]);
  expect(await playersOf(rapid, { speed: "rapid" })).toMatchObject([
    { rating: 2250, fideRating: null, fideRapid: 2250 },
  ]);
  expect(await playersOf(rapid)).toMatchObject([{ rating: null }]);
  expect(await problemsOf(rapid)).toEqual(["warning fide-list.other-speed:null"]);
});

test.each([
  ["Arvelo-Montenaro y Belvedrin, Tomin", 36],
  ["Αρβέλος, Τομίν", 30],
  ["Αρβέλος, Τομίν", 18],
])("%s, padded to %d, leaves the other fields right", async (name, width) => {
  const [player] = await playersOf(TXT.replace("Arvelo, Tomin".padEnd(30), name.padEnd(width)));
  expect(player).toMatchObject({ name, federation: "GRE", rating: 2310, born: "1980" });
});

test("a list of many pieces loses no line", async () => {
  const [header, row] = TXT.split("\n");
  const rows = Array.from({ length: 5000 }, (_, at) => row.replace("99000011", String(10_000_000 + at)));
  const players = await playersOf(zip("list.txt", [header, ...rows, ""].join("\r\n")));
  expect([players.length, players.at(-1).line]).toEqual([5000, 5001]);
});

test("a spreadsheet or a table is not FIDE's list", async () => {
  expect(await isList(zip("xl/workbook.xml", "<workbook/>"), "players")).toBe(false);
  expect(await isList(zip("[Content_Types].xml", "<Types/>"), "players")).toBe(false);
  expect(await isList(strToU8("ID Number,Name,Fed\n"), "players.csv")).toBe(false);
});

test.each([
  ["an id twice", TXT.replace("99000013", "99000011"), "fide-list.id-twice:4"],
  ["an id twice in XML", XML.replace("99000012", "99000011"), "fide-list.id-twice:16"],
  ["an id that is none", TXT.replace("99000013", "9900001x"), "fide-list.bad-id:4"],
  ["a rating that is none", TXT.replace("2105", "21o5"), "report.bad-rating:3"],
  ["a cut line", TXT.slice(0, -50), "fide-list.cut-short:4"],
  ["cut XML", XML.replace("</playerslist>", ""), "fide-list.cut-short:36"],
  ["a cut zip", zip("list.txt", TXT).subarray(0, 150), "fide-list.damaged-zip:null"],
  ["a zip of something else", zip("notes.txt", "Hello"), "fide-list.no-players:null"],
  ["a zip that swells", zip("list.txt", TXT + "\n".repeat(3_000_000)), "fide-list.zip-too-large:null"],
  ["an endless line", TXT + "x".repeat(2_000_000), "fide-list.unreadable:5"],
  ["an endless element", `<playerslist><player ${"x".repeat(2_000_000)}`, "fide-list.unreadable:1"],
])("%s is refused", async (_, content, expected) => expect(await problemsOf(content)).toEqual([`error ${expected}`]));

test("damage never crashes the reader", async () => {
  const pieces = [
    "\n",
    "<",
    ">",
    "</player>",
    "<player>",
    "&#x110000;",
    "<![CDATA[",
    "<!--",
    "PK\x03\x04",
    "ID Number Name ",
  ];
  const zipped = Buffer.from(zip("list.txt", TXT)).toString("latin1");
  const contents = fc.oneof(
    damaged(TXT, pieces),
    damaged(XML, pieces),
    damaged(zipped, pieces).map((text) => Buffer.from(text, "latin1")),
  );
  const isSound = async (content) => {
    await isList(content);
    const { value, problems } = await read(content);
    listed(problems);
    expect(hasErrors(problems) || value.length > 0).toBe(true);
  };
  await fc.assert(fc.asyncProperty(contents, isSound), { numRuns: 400 });
});

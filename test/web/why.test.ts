import { expect, it, onTestFinished } from "vitest";
import { ENGLISH } from "../../src/messages/index.js";
import * as api from "../../src/office/index.js";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { newOffice, OFFICER, reportCsv } from "../office/support.js";
import { openSite } from "../support/web.js";

async function visitorAt({ address }, today) {
  const site = await openSite({ db: address, today });
  onTestFinished(() => site.close());
  return site.visitor();
}

it("explains a live rating list by list, from the official one to the figure on the card", async () => {
  const desk = await newOffice("sqlite", { today: "2026-01-10" });
  await desk.add(reportCsv("Spring", "2025-03-02", ["1 2 1/2-1/2"]), { history: true });
  await desk.publish("2025-07-01");
  await desk.add(reportCsv("Autumn", "2025-09-02", ["1 3 1-0", "1 4 1-0"]), { history: true });
  await desk.add(reportCsv("Winter", "2026-01-02", ["2 1 1-0", "1 2 0-1"]), { history: true });
  const { get } = await visitorAt(desk, "2026-01-10");
  const live = await get("/players/1/live");
  expect(live.texts(".why-summary").map((text) => text.split(".")[0])).toEqual([
    "From 1500 to 1516: +16",
    "From 1500 to 1550: +50",
    "From 1550 to 1516: -34",
  ]);
  expect((await get("/players/1")).text(".live .rating-figure")).toMatch(/1516.*\+16/);
  expect((await get("/api/v1/players/1/live")).json()).toMatchObject({ rating: 1516, earlier: [{ previous: 1500 }] });
});

it("agrees with the official rating between a merge and its revision, and finds the id that was merged away", async () => {
  const desk = await newOffice("sqlite");
  await desk.add(reportCsv("Spring", "2025-03-02", ["2 3 1-0"]));
  await desk.publish("2025-07-01");
  await api.mergeMembers(desk.office, OFFICER, "1", "2");
  const { get } = await visitorAt(desk, "2025-07-10");
  for (const path of ["/players/1", "/players/2"]) {
    const page = await get(path);
    expect([page.text(".official strong"), page.text(".why-summary")]).toEqual(["1500", "Unchanged at 1500."]);
  }
  expect((await get("/players/2?on=2025-07-01&edition=1")).text("#why")).toMatch(/record 2.*From 1500 to 1523/);
  expect((await get("/players/1/live")).text()).toMatch(/From 1500 to 1523.*does not show yet/);
  await desk.revise();
  expect((await get("/list?on=2025-07-01&edition=1&q=2")).rows()[0].join()).toContain("Boris Belk");
});

it("names a setting and its value in the reader's language", async () => {
  const desk = await newOffice("sqlite", {
    players: "id,name,born,rating\n1,Ada,2015,1200\n2,Bo,1980,1200",
    settings: { "youth-age": "exact" },
  });
  await desk.add(reportCsv("Spring", "2025-03-02", ["1 2 1-0", "2 1 1-0", "1 2 1-0"]));
  await desk.publish("2025-07-01");
  const { get } = await visitorAt(desk, "2025-07-10");
  for (const language of ["el", "he"]) {
    const marks = (await get("/players/1", { "accept-language": language })).text(".mark");
    expect(marks).toMatch(/:/);
    expect(marks).not.toMatch(/[a-z]/i);
  }
});

it("has words for every setting of every rulebook, and for each of its choices", () => {
  const codes = RULEBOOKS.flatMap(({ settings }) => Object.entries(settings)).flatMap(([name, { kind }]) => [
    `setting.name.${name}`,
    ...(kind.choices ?? []).map((choice) => `setting.value.${choice}`),
  ]);
  expect(codes.filter((code) => !ENGLISH.has(code))).toEqual([]);
});

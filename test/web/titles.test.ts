import { expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { newOffice, OFFICER, reportCsv } from "../office/support.js";
import { ratebook } from "../support/cli.js";
import { openSite } from "../support/web.js";

const players = "id,name,title,club,rating\n1,Alma Arden,WIM,Rooks,2200\n2,Boris Belk,GM,Knights,2500";

it("shows an opponent’s title in an explanation, published or live", async () => {
  const desk = await newOffice("sqlite", { players });
  await desk.add(reportCsv("Spring", "2025-03-02", ["1 2 1-0"]), { history: true });
  await desk.publish("2025-07-01");
  await desk.add(reportCsv("Summer", "2025-07-01", ["2 1 1-0"]), { history: true });
  const site = await openSite({ db: desk.address, today: "2025-07-01" });
  onTestFinished(() => site.close());
  for (const path of ["/players/1", "/players/1/live"]) {
    expect((await site.visitor().get(path)).texts(".why td.main")).toEqual(["GM Boris Belk"]);
  }
  expect((await ratebook("explain", "1", "--db", desk.address)).out).toContain("GM Boris Belk");
});

it("shows a title in requests, decisions and appeals", async () => {
  const desk = await newOffice("sqlite", { players });
  await api.askForTransfer(desk.office, OFFICER, { player: "1", club: "Knights" });
  await api.enterDecision(desk.office, OFFICER, {
    kind: "points",
    player: "1",
    value: "5",
    date: isoDay("2025-03-01"),
  });
  await desk.publish("2025-07-01");
  await api.fileAppeal(desk.office, OFFICER, { player: "1", club: "Rooks", claim: "A win", evidence: "A scoresheet" });
  for (const command of ["requests", "decisions", "appeals"]) {
    expect((await ratebook(command, "list", "--db", desk.address)).out).toContain("WIM Alma Arden");
  }
});

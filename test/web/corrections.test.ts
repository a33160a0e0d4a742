import { expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { newOffice, OFFICER, reportCsv } from "../office/support.js";
import { ratebookOn } from "../support/cli.js";
import { openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";

const TODAY = "2025-03-25";
const evening = (day, result) =>
  reportCsv(`Evening ${day}`, `2025-03-${String(day).padStart(2, "0")}`, [`1 2 ${result}`]);

/** A club with a list after each of 20 evenings, and the first result wrong. */
async function longHistory() {
  const desk = await newOffice("sqlite", { rules: "club", today: TODAY });
  for (let day = 1; day <= 20; day++) await desk.add(evening(day, "1/2-1/2"), { history: true, distinct: true });
  await desk.publish(TODAY);
  await desk.replace(1, evening(1, "1-0"), { distinct: true });
  return desk;
}

it("shows a long correction on one short page, with its form first and set to carry it forward", async () => {
  const { office, address } = await longHistory();
  const { token } = await api.inviteAccount(office, OFFICER, { name: "olga", role: "officer" });
  const site = await openSite({ db: address, today: TODAY });
  onTestFinished(() => site.close());
  const olga = site.visitor();
  await (await openForm(olga, `/welcome/${token}`)).send({
    password: "a knight on the rim",
    again: "a knight on the rim",
  });

  const page = await olga.get("/desk/lists/revise");
  expect(page.all("#moves tbody tr").length).toBe(2);
  expect(page.body.indexOf("Publish the correction")).toBeLessThan(page.body.indexOf('id="moves"'));
  expect((await olga.get("/desk/lists/revise?on=2025-03-01")).text("#moves")).toContain(
    "their games changed in Evening 1",
  );
  await (await openForm(olga, "/desk/lists/revise")).send({ why: "The scoresheet" });
  expect((await api.listEditions(office)).length).toBe(20);
  expect((await site.visitor().get("/list?on=2025-03-01")).text()).toMatch(
    /published editions stand.*Evening 1 was corrected/,
  );
});

it("retracts lists by command, and tells the public but not why", async () => {
  const { address } = await longHistory();
  const run = (line) => ratebookOn(TODAY, ...line.split(" "), "--db", address);
  expect((await run("lists retract 2025-03-19")).code).toBe(2);
  expect((await run("lists retract 2025-03-19 --why hushed --dry-run")).err).toContain("Nothing was changed");
  expect((await run("lists retract 2025-03-19 --why hushed --format json")).json()).toMatchObject({
    retracted: ["2025-03-19", "2025-03-20"],
    last_list: "2025-03-18",
  });
  expect((await run("lists show 2025-03-20 --edition 1 --format json")).json()).toMatchObject({ official: false });

  const site = await openSite({ db: address, today: TODAY });
  onTestFinished(() => site.close());
  const { get } = site.visitor();
  const list = (await get("/list")).text();
  expect(list).toMatch(/List of 18 Mar 2025.*retracted the lists from 19 Mar 2025 to 20 Mar 2025/);
  expect(list + (await get("/api/v1/notices")).body).not.toContain("hushed");
  expect((await get("/list?on=2025-03-20&edition=1")).text()).toContain("was retracted, and is not official");
});

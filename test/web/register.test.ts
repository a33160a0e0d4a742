import { expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { formOn, openForm } from "../support/forms.js";
import { fileOf, openStaffedSite } from "./staff.js";

async function open(options) {
  const site = await openStaffedSite(options);
  onTestFinished(() => site.close());
  return { site, office: site.office, user: await site.as("officer") };
}

function press(user, page, selector, typed = {}) {
  const { action, fields } = formOn(page, selector);
  return user.post(action, { ...fields, ...typed });
}

const IMPORT = '[name="effect"]';

it("shows an import first, asks about another person's row, imports once, and undoes it", async () => {
  const { office, user } = await open();
  const before = await api.listMemberFiles(office);
  const file = fileOf("id,name,club\n1,Alma Arden,Knights\n2,Fay Fink,Rooks\n20,Hana Ito,Rooks");
  const asking = await (await openForm(user, "/desk/register/import")).send({ file });
  expect([asking.text("legend"), asking.all(IMPORT)]).toEqual([expect.stringContaining("Boris Belk"), []]);
  const preview = await press(user, asking, undefined, { "row:2": "leave-out" });
  expect(preview.text(".notice")).toContain("1 to add, 1 to change");
  expect(await api.listMemberFiles(office)).toEqual(before);

  const [outcome, again] = [await press(user, preview, IMPORT), await press(user, preview, IMPORT)];
  expect(outcome.text(".notice")).toContain("1 added, 1 changed");
  expect([again.body, (await api.listImports(office)).length]).toEqual([outcome.body, 2]);
  await (await openForm(user, outcome.all('[href$="/undo"]')[0].getAttribute("href"))).send();
  expect(await api.listMemberFiles(office)).toEqual(before);
});

it("shows an import again if it would not do what was shown", async () => {
  const { office, user } = await open();
  const preview = await (await openForm(user, "/desk/register/import")).send({ file: fileOf("id,club\n1,Knights") });
  await api.editMember(office, { name: "other" }, "1", { club: "Bishops" });
  const stale = await press(user, preview, IMPORT);
  expect([stale.status, stale.rows()]).toEqual([422, [["Alma Arden", "Club", "Bishops", "Knights"]]]);
  expect((await api.getMember(office, "1")).club).toBe("Bishops");
});

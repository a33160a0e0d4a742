import { expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { openBusySite, PASSWORD } from "./staff.js";

/** On this link the answer to a form is on its way for as long as it takes to tap again. */
function slowLinkTo({ app }) {
  const link = { sendings: 0, onArrival: () => undefined };
  let release = () => undefined;
  async function fetch(request, env) {
    const response = await app.fetch(request, env);
    if (request.method !== "POST") return response;
    if (++link.sendings % 2 === 0) release();
    else {
      link.onArrival();
      await new Promise((resolve) => {
        release = resolve;
      });
    }
    return response;
  }
  return Object.assign(link, { app: { fetch } });
}

it.skipIf(!hasBrowser).each([true, false])(
  "a double tap on a slow link does it once (scripts: %s)",
  async (scripts) => {
    const site = await openBusySite();
    onTestFinished(() => site.close());
    const link = slowLinkTo(site);
    const browser = await openBrowser(link);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, javaScriptEnabled: scripts });

    async function sendTwice(path, typed, label) {
      await page.goto(path);
      for (const [name, value] of Object.entries(typed)) {
        if (value === true) await page.locator(name).check();
        else await page.locator(`main [name="${name}"]`).fill(value);
      }
      const button = page.getByRole("button", { name: label, exact: true });
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await button.boundingBox();
      const tap = () => page.touchscreen.tap(x + 8, y + 8);
      const arrived = new Promise((resolve) => Object.assign(link, { onArrival: resolve }));
      const answered = page.waitForEvent("load");
      await Promise.all([tap(), arrived.then(tap), answered]);
      expect(await page.getByRole("alert").count(), path).toBe(0);
    }

    await sendTwice("/sign-in", { name: "administrator", password: PASSWORD }, "Sign in");
    await sendTwice("/desk/register/add", { name: "Gus Lind" }, "Save");
    await sendTwice("/tournaments/new", { name: "Evening" }, "Create the tournament");
    await sendTwice("/challenges/new?challenger=1&challenged=2", {}, "Issue the challenge");
    await sendTwice("/desk/accounts/add", { name: "Dana", '[value="arbiter"]': true }, "Add an account");
    const invitation = await page.locator(".secret").textContent();
    await sendTwice(invitation, { password: PASSWORD, again: PASSWORD }, "Save and sign in");

    expect(await page.locator(".account a").textContent()).toBe("Dana");
    expect(link.sendings).toBe(12);
    expect(await api.listMemberFiles(site.office)).toHaveLength(9);
    for (const kind of ["tournaments", "challenges"])
      expect((await api.listTournaments(site.office, { kind })).total).toBe(1);
  },
);

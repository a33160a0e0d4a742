import { expect, onTestFinished } from "vitest";
import { accessibilityFaults, openBrowser } from "./browser.js";

export async function browse(site) {
  const browser = await openBrowser(site);
  onTestFinished(async () => {
    await browser.close();
    await site.close();
    expect(browser.complaints).toEqual([]);
  });
  return browser;
}

/** Someone who goes by the words on the page. Each page that they come to is checked, where scripts can run. */
export async function person(browser, options = {}) {
  const page = await browser.newPage(options);
  const main = page.locator("main");
  const audit = async () => {
    if (options.javaScriptEnabled !== false) expect(await accessibilityFaults(page), page.url()).toEqual([]);
  };
  const follow = async (control) => {
    await Promise.all([page.waitForEvent("load"), control.first().click()]);
    await audit();
  };
  const field = (label) => main.getByLabel(label, { exact: typeof label === "string" }).first();
  return {
    page,
    field,
    text: (selector = "main") => page.locator(selector).first().innerText(),
    open: (path) => page.goto(path).then(audit),
    menu: (name) => follow(page.locator("header").getByRole("link", { name, exact: true })),
    link: (name) => follow(main.getByRole("link", { name })),
    press: (name) => follow(main.getByRole("button", { name })),
    attach: (label, name, text) =>
      field(label).setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) }),
    async fill(values) {
      for (const [label, value] of Object.entries(values)) await field(label).fill(value);
    },
  };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { folderWith } from "../support/cli.js";

async function pageAs(site, name, password, path) {
  const cookiesOf = ({ headers }) => ({
    cookie: headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; "),
  });
  const form = await fetch(`${site}/sign-in`);
  const body = new URLSearchParams({ name, password, csrf: /name="csrf" value="([^"]+)/.exec(await form.text())[1] });
  const signedIn = await fetch(`${site}/sign-in`, {
    method: "POST",
    body,
    headers: cookiesOf(form),
    redirect: "manual",
  });
  return (await fetch(site + path, { headers: cookiesOf(signedIn) })).text();
}

it("npm start's script rates an example, serves a demo of every rulebook, and leaves nothing behind", async () => {
  const temporary = folderWith()();
  const demo = spawn(process.execPath, ["scripts/start.mjs", "--port", "0"], {
    env: { ...process.env, TMPDIR: temporary },
  });
  onTestFinished(() => demo.kill());
  let out = "";
  for await (const chunk of demo.stdout.iterator({ destroyOnReturn: false })) {
    out += chunk;
    if (/http:\S+\n/.test(out)) break;
  }
  expect(out).toContain("From 1380 to 1432: +52.");

  const site = /http:\S+/.exec(out)[0];
  const home = await (await fetch(site)).text();
  expect(home).toContain("Demo Federation (invented)");
  const pools = await (await fetch(`${site}/api/v1/pools`)).text();
  for (const { id } of RULEBOOKS) expect(pools).toContain(`"${id}"`);

  const password = /run is (\S+)/.exec(out)[1];
  expect(await pageAs(site, "officer", password, "/desk")).toMatch(/Castle Weekender.*\/desk\/appeals\/1.*Greece/s);
  expect(await pageAs(site, "arbiter", password, "/tournaments/2")).toContain("Run this tournament");
  expect(await pageAs(site, "member", password, "/desk")).toContain("Confirm the card");
  expect(await pageAs(site, "arbiter", password, "/leagues/1/run")).toMatch(/Postponed.*Disputed/s);
  expect(await pageAs(site, "club", password, "/desk/appeals")).toContain("/desk/appeals/1");

  demo.kill("SIGINT");
  expect(await once(demo, "exit")).toEqual([0, null]);
  expect(readdirSync(temporary)).toEqual([]);
});

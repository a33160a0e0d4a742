import { describe, expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { clientAddress } from "../../src/web/security.js";
import { DATABASES, newAddress } from "../office/support.js";
import { openForm } from "../support/forms.js";
import { openStaffedSite, PASSWORD } from "./staff.js";

const PUBLIC_URL = new URL("https://ratings.example");

async function proxiedSite(database) {
  const db = await newAddress(database);
  const site = await openStaffedSite({ db, publicUrl: PUBLIC_URL, trustProxy: true, loopbackOnly: true });
  onTestFinished(() => site.close());
  return site;
}

it.each([
  ["192.0.2.7:50123", "192.0.2.7"],
  ["[2001:db8::7]:50123", "2001:db8::7"],
  ["[2001:db8::7]", "2001:db8::7"],
  ["2001:db8::7", "2001:db8::7"],
  ["unknown", "127.0.0.1"],
])("reads the proxy's %s as %s", (entry, address) => {
  const c = { req: { header: () => entry }, env: { incoming: { socket: { remoteAddress: "127.0.0.1" } } } };
  expect(clientAddress(c, { trustProxy: true })).toBe(address);
});

describe.each(DATABASES)("behind a TLS proxy, on %s", (database) => {
  it("every cookie is Secure and bound to the host, and links name the public address", async () => {
    const site = await proxiedSite(database);
    const user = site.visitor();
    const opened = await user.get("/sign-in");
    const signedIn = await (await openForm(user, "/sign-in")).send({ name: "administrator", password: PASSWORD });
    const invited = await (await openForm(user, "/desk/accounts/add")).send({ name: "Dana", role: "arbiter" });
    expect(invited.text(".secret")).toMatch(/^https:\/\/ratings\.example\/welcome\//);

    const unprefixed = `ratebook-session=${user.cookies.get("__Host-ratebook-session")}`;
    expect((await site.visitor().get("/account", { cookie: unprefixed })).status).toBe(303);

    const signedOut = await (await openForm(user, "/account", '[action="/sign-out"]')).send();
    const cookies = [opened, signedIn, signedOut].flatMap(({ headers }) => headers.getSetCookie());
    expect(cookies).toEqual(
      Array(3).fill(expect.stringMatching(/^__Host-ratebook-.*; Path=\/; HttpOnly; Secure; SameSite=Lax$/)),
    );
  });

  it("a session and a link work for seven days, and not after", async () => {
    const site = await proxiedSite(database);
    const user = await site.as("officer");
    const { token } = await api.inviteAccount(site.office, { name: "host" }, { name: "Dana", role: "arbiter" });
    site.today = "2025-07-16";
    const welcome = await openForm(site.visitor(), `/welcome/${token}`);
    expect((await user.get("/account")).status).toBe(200);
    site.today = "2025-07-17";
    expect((await user.get("/account")).location).toMatch(/^\/sign-in/);
    expect((await welcome.send({ password: PASSWORD, again: PASSWORD })).status).toBe(422);
    expect((await api.getAccount(site.office, "Dana")).state).toBe("invited");
  });
});

it("counts sign-ins from one address together, whatever their ports", async () => {
  const user = (await proxiedSite("sqlite")).visitor();
  const { action, fields } = await openForm(user, "/sign-in");
  const statuses = [];
  for (let port = 50_000; port < 50_036; port++) {
    const headers = { "x-forwarded-for": `192.0.2.7:${port}` };
    statuses.push((await user.post(action, { ...fields, name: `guess ${port}` }, headers)).status);
  }
  expect(statuses.filter((status) => status === 429)).toHaveLength(6);
});

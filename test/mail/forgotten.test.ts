import { expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { linkIn, mailServer, SITE, sendMail } from "./support.js";

const [OLD, NEW] = ["the forgotten password", "another long password"];

async function begin() {
  const [site, server] = [await openSite(), await mailServer()];
  onTestFinished(site.close);
  const fields = { name: "ann", role: "administrator", email: "Ann@example.org", password: OLD };
  await api.createAccount(site.office, { name: "host" }, fields);
  const send = () => sendMail(site.db, site.today, server.env);
  const ask = async (name) => (await openForm(site.visitor(), "/forgotten-password")).send({ name });
  const signIn = (password) => api.signIn(site.office, { name: "ann", password, address: "" });
  return { site, server, send, ask, signIn };
}

it("is offered only while something sends mail", async () => {
  const { site, send } = await begin();
  const isOffered = async () => (await site.visitor().get("/sign-in")).all('a[href^="/forgotten"]').length > 0;
  expect(await isOffered()).toBe(false);
  await send();
  expect(await isOffered()).toBe(true);
  site.today = "2025-08-01";
  expect(await isOffered()).toBe(false);
});

it("answers alike for any name, and changes nothing until the link is used", async () => {
  const { site, server, send, ask, signIn } = await begin();
  await send();
  const answers = [await ask("ann@EXAMPLE.org"), await ask("nobody")];
  expect(answers.map(({ status, location }) => [status, location])).toEqual(
    Array(2).fill([303, "/sign-in?done=link-mailed"]),
  );
  await send();
  expect(server.received.map(({ text }) => text)).toEqual([expect.stringContaining(`${SITE}/welcome/`)]);
  const session = await signIn(OLD);

  const form = await openForm(site.visitor(), linkIn(server.received[0]));
  expect((await form.send({ password: NEW, again: NEW })).status).toBe(303);
  expect(await api.getSignedIn(site.office, session)).toBeNull();
  await expect(signIn(OLD)).rejects.toThrow();
  await signIn(NEW);
});

it("gives a link that soon expires", async () => {
  const { site, server, send, ask } = await begin();
  await send();
  await ask("ann");
  await send();
  site.today = "2025-07-11";
  expect((await site.visitor().get(linkIn(server.received[0]))).text()).toContain("out of date");
});

it("is limited for a name, known or not, and for a visitor", async () => {
  const { send, ask } = await begin();
  await send();
  const statuses = [];
  for (const name of [...Array(4).fill("ann"), ...Array(4).fill("nobody"), ..."abcde"])
    statuses.push((await ask(name)).status);
  expect(statuses).toEqual([303, 303, 303, 429, 303, 303, 303, 429, 303, 303, 303, 303, 429]);
});

it("shows the outbox to an administrator, with no usable link", async () => {
  const { site, server, send, ask } = await begin();
  await send();
  await ask("ann");
  await send();
  const ann = site.visitor();
  await (await openForm(ann, "/sign-in")).send({ name: "ann", password: OLD });
  const page = await ann.get("/desk/outbox");
  expect(page.text()).toMatch(/Choose a new password.*sent.*Ann@example.org.*\/welcome\/…/);
  expect(page.body).not.toContain(linkIn(server.received[0]));
});

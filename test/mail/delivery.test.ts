import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as api from "../../src/office/index.js";
import { DATABASES, newOffice, OFFICER } from "../office/support.js";
import { folderWith, ratebook } from "../support/cli.js";
import { linkIn, mailServer, SITE, sendMail } from "./support.js";

const TODAY = "2025-03-10";
const PASSWORD = "a long enough password";

const invite = ({ office }, name, more = {}) =>
  api.inviteAccount(office, OFFICER, { name, role: "arbiter", email: `${name}@example.org`, ...more });
const tokenIn = (letter) => linkIn(letter).replace("/welcome/", "");
const states = async ({ office }) => (await api.listOutbox(office, 0, 50)).letters.map(({ state }) => state).reverse();

describe.each(DATABASES)("the outbox on %s", (database) => {
  it("sends an invitation once, in its reader's language, with a link that works once", async () => {
    const [desk, server] = [await newOffice(database), await mailServer()];
    const { token } = await invite(desk, "eleni", { language: "el" });
    await invite(desk, "nobody", { email: null });
    expect(await sendMail(desk.address, TODAY, server.env)).toMatchObject({ code: 0, sent: 1, waiting: 0 });
    expect(await sendMail(desk.address, TODAY, server.env)).toMatchObject({ code: 0, sent: 0 });
    const [letter] = server.received;
    expect(letter).toMatchObject({ to: ["eleni@example.org"], text: expect.stringContaining(`${SITE}/welcome/`) });
    expect(letter.text).toContain("Ο λογαριασμός eleni");
    await api.acceptInvitation(desk.office, tokenIn(letter), PASSWORD);
    for (const used of [token, tokenIn(letter)]) await expect(api.getInvited(desk.office, used)).rejects.toThrow();
  });

  it("gives up on an address that is refused, retries one that is deferred, and goes on to the rest", async () => {
    const [desk, server] = [await newOffice(database), await mailServer()];
    for (const name of ["gone", "full", "fine"]) await invite(desk, name);
    server.refuse = { "gone@example.org": 550, "full@example.org": 452 };
    const first = await sendMail(desk.address, TODAY, server.env);
    expect(first).toMatchObject({ code: 1, sent: 1, failed: 1, waiting: 1, err: expect.stringContaining("550") });
    server.refuse = {};
    expect(await sendMail(desk.address, TODAY, server.env)).toMatchObject({ code: 0, sent: 1, waiting: 0 });
    expect(await states(desk)).toEqual(["failed", "sent", "sent"]);
  });

  it("sends each letter once from two senders", async () => {
    const [desk, server] = [await newOffice(database), await mailServer()];
    const names = ["ann", "bob", "cyd", "dee"];
    for (const name of names) await invite(desk, name);
    await Promise.all([1, 2].map(() => sendMail(desk.address, TODAY, server.env)));
    expect(server.received.map(({ to }) => to[0].split("@")[0]).sort()).toEqual(names);
  });

  it("doesn't send a restored backup's mail", async () => {
    const [desk, server, backup] = [await newOffice(database), await mailServer(), folderWith()("backup.db")];
    await invite(desk, "ann");
    await api.backUpOffice(desk.office, backup);
    await sendMail(desk.address, TODAY, server.env);
    await api.restoreOffice(desk.address, backup, OFFICER, { overwrite: true });
    expect(await sendMail(desk.address, TODAY, server.env)).toMatchObject({ sent: 0, waiting: 0 });
    expect(server.received).toHaveLength(1);
  });
});

describe("mail", () => {
  it("is written only by an action that is stored", async () => {
    const desk = await newOffice("sqlite");
    await invite(desk, "ann");
    await expect(invite(desk, "ann")).rejects.toThrow("account.name-taken");
    expect(await states(desk)).toEqual(["waiting"]);
  });

  it("leaves no link in the database's files", async () => {
    const [desk, server] = [await newOffice("sqlite"), await mailServer()];
    await invite(desk, "ann");
    await sendMail(desk.address, TODAY, server.env);
    const folder = dirname(desk.address);
    const stored = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
    expect([stored.includes("ann@example.org"), stored.includes(tokenIn(server.received[0]))]).toEqual([true, false]);
  });

  it("waits while the server is down or turns the sender away, and for no more than a week", async () => {
    const [desk, down, up] = [await newOffice("sqlite"), await mailServer(), await mailServer()];
    const strict = await mailServer({ authOptional: false });
    await down.close();
    await invite(desk, "old");
    desk.setToday("2025-03-15");
    await invite(desk, "new");
    for (const { env } of [down, strict])
      expect(await sendMail(desk.address, "2025-03-15", env)).toMatchObject({ code: 1, failed: 0, waiting: 2 });
    await sendMail(desk.address, "2025-03-18", up.env);
    expect([await states(desk), up.received.map(({ to }) => to)]).toEqual([["failed", "sent"], [["new@example.org"]]]);
  });

  it("signs in to a relay on this machine over TLS, though nobody signed its certificate", async () => {
    const desk = await newOffice("sqlite");
    const onAuth = ({ password }, { secure }, done) => done(null, { user: secure && password === "a#b" });
    const { env } = await mailServer({ authOptional: false, disabledCommands: [], onAuth });
    await invite(desk, "ann");
    const RATEBOOK_SMTP = env.RATEBOOK_SMTP.replace("//", "//office:a%23b@");
    expect(await sendMail(desk.address, TODAY, { ...env, RATEBOOK_SMTP })).toMatchObject({ code: 0, sent: 1 });
  });

  it("pauses between a letter's attempts", async () => {
    const desk = await newOffice("sqlite");
    await invite(desk, "ann");
    const courier = vi.fn(async () => ({ outcome: "deferred", fault: "452" }));
    for (const day of [TODAY, TODAY, "2025-03-11"]) {
      desk.setToday(day);
      await api.deliverMail(desk.office, courier);
    }
    expect(courier).toHaveBeenCalledTimes(2);
  });

  it("voids the link that went to a mistyped address, and invites the right one", async () => {
    const [desk, server] = [await newOffice("sqlite"), await mailServer()];
    const { account } = await invite(desk, "ann", { email: "nan@example.org" });
    await sendMail(desk.address, TODAY, server.env);
    await api.updateAccount(desk.office, OFFICER, account.id, { ...account, email: "ann@example.org" });
    await sendMail(desk.address, TODAY, server.env);
    const [wrong, right] = server.received;
    await expect(api.getInvited(desk.office, tokenIn(wrong))).rejects.toThrow("account.bad-link");
    expect([right.to, (await api.getInvited(desk.office, tokenIn(right))).name]).toEqual([["ann@example.org"], "ann"]);
  });

  it("keeps users' text out of the headers", async () => {
    const [desk, server] = [await newOffice("sqlite"), await mailServer()];
    for (const email of ["a@example.org\r\nBcc: b@example.org", "a@example.org, b@example.org", "A <a@example.org>"])
      await expect(invite(desk, "ann", { email })).rejects.toThrow("account.bad-email");
    await api.nameOffice(desk.office, OFFICER, "Bcc: spy@example.org");
    await invite(desk, "Cc: mole@example.org", { email: "ann@example.org" });
    await sendMail(desk.address, TODAY, server.env);
    const [{ to, headers, text }] = server.received;
    expect([to, /spy|mole/.test(headers), /mole@.*spy@/s.test(text)]).toEqual([["ann@example.org"], false, true]);
  });

  it("names the page, and links to no address, where none is configured", async () => {
    const [desk, server] = [await newOffice("sqlite"), await mailServer()];
    await invite(desk, "ann");
    expect((await sendMail(desk.address, TODAY, server.env, [])).err).toContain("--public-url");
    expect(server.received[0].text).toMatch(/^(?!.*http).* \/welcome\/\S{40}/s);
  });

  it.each([
    [{}, "RATEBOOK_SMTP"],
    [{ RATEBOOK_SMTP: "http://me:secret@127.0.0.1" }, "RATEBOOK_SMTP"],
    [{ RATEBOOK_SMTP: "smtp://me:secret@127.0.0.1" }, "RATEBOOK_MAIL_FROM"],
  ])("refuses the settings %o, and shows no password", async (env, named) => {
    const { code, err } = await sendMail((await newOffice("sqlite")).address, TODAY, env);
    expect([code, err.includes(named), err.includes("secret")]).toEqual([1, true, false]);
  });
});

describe("a sender of its own process", () => {
  async function begin() {
    const [db, server] = [folderWith()("office.db"), await mailServer()];
    await ratebook("init", "--rules", "club", "--db", db);
    await ratebook("accounts", "add", "ann", "--role", "arbiter", "--email", "ann@example.org", "--db", db);
    const start = (...args) => {
      const env = { ...process.env, ...server.env };
      const child = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args, "--db", db], { env });
      onTestFinished(() => void child.kill("SIGKILL"));
      return child;
    };
    return { db, server, start };
  }

  it("that is killed in mid-send loses nothing, and the next sends the same message", async () => {
    const { db, server, start } = await begin();
    const cut = new Promise((resolve) => {
      server.stall = resolve;
    });
    const sender = start("mail", "send");
    const { headers } = await cut;
    sender.kill("SIGKILL");
    server.stall = null;
    expect(await sendMail(db, undefined, server.env)).toMatchObject({ code: 0, sent: 1, waiting: 0 });
    expect(server.received[0].headers).toContain(/Message-ID:\s+<.*>/.exec(headers)[0]);
  });

  it("is part of the site, which goes on serving while the mail server hangs", async () => {
    const { server, start } = await begin();
    const stalled = new Promise((resolve) => {
      server.stall = resolve;
    });
    const site = start("serve", "--port", "0");
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(site.stdout, "data"));
    const letter = await stalled;
    expect(letter.text).toContain(`${url}/welcome/`);
    expect((await fetch(url + linkIn(letter))).status).toBe(200);
    site.kill("SIGTERM");
    await server.close();
    expect(await once(site, "close")).toEqual([0, null]);
  });
});

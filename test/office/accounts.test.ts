import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import * as api from "../../src/office/index.js";
import { folderWith, ratebook } from "../support/cli.js";
import { DATABASES, dump, newAddress, newOffice, OFFICER, open, refusal, reportCsv, submissionOf } from "./support.js";

const password = "four unrelated words here";
const add = (office, name, role, more = {}) => api.createAccount(office, OFFICER, { name, role, password, ...more });
const signIn = (office, name, typed = password, address = "here") =>
  api.signIn(office, { name, password: typed, address });

describe.each(DATABASES)("accounts on %s", (database) => {
  it("go by one name however it is typed, and refuse what can't be an account", async () => {
    const { office } = await newOffice(database);
    const account = await add(office, "Ελένη Κ", "club", { club: "Rooks", player: "Alma Arden", master: true });
    expect(account).toMatchObject({ club: "Rooks", player: "1", master: true, state: "active" });
    expect(await api.getSignedIn(office, await signIn(office, " ελένη  κ".normalize("NFD")))).toEqual(account);
    expect(await refusal(add(office, "ΕΛΈΝΗ Κ", "club"))).toBe("account.name-taken,account.needs-club");
    expect(await refusal(add(office, "a\u202eb", "officer"))).toBe("account.bad-name");
    expect(await refusal(add(office, "Bo", "officer", { password: "aaaaaaaaaaaaaaaa" }))).toBe(
      "account.password-plain",
    );
    expect(await refusal(signIn(office, "Ελένη\0 Κ"))).toBe("account.wrong-credentials");
  });

  it("store no secret that a client holds, and travel with a backup", async () => {
    const { office } = await newOffice(database);
    const account = await add(office, "Ada", "arbiter");
    const cookie = await signIn(office, "Ada");
    const token = await api.createToken(office, account, "Laptop");
    const invitation = await api.inviteAccount(office, OFFICER, { name: "Bo", role: "officer" });
    await refusal(signIn(office, password));
    const stored = JSON.stringify(await dump(office));
    for (const secret of [password, cookie, token, invitation.token]) expect(stored).not.toContain(secret);
    expect(stored).toContain("$argon2id$");

    const [file, address] = [
      folderWith()("backup"),
      await newAddress(DATABASES.find((other) => other !== database) ?? database),
    ];
    await api.backUpOffice(office, file);
    await api.restoreOffice(address, file, OFFICER);
    const restored = await open(address);
    expect(await api.getSignedIn(restored, await signIn(restored, "Ada"))).toEqual(account);
    expect(await api.getTokenOwner(restored, token)).toEqual(account);
  });

  it("refuse a forged cookie, and an expired one", async () => {
    const { office } = await newOffice(database);
    await add(office, "Ada", "arbiter");
    const cookie = await signIn(office, "Ada");
    for (const forged of [api.digestOf(cookie), `x${cookie}`, "; a=b"])
      expect(await api.getSignedIn(office, forged)).toBeNull();
    await office.writeAside(({ db }) =>
      db
        .updateTable("sessions")
        .set({ expires: new Date(0).toISOString() })
        .execute(),
    );
    expect(await api.getSignedIn(office, cookie)).toBeNull();
  });

  it("count guesses across processes, however many come at once", async () => {
    const { office, address } = await newOffice(database);
    await add(office, "Ada", "arbiter");
    const other = await open(address, { clock: office.now });
    const guesses = Array.from({ length: 16 }, (_, at) =>
      refusal(signIn(at % 2 ? office : other, "Ada", "guess", `place ${at}`)),
    );
    expect((await Promise.all(guesses)).filter((code) => code === "account.wrong-credentials")).toHaveLength(10);
    expect(await refusal(signIn(other, "Ada"))).toBe("account.too-often");
  });

  it("lose password, sessions, tokens and older links on a reset, whose own link runs out", async () => {
    const { office, setToday } = await newOffice(database);
    const account = await add(office, "Ada", "officer");
    const [cookie, token] = [await signIn(office, "Ada"), await api.createToken(office, account, "Laptop")];
    const [first, second] = [
      await api.resetAccount(office, OFFICER, "ada"),
      await api.resetAccount(office, OFFICER, "ada"),
    ];
    expect(await refusal(signIn(office, "Ada"))).toBe("account.wrong-credentials");
    expect(await refusal(api.getInvited(office, first.token))).toBe("account.bad-link");
    await api.acceptInvitation(office, second.token, password);
    expect([await api.getSignedIn(office, cookie), await api.getTokenOwner(office, token)]).toEqual([null, null]);
    const third = await api.resetAccount(office, OFFICER, "ada");
    setToday("2025-03-18");
    expect(await refusal(api.getInvited(office, third.token))).toBe("account.bad-link");
  });

  it("keep one administrator, even if two disable each other at once", async () => {
    const { office } = await newOffice(database);
    const both = [await add(office, "Ada", "administrator"), await add(office, "Bo", "administrator")];
    await Promise.allSettled(both.map(({ id }) => api.setAccountDisabled(office, OFFICER, id, true)));
    expect((await api.listAccounts(office)).map(({ state }) => state).sort()).toEqual(["active", "disabled"]);
  });

  it("give a new office to just one of two who set it up at once", async () => {
    const office = await open(await newAddress(database), { create: true });
    const token = await api.issueSetupLink(office);
    expect(await refusal(api.acceptInvitation(office, token, password))).toBe("account.bad-link");
    const setUp = (name) =>
      api.setUpOffice(office, token, { name, pool: { rules: "club" }, administrator: { name, password } });
    await Promise.allSettled([setUp("Ada"), setUp("Bo")]);
    expect((await api.listAccounts(office)).map(({ name }) => name)).toEqual([await api.getOfficeName(office)]);
  });

  it("rehearse a report without leaving a trace, and answer a request with a decision", async () => {
    const { office } = await newOffice(database);
    const club = await add(office, "Rooks", "club", { club: "rooks" });
    const report = await submissionOf(reportCsv("Alpine Cup", "2025-03-02", ["1 3 1-0"], { abroad: "yes" }));
    const before = await dump(office);
    const rehearsed = await api.checkReports(office, club, [report], api.asSentBy(club, {}));
    expect(await dump(office)).toEqual(before);
    expect(rehearsed).toMatchObject(await api.sendReports(office, club, [report]));
    expect(await api.listEventsAbroad(office)).toMatchObject([{ id: 1, name: "Alpine Cup" }]);
    const { id } = await api.askToCountAbroad(office, club, { club: club.club, player: "1", report: 1 });
    await api.answerRequests(office, OFFICER, [id], "granted");
    expect(await api.listDecisions(office)).toMatchObject([{ kind: "count-abroad", player: "1", report: 1 }]);
    expect(await api.listRequests(office, { club: "Rooks" })).toMatchObject([{ state: "granted" }]);
  });

  it("let a sign-in wait for another writer without stopping the process", async () => {
    const { office, address } = await newOffice(database);
    await add(office, "Ada", "arbiter");
    const earlier = await signIn(office, "Ada");
    const signing = await (await open(address)).writeAside(async () => {
      const waiting = { cookie: signIn(office, "Ada") };
      await sleep(100);
      expect(await api.getSignedIn(office, earlier)).toMatchObject({ name: "Ada" });
      return waiting;
    });
    expect(await api.getSignedIn(office, await signing.cookie)).toMatchObject({ name: "Ada" });
  });
});

it("adds, lists, resets and disables accounts from a terminal, with links and never a password", async () => {
  const db = folderWith()("office.db");
  const accounts = (...args) => ratebook("accounts", ...args, "--db", db);
  await ratebook("init", "--rules", "club", "--db", db);
  const office = await open(db);
  const tokenOf = ({ out }) => /^\/welcome\/(\S+)\n$/.exec(out)[1];
  await api.acceptInvitation(office, tokenOf(await accounts("add", "Ada", "--role", "administrator")), password);
  expect((await accounts("disable", "Ada")).code).toBe(1);
  await api.acceptInvitation(office, tokenOf(await accounts("reset", "Ada")), "another set of words");
  expect(await api.getSignedIn(office, await signIn(office, "Ada", "another set of words"))).not.toBeNull();
  await accounts("add", "Rooks", "--role", "club", "--club", "Rooks", "--master");
  await accounts("disable", "rooks");
  expect((await accounts("list", "--format", "json")).json()).toMatchObject([
    { name: "Ada", role: "administrator", state: "active" },
    { name: "Rooks", club: "Rooks", master: true, state: "disabled" },
  ]);
  expect((await accounts("add", "Bo", "--role", "king")).code).toBe(2);
});

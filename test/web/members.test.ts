import { describe, expect, it, onTestFinished } from "vitest";
import * as api from "../../src/office/index.js";
import { DATABASES, newAddress } from "../office/support.js";
import { ratebook, ratebookOn } from "../support/cli.js";
import { openForm } from "../support/forms.js";
import { formUser, openBusySite, openStaffedSite, PASSWORD, reportCsv, signedIn } from "./staff.js";

const HOST = api.atTerminal({ name: "host" });
const NEW_PASSWORD = { password: PASSWORD, again: PASSWORD };

/** Members 20 and 21 of the Rooks are children, and 20 comes of age on 1 August 2025. */
async function ownSite(database = "sqlite") {
  const site = await openStaffedSite({ db: await newAddress(database) });
  onTestFinished(() => site.close());
  for (const [id, name, born] of [
    ["20", "Nina Holt", "2007-08-01"],
    ["21", "Otto Holt", "2015"],
  ])
    await api.createMember(site.office, HOST, { id, name, born, club: "Rooks" });
  return site;
}

async function invite(site, inviter, player, typed = {}) {
  const answer = await (await openForm(inviter, `/desk/invitations/${player}`, '[value="invite"]')).send(typed);
  const user = formUser(site);
  await user.submit(`${new URL(answer.text(".secret")).pathname}?lang=pl`, NEW_PASSWORD);
  await user.get("/?lang=en");
  return user;
}

const challenge = (user, challenger, challenged) =>
  user.send("/challenges/new", { challenger, challenged, colour: "white" });

describe.each(DATABASES)("on %s", (database) => {
  it("a club invites its member, who acts for themselves and for nobody else", async () => {
    const site = await ownSite(database);
    const boris = await invite(site, await site.as("club"), "2");
    expect(await api.getAccount(site.office, "Boris Belk")).toMatchObject({
      role: "member",
      player: "2",
      club: null,
      language: "pl",
    });
    expect((await challenge(boris, "2", "3")).location).toBe("/challenges/1");
    expect((await challenge(boris, "5", "3")).status).toBe(422);
    await api.challengeMember(site.office, HOST, { challenger: "5", challenged: "3" });
    expect((await boris.send("/challenges/2/run", { do: "result", result: "1-0" })).status).toBe(403);

    await api.vouchForAccount(site.office, HOST, "Boris Belk");
    await boris.submit("/me/2/contact", { contact: "By post", name: "Boris the Great", club: "Knights" });
    expect(await api.getMemberFile(site.office, "2")).toMatchObject({
      contact: "By post",
      name: "Boris Belk",
      club: "Rooks",
    });
  });

  it("one guardian acts for two children, each until they come of age", async () => {
    const site = await ownSite(database);
    const club = await site.as("club");
    await invite(site, club, "20", { name: "Petra Holt" });
    await (await openForm(club, "/desk/invitations/21", '[value="ward"]')).send({ known: "petra holt" });
    const petra = await signedIn(site, "Petra Holt");
    expect((await petra.get("/desk")).texts(".tasks h3")).toEqual(["Nina Holt", "Otto Holt"]);
    expect((await challenge(petra, "21", "2")).status).toBe(303);

    site.today = "2025-08-01";
    const later = await signedIn(site, "Petra Holt");
    expect([(await later.get("/me/20")).status, (await later.get("/me/21")).status]).toEqual([404, 200]);
    await invite(site, await site.as("officer"), "20");
    expect(await api.getAccount(site.office, "Nina Holt")).toMatchObject({ player: "20", wards: [] });
  });
});

it("finds no other member's pages, whatever the role", async () => {
  const site = await ownSite();
  const paths = site.app.routes.filter(({ path }) => path.startsWith("/me/"));
  for (const role of ["member", "club", "administrator"]) {
    const user = await site.as(role);
    for (const { method, path } of paths) {
      const other = path.replace(":player", "2");
      const answer = await (method === "GET" ? user.get(other) : user.send(other, { contact: "By post" }));
      expect(answer.status, `${role}: ${method} ${other}`).toBe(404);
    }
  }
});

it("lets a club neither invite another's member, nor take over or get round an account", async () => {
  const site = await ownSite();
  const club = await site.as("club");
  const attempts = [
    ["3", { intent: "invite", name: "Cleo" }],
    ["1", { intent: "invite", name: "Alma" }],
    ["1", { intent: "ward", known: "club" }],
    ["2", { intent: "ward", known: "club" }],
    ["1", { intent: "reset", account: site.accounts.member.id }],
    ["2", { intent: "reset", account: site.accounts.administrator.id }],
  ];
  const version = await site.office.version();
  for (const [player, fields] of attempts)
    expect((await club.send(`/desk/invitations/${player}`, fields)).status, JSON.stringify(fields)).toBe(422);
  expect(await site.office.version()).toBe(version);
  await api.setAccountDisabled(site.office, HOST, "member", true);
  expect((await club.send("/desk/invitations/1", { intent: "invite", name: "Alma" })).status).toBe(422);
});

it("keeps what is private from an account whose link a club has had, until an officer vouches for it", async () => {
  const site = await ownSite();
  const [club, officer] = [await site.as("club"), await site.as("officer")];
  for (const id of ["2", "5", "21"]) await api.editMember(site.office, HOST, id, { contact: "Old Lane 1" });
  await api.askForTransfer(site.office, HOST, { club: "Knights", player: "2" });
  const boris = await invite(site, club, "2");
  await club.submit("/desk/invitations/21", { intent: "ward", known: "club" });
  const { account } = await api.inviteMember(site.office, HOST, { player: "5", name: "Elena", guardian: false });
  expect((await club.send("/desk/invitations/2", { intent: "vouch", account: account.id - 1 })).status).toBe(422);
  const link = (await club.send("/desk/invitations/5", { intent: "reset", account: account.id })).text(".secret");
  expect((await officer.send("/desk/invitations/5", { intent: "vouch", account: account.id })).status).toBe(422);
  const elena = formUser(site);
  await elena.submit(new URL(link).pathname, NEW_PASSWORD);

  for (const [user, id] of [
    [boris, "2"],
    [club, "21"],
    [elena, "5"],
  ]) {
    expect((await user.get(`/me/${id}`)).text("main")).not.toMatch(/Old Lane|Knights/);
    for (const page of ["copy", "contact"]) expect((await user.get(`/me/${id}/${page}`)).status).toBe(403);
    expect((await user.send(`/me/${id}/contact`, { contact: "The club" })).status).toBe(403);
  }
  expect((await officer.get("/desk")).text("#waiting")).toContain("Boris Belk");
  await (await openForm(officer, "/desk/invitations/2", '[value="vouch"]')).send();
  expect((await boris.get("/me/2/copy")).body).toContain("Old Lane 1");
  expect((await officer.get("/desk")).text("#waiting")).not.toContain("Boris Belk");
});

it.each(["", "boris@example.org"])(
  "replaces the address that a club typed with the member's own: '%s'",
  async (email) => {
    const site = await ownSite();
    const asked = { player: "2", name: "Boris", email: "secretary@example.org", guardian: false };
    const { token } = await api.inviteMember(site.office, site.accounts.club, asked);
    await formUser(site).submit(`/welcome/${token}`, { ...NEW_PASSWORD, email });
    await api.vouchForAccount(site.office, HOST, "Boris");
    for (const typed of ["Boris", asked.email]) await api.askForNewPassword(site.office, typed, "127.0.0.1");
    const { letters } = await api.listOutbox(site.office, 0, 10);
    expect(letters.filter(({ kind }) => kind === "new-password").map(({ address }) => address)).toEqual(
      email ? [email] : [],
    );
  },
);

it("shows a second child's data to no guardian's account that is still to be vouched for", async () => {
  const site = await ownSite();
  const petra = await invite(site, await site.as("club"), "20", { name: "Petra Holt" });
  await api.addWard(site.office, HOST, "21", "Petra Holt");
  expect((await petra.get("/me/21/copy")).status).toBe(403);
  await api.vouchForAccount(site.office, HOST, "Petra Holt");
  expect((await petra.get("/me/21/copy")).status).toBe(200);
});

it("lets no club replace a Master's link", async () => {
  const site = await ownSite();
  const { account } = await api.inviteAccount(site.office, HOST, {
    name: "Boris",
    role: "member",
    player: "2",
    master: true,
  });
  const club = await site.as("club");
  expect((await club.send("/desk/invitations/2", { intent: "reset", account: account.id })).status).toBe(422);
});

it("lets an officer reset a member's account, but not one with more powers", async () => {
  const site = await ownSite();
  const officer = await site.as("officer");
  const { id, name, role } = site.accounts.administrator;
  await api.updateAccount(site.office, HOST, id, { name, role, player: "2" });
  expect((await officer.send("/desk/invitations/2", { intent: "reset", account: id })).status).toBe(422);
  const reset = await (await openForm(officer, "/desk/invitations/1", '[value="reset"]')).send();
  expect(reset.text(".secret")).toContain("/welcome/");
});

it("lets a member ask for entry, see the answer, and take it back until round 1", async () => {
  const site = await ownSite();
  const [alma, arbiter] = [await site.as("member"), await site.as("arbiter")];
  await arbiter.submit("/tournaments/new", { name: "Evening", system: "swiss", "swiss-rounds": 1, requests: "yes" });
  const press = async (intent) => (await openForm(alma, "/me/1", `[value="${intent}"]`)).send();
  const enter = (...members) =>
    api.runTournament(site.office, HOST, 1, ...members.map((member) => ({ do: "enter", member })));
  expect((await alma.send("/tournaments/1/entry", { member: "2" })).status).toBe(422);
  await press("ask");
  expect((await arbiter.get("/desk")).text("#waiting")).toContain("Answer the requests for entry to Evening");
  await enter("1");
  expect((await arbiter.get("/desk")).text()).toContain("Nothing is waiting");
  await press("leave");
  expect((await api.getTournament(site.office, 1)).tournament.players).toEqual([]);

  await enter("1", "2");
  const leaving = await openForm(alma, "/me/1", '[value="leave"]');
  await api.runTournament(site.office, HOST, 1, { do: "pair" });
  expect((await leaving.send()).text(".problems")).toContain("Tell the arbiter");
});

it("shows a challenge to its players until it has a result, and then to the Masters who are not in it", async () => {
  const site = await ownSite();
  const { office } = site;
  for (const [name, player] of Object.entries({ Boris: "2", Cleo: "3" }))
    await api.createAccount(office, HOST, { name, role: "member", player, master: true, password: PASSWORD });
  const users = await Promise.all(["member", "Boris", "Cleo"].map((name) => signedIn(site, name)));
  const waiting = () => Promise.all(users.map(async (user) => (await user.get("/desk")).text("#waiting a")));
  await api.challengeMember(office, HOST, { challenger: "1", challenged: "2" });
  const play = "Play the challenge Alma Arden – Boris Belk, and enter its result";
  expect(await waiting()).toEqual([play, play, ""]);
  await api.runChallenge(office, HOST, 1, { do: "result", result: "1-0" });
  expect(await waiting()).toEqual(["", "", "Confirm the result of the challenge Alma Arden – Boris Belk"]);
});

it("counts an event abroad once an officer grants the player's own request", async () => {
  const site = await ownSite();
  await site.addReport(reportCsv("Alpine Cup", "2025-07-03", [["1", "3", "1-0"]], { abroad: "yes" }));
  const alma = await site.as("member");
  await alma.submit("/me/1/abroad", { report: "1", player: "3" });
  await (await site.as("officer")).submit("/desk/requests/1", { answer: "granted" });
  expect(await api.listDecisions(site.office)).toMatchObject([{ kind: "count-abroad", player: "1" }]);
  expect((await alma.get("/me/1")).rows()[0].at(-1)).toContain("granted");
});

it("starts an unrated member from their FIDE rating once an officer grants their request", async () => {
  const site = await ownSite();
  await api.editMember(site.office, HOST, "21", { fideRating: 1650 });
  const petra = await invite(site, await site.as("club"), "21", { name: "Petra Holt" });
  const offered = async (user, id) => (await user.get(`/me/${id}`)).all('[href$="/fide-rating"]').length;
  expect([await offered(petra, "21"), await offered(await site.as("member"), "1")]).toEqual([1, 0]);
  await petra.submit("/me/21/fide-rating", { rating: "2650" });
  expect(await offered(petra, "21")).toBe(0);
  const officer = await site.as("officer");
  expect((await officer.get("/desk/requests/1")).text()).toContain("FIDE rating of 1650");
  await officer.submit("/desk/requests/1", { answer: "granted" });
  expect((await api.previewList(site.office, {})).rows.find(({ id }) => id === "21").rating).toBe(1650);
});

describe.each(DATABASES)("a member's copy on %s", (database) => {
  it("has all that is held on them, and nothing private of others", async () => {
    const site = await openBusySite({ db: await newAddress(database) });
    onTestFinished(() => site.close());
    const { office } = site;
    await api.editMember(office, { ...HOST, why: "She phoned" }, "1", { contact: "Old Lane 1", note: "Pays late" });
    await api.editMember(office, HOST, "1", { contact: "New Road 2" });
    await api.editMember(office, HOST, "3", { contact: "Cleo's street" });
    await api.challengeMember(office, HOST, { challenger: "3", challenged: "1" });
    const answer = await (await site.as("member")).get("/me/1/copy");
    expect(answer.headers.get("content-disposition")).toContain("member-1-2025-07-10.json");
    expect(answer.json()).toMatchObject({
      register: { name: "Alma Arden", born: "1980", contact: "New Road 2", note: "Pays late" },
      register_versions: [{ contact: null }, { contact: "Old Lane 1" }, { contact: "New Road 2" }],
      accounts: [{ name: "member" }],
      pools: [{ lists: [{ rating: 1500 }, { list: "2025-07-01", rating: 1482 }], decisions: [{ note: "Fair play" }] }],
      events: [{ name: "Spring Open", games: [{ black: "Cleo Corvin" }, { black: "Dario Dunst" }] }],
      tournaments: [{ id: 1, entered: { rating: 1482 } }],
      appeals: [{ evidence: "The signed scoresheet of round 1." }],
      log: expect.arrayContaining([expect.objectContaining({ why: "She phoned", action: expect.any(String) })]),
    });
    for (const secret of ["Cleo's street", "1990", "argon2"]) expect(answer.body).not.toContain(secret);
    expect((await (await site.as("officer")).get("/desk/members/1/copy")).body).toBe(answer.body);
    const { out } = await ratebookOn(site.today, "players", "copy", "Alma Arden", "--db", site.db);
    expect(out).toBe(answer.body);
  });
});

it("changes an account's address only with its password", async () => {
  const site = await ownSite();
  await api.noteMailServer(site.office);
  const form = await openForm(await site.as("member"), "/account", '[value="address"]');
  expect((await form.send({ email: "alma@example.org" })).status).toBe(422);
  expect((await form.send({ email: "alma@example.org\r\nBcc: x@example.org", current: PASSWORD })).status).toBe(422);
  await form.send({ email: " alma@example.org", language: "he", current: PASSWORD });
  expect(await api.getAccount(site.office, "member")).toMatchObject({ email: "alma@example.org", language: "he" });
});

it("adds members' and guardians' accounts in a terminal", async () => {
  const { db } = await ownSite();
  const add = (...args) => ratebook("accounts", "add", "Petra", "--role", "member", "--db", db, ...args);
  expect((await add()).err).toContain("needs the member that it belongs to");
  expect((await add("--player", "21")).err).toContain("has to be a guardian’s");
  expect((await add("--ward", "2")).err).toContain("is not under 18");
  expect((await add("--player", "1")).err).toContain("has an account already");
  expect((await add("--player", "2", "--email", "petra")).err).toContain("not an e-mail address");
  const { out } = await add("--player", "2", "--ward", "Otto Holt", "--email", "p@example.org", "--format", "json");
  expect(JSON.parse(out)).toMatchObject({ role: "member", player: "2", wards: ["21"], email: "p@example.org" });

  const edit = async (...args) =>
    JSON.parse((await ratebook("accounts", "edit", "petra", "--db", db, "--format", "json", ...args)).out);
  expect(await edit("--master")).toMatchObject({ master: true, player: "2", wards: ["21"], email: "p@example.org" });
  expect(await edit("--ward", "", "--email", "")).toMatchObject({ master: true, wards: [], email: null });
  expect(await edit("--no-master")).toMatchObject({ master: false, role: "member" });
});

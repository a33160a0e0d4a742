import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { DATABASES, dump, newAddress, open, refusal, reportCsv } from "../office/support.js";
import { folderWith } from "../support/cli.js";
import { ARBITER, account, newClub, OFFICER, TODAY } from "./support.js";

const SWISS = { system: "swiss", rounds: 3 };
const results = ({ tournament }, round = 1) => tournament.rounds[round - 1].boards.map(({ result }) => result);
const names = ({ tournament }) => tournament.players.map(({ name }) => name);

describe.each(DATABASES)("a tournament on %s", (database) => {
  it("enters members at their rating in force, and stores each step with who took it", async () => {
    const club = await newClub(database);
    await (await club.match(["1", "2"])).finish();
    const version = await club.office.version();
    const event = await club.start(["6", "Belk Boris", "1"], SWISS);
    await event.step({ do: "enter-guest", guest: { name: "Gus Ost", rating: 1600, federation: "fra" } });
    const { players } = (await event.view()).tournament;
    expect(players.map(({ id, rating }) => `${id} ${rating}`)).toEqual(["null 1600", "1 1509", "2 1436", "6 1000"]);
    expect((await event.log()).slice(0, 2)).toEqual([
      "arbiter 7: Entered Gus Ost as a guest",
      "arbiter 7: Entered Alma Arden",
    ]);
    expect(await club.office.version()).toBe(version);
    expect(await refusal(event.step({ do: "enter", member: "3" }, { do: "enter", member: "1" }))).toBe("entry.twice");
    expect(names(await event.view())).not.toContain("Cleo Corvin");
  });

  it("offers the ratings of a list that came out after the entries", async () => {
    const club = await newClub(database);
    const event = await club.start(["1", "3"], SWISS);
    await (await club.match(["1", "2"])).finish();
    expect((await api.getTournamentFile(club.office, ARBITER, event.id)).outdated).toMatchObject([
      { id: "1", rating: 1509 },
    ]);
    expect((await event.step({ do: "refresh-ratings" })).players[0].rating).toBe(1509);
  });

  it("loses no result of two phones, and applies no stale form", async () => {
    const club = await newClub(database);
    const event = await club.start(["1", "2", "3", "4", "5", "6"], SWISS);
    const other = await open(club.address);
    const onBoth = (a, b) => Promise.allSettled([event.step(a), api.runTournament(other, OFFICER, event.id, b)]);
    const outcomes = (settled) => settled.map(({ reason }) => reason?.message ?? "stored").sort();
    expect(outcomes(await onBoth({ do: "pair", stamp: 0 }, { do: "pair", stamp: 0 }))).toEqual([
      "running.stale",
      "stored",
    ]);

    const tap = (board, result) => ({ do: "result", round: 1, board, result, was: "*", stamp: 1 });
    await onBoth(tap(1, "1-0"), tap(2, "0-1"));
    expect(results(await event.view())).toEqual(["1-0", "0-1", "*"]);
    expect(outcomes(await onBoth(tap(3, "1-0"), tap(3, "0-1")))).toEqual(["running.result-changed", "stored"]);
    const { length } = await event.log();
    await event.step(tap(1, "1-0"));
    expect(await event.log()).toHaveLength(length);

    expect(await refusal(event.step({ do: "take-back" }))).toBe("tournament.round-has-results");
    await event.step({ do: "take-back", anyway: true }, { do: "pair" });
    expect(await refusal(event.step(tap(1, "1-0")))).toBe("running.stale");
  });

  it("is changed only by its arbiter or an officer", async () => {
    const { office, start } = await newClub(database);
    const { id } = await start(["1", "2"]);
    for (const stranger of [account(8, "arbiter"), account(7, "club")]) {
      expect(await refusal(api.runTournament(office, stranger, id, { do: "pair" }))).toBe("running.not-yours");
      expect(await refusal(api.finishAndFile(office, stranger, id))).toBe("running.not-yours");
      expect(await refusal(api.getTournamentFile(office, stranger, id))).toBe("running.not-yours");
    }
    const fields = { name: "Mine", start: isoDay(TODAY), format: SWISS };
    expect(await refusal(api.announceTournament(office, account(9, "club"), fields))).toBe("running.organisers-only");
    expect(await refusal(api.announceTournament(office, ARBITER, { ...fields, type: "1" }))).toBe(
      "running.officers-only",
    );
    expect((await api.runTournament(office, account(1, "administrator"), id, { do: "pair" })).rounds).toHaveLength(1);
  });

  it.each([
    [{ system: "swiss", rounds: 2 }, 4, 4],
    [{ system: "round-robin", cycles: 2 }, 3, 6],
    [{ system: "scheveningen" }, 4, 4],
    [{ system: "match" }, 2, 2],
    [{ system: "knockout" }, 5, 4],
    [{ system: "groups", qualifiers: 1 }, 6, 7],
  ])("is run and rated as %j", async (format, count, games) => {
    const club = await newClub(database);
    const event = await club.start([], format);
    for (let id = 1; id <= count; id++)
      await event.step({ do: "enter", member: String(id), team: id % 2 ? "Odd" : "Even" });
    while (
      await event.play().then(
        () => true,
        ({ message }) => expect(message).toBe("pairing.all-rounds-paired") && false,
      )
    );
    await event.finish();
    const ratings = await api.getNewRatings(club.office, await event.view());
    expect(await club.ratings()).toMatchObject(Object.fromEntries(ratings.map(({ id, rating }) => [id, rating])));
    const { rows } = await api.getList(club.office, {});
    expect([ratings.length, rows.reduce((sum, row) => sum + row.games, 0)]).toEqual([count, 2 * games]);
  });

  it("announces a change of category, and never takes a guest for a member", async () => {
    const club = await newClub(database);
    const event = await club.start(["1", "2", "3"], { system: "swiss", rounds: 1 });
    await event.step(
      { do: "enter-guest", guest: { name: "Dario Dunst" } },
      {
        do: "pair",
        pairing: {
          pairs: [
            [1, 2],
            [3, 4],
          ],
          bye: null,
        },
      },
    );
    await event.step(...[1, 2].map((board) => ({ do: "result", round: 1, board, result: "1-0" })));
    await event.finish();
    // 1495 + 16 + 0.04 × (1450 − 1495)
    expect((await api.getNewRatings(club.office, await event.view()))[0]).toMatchObject({
      rating: 1509,
      previousCategory: "3N",
      category: "2N",
    });
    expect(await club.ratings()).toMatchObject({ 3: 1400, 4: 1305 });
  });

  it("makes the day's next edition for a second event, and for a correction", async () => {
    const club = await newClub(database);
    const [first, second] = [await club.match(["1", "2"]), await club.match(["3", "4"])];
    await Promise.all([first.finish(), second.finish()]);
    await first.step({ do: "reopen" }, { do: "result", round: 1, board: 1, result: "0-1" });
    expect(await refusal(first.step({ do: "cancel" }))).toBe("running.has-report");
    club.setToday("2025-03-12");
    await first.finish();
    const editions = await api.listEditions(club.office);
    expect(editions.map(({ list, number }) => `${formatDay(list)} ${number}`)).toEqual(
      [1, 2, 3].map((n) => `${TODAY} ${n}`),
    );
    expect([(await club.ratings(TODAY, 2))[1], (await club.ratings())[1]]).toEqual([1509, 1477]);
    expect((await api.listReports(club.office, {})).total).toBe(2);
  });

  it("keeps its report while an earlier one is held, and is rated once an officer publishes", async () => {
    const club = await newClub(database);
    const held = await club.add(reportCsv("Earlier", "2025-03-01", ["3 No_Body 1-0"]));
    const event = await club.match(["1", "2"]);
    await event.finish();
    expect(await event.outcome()).toBe(`delayed ${TODAY} running.delay.other-held`);
    expect([await api.listEditions(club.office), await api.getNewRatings(club.office, await event.view())]).toEqual([
      [],
      [],
    ]);
    await api.withdrawReport(club.office, { name: "officer", why: "test" }, held.id);
    await club.publish(TODAY);
    expect(await event.outcome()).toBe(`rated ${TODAY} running.outcome.rated`);
  });

  it("is among its arbiter's reports once it is finished, also while that is held", async () => {
    const club = await newClub(database, { rules: "gr-eso" });
    await (await club.match(["1", "2"])).finish();
    expect((await api.listReports(club.office, { sentBy: ARBITER.id })).reports).toMatchObject([
      { id: 1, state: "held" },
    ]);
  });

  it("leaves to an officer any revision that is not only its own", async () => {
    const club = await newClub(database);
    const old = await club.match(["1", "2"], { start: isoDay("2025-03-03") });
    await old.finish();
    await (await club.match(["1", "3"])).finish();
    await old.step({ do: "reopen" }, { do: "result", round: 1, board: 1, result: "0-1" });
    await old.finish();
    expect(await old.outcome()).toBe("delayed 2025-03-03 running.delay.moves-other");
    const next = await club.match(["4", "5"]);
    await next.finish();
    expect(await next.outcome()).toBe(`delayed ${TODAY} running.delay.revision`);
    expect(await club.revise()).toEqual(["2025-03-03 2", `${TODAY} 2`]);
    expect([await old.outcome(), await next.outcome()].map((text) => text.split(" ")[0])).toEqual(["rated", "rated"]);
  });

  it("waits for its list under a rulebook with periods, and shows that rulebook's duties", async () => {
    const players = `id,name,rating,fide_rating\n${[1, 2, 3, 4].map((id) => `${id},Player ${"ABCD"[id - 1]}x,1800,1700`).join("\n")}`;
    const club = await newClub(database, { rules: "il-icf", players });
    const event = await club.start(
      ["1", "2", "3"],
      { system: "swiss", rounds: 1 },
      { timeControl: { text: "90", stages: [{ moves: null, seconds: 5400, increment: 0 }] } },
    );
    expect((await event.view()).duties).toEqual([]);
    await event.step({ do: "enter", member: "4" });
    expect((await event.view()).duties[0]).toMatchObject({ article: "6", due: isoDay("2025-02-28") });
    await event.play();
    await event.finish();
    expect(await event.outcome()).toBe("due 2025-04-02 running.outcome.due");
  });

  it("stores nothing of a finish that is refused", async () => {
    const club = await newClub(database);
    await (await club.match(["1", "2"])).finish();
    const twin = await club.match(["1", "2"]);
    const before = await dump(club.office);
    expect(await refusal(twin.finish())).toBe("running.looks-filed");
    expect(await refusal(twin.finish({ end: isoDay("2025-03-11") }))).toBe("running.ends-in-future");
    expect(await dump(club.office)).toEqual(before);
    await twin.finish({ distinct: true });
    expect((await api.getList(club.office, {})).rows[0]).toMatchObject({ id: "1", games: 2 });
  });

  it("takes requests for entry up to a limit, and again from someone declined", async () => {
    const many = Array.from({ length: 203 }, (_, index) => `${index + 1},Member ${index + 1}`);
    const { office, start } = await newClub(database, { players: `id,name\n${many.join("\n")}` });
    const event = await start(["1"], SWISS);
    const ask = (member) => api.requestEntry(office, event.id, member);
    const waiting = async () => (await api.getTournamentFile(office, ARBITER, event.id)).waiting.map(({ id }) => id);
    expect(await refusal(ask("2"))).toBe("running.no-requests");
    await event.step({ do: "settings", settings: { takesRequests: true } });
    expect([await refusal(ask("1")), await refusal(ask("Member 2"))]).toEqual([
      "running.already-entered",
      "running.members-ask",
    ]);
    for (const member of ["2", "3", "2"]) await ask(member);
    expect(await waiting()).toEqual(["2", "3"]);
    await event.step({ do: "enter", member: "2" }, { do: "decline", member: "3" });
    await ask("3");
    expect([await waiting(), names(await event.view())]).toEqual([["3"], ["Member 1", "Member 2"]]);
    for (let id = 4; id <= 202; id++) await ask(String(id));
    expect(await refusal(ask("203"))).toBe("running.too-many-requests");
  });

  it("follows a merge and its undoing", async () => {
    const club = await newClub(database);
    const event = await club.match(["2", "5"]);
    await api.mergeMembers(club.office, OFFICER, "3", "5");
    expect(names(await event.view())).toEqual(["Boris Belk", "Cleo Corvin"]);
    await event.finish();
    await api.unmergeMember(club.office, OFFICER, "5");
    await club.revise();
    expect(names(await event.view())).toEqual(["Boris Belk", "Edda Ferro"]);
    expect(await club.ratings()).toMatchObject({ 3: 1400, 5: 1194 });
  });

  it("loses an anonymised person's name everywhere, and can still be finished", async () => {
    const club = await newClub(database);
    const { office } = club;
    const event = await club.match(["1", "2"], { name: "Alma Arden Memorial", arbiter: "Arden, Alma" });
    const other = await club.start([], SWISS, { takesRequests: true });
    await api.requestEntry(office, other.id, "1");
    await api.runTournament(
      office,
      { ...OFFICER, name: "Alma Arden" },
      other.id,
      { do: "decline", member: "1" },
      { do: "enter-guest", guest: { name: "ARDEN Alma" } },
    );
    await api.challengeMember(office, OFFICER, { challenger: "1", challenged: "3" });
    await api.anonymiseMember(office, { name: "officer", why: "asked" }, "1");
    await event.finish();
    expect(JSON.stringify([await dump(office), await event.log(), await other.log()])).not.toMatch(/arden|alma/i);
    expect(await club.ratings()).toMatchObject({ 1: 1509 });
  });

  it("travels with a backup into the other database", async () => {
    const club = await newClub(database);
    const event = await club.match(["1", "2"]);
    const [file, address] = [
      folderWith()("backup.db"),
      await newAddress(DATABASES.findLast((other) => other !== database) ?? database),
    ];
    await api.backUpOffice(club.office, file);
    await api.restoreOffice(address, file, OFFICER);
    const restored = await open(address);
    expect(await api.getTournament(restored, event.id)).toEqual(await event.view());
    expect(await api.listSteps(restored, event.id)).toEqual(await api.listSteps(club.office, event.id));
  });

  it("is exported with birth dates only on request", async () => {
    const club = await newClub(database);
    const { id } = await club.match(["1", "2"]);
    const trf = async (request) => Buffer.from((await api.exportTournament(club.office, id, request)).bytes).toString();
    expect(await trf({ births: true })).toContain("1980/04/05");
    for (const version of [16, 26]) expect(await trf({ version })).not.toContain("1980");
  });
});

describe.each(DATABASES)("a challenge on %s", (database) => {
  const master = account(3, "club", { club: "Knights", player: "3", master: true });

  it("counts once a Master who is neither player has confirmed what they saw", async () => {
    const { office, ratings } = await newClub(database);
    const boris = account(2, "club", { club: "Elsewhere", player: "2", master: true });
    const id = await api.challengeMember(office, boris, { challenger: "2", challenged: "1", colour: "black" });
    const confirm = (runner, given) => api.confirmAndFile(office, runner, id, given);
    expect(await refusal(confirm(master))).toBe("running.needs-result");
    await api.runChallenge(office, boris, id, { do: "result", result: "0-1" });
    expect(await refusal(confirm(OFFICER))).toBe("running.not-a-master");
    expect(await refusal(confirm(boris))).toBe("challenge.own-game");
    expect(await refusal(confirm(account(4, "arbiter", { name: "Belk, Boris", master: true })))).toBe(
      "challenge.own-game",
    );
    expect(await refusal(confirm(boris, { master }))).toBe("running.officers-only");
    await api.runChallenge(office, boris, id, { do: "result", result: "1-0" });
    expect(await refusal(confirm(master, { stamp: 1 }))).toBe("running.stale");
    expect((await api.listReports(office, {})).total).toBe(0);
    await confirm(master, { stamp: 2 });
    expect((await api.getEvent(office, 1)).details).toMatchObject({
      name: "Alma Arden – Boris Belk",
      witness: "Cleo Corvin",
    });
    expect(await ratings()).toMatchObject({ 1: 1509, 2: 1436 });

    expect(await refusal(api.runChallenge(office, boris, id, { do: "reopen" }))).toBe("running.officers-only");
    await api.runChallenge(office, OFFICER, id, { do: "reopen" });
    await api.runChallenge(office, OFFICER, id, { do: "result", result: "1/2-1/2" });
    await confirm(master);
    expect(await ratings()).toMatchObject({ 1: 1493, 2: 1452 });
  });

  it("is issued and reported only for one's own member or club", async () => {
    const { office } = await newClub(database);
    const rooks = account(1, "club", { club: "Rooks" });
    const issue = (challenger, challenged) => api.challengeMember(office, rooks, { challenger, challenged });
    expect([await refusal(issue("3", "1")), await refusal(issue("1", "1"))]).toEqual([
      "running.not-your-member",
      "challenge.of-oneself",
    ]);
    const id = await issue("1", "2");
    expect(await refusal(api.runChallenge(office, master, id, { do: "result", result: "1-0" }))).toBe(
      "running.not-your-challenge",
    );
    expect(await refusal(api.runTournament(office, OFFICER, id, { do: "pair" }))).toBe("running.is-challenge");
  });

  it("is rated again when two members repeat their game on one day", async () => {
    const { office } = await newClub(database);
    for (const _ of [1, 2]) {
      const id = await api.challengeMember(office, OFFICER, { challenger: "1", challenged: "2" });
      await api.runChallenge(office, OFFICER, id, { do: "result", result: "1-0" });
      await api.confirmAndFile(office, master, id);
    }
    expect((await api.getList(office, {})).rows[0]).toMatchObject({ id: "1", games: 2, rating: 1522 });
  });
});

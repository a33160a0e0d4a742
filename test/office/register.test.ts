import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createPlayer, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { DATABASES, dump, newOffice, OFFICER, PLAYERS, refusal, reportCsv } from "./support.js";

const WIN = reportCsv("Spring", "2025-03-02", ["1 2 1-0"]);

describe.each(DATABASES)("the register on %s", (database) => {
  it("says what a second import changed, and leaves absent columns alone", async () => {
    const { importPlayers, office } = await newOffice(database);
    expect(await importPlayers(PLAYERS)).toMatchObject({ added: [], changed: [], unchanged: 4 });
    const { added, changed } = await importPlayers("id,name,club\n001,Alma Arden,Pawns\n7,Gita Grau,Pawns");
    expect([added, changed]).toMatchObject([
      [{ id: "7" }],
      [{ id: "1", changes: [{ field: "club", before: "Rooks", after: "Pawns" }] }],
    ]);
    expect((await importPlayers('name,club\n"Belk, Boris",Pawns')).changed).toMatchObject([{ id: "2" }]);
    expect(await api.getMemberFile(office, "1")).toMatchObject({
      born: "1980",
      openings: { "gr-eso": { rating: 1500 } },
    });
    expect(await api.listClubs(office)).toMatchObject([
      { name: "Knights", members: 2 },
      { name: "Pawns", members: 3 },
      { name: "Rooks", members: 0 },
    ]);
    expect((await api.searchMembers(office, "corv")).map(({ id }) => id)).toEqual(["3"]);
    expect(await refusal(api.getMember(office, "nobody\0"))).toBe("office.unknown-player");
  });

  it("lets a change reach a published list only as a correction", async () => {
    const { add, publish, importPlayers, revise, ratings, office } = await newOffice(database);
    await add(WIN);
    await publish("2025-07-01");
    const file = "id,name,born,rating\n1,Alma Arden,1980,1515\n2,Boris Belk,1976,1500\n5,Emil Eck,1999,1600";
    const { changed, warnings } = await importPlayers(file);
    expect([changed, warnings]).toMatchObject([[{ id: "2" }], [{ code: "office.not-reaching-back", line: 2 }]]);
    expect((await api.getMemberFile(office, "5")).registered).toBe(isoDay("2025-07-01"));
    expect(await refusal(api.editMember(office, OFFICER, "1", { left: isoDay("2025-06-01") }))).toBe(
      "office.reaches-back",
    );
    await api.editMember(office, OFFICER, "4", { member: false });
    expect(await revise()).toEqual([]);
    await importPlayers(file, { correction: true });
    expect(await revise()).toEqual(["2025-07-01 2"]);
    expect(await ratings()).toMatchObject({ 1: 1529 });
    await publish("2026-01-01");
    expect(Object.keys(await ratings())).toEqual(["1", "2", "3", "5"]);
  });

  it("takes a newer FIDE rating from its date on, and finds FIDE ids", async () => {
    const players =
      "id,name,born,fide_id,rating\n1,Alma Arden,1980,11,1500\n2,Boris Belk,1975,,1500\n3,Cleo Corvin,1990,13,";
    const { add, publish, revise, ratings, office, setToday } = await newOffice(database, { rules: "il-icf", players });
    await add(WIN);
    await publish("2025-04-02");
    setToday("2025-04-20");
    const row = (fideId, name, born, fideRating) => createPlayer({ id: fideId, fideId, name, born, fideRating });
    const list = [
      row("13", "Corvin, Cleo", "1990", 1800),
      row("12", "Belk, Boris", "1975", 1650),
      row("99", "Belk, Boris", "2004", 2000),
    ];
    expect((await api.refreshFromFide(office, OFFICER, list, { findIds: true })).changed.length).toBe(2);
    expect(await api.getMember(office, "2")).toMatchObject({ fideId: "12", fideRating: 1650 });
    expect(await revise()).toEqual([]);
    await publish("2025-05-02");
    expect([await ratings("2025-04-02"), await ratings()]).toMatchObject([{ 3: null }, { 3: 1900 }]);
  });

  it("lists likely duplicates, merges them and parts them again", async () => {
    const { add, publish, revise, ratings, office } = await newOffice(database, {
      players: `${PLAYERS}\n5,"Arden, Alma",1980,f,Rooks,`,
    });
    await add(reportCsv("Spring", "2025-03-02", ["5 2 1-0"]));
    await publish("2025-07-01");
    const before = await ratings();
    expect(await api.listLikelyDuplicates(office)).toMatchObject([{ first: { id: "1" }, second: { id: "5" } }]);
    expect(await refusal(api.mergeMembers(office, OFFICER, "2", "5"))).toBe("office.merge-clash");
    await api.mergeMembers(office, OFFICER, "1", "5");
    await revise();
    expect(await ratings()).toEqual({ 1: 1515, 2: 1485, 3: 1700, 4: 1900 });
    expect((await api.explainRating(office, "5", { edition: 1 })).row.id).toBe("5");
    await api.unmergeMember(office, OFFICER, "1");
    await revise();
    expect(await ratings()).toEqual(before);
  });

  it("anonymises a junior everywhere, and moves no rating then or later", async () => {
    const players = `${PLAYERS}\n5,Zebedee Quirk,2013-04-17,m,Lonely Club,1400`;
    const { add, settle, replace, publish, revise, ratings, office, address, importPlayers } = await newOffice(
      database,
      { players },
    );
    await api.editMember(office, { name: "officer", why: "Quirk rang" }, "5", {
      fideId: "7654321",
      contact: "zq@example.org",
    });
    const games = ["Zebede_Quirk 1 1-0", "Zebede_Quirk 2 0-1", "Zebede_Quirk 3 0-1"];
    await add(reportCsv("Simul of QUIRK, Zebedee", "2025-03-02", games, { arbiter: "Zebedee Quirk" }));
    await settle(1, { answers: [{ entrant: "Zebede Quirk", is: "member", player: "5" }] });
    await add(reportCsv("Spring", "2025-03-02", ["3 4 1-0"]));
    await api.enterDecision(office, OFFICER, { kind: "points", player: "5", value: "3", note: "Zebedee’s prize" });
    await publish("2025-07-01");
    await api.fileAppeal(office, OFFICER, {
      player: "5",
      club: "Lonely Club",
      claim: "Quirk won",
      evidence: "Zebedee’s scoresheet",
    });
    await replace(2, reportCsv("Spring", "2025-03-02", ["3 4 0-1"]));
    await revise({ cause: "On the appeal of Zebedee Quirk" });
    const before = await ratings();
    expect(before[5]).toBe(1438);

    expect(await api.anonymiseMember(office, { name: "officer", why: "Zebedee Quirk asked" }, "5")).toMatchObject({
      id: "5",
      uploads: 1,
      purged: true,
    });
    const TRACES = /zebede|quirk|2013-04-17|7654321|example\.org/i;
    const { uploads, explanations, ...tables } = await dump(office);
    const unpacked = [...uploads.map(({ bytes }) => bytes), ...explanations.map(({ lines }) => lines)].map(
      (bytes) => bytes && String(inflateRawSync(bytes)),
    );
    expect(JSON.stringify([tables, unpacked])).not.toMatch(TRACES);
    for (const file of database === "sqlite" ? readdirSync(dirname(address)) : []) {
      expect(TRACES.test(readFileSync(join(dirname(address), file), "latin1")), file).toBe(false);
    }
    expect(await api.getMemberFile(office, "5")).toMatchObject({
      name: "",
      anonymous: true,
      born: null,
      sex: null,
      ageGroup: null,
    });
    expect([await api.getUpload(office, 1), (await api.getUpload(office, 2)).name]).toEqual([null, "report.csv"]);
    expect((await api.explainRating(office, "1")).explanation.games).toMatchObject([
      { opponentId: "5", opponentName: "" },
    ]);
    expect((await importPlayers(players)).warnings).toMatchObject([{ code: "office.import-anonymous" }]);

    expect(await revise()).toEqual([]);
    const { facts, ...options } = await api.factsOfEdition(office, { edition: 1 });
    const replay = new Replay(findRulebook("gr-eso"), facts, options);
    replay.advance();
    expect(Object.fromEntries(replay.rows().map(({ id, rating }) => [id, rating]))).toEqual(
      await ratings(undefined, 1),
    );
    await api.withdrawReport(office, OFFICER, 2);
    await revise();
    expect((await ratings())[5]).toBe(before[5]);
  });

  it("gives an anonymous junior the bonus that a later correction earns them", async () => {
    const players = `${PLAYERS}\n5,Zebedee Quirk,2013,m,,1400`;
    const draws = (count) =>
      reportCsv("Spring", "2025-03-02", [...Array(count).fill("5 2 1/2-1/2"), ...Array(3).fill("1 3 1/2-1/2")]);
    const outcomes = [];
    for (const isErased of [false, true]) {
      const { add, publish, replace, revise, ratings, office } = await newOffice(database, { players });
      await add(draws(2));
      await publish("2025-07-01");
      if (isErased) await api.anonymiseMember(office, OFFICER, "5");
      await replace(1, draws(3));
      await revise();
      outcomes.push((await ratings())[5]);
    }
    expect(outcomes).toEqual([1447, 1447]);
  });

  it("keeps what a rulebook asks of an anonymous member's sex", async () => {
    const players = "id,name,sex,category\n1,Alma Arden,f,Ic\n2,Boris Belk,m,Kc";
    const { add, publish, revise, office } = await newOffice(database, { rules: "pl-kszgk", players });
    await add(WIN);
    await publish("2026-01-01");
    await api.anonymiseMember(office, OFFICER, "1");
    expect([await revise(), (await api.getMember(office, "1")).sex]).toEqual([[], null]);
  });

  it.each([
    ["one name", () => "Challenge"],
    ["the players' names", (game) => game.split(" ").slice(0, 2).join(" v ").replaceAll("_", " ")],
  ])("keeps the order of a day's challenges that have %s, where a name is the id", async (_, nameOf) => {
    const players = "name,rating\nAlma Arden,1500\nMona Marsh,1200\nZeno Zorn,1800";
    const { add, publish, revise, office } = await newOffice(database, { rules: "it-lot", players });
    for (const game of [
      "Alma_Arden Zeno_Zorn 1-0",
      "Mona_Marsh Alma_Arden 1-0",
      "Mona_Marsh Zeno_Zorn 1-0",
      "Zeno_Zorn Alma_Arden 1/2-1/2",
    ]) {
      await add(reportCsv(nameOf(game), "2025-03-02", [game], { system: "challenge", witness: "Mona Marsh" }), {
        distinct: true,
      });
    }
    await publish("2025-03-02");
    await api.anonymiseMember(office, OFFICER, "Mona Marsh");
    expect(await revise()).toEqual([]);
    expect(JSON.stringify([await dump(office), await api.explainRating(office, "Alma Arden")])).not.toMatch(
      /mona|marsh/i,
    );
  });
});

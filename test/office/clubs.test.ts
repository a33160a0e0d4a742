import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { folderWith, ratebookOn } from "../support/cli.js";
import { releasedOffice } from "../support/released.js";
import { DATABASES, newOffice, OFFICER, open, PLAYERS, refusal, reportCsv } from "./support.js";

const counts = async (office) =>
  Object.fromEntries((await api.listClubs(office)).map(({ name, members }) => [name, members]));
const CLUB = { name: "rooks" };

describe.each(DATABASES)("clubs on %s", (database) => {
  it("are one whatever their case, and an unknown one is created with a warning", async () => {
    const { office, importPlayers } = await newOffice(database);
    const { warnings } = await importPlayers("id,name,club\n5,Emil Eck,ROOKS\n6,Fay Fink,Knigths\n7,Gita Grau,KNIGTHS");
    expect(warnings).toMatchObject([
      { code: "clubs.created", values: { clubs: ["Knigths"] } },
      { code: "clubs.alike", values: { like: "Knights" } },
    ]);
    expect(await counts(office)).toEqual({ Knights: 2, Knigths: 2, Rooks: 3 });
    expect(await api.editMember(office, OFFICER, "5", { club: "rooks." })).toEqual({ changes: [], warnings: [] });
  });

  it("take their members, accounts, appeals, requests and officials along when merged or renamed", async () => {
    const { office, add, publish, revise, importPlayers } = await newOffice(database);
    await add(reportCsv("Spring", "2025-03-02", ["1 3 1-0"]));
    await publish("2025-07-01");
    await api.inviteAccount(office, OFFICER, { name: "knights", role: "club", club: "KNIGHTS" });
    await api.fileAppeal(office, OFFICER, { player: "3", club: "knights", claim: "She won", evidence: "A scoresheet" });
    await api.askForTransfer(office, CLUB, { club: "Knights", player: "2" });
    await api.addOfficial(office, OFFICER, "Knights", { role: "Secretary", player: "Cleo Corvin" });
    await api.editMember(office, OFFICER, "1", { club: "Knights" }, { from: isoDay("2025-08-01") });
    expect(await refusal(api.editClub(office, OFFICER, "Rooks", { spellings: ["knights"] }))).toBe("clubs.name-taken");
    await api.mergeClubs(office, OFFICER, "Rooks", "Knights");
    await api.editClub(office, OFFICER, "Knights", { name: "Towers" });

    expect(await api.getClubFile(office, 2)).toMatchObject({
      id: 1,
      name: "Towers",
      spellings: ["Knights", "Rooks"],
      members: 4,
      accounts: ["knights"],
      officials: [{ role: "Secretary", player: "3", name: "Cleo Corvin" }],
    });
    const clubs = [
      await api.listAppeals(office, { club: "rooks" }),
      await api.listRequests(office),
      (await api.getList(office, {})).rows,
    ];
    expect(clubs.flat().map(({ club }) => club)).toEqual(Array(6).fill("Towers"));
    expect([(await api.getMemberFile(office, "1")).clubs, await revise()]).toEqual([[], []]);
    expect(await importPlayers(PLAYERS)).toMatchObject({ unchanged: 4, warnings: [] });
  });

  it("ask for a transfer, which holds from the day that an officer approves", async () => {
    const { office, add, publish, setToday } = await newOffice(database);
    await add(reportCsv("Spring", "2025-03-02", ["1 3 1-0"]));
    await publish("2025-07-01");
    const ask = (player, from) => api.askForTransfer(office, CLUB, { club: "Rooks", player, from: isoDay(from) });
    expect(await refusal(ask("3", "2052-08-01"))).toBe("request.bad-day");
    expect(await refusal(ask("1", "2025-08-01"))).toBe("request.in-club-already");
    const [first, second] = [await ask("3", "2025-08-01"), await ask("4", "2025-07-01")];
    expect(await refusal(ask("3", "2025-08-02"))).toBe("request.still-open");
    setToday("2025-07-03");
    await api.answerRequests(office, OFFICER, [first.id, second.id], "granted");
    expect(await refusal(api.answerRequests(office, OFFICER, [first.id], "declined"))).toBe("request.not-open");
    expect(await counts(office)).toEqual({ Knights: 1, Rooks: 3 });
    expect((await api.getMemberFile(office, "4")).clubs.at(-1)).toEqual({ from: isoDay("2025-07-03"), club: "Rooks" });

    const appeal = (club) =>
      api.fileAppeal(office, OFFICER, { player: "3", club, claim: "She won", evidence: "A scoresheet" });
    expect([await refusal(appeal("Rooks")), (await appeal("Knights")).state]).toEqual([
      "office.appeal-needs-own-club",
      "open",
    ]);
    setToday("2025-08-01");
    expect(await counts(office)).toEqual({ Knights: 0, Rooks: 4 });
    expect((await api.getList(office, {})).rows.filter(({ club }) => club === "Knights").length).toBe(2);
  });

  it("ask for their own members' licences, which granting never shortens", async () => {
    const { office, importPlayers } = await newOffice(database);
    const ask = (players) => api.askForLicences(office, CLUB, { club: "Rooks", players, until: isoDay("2025-12-31") });
    expect([await api.usesLicences(office), await refusal(ask(["1", "3"]))]).toEqual([false, "request.not-own-player"]);
    const ids = (await ask(["1", "2"])).map(({ id }) => id);
    await importPlayers("id,licensed_until\n2,2026");
    await api.answerRequests(office, OFFICER, ids, "granted");
    const members = await api.listOwnMembers(office, "Rooks");
    expect(members.map(({ licensedUntil }) => licensedUntil)).toEqual([isoDay("2025-12-31"), isoDay("2026-12-31")]);
    expect([await api.usesLicences(office), await refusal(ask(["1"]))]).toEqual([true, "request.licensed-already"]);
  });
});

it("tells a club which namesakes there are, without their years of birth", async () => {
  const { office } = await newOffice("sqlite", { players: `${PLAYERS}\n5,Cleo Corvin,1961,f,Pawns,` });
  const { problems } = await api
    .askForTransfer(office, CLUB, { club: "Rooks", player: "Cleo Corvin" })
    .catch((cause) => cause);
  expect(JSON.stringify(problems)).toMatch(/Pawns/);
  expect(JSON.stringify(problems)).not.toMatch(/1961|1990/);
});

it("makes one club of a released office's two spellings", async () => {
  const office = await open(releasedOffice());
  expect((await api.listClubs(office)).map(({ name }) => name).filter((name) => /rooks/i.test(name))).toEqual([
    "Rooks",
  ]);
  expect(await api.getClubFile(office, "ROOKS")).toMatchObject({ accounts: ["rooks"] });
  expect((await api.listClubMembers(office, "Rooks")).map(({ id }) => id)).toEqual(
    expect.arrayContaining(["1", "2", "6"]),
  );
});

it("keeps clubs and answers requests in a terminal", async () => {
  const path = folderWith({ "players.csv": PLAYERS });
  const run = (line) => ratebookOn("2025-03-10", ...line.split(" "), "--db", path("office.db"));
  const json = async (line) => JSON.parse((await run(`${line} --format json`)).out);
  await run("init --rules club");
  expect((await run(`players import ${path("players.csv")}`)).err).toMatch(/warning.*2 clubs were not known.*Rooks/i);
  expect(await run("players edit 1 --set club=Roks")).toMatchObject({
    code: 0,
    err: expect.stringContaining("looks like “Rooks”"),
  });
  expect(await run("clubs merge Rooks Roks")).toMatchObject({ code: 1, err: expect.stringContaining("with 1 member") });
  await run("clubs merge Rooks Roks --yes");
  await run("clubs edit Rooks --spelling Towers");
  expect(await json("clubs list")).toMatchObject([
    { name: "Knights" },
    { name: "Rooks", members: 2, spellings: ["Roks", "Towers"] },
  ]);
  expect((await run("clubs add-official towers --role Secretary --player 2")).out).toMatch(/Secretary +Boris Belk/);
  expect((await json("clubs remove-official Rooks 1")).officials).toEqual([]);
  expect((await run("accounts add pawns --role club --club Pawns")).err).toMatch(/not known.*Pawns/);
  await run("requests transfer 3 --club Rooks");
  await run("requests licence 1 2 --club Rooks --until 2025-12-31");
  expect(await json("requests grant 1 --date 2025-04-01")).toMatchObject([
    { kind: "transfer", day: "2025-04-01", filed: "2025-03-10" },
  ]);
  await run("requests decline 2 3 --why Unpaid");
  expect((await json("requests list")).map(({ state, reasons }) => [state, reasons])).toEqual([
    ["granted", null],
    ["declined", "Unpaid"],
    ["declined", "Unpaid"],
  ]);
  expect(await json("players show 3")).toMatchObject({
    club: "Knights",
    clubs: [{ from: null }, { from: "2025-04-01", club: "Rooks" }],
  });
});

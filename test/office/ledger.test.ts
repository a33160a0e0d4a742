import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { ratebookOn } from "../support/cli.js";
import { releasedOffice } from "../support/released.js";
import { DATABASES, newOffice, OFFICER, open, refusal, reportCsv } from "./support.js";

const lines = async (office, club = "Rooks") =>
  (await api.getStatement(office, club)).entries.map(({ kind, cents, currency }) => `${kind} ${cents} ${currency}`);
const price = (office, item, amount, more = {}) =>
  api.setPrice(office, OFFICER, { item, amount, currency: "eur", from: isoDay("2025-01-01"), ...more });
const organise = (office, name, start, end = start) =>
  api.registerEvent(office, api.atTerminal(OFFICER), { name, start: isoDay(start), end: isoDay(end), club: "Rooks" });

const FIDE_RATED = `id,name,born,club,rating,fide_rating
1,Alma Arden,1980,Rooks,1500,1600
2,Boris Belk,1975,Rooks,1500,1600
3,Cleo Corvin,1990,Knights,1700,1700
4,Dario Dunst,1985,Knights,1900,1900`;

describe.each(DATABASES)("a club's statement on %s", (database) => {
  it("has an event's fees once, through a copy, an instalment, a correction, an erasure and a withdrawal", async () => {
    const { office, add, replace, setToday } = await newOffice(database, { rules: "il-icf", players: FIDE_RATED });
    await price(office, "game", "2,50", { currency: "ILS" });
    await organise(office, "Open", "2025-03-01", "2025-03-05");
    const report = (...games) =>
      reportCsv("Open", "2025-03-05", games, { start: "2025-03-01", system: "swiss", date: "2025-03-02" });
    expect((await add(report("1 2 1-0", "3 4 1-0"))).open).toEqual([]);
    await add(report("1 2 1-0", "3 4 1-0"));
    expect(await lines(office)).toEqual(["fide-fee 400 EUR", "rating-fee 500 ILS"]);
    await price(office, "game", "9", { currency: "ILS" });
    const second = await add(report("1 2 1-0", "3 4 1-0", "1 3 1-0"));
    await replace(second.id, report("1 2 1-0", "3 4 1-0", "1 3 0-1"), { from: "officer" });
    await api.anonymiseMember(office, OFFICER, "4");
    expect((await api.getStatement(office, "Rooks")).balances).toEqual([
      { currency: "EUR", cents: 400 },
      { currency: "ILS", cents: 750 },
    ]);
    expect([await lines(office, "Knights"), await api.listUnbilled(office)]).toEqual([[], []]);
    await api.attachReport(office, OFFICER, 1, null);
    expect([await lines(office), await api.listUnbilled(office)]).toMatchObject([[], [{ cents: 400 }, { cents: 750 }]]);
    await api.attachReport(office, OFFICER, 1, 1);
    setToday("2025-04-02");
    for (const id of [second.id, 1]) await api.withdrawReport(office, OFFICER, id);
    const credited = ["fide-fee 400 EUR", "fee-credit -400 EUR", "rating-fee 500 ILS", "fee-credit -500 ILS"];
    expect((await lines(office)).sort()).toEqual(credited.sort());
    expect((await api.getStatement(office, "Rooks")).entries.at(-1).date).toBe(isoDay("2025-04-02"));
    expect(await api.listUnbilled(office)).toEqual([]);
  });

  it("has each licence once, with the club that the member had", async () => {
    const { office, importPlayers } = await newOffice(database);
    await importPlayers("id,licensed_until\n1,2025-06-30");
    await price(office, "licence", "10");
    const renew = () => importPlayers("id,licensed_until\n1,2026-06-30\n2,2025-12-13");
    await renew();
    await renew();
    await api.editMember(office, OFFICER, "2", { licensedUntil: isoDay("2025-12-31") });
    await price(office, "licence", "20");
    const two = ["licence-fee 1000 EUR", "licence-fee 1000 EUR"];
    expect(await lines(office)).toEqual(two);

    await importPlayers(
      "id,name,club,licensed_until\n1,Alma Arden,Rooks,2025-06-30\n2,Boris Belk,Rooks,2027\n9,Ida Ito,Bishops,2025",
    );
    expect(await lines(office)).toEqual(["licence-fee 1000 EUR", "licence-fee 2000 EUR"]);
    expect((await api.undoImport(office, OFFICER)).removed).toMatchObject([{ id: "9" }]);
    expect(await lines(office)).toEqual(two);

    await importPlayers("id,name,club,licensed_until\n8,B. Belk,Knights,2025-12-31");
    expect(await lines(office, "Knights")).toEqual(["licence-fee 2000 EUR"]);
    await api.mergeMembers(office, OFFICER, "2", "8");
    await api.editMember(office, OFFICER, "1", { club: "Knights" }, { from: isoDay("2025-03-10") });
    await api.anonymiseMember(office, OFFICER, "2");
    expect([await lines(office), await lines(office, "Knights")]).toEqual([two, []]);
    expect(JSON.stringify(await api.getStatement(office, "Rooks"))).not.toContain("Belk");
    await price(office, "licence", "1", { correction: true });
    expect(await lines(office)).toEqual(Array(3).fill("licence-fee 100 EUR"));
  });

  it("has appeals' fees, their refunds and payments, and follows a merge of clubs", async () => {
    const { office, add, publish } = await newOffice(database);
    await add(reportCsv("Spring", "2025-03-02", ["1 3 1-0"]));
    await publish("2025-07-01");
    expect(await api.usesStatements(office)).toBe(false);
    const claim = { claim: "Wrong", evidence: "A scoresheet" };
    await api.fileAppeal(office, OFFICER, { ...claim, player: "1", club: "Rooks" });
    await api.fileAppeal(office, OFFICER, { ...claim, player: "3", club: "Knights" });
    await api.decideAppeal(office, OFFICER, 1, { outcome: "upheld", ground: "office-error" });
    await api.recordPayment(office, OFFICER, "Knights", { amount: "29.9" });
    expect(await refusal(api.recordPayment(office, OFFICER, "Knights", { amount: "29,90" }))).toBe(
      "statement.paid-already",
    );
    expect(await refusal(api.reversePayment(office, OFFICER, "Rooks", 1))).toBe("statement.unknown-payment");
    expect(await lines(office)).toEqual(["appeal-fee 3000 EUR", "appeal-refund -3000 EUR"]);
    await api.mergeClubs(office, OFFICER, "Rooks", "Knights");
    await api.anonymiseMember(office, OFFICER, "3");
    expect(await api.listBalances(office)).toEqual([
      { id: 1, club: "Rooks", balances: [{ currency: "EUR", cents: 10 }] },
    ]);
    expect((await api.reversePayment(office, OFFICER, "Rooks", 1)).balances).toEqual([
      { currency: "EUR", cents: 3000 },
    ]);
    expect(await refusal(api.reversePayment(office, OFFICER, "Rooks", 1))).toBe("statement.unknown-payment");
  });
});

it("guesses no amount and no currency", async () => {
  const { office } = await newOffice("sqlite");
  const pay = (amount, currency) => refusal(api.recordPayment(office, OFFICER, "Rooks", { amount, currency }));
  for (const amount of ["1,234", "1.234,50", "1e3", "0", "", "ten", "99999999"])
    expect(await pay(amount, "EUR"), amount).toBe("statement.bad-amount");
  for (const currency of [undefined, "€", "EUT"]) expect(await pay("1", currency)).toBe("statement.bad-currency");
});

it("is read and kept in a terminal", async () => {
  const { address } = await newOffice("sqlite");
  const run = (...args) => ratebookOn("2025-03-10", ...args, "--db", address);
  await run("tariff", "set", "licence", "12.50", "--currency", "PLN");
  await run("players", "edit", "1", "--set", "licensed_until=2025-12-31");
  expect((await run("clubs", "pay", "rooks", "10", "--note", "=1+1")).out).toContain("Balance: 2.50 PLN");
  expect(JSON.parse((await run("clubs", "statement", "Rooks", "--format", "json")).out)).toMatchObject({
    club: "Rooks",
    balances: [{ currency: "PLN", cents: 250 }],
    entries: [
      { date: "2025-03-10", kind: "licence-fee", cents: 1250, player: "1" },
      { kind: "payment", cents: -1000, balance: 250, what: { message: "Payment 1: =1+1" } },
    ],
  });
  expect((await run("clubs", "statement", "Rooks", "--format", "csv")).out).toContain(",-10,2.5,PLN");
});

it("has the appeals of a released office, whose tournaments are on its calendar", async () => {
  const office = await open(releasedOffice());
  const appeals = (await api.listAppeals(office)).filter(({ fee }) => fee !== null);
  expect(appeals.length).toBeGreaterThan(0);
  for (const { id, club } of appeals) {
    const fee = { kind: "appeal-fee", reference: id, cents: 3000, currency: "EUR" };
    expect((await api.getStatement(office, club)).entries).toContainEqual(expect.objectContaining(fee));
  }
  const { tournaments } = await api.listTournaments(office, { kind: "tournaments" });
  const { registrations } = await api.listCalendar(office, { when: "all" });
  expect(registrations.map(({ name, state }) => [name, state === "reported"]).sort()).toEqual(
    tournaments.map(({ name, phase }) => [name, phase === "finished"]).sort(),
  );
  expect(await api.getCalendarPolicy(office)).toBeNull();
});

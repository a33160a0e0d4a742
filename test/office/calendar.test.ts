import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { ratebookOn } from "../support/cli.js";
import { DATABASES, newOffice, OFFICER, refusal, reportCsv } from "./support.js";

const DESK = api.atTerminal(OFFICER);
const ROOKS = { ...DESK, id: 7, role: "club", club: "Rooks" };
const KNIGHTS = { ...ROOKS, id: 8, club: "Knights" };

const register = (office, name, start, more = {}, who = DESK) =>
  api.registerEvent(office, who, { name, start: isoDay(start), ...more });
const reminders = async (office) => (await api.getDesk(office)).reminders.map(({ kind, id }) => `${kind} ${id}`);
const eventsOf = async (office, id) => (await api.getRegistration(office, id)).events.map((event) => event.id);

describe.each(DATABASES)("the calendar on %s", (database) => {
  it("recognises a report where that is plain, and leaves the rest to people", async () => {
    const { office, add, replace } = await newOffice(database);
    await register(office, "Spring Open", "2025-03-01", { end: isoDay("2025-03-02"), club: "rooks" });
    await register(office, "Friday", "2025-02-07");
    await register(office, "Friday", "2025-02-14");
    await add(reportCsv("SPRING OPEN", "2025-03-02", ["1 3 1-0"]));
    await add(reportCsv("Friday", "2024-02-14", ["2 4 1-0"]));
    expect([await eventsOf(office, 1), await eventsOf(office, 3)]).toEqual([[1], []]);
    await replace(2, reportCsv("Friday", "2025-02-14", ["2 4 1-0"]), { from: "officer", anyway: true });
    expect([await eventsOf(office, 2), await eventsOf(office, 3)]).toEqual([[], [2]]);

    await api.attachReport(office, OFFICER, 1, null);
    await replace(1, reportCsv("Spring Open", "2025-03-02", ["1 3 0-1"]), { from: "officer" });
    expect(await eventsOf(office, 1)).toEqual([]);
    const { eventId } = await add(reportCsv("Rooks’ Cup", "2025-03-01", ["1 2 1-0"]), { registration: 1 });
    expect(await api.getRegistrationOf(office, eventId)).toMatchObject({ id: 1, club: "Rooks", state: "reported" });
    await api.withdrawReport(office, OFFICER, eventId);
    expect(await api.getRegistration(office, 1)).toMatchObject({ state: "registered" });
  });

  it("has a tournament that is run here once, with the club that registered it", async () => {
    const { office } = await newOffice(database);
    await api.setCalendarMode(office, OFFICER, "required");
    await register(office, "Evening", "2025-03-10", {}, ROOKS);
    const settings = { start: isoDay("2025-03-10"), format: { system: "round-robin" } };
    const id = await api.announceTournament(office, DESK, { ...settings, name: "evening" });
    await api.announceTournament(office, DESK, { ...settings, name: "Other" });
    const entries = ["1", "2"].map((member) => ({ do: "enter", member }));
    await api.runTournament(
      office,
      DESK,
      id,
      ...entries,
      { do: "pair" },
      { do: "result", round: 1, board: 1, result: "1-0" },
    );
    await api.finishAndFile(office, DESK, id);
    expect((await api.listCalendar(office, { when: "all" })).registrations).toMatchObject([
      { name: "evening", club: "Rooks", tournament: id, state: "reported" },
      { name: "Other", club: null, state: "registered" },
    ]);
    expect(await reminders(office)).toEqual([]);
    expect(await refusal(api.amendRegistration(office, DESK, 2, { name: "Else" }))).toBe("calendar.run-here");
  });
});

it("refuses an entry twice, a mistyped year, and another organiser's change", async () => {
  const { office, add } = await newOffice("sqlite");
  expect(await refusal(register(office, "Cup", "2025-04-01", {}, ROOKS))).toBe("calendar.mode");
  await api.setCalendarMode(office, OFFICER, "optional");
  expect(await register(office, "Cup", "2025-03-10", { club: "Knights" }, ROOKS)).toMatchObject({ club: "Rooks" });
  expect(await refusal(register(office, "cup", "2025-03-10", {}, KNIGHTS))).toBe("calendar.exists");
  expect(await refusal(register(office, "Cup", "2052-04-01", {}, ROOKS))).toBe("calendar.too-far");
  expect(await refusal(register(office, "Cup", "2024-04-01", {}, ROOKS))).toBe("calendar.is-over");
  expect(await refusal(api.amendRegistration(office, KNIGHTS, 1, { cancelled: true }))).toBe("calendar.not-yours");
  await add(reportCsv("Cup", "2025-03-10", ["1 2 1-0"]));
  expect(await refusal(api.amendRegistration(office, ROOKS, 1, { cancelled: true }))).toBe("calendar.not-yours");
});

describe("the desk", () => {
  it("shows notice of less than ten days under the Israeli rules, until it is accepted", async () => {
    const { office } = await newOffice("sqlite", { rules: "il-icf" });
    await register(office, "In time", "2025-03-20");
    await register(office, "Late", "2025-03-19");
    expect(await reminders(office)).toEqual(["notice 2"]);
    await api.amendRegistration(office, DESK, 2, { excused: true });
    expect(await reminders(office)).toEqual([]);
  });

  it("shows a Polish report as overdue three months after the end, or one after the results", async () => {
    const { office, setToday } = await newOffice("sqlite", { rules: "pl-kszgk" });
    await register(office, "Cup", "2024-01-01", { end: isoDay("2024-12-10"), club: "Rooks" });
    expect(await reminders(office)).toEqual([]);
    const { reportDue } = await api.amendRegistration(office, DESK, 1, { announced: isoDay("2025-01-05") });
    expect([formatDay(reportDue.day), await reminders(office)]).toEqual(["2025-02-05", ["overdue 1"]]);
    await api.amendRegistration(office, DESK, 1, { announced: null });
    setToday("2025-03-11");
    expect(await reminders(office)).toEqual(["overdue 1"]);
    expect([await api.listReminders(office, ROOKS), await api.listReminders(office, KNIGHTS)]).toMatchObject([
      [{ id: 1 }],
      [],
    ]);
    await api.amendRegistration(office, DESK, 1, { cancelled: true });
    expect(await reminders(office)).toEqual([]);
  });

  it("names a report with no registration only where one is required, and rates it all the same", async () => {
    const { office, add, publish, ratings } = await newOffice("sqlite");
    await add(reportCsv("Before", "2025-02-01", ["2 4 1-0"]));
    await add(reportCsv("Cup", "2025-03-02", ["1 3 1-0"]));
    await add(reportCsv("Alps", "2025-03-03", ["2 3 1-0"], { abroad: "yes" }));
    expect(await reminders(office)).toEqual([]);
    await api.setCalendarMode(office, OFFICER, "required", isoDay("2025-03-01"));
    expect(await reminders(office)).toEqual(["unregistered 2"]);
    await publish("2025-07-01");
    expect((await ratings())[1]).toBeGreaterThan(1500);
    await register(office, "Cup", "2025-03-02");
    expect([await reminders(office), await api.listsToRevise(office, undefined)]).toEqual([[], []]);
  });
});

it("is kept in a terminal", async () => {
  const { address } = await newOffice("sqlite", { rules: "il-icf" });
  const run = (...args) => ratebookOn("2025-03-10", ...args, "--db", address);
  expect((await run("calendar", "add", "Cup", "--start", "2025-03-12", "--club", "rooks")).err).toContain("2025-03-02");
  expect((await run("desk")).out).toContain("Cup should have been registered by 2025-03-02 (article 6).");
  await run("calendar", "edit", "1", "--city", "Haifa", "--cancelled");
  await run("calendar", "edit", "1", "--end", "2025-03-13");
  expect(JSON.parse((await run("calendar", "list", "--format", "json")).out)).toMatchObject([
    { name: "Cup", start: "2025-03-12", end: "2025-03-13", club: "Rooks", city: "Haifa", state: "cancelled" },
  ]);
  expect((await run("calendar", "mode", "required")).out).toContain("from 2025-03-10");
});

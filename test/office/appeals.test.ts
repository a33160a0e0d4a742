import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { DATABASES, newOffice, OFFICER, refusal, reportCsv } from "./support.js";

const match = (...results) =>
  reportCsv(
    "Match",
    "2025-03-02",
    results.map((result) => `1 2 ${result}`),
  );
const APPEAL = { player: "1", club: "rooks", claim: "She won", evidence: "Scoresheets" };

async function published(database, options) {
  const desk = await newOffice(database, options);
  await desk.add(match("0-1", "0-1", "0-1"));
  await desk.publish(options ? "2026-01-01" : "2025-07-01");
  return { ...desk, file: (fields) => api.fileAppeal(desk.office, OFFICER, { ...APPEAL, ...fields }) };
}

describe.each(DATABASES)("appeals on %s", (database) => {
  it("takes a Greek appeal only from the club, in time, and with evidence", async () => {
    const { file, setToday } = await published(database);
    expect(await refusal(file({ club: "Knights" }))).toBe("office.appeal-needs-own-club");
    expect(await file({ evidence: " " })).toMatchObject({ state: "dismissed", refund: { returned: false } });
    setToday("2025-08-01");
    expect(await file()).toMatchObject({
      state: "open",
      fee: { amount: 30, currency: "EUR" },
      contested: 1455,
      refund: null,
    });
    setToday("2025-08-02");
    expect(await refusal(file())).toBe("office.appeal-late");
  });

  it("refuses a claim that is open already, and takes another of the same member", async () => {
    const { file } = await published(database);
    await file();
    expect(await refusal(file())).toBe("office.appeal-repeated");
    expect(await file({ claim: "She drew the second" })).toMatchObject({ id: 2, state: "open" });
  });

  it.each([
    ["other", ["1-0", "1-0", "0-1"], 1515, false, "6.4"],
    ["other", ["1-0", "1-0", "1/2-1/2"], 1530, true, "6.4.3"],
    ["office-error", ["1/2-1/2", "0-1", "0-1"], 1470, true, "6.4.2"],
    ["organiser-error", ["1-0", "1-0", "1-0"], 1545, false, "6.5"],
  ])("settles the fee of one upheld for %s with %j", async (ground, results, rating, returned, article) => {
    const { file, office, replace, revise } = await published(database);
    await file();
    expect((await api.decideAppeal(office, OFFICER, 1, { outcome: "upheld", ground })).correction).toBeNull();
    expect((await api.getDesk(office)).appeals.length).toBe(1);
    await replace(1, match(...results));
    await revise(ground === "other" && !returned ? { appeals: [1] } : {});
    expect(await api.getAppeal(office, 1)).toMatchObject({
      correction: { edition: 2, rating },
      refund: { returned, why: { article } },
    });
    expect((await api.getDesk(office)).appeals).toEqual([]);
  });

  it("is tied to its own correction, and not to one that happens to move the member", async () => {
    const { file, office, replace, revise, setToday } = await published(database);
    await file();
    await api.decideAppeal(office, OFFICER, 1, { outcome: "upheld" });
    await api.enterDecision(office, OFFICER, { kind: "points", player: "1", value: "2", date: isoDay("2025-03-02") });
    await revise();
    expect((await api.getDesk(office)).appeals).toMatchObject([{ correction: null, refund: null }]);

    setToday("2025-07-20");
    await replace(1, match("1-0", "1-0", "1-0"));
    await revise();
    expect(await api.getAppeal(office, 1)).toMatchObject({
      correction: { edition: 3, before: 1457, rating: 1547 },
      refund: { returned: true, why: { article: "6.4.3", values: { gain: 90 } }, date: isoDay("2025-07-20") },
    });
    expect(await refusal(api.nameCorrection(office, OFFICER, 1, 1))).toBe("office.appeal-not-by-edition");
    expect(await api.nameCorrection(office, OFFICER, 1, 2)).toMatchObject({ refund: { returned: false } });
  });

  it.each([false, true])(
    "waits on the desk after an unnamed change to the member's games (forward: %s)",
    async (forward) => {
      const { add, file, office, revise } = await published(database);
      await file();
      await api.decideAppeal(office, OFFICER, 1, { outcome: "upheld" });
      await add(reportCsv("Late", "2025-04-02", ["1 3 1-0"]), { history: true });
      await revise({ forward });
      const moved = { edition: forward ? null : 2, before: 1455 };
      expect((await api.getDesk(office)).appeals).toMatchObject([{ correction: null, moved, refund: null }]);
      const confirmed = await api.nameCorrection(office, OFFICER, 1);
      expect(confirmed).toMatchObject({ correction: moved, moved: null, refund: { returned: false } });
      expect(await api.nameCorrection(office, OFFICER, 1)).toEqual(confirmed);
      expect((await api.getDesk(office)).appeals).toEqual([]);
    },
  );

  it("is put right by a correction that is carried forward, or by none if the officer says so", async () => {
    const { file, office, replace, revise } = await published(database);
    await file();
    await replace(1, match("1/2-1/2", "0-1", "0-1"));
    await revise({ appeals: [] });
    expect((await api.getAppeal(office, 1)).correction).toBeNull();
    await replace(1, match("1-0", "1-0", "1-0"));
    await revise({ forward: true });
    expect(await api.decideAppeal(office, OFFICER, 1, { outcome: "upheld" })).toMatchObject({
      correction: { edition: null, before: 1470, rating: 1545 },
      refund: { returned: true },
    });
  });

  it("takes a Polish case through two instances, with no fee", async () => {
    const { file, office } = await published(database, { rules: "pl-kszgk" });
    const decide = () => api.decideAppeal(office, OFFICER, 1, { outcome: "rejected" });
    const escalate = () => api.escalateAppeal(office, OFFICER, 1);
    expect(await file({ club: undefined, evidence: undefined })).toMatchObject({
      state: "open",
      fee: null,
      instance: { code: "instance.rating-team" },
    });
    expect(await refusal(escalate())).toBe("office.appeal-undecided");
    await decide();
    expect(await refusal(decide())).toBe("office.appeal-decided");
    expect(await escalate()).toMatchObject({ state: "open", instance: { code: "instance.board" } });
    expect(await decide()).toMatchObject({ state: "rejected", canEscalate: false, refund: null });
    expect(await refusal(escalate())).toBe("office.appeal-final");
  });
});

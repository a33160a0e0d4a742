import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { refusal } from "../office/support.js";
import { ARBITER, newClub, OFFICER } from "./support.js";

const PLAYERS = `id,name,sex,category,rating
1,Adam Arski,m,Kc,2200
2,Bolek Belski,m,Kc,2150
3,Cezary Corski,m,Ic,2000`;

/** A section of three, whose games end in 2025, 2026 and 2027. */
async function playSection(prepare) {
  const club = await newClub("sqlite", { rules: "pl-kszgk", players: PLAYERS, today: "2025-03-01" });
  const section = await club.start(["1", "2", "3"], { system: "round-robin" }, { correspondence: true });
  await prepare?.(club, section);
  await section.step({ do: "pair" });
  for (const [round, day] of [
    [3, "2025-11-20"],
    [1, "2026-06-05"],
    [2, "2027-02-10"],
  ]) {
    if (round !== 3) await club.publish(`${day.slice(0, 4)}-01-01`);
    club.setToday(formatDay(isoDay(day) + 3));
    await section.step({ do: "result", round, board: 1, result: "1-0", date: isoDay(day) });
  }
  await section.finish();
  await club.publish("2028-01-01");
  const games = [];
  for (const year of [2026, 2027, 2028]) {
    const { rows } = await api.getList(club.office, { on: isoDay(`${year}-01-01`) });
    games.push(rows.reduce((sum, row) => sum + row.games, 0) / 2);
  }
  const event = await api.getEvent(club.office, (await section.view()).outcome.report);
  return {
    games,
    toRevise: await club.revise(),
    dates: event.games.map(({ date }) => formatDay(date)).sort(),
    end: formatDay(event.details.end),
  };
}

describe("a correspondence section", () => {
  const dated = { toRevise: [], dates: ["2025-11-20", "2026-06-05", "2027-02-10"], end: "2027-02-10" };

  it("is rated whole on the list of the year in which it ends", async () => {
    expect(await playSection()).toEqual({ games: [0, 0, 3], ...dated });
  });

  it("is rated year by year once an officer says so", async () => {
    const mark = async ({ office }, { id, step }) => {
      const marking = { do: "settings", settings: { asItGoes: true } };
      expect(await refusal(step(marking))).toBe("running.officers-only");
      await api.runTournament(office, OFFICER, id, marking);
    };
    expect(await playSection(mark)).toEqual({ games: [1, 1, 1], ...dated });
  });

  it("starts all its games at once, and takes for each a day since then", async () => {
    const club = await newClub("sqlite");
    const section = await club.start(
      ["1", "2", "3", "4"],
      { system: "round-robin", cycles: 2 },
      { correspondence: true },
    );
    const { rounds } = await section.step({ do: "pair" });
    expect(rounds.map(({ date, boards }) => `${formatDay(date)} ${boards.length}`)).toEqual(
      Array(6).fill("2025-03-10 2"),
    );
    club.setToday("2025-08-01");
    const result = (date) =>
      section.step({ do: "result", round: 5, board: 2, result: "0-1", date: date && isoDay(date) });
    const endedOn = async (date) => formatDay((await result(date)).rounds[4].boards[1].date);
    expect([await refusal(result("2025-03-09")), await refusal(result("2025-08-02"))]).toEqual([
      "match.before-start",
      "running.ends-in-future",
    ]);
    expect([await endedOn(), await endedOn("2025-07-04"), await endedOn()]).toEqual([
      "2025-08-01",
      "2025-07-04",
      "2025-07-04",
    ]);
    const left = (await section.step({ do: "withdraw", player: 1 })).rounds.flatMap(({ boards }) => boards);
    expect(left.filter(({ white, black, result }) => result === "*" && [white, black].includes(1))).toEqual([]);
    const swiss = { name: "Open", start: club.office.today(), format: { system: "swiss" }, correspondence: true };
    expect(await refusal(api.announceTournament(club.office, ARBITER, swiss))).toBe("tournament.not-by-correspondence");
  });
});

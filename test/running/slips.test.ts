import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import { parseTimeControl } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { groupStandings, standingsOf } from "../../src/tournaments/index.js";
import { refusal } from "../office/support.js";
import { newClub, OFFICER, PLAYERS, TODAY } from "./support.js";

const dates = ({ details, rounds }) => [details.start, ...rounds.map(({ date }) => date), details.end].map(formatDay);

describe("an event's new ratings", () => {
  const figuresOf = async (club, event, member) => {
    const rows = await api.getNewRatings(club.office, await event.view());
    return rows.find(({ id }) => id === member);
  };

  it("are its own, and a promotion is announced by the event that earned it", async () => {
    const club = await newClub("sqlite");
    const [first, second] = [await club.match(["1", "2"], { name: "A" }), await club.match(["1", "3"], { name: "B" })];
    await first.finish();
    await second.finish();
    // 1495 + 16 + 0.04 × (1450 − 1495), then 1509 + 16 + 0.04 × (1400 − 1509)
    expect([await figuresOf(club, first, "1"), await figuresOf(club, second, "1")]).toMatchObject([
      { previous: 1495, rating: 1509, change: 14, previousCategory: "3N", category: "2N", withOthers: false },
      { previous: 1509, rating: 1521, change: 12, previousCategory: null, category: "2N", withOthers: false },
    ]);
  });

  it.each(["club", "us-chess"])("follow one another on one day under %s", async (rules) => {
    const club = await newClub("sqlite", { rules });
    const timeControl = parseTimeControl("90+30", "minutes");
    const events = [];
    const afterEach = [];
    for (const [name, opponent] of [
      ["A", "2"],
      ["B", "3"],
      ["C", "4"],
    ]) {
      const event = await club.start(["1", opponent], { system: "round-robin" }, { name, timeControl });
      await event.play();
      await event.finish();
      events.push(event);
      afterEach.push((await club.ratings())[1]);
    }
    const figures = await Promise.all(events.map((event) => figuresOf(club, event, "1")));
    expect(figures).toMatchObject(
      afterEach.map((rating, at) => ({ previous: afterEach[at - 1] ?? 1495, rating, withOthers: false })),
    );
  });

  it("are unmoved by a forfeit between two of the day's games", async () => {
    const club = await newClub("sqlite");
    const [first, last] = [await club.match(["1", "2"], { name: "A" }), await club.match(["1", "3"], { name: "C" })];
    const between = await club.start(["1", "4"], { system: "match", games: 1 }, { name: "B" });
    await between.play("+/-");
    for (const event of [first, between, last]) await event.finish();
    expect(await figuresOf(club, between, "1")).toMatchObject({ previous: 1509, change: 0, previousCategory: null });
  });

  it("say so where the rulebook rates a period's events as one", async () => {
    const club = await newClub("sqlite", { rules: "club", settings: { period: "month" } });
    const [first, second] = [await club.match(["1", "2"], { name: "A" }), await club.match(["1", "3"], { name: "B" })];
    await first.finish();
    await second.finish();
    await club.publish("2025-04-01");
    expect([await figuresOf(club, first, "1"), await figuresOf(club, first, "2")]).toMatchObject([
      { withOthers: true },
      { withOthers: false },
    ]);
  });
});

describe("a round's date", () => {
  it("is corrected with the results kept, and the event's end follows", async () => {
    const club = await newClub("sqlite");
    const event = await club.start(["1", "2"], { system: "match", games: 2 });
    await event.play("1-0", "2052-03-10");
    await event.play("0-1");
    expect(await refusal(event.finish())).toBe("running.ends-in-future");
    const date = (round) => ({ do: "date", round, date: isoDay(TODAY) });
    expect(await refusal(event.step(date(2)))).toBe("tournament.rounds-out-of-order");
    expect(dates(await event.step(date(1), date(2)))).toEqual([TODAY, TODAY, TODAY, TODAY]);
    await event.finish();
    expect(await event.outcome()).toBe(`rated ${TODAY} running.outcome.rated`);
  });

  it("stays within an event that is entered after its day, unless another is meant", async () => {
    const club = await newClub("sqlite");
    const event = await club.start(["1", "2"], { system: "match", games: 2 }, { start: isoDay("2025-03-01") });
    await event.play();
    expect(dates((await event.view()).tournament)).toEqual(["2025-03-01", "2025-03-01", "2025-03-01"]);
    const later = { do: "pair", date: isoDay(TODAY), keepDates: true };
    expect(await refusal(event.step(later))).toBe("running.stretches");
    expect(dates(await event.step({ ...later, anyway: true })).at(-1)).toBe(TODAY);
  });
});

describe("a result from a page", () => {
  it("replaces another only when that is meant", async () => {
    const club = await newClub("sqlite");
    const event = await club.match(["1", "2"]);
    const tap = { do: "result", round: 1, board: 1, was: "1-0", result: "0-1" };
    expect(await refusal(event.step(tap))).toBe("running.overwrites");
    expect((await event.step({ ...tap, anyway: true })).rounds[0].boards[0].result).toBe("0-1");

    const id = await api.challengeMember(club.office, OFFICER, { challenger: "3", challenged: "4" });
    const enter = (was, result) => api.runChallenge(club.office, OFFICER, id, { do: "result", was, result });
    await enter("*", "1-0");
    expect(await refusal(enter("1-0", "0-1"))).toBe("running.overwrites");
  });
});

it("leaves out of the final standings of groups the games that the groups don't count", async () => {
  const club = await newClub("sqlite");
  const event = await club.start(["1", "2", "3", "4", "5", "6"], { system: "groups", groups: 1, qualifiers: 2 });
  await event.play();
  await event.step({ do: "withdraw", player: 6 });
  for (let round = 2; round <= 5; round++) {
    const { boards } = (await event.step({ do: "pair" })).rounds.at(-1);
    const open = boards.flatMap(({ result }, index) => (result === "*" ? index + 1 : []));
    await event.step(...open.map((board) => ({ do: "result", round, board, result: "1/2-1/2" })));
  }
  await event.play("1/2-1/2");
  const { tournament } = await event.view();
  const pointsOf = ({ rows }) => Object.fromEntries(rows.map(({ player, points }) => [player.key, points]));
  expect(pointsOf(groupStandings(tournament)[0])).toEqual({ 1: 2, 2: 2.5, 3: 2.5, 4: 1.5, 5: 1.5, 6: 0 });
  expect(pointsOf(standingsOf(tournament))).toEqual({ 1: 2, 2: 3, 3: 3, 4: 1.5, 5: 1.5, 6: 0 });
});

it("tells namesakes apart by club and id", async () => {
  const club = await newClub("sqlite", { players: `${PLAYERS}\n7,Boris Belk,2009,m,Knights,1100` });
  const { tournament, clubs } = await (await club.start(["1", "2", "7"])).view();
  expect(api.namesakesApart(tournament, clubs).players.map(({ name }) => name)).toEqual([
    "Alma Arden",
    "Boris Belk (Rooks, 2)",
    "Boris Belk (Knights, 7)",
  ]);
});

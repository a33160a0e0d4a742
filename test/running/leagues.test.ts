import { describe, expect, it } from "vitest";
import { addDays, formatDay, isoDay } from "../../src/chess/index.js";
import { pick, seededChance } from "../../src/cli/demo/people.js";
import { parseTimeControl } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { playerScores } from "../../src/tournaments/index.js";
import { DATABASES, dump, newOffice, refusal } from "../office/support.js";
import { captain, card, divisionOf, newLeague, PLAYERS, START } from "./league.js";
import { account, OFFICER } from "./support.js";

const [ROOKS, KNIGHTS] = [captain("Rooks"), captain("Knights")];
const FIRST = { round: 1, number: 1 };
const SECOND = { round: 2, number: 1 };
const WON = card(FIRST, "11 1-0 21", "12 1/2-1/2 22");

async function begin(clubs, { database = "sqlite", rules = "club", ...fields } = {}) {
  const settings = rules === "club" ? { period: "month" } : {};
  const desk = await newOffice(database, { rules, settings, players: PLAYERS, today: START });
  const divisions = await newLeague(desk.office, clubs, fields);
  const [division] = divisions;
  const gamesOn = async (list) => {
    const { rows } = await api.getList(desk.office, { on: isoDay(list) });
    return Object.fromEntries(rows.filter(({ games }) => games > 0).map(({ id, games }) => [id, games]));
  };
  const waiting = async (runner) =>
    (await api.listWaitingMatches(desk.office, runner)).map(({ to, round }) => `${to} ${round}`);
  const states = async () => (await division.view()).fixtures.map(({ state }) => state);
  return { ...desk, ...division, divisions, gamesOn, waiting, states };
}

describe.each(DATABASES)("a league on %s", (database) => {
  it("files each match once the other captain confirms it, on the list of its time", async () => {
    const league = await begin(undefined, { database });
    expect([await league.waiting(ROOKS), await league.waiting(OFFICER)]).toEqual([["enter 1"], []]);
    await league.by(ROOKS, WON);
    expect([await league.waiting(ROOKS), await league.waiting(KNIGHTS)]).toEqual([[], ["confirm 1"]]);
    expect([(await league.view()).outcome, await league.table()]).toEqual([null, ["Rooks 0 0", "Knights 0 0"]]);
    expect(await refusal(league.by(ROOKS, { do: "confirm", ...FIRST }))).toBe("match.own-card");
    await league.by(KNIGHTS, { do: "confirm", ...FIRST });
    expect(await league.table()).toEqual(["Rooks 2 1.5", "Knights 0 0.5"]);

    await league.by(KNIGHTS, { do: "postpone", ...SECOND, date: null });
    await league.publish("2025-04-01");
    expect([await league.states(), await league.waiting(ROOKS)]).toEqual([["played", "postponed"], []]);
    league.setToday("2025-04-20");
    await league.by(ROOKS, { do: "postpone", ...SECOND, date: isoDay("2025-04-19") });
    await league.by(KNIGHTS, card(SECOND, "21 1-0 11", "23 1-0 13"));
    await league.by(ROOKS, { do: "confirm", ...SECOND });
    await api.finishAndFile(league.office, OFFICER, league.id);
    await league.publish("2025-05-01");
    expect([await league.gamesOn("2025-04-01"), await league.gamesOn("2025-05-01")]).toEqual([
      { 11: 1, 12: 1, 21: 1, 22: 1 },
      { 11: 1, 13: 1, 21: 1, 23: 1 },
    ]);
    expect(await league.revise()).toEqual([]);
    expect(formatDay((await league.view()).tournament.details.end)).toBe("2025-04-19");
  });

  it("keeps only the versions of its report that a list or a correction needs", async () => {
    const league = await begin([["Rooks", "Knights", "Bishops", "Pawns"]], { database });
    const { fixtures, tournament } = await league.view();
    const seat = (team, board) => tournament.teams.find(({ key }) => key === team).roster[board];
    const play = ({ round, number, match, date }, result = "1-0") => {
      const boards = [0, 1].map((board) => ({ home: seat(match.home, board), away: seat(match.away, board), result }));
      league.setToday(formatDay(Math.max(date, league.office.today())));
      return league.step({ do: "card", round, number, boards });
    };
    const kept = async () => {
      const { uploads, reports, events, crosstables } = await dump(league.office);
      return [uploads, reports, events, crosstables].map(({ length }) => length);
    };
    for (const fixture of fixtures.slice(0, 6)) await play(fixture);
    expect(await kept()).toEqual([1, 1, 1, 2]);
    await league.publish("2025-04-01");
    const published = () => api.factsOfEdition(league.office, { on: isoDay("2025-04-01") });
    const before = await published();
    for (const fixture of fixtures.slice(6, 10)) await play(fixture);
    expect(await kept()).toEqual([1, 1, 2, 3]);
    await play(fixtures[9], "0-1");
    expect(await kept()).toEqual([2, 2, 3, 5]);
    expect([await published(), await league.revise()]).toEqual([before, []]);
    await league.publish("2025-05-01");
    expect((await league.gamesOn("2025-05-01"))[11]).toBe(2);
  });

  it("starts the next season with its teams promoted and relegated", async () => {
    const league = await begin(
      [
        ["Rooks", "Knights"],
        ["Bishops", "Pawns", "Queens"],
      ],
      { database, cycles: 1 },
    );
    const { office, divisions } = league;
    const next = (anyway) =>
      api.startNextSeason(office, OFFICER, 1, { name: "Next", start: isoDay("2026-03-01"), anyway });
    await league.step(WON);
    await divisions[1].step({ do: "withdraw-team", team: (await divisions[1].view()).tournament.teams[2].key });
    await divisions[1].step({ do: "card", ...(await divisions[1].place("Bishops", "Pawns")), forfeit: "-/+" });
    await league.importPlayers("id,name,left\n13,Corvin Rook,2025-12-31");
    expect(await refusal(next())).toBe("league.unfinished,league.unfinished");

    const season = await api.getSeason(office, await next(true));
    const teamsOf = async ({ id }) =>
      (await divisionOf(office, id).view()).tournament.teams.map(({ name, roster }) => `${name} ${roster.length}`);
    expect(await Promise.all(season.divisions.map(teamsOf))).toEqual([
      ["Rooks 2", "Pawns 3"],
      ["Knights 3", "Bishops 3"],
    ]);
    const { teams, tournament, asItGoes } = await divisionOf(office, season.divisions[0].id).view();
    expect([[...teams.values()].map(({ captain }) => captain.id), tournament.details.name, asItGoes]).toEqual([
      ["11", "41"],
      "Next – Division 1",
      true,
    ]);
    expect(await refusal(next(true))).toBe("league.has-next");

    const [from, to] = season.divisions.map(({ id }) => id);
    await api.moveTeam(office, OFFICER, season.id, { from, to, team: tournament.teams[1].key });
    expect(await Promise.all(season.divisions.map(teamsOf))).toEqual([
      ["Rooks 2"],
      ["Knights 3", "Bishops 3", "Pawns 3"],
    ]);
  });
});

describe("a match card", () => {
  it("is the business of its two teams, their clubs and the controller", async () => {
    const league = await begin([["Rooks", "Knights"]]);
    for (const stranger of [captain("Pawns"), account(9, "arbiter"), account(9, "club", { club: "Pawns" })]) {
      expect(await refusal(league.by(stranger, WON))).toBe("team.not-yours");
      expect(await api.getMatchFile(league.office, stranger, league.id, FIRST)).toBeNull();
    }
    const deduction = { do: "adjust", adjustment: { key: 5, matchPoints: -2 } };
    expect(await refusal(league.by(ROOKS, deduction))).toBe("running.not-yours");
    await league.by(account(9, "club", { club: "Rooks" }), WON);
    expect(await refusal(league.by(KNIGHTS, WON))).toBe("match.card-waits");
    expect(await refusal(league.by(ROOKS, { do: "roster", team: 1, order: [3, 2] }))).toBe("team.roster-fixed");
    await league.by(KNIGHTS, { do: "confirm", ...FIRST });
    expect(await refusal(league.by(ROOKS, WON))).toBe("match.has-result");
  });

  it.each([
    [card(FIRST, "11 1-0 21"), "match.boards"],
    [card(FIRST, "11 1-0 21", "11 1-0 22"), "match.twice"],
    [card(FIRST, "11 1-0 21", "12 * 22"), "match.incomplete"],
    [{ ...WON, date: isoDay("2052-03-01") }, "running.ends-in-future"],
    [{ ...WON, date: isoDay("2024-03-01") }, "match.before-start"],
    [{ do: "postpone", ...FIRST, date: isoDay("2052-03-01") }, "match.after-end"],
    [card(FIRST, "21 1-0 11", "22 1-0 12"), "match.sides-swapped"],
    [card(SECOND, "21 1-0 11", "22 1-0 12"), "match.earlier-open"],
    [card(FIRST, "12 1-0 21", "11 1-0 22"), "match.out-of-order"],
    [card(FIRST, "11 1-0 21", "51 1-0 22"), "match.off-roster,match.other-club"],
    [card(FIRST, "11 1-0 21", "31 1-0 22"), "match.off-roster,match.other-club,match.two-teams"],
    [card(FIRST, "11 1-0 21", "23 1-0 22"), "match.off-roster,match.other-club,match.two-teams"],
  ])("is checked: %#", async (step, codes) => {
    const league = await begin([
      ["Rooks", "Knights"],
      ["Bishops", "Pawns"],
    ]);
    const before = await league.view();
    expect(await refusal(league.by(ROOKS, step))).toBe(codes);
    expect(await league.view()).toEqual(before);
  });

  it("costs a team the same points for the same reason only on confirmation", async () => {
    const league = await begin();
    const deduction = { do: "adjust", adjustment: { key: 1, matchPoints: -1, note: "Late" } };
    await league.step(deduction);
    expect(await refusal(league.step(deduction))).toBe("team.deducted-already");
    await league.step({ ...deduction, anyway: true });
    expect(await league.table()).toEqual(["Knights 0 0", "Rooks -2 0"]);
  });

  it("is to be played again when its team comes back, unless it was forfeited before", async () => {
    const league = await begin();
    await league.step({ do: "card", ...FIRST, forfeit: "-/+" }, { do: "withdraw-team", team: 1 });
    expect(await league.states()).toEqual(["forfeited", "forfeited"]);
    await league.step({ do: "reinstate-team", team: 1 });
    expect(await league.states()).toEqual(["forfeited", "scheduled"]);
  });

  it("names a former member, and a member without a licence", async () => {
    const league = await begin();
    await league.importPlayers("id,name,left,licensed_until\n12,Belk Rook,2025-02-01,\n11,Arden Rook,,2025-12-31");
    expect(await refusal(league.by(ROOKS, WON))).toBe("match.not-a-member,licence.missing");
  });

  it("counts with an irregular line-up, until the controller rules; the games are rated as they ended", async () => {
    const league = await begin();
    const swapped = card(FIRST, "12 1-0 21", "11 1-0 22");
    await league.by(ROOKS, { ...swapped, anyway: true });
    await league.by(KNIGHTS, { do: "confirm", ...FIRST });
    expect([await league.waiting(OFFICER), await league.table()]).toEqual([["rule 1"], ["Rooks 2 2", "Knights 0 0"]]);
    const boards = [{ ...swapped.boards[0], ruled: "-/+" }, swapped.boards[1]];
    await league.step(
      { ...swapped, boards, anyway: true },
      { do: "adjust", adjustment: { key: 1, matchPoints: -1, note: "Board order" } },
    );
    expect([await league.waiting(OFFICER), await league.table()]).toEqual([[], ["Knights 1 1", "Rooks 0 1"]]);
    await league.publish("2025-04-01");
    expect((await league.ratings())[12]).toBeGreaterThan(1800);
  });

  it("that is disputed counts for nothing until it is corrected or ruled on", async () => {
    const league = await begin();
    await league.by(ROOKS, WON);
    const dispute = { do: "dispute", ...FIRST, objection: "Board 2 was\nours" };
    await league.by(KNIGHTS, dispute);
    expect([await league.states(), await league.waiting(OFFICER)]).toEqual([["disputed", "scheduled"], ["rule 1"]]);
    expect(JSON.stringify(await league.view())).not.toContain("Board 2");
    expect((await api.getMatchFile(league.office, ROOKS, league.id, FIRST)).card.objection).toBe("Board 2 was ours");
    await league.by(ROOKS, card(FIRST, "11 1-0 21", "12 0-1 22"));
    expect(await league.waiting(KNIGHTS)).toEqual(["confirm 1"]);
    expect(await refusal(league.step({ do: "take-back", all: true }))).toBe("match.cards-lost");
    await league.by(KNIGHTS, dispute);
    await league.step({ do: "confirm", ...FIRST });
    expect(await league.table()).toEqual(["Rooks 1 1", "Knights 1 1"]);
  });

  it("is corrected on the list that rated it, and can be cleared", async () => {
    const league = await begin();
    await league.step(WON);
    await league.publish("2025-04-01");
    await league.step(card(FIRST, "11 0-1 21", "- 1-0 22"));
    expect([await league.revise(), await league.gamesOn("2025-04-01")]).toEqual([["2025-04-01 2"], { 11: 1, 21: 1 }]);
    expect(await league.table()).toEqual(["Knights 2 2", "Rooks 0 0"]);
    await league.step({ do: "card", ...FIRST });
    expect([await league.revise(), await league.gamesOn("2025-04-01")]).toEqual([["2025-04-01 3"], {}]);
    await league.step({ ...WON, date: isoDay("2025-04-01") });
    await league.publish("2025-05-01");
    expect([await league.revise(), await league.gamesOn("2025-05-01")]).toEqual([[], { 11: 1, 12: 1, 21: 1, 22: 1 }]);
  });
});

it.each(["il-icf", "it-lot", "fide", "gr-eso"])(
  "rates a league as it goes under %s, every game once",
  async (rules) => {
    const timeControl = parseTimeControl("90+30", "minutes");
    const league = await begin(undefined, { rules, timeControl, end: isoDay("2025-12-20") });
    await league.step(WON);
    league.setToday("2025-09-10");
    await league.step({ ...card(SECOND, "21 1-0 11", "22 1-0 12"), date: isoDay("2025-09-10") });
    const { lists } = await api.getEvent(league.office, (await league.view()).outcome.report);
    expect(lists).toHaveLength(2);
    await league.publish(formatDay(lists[1].list));
    for (const { list } of lists) expect(await league.gamesOn(formatDay(list))).toEqual({ 11: 1, 12: 1, 21: 1, 22: 1 });
  },
);

it("runs a team Swiss, which is filed when it ends", async () => {
  const { office, publish } = await newOffice("sqlite", {
    rules: "club",
    settings: { period: "month" },
    players: PLAYERS,
    today: START,
  });
  const terms = { format: { system: "swiss", rounds: 2 }, teamPlay: { colours: ["white", "black"] } };
  const event = divisionOf(
    office,
    await api.announceTournament(office, OFFICER, { name: "Cup", start: isoDay(START), ...terms }),
  );
  for (const club of ["Rooks", "Knights", "Bishops"]) await event.enter(club);
  for (const round of [1, 2]) {
    const { rounds, teams } = await event.step({ do: "pair" });
    const [home, away] = ["home", "away"].map(
      (side) => teams.find(({ key }) => key === rounds.at(-1).matches[0][side]).roster,
    );
    const boards = [0, 1].map((board) => ({ home: home[board], away: away[board], result: "1-0" }));
    if (round === 1) expect(await refusal(event.step({ do: "pair" }))).toBe("tournament.matches-open");
    await event.step({ do: "card", round, number: 1, boards });
  }
  expect((await event.view()).outcome).toBeNull();
  await api.finishAndFile(office, OFFICER, event.id);
  await publish("2025-04-01");
  expect((await api.getList(office, {})).rows.reduce((sum, { games }) => sum + games, 0)).toBe(8);
});

it("moves a round and those after it for a break, and leaves a played match on its day", async () => {
  const league = await begin([["Rooks", "Knights", "Bishops", "Pawns"]], { cycles: 1 });
  await league.step(card(await league.place("Rooks", "Pawns"), "11 1-0 41", "12 1-0 42"));
  const move = { do: "date", round: 1, date: isoDay("2025-03-22") };
  expect(await refusal(league.step(move))).toBe("tournament.rounds-out-of-order");
  await league.step({ ...move, along: true });
  expect((await league.view()).fixtures.map(({ date }) => formatDay(date).slice(5))).toEqual([
    "03-01",
    "03-22",
    "04-05",
    "04-05",
    "04-19",
    "04-19",
  ]);
});

it("needs a time control where the rulebook does", async () => {
  expect(await refusal(begin(undefined, { rules: "il-icf" }))).toBe("league.needs-time-control");
});

it("is finished with a card under review only if that is meant", async () => {
  const league = await begin(undefined, { cycles: 1 });
  await league.by(ROOKS, { ...card(FIRST, "12 1-0 21", "11 1-0 22"), anyway: true });
  await league.by(KNIGHTS, { do: "confirm", ...FIRST });
  expect(await refusal(api.finishAndFile(league.office, OFFICER, league.id))).toBe("match.unruled");
  await api.finishAndFile(league.office, OFFICER, league.id, { anyway: true });
  expect((await league.view()).fixtures).toMatchObject([{ state: "played", isQueried: false }]);
});

it.each([1, 2, 3])("rates every game of a careless season once, whatever the order of its steps: %i", async (seed) => {
  const chance = seededChance(seed * 7919);
  const league = await begin([["Rooks", "Knights", "Bishops"]]);
  const lists = [];
  for (let turn = 0; turn < 24; turn++) {
    const today = addDays(isoDay(START), 4 * turn);
    league.setToday(formatDay(today));
    const list = `${formatDay(today).slice(0, 8)}01`;
    if (list > (lists.at(-1) ?? START)) {
      await league.revise();
      await league.publish(list);
      lists.push(list);
    }
    const { fixtures, tournament } = await league.view();
    const { round, number, match, state } = pick(fixtures, chance);
    const [home, away] = [match.home, match.away].map((key) => tournament.teams.find((team) => team.key === key));
    const lineUp = ({ roster }) => roster.toSpliced(Math.floor(3 * chance()), 1);
    const [homes, aways] = [lineUp(home), lineUp(away)];
    const boards = homes.map((player, board) => ({
      home: player,
      away: chance() < 0.1 ? null : aways[board],
      result: pick(["1-0", "1/2-1/2", "0-1", "+/-"], chance),
    }));
    const entry = { do: "card", round, number, boards, anyway: true };
    if (state === "unconfirmed") await league.by(captain(away.name), { do: "confirm", round, number });
    else if (state === "scheduled") await league.by(captain(home.name), entry);
    else
      await league.step(
        pick([entry, entry, { ...entry, boards: [], forfeit: "+/-" }, { ...entry, boards: [] }], chance),
      );
  }
  await league.revise();
  await league.publish("2025-07-01");
  const rated = {};
  for (const list of [...lists, "2025-07-01"])
    for (const [id, games] of Object.entries(await league.gamesOn(list))) rated[id] = (rated[id] ?? 0) + games;
  const scores = playerScores((await league.view()).tournament);
  expect(scores.length).toBeGreaterThan(3);
  expect(rated).toEqual(Object.fromEntries(scores.map(({ player, games }) => [player.id, games])));
});

// Seasons of a careless federation. The model knows which games were really played: each carries its own number as
// its board, which nothing in the office reads. RATEBOOK_TEST_SEASONS=20 plays that many under each rulebook.
import { describe, expect, it } from "vitest";
import { randomNumbers } from "../../bench/federation.js";
import { readBundle, verifyBundle } from "../../src/analysis/index.js";
import {
  accepted,
  addDays,
  createEntrant,
  createEvent,
  formatDay,
  Games,
  hasErrors,
  isoDay,
} from "../../src/chess/index.js";
import { joinReports, matchEvents } from "../../src/identity/index.js";
import * as api from "../../src/office/index.js";
import { Replay } from "../../src/rating/index.js";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { DATABASES, digest, newOffice, OFFICER } from "./support.js";

const SEASONS = Number(process.env.RATEBOOK_TEST_SEASONS ?? 1);
const STEPS = 45;
const FIRST_DAY = isoDay("2025-09-01");
const MEMBERS = Array.from({ length: 14 }, (_, index) => String(index + 1));
/** The register has member 1 a second time under this id, until the two are merged. */
const DOUBLE = "101";
const GUEST = "Xenia Zorn";
const PLAYERS = `id,name,born,rating\n${[...MEMBERS, DOUBLE].map((id, index) => `${id},Player ${"ABCDEFGHIJKLMNO"[index].repeat(5)},1980,${1500 + 20 * index}`).join("\n")}`;
const RESULTS = ["1-0", "1/2-1/2", "0-1"];
const SECONDS = { "fide-rapid": 900, "fide-blitz": 240, "us-chess-quick": 900, "us-chess-blitz": 300 };

/** Weekend events, and leagues in which one game is postponed. */
function inventSeason({ below, pick, shuffled }) {
  let tag = 0;
  return Array.from({ length: 5 }, (_, index) => {
    const isLeague = index % 2 === 0;
    const start = addDays(FIRST_DAY, 25 * index + below(20));
    const [stray, ...others] = shuffled(MEMBERS);
    const field = shuffled([...others.slice(0, 9), GUEST]);
    const games = Array.from({ length: isLeague ? 6 : 3 }).flatMap((_, round) => {
      const order = [field[0], ...field.slice(1 + round), ...field.slice(1, 1 + round)];
      const date = addDays(start, round * (isLeague ? 21 : 1));
      return [0, 1, 2, 3, 4].map((seat) => ({
        tag: ++tag,
        round: round + 1,
        due: date,
        date,
        white: order[seat],
        black: order[9 - seat],
        result: pick(RESULTS),
      }));
    });
    if (isLeague) games[5 + below(5)].date += 30;
    const habits = { isDated: below(3) > 0, statesEnd: !isLeague || below(2) === 0 };
    return {
      name: `Event ${index}`,
      isLeague,
      start,
      end: games.at(-1).date,
      games,
      stray,
      misread: games[below(10)],
      ...habits,
      files: [],
      given: new Set(),
    };
  });
}

/** What an arbiter sends: some of the games, with at most one kind of fault. */
function fileOf(real, games, today, seconds, fault = null, heading = {}) {
  const shift = fault === "dates" ? -2 : 0;
  const names = [];
  const entrant = (player) => {
    const name = fault === "double" && player === "1" ? DOUBLE : player;
    return names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
  };
  const rows = games.map((game) => {
    const isMisread = game === real.misread;
    const result = fault === "result" && isMisread ? RESULTS.find((other) => other !== game.result) : game.result;
    return {
      board: game.tag,
      round: game.round,
      date: real.isDated ? addDays(game.date > today ? game.due : game.date, shift) : null,
      white: entrant(fault === "player" && isMisread ? real.stray : game.white),
      black: entrant(game.black),
      result: game.date > today ? "*" : result,
    };
  });
  const last = Math.max(...games.map(({ date, due }) => (date > today ? due : date)));
  const event = createEvent({
    name: fault === "name" ? `The ${real.name}` : real.name,
    start: addDays(real.start, shift),
    end: addDays(real.statesEnd ? real.end : last, shift),
    timeControl: { text: "any", stages: [{ moves: null, seconds, increment: 0 }] },
    entrants: names.map((name) => createEntrant(name === GUEST ? { name, rating: 1700 } : { id: name })),
    games: Games.of(rows),
    file: `${real.name} ${real.files.length}`,
    ...heading,
  });
  return { file: { name: event.file, bytes: Buffer.from(event.file) }, events: [event], fault };
}

const playedIn = ({ games }) => [...games].filter(({ result }) => result !== "*");
const tagsOf = (event) => playedIn(event).map(({ board }) => board);

async function play(database, rulebook, seed) {
  const random = randomNumbers(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const season = inventSeason({ below, pick, shuffled });
  const seconds = SECONDS[rulebook.id] ?? 7200;
  let today = FIRST_DAY;
  const desk = await newOffice(database, {
    rules: rulebook.id,
    players: PLAYERS,
    today: formatDay(today),
    opening: addDays(today, -3),
  });
  const { office } = desk;
  const eventOfReport = new Map();
  const frozen = new Map();
  const story = [];
  let isMerged = false;
  let publishedOn = new Map();

  const running = () => season.filter(({ start }) => start <= today);
  const soFar = (real) => real.games.filter(({ due }) => due <= today);
  const reportsOf = async (real, state) =>
    (await api.listReports(office, { state })).reports.filter(({ id }) => eventOfReport.get(id) === real);
  const faultFor = (real) =>
    pick([
      null,
      null,
      null,
      "result",
      "player",
      "double",
      "name",
      today >= real.end && !real.isLeague ? "dates" : null,
    ]);

  async function deliver(real, submission, options = {}) {
    real.files.push(submission);
    real.mayMove ||= submission.fault === "dates";
    for (const tag of tagsOf(submission.events[0])) real.given.add(tag);
    const sender = { id: 1, name: "sender", role: options.role ?? pick(["officer", "arbiter"]) };
    const [{ id, state, is }] = await api.sendReports(office, sender, [submission], { why: "test", ...options });
    expect(eventOfReport.get(id) ?? real, "a report stays with its own event").toBe(real);
    eventOfReport.set(id, real);
    return `${real.name} ${tagsOf(submission.events[0])} ${submission.fault}: report ${id}, ${is}, ${state}`;
  }

  const sendAll = (real) => deliver(real, fileOf(real, soFar(real), today, seconds, faultFor(real)));
  const sendAgain = (real) => real.files.length > 0 && deliver(real, pick(real.files));
  function sendNew(real) {
    const games = soFar(real).filter(({ tag }) => !real.given.has(tag));
    return games.length > 0 && deliver(real, fileOf(real, games, today, seconds, pick([null, "result"])));
  }
  function sendRound(real) {
    const { round, due } = pick(soFar(real));
    const games = real.games.filter((game) => game.round === round && game.date === due);
    return (
      real.isLeague &&
      deliver(real, fileOf(real, games, today, seconds, "round", { name: `Round ${round}`, start: due, end: due }))
    );
  }
  async function sendCorrection(real, fault = faultFor(real), role = undefined) {
    const report = pick(await reportsOf(real, "accepted"));
    return (
      report &&
      deliver(real, fileOf(real, soFar(real), today, seconds, fault), { corrects: report.id, anyway: true, role })
    );
  }

  /** The officer knows which event each report is of, and may take either's word. */
  async function settleOne() {
    const [{ id } = {}] = (await api.listReports(office, { state: "held" })).reports;
    if (!id) return false;
    const { open, replaces, partOf } = await api.getReportFile(office, id);
    const alike = open.flatMap((point) => (point.kind === "duplicate" ? point.report : []));
    const own = alike.filter((other) => eventOfReport.get(other) === eventOfReport.get(id));
    const [first, ...others] = [...[replaces ?? partOf ?? []].flat(), ...own];
    const corrects = replaces !== null || (partOf === undefined && below(2) === 0);
    const answer =
      own.length === 0 ? {} : corrects ? { replaces: first, partOf: others } : { partOf: [first, ...others] };
    const confirm = ["correction", "undated", ...(own.length === 0 && alike.length > 0 ? ["duplicate"] : [])];
    const { receipt } = await desk.settle(id, { ...answer, confirm, strangers: "guests" });
    return `${id} ${JSON.stringify(answer)}: ${receipt.state}`;
  }
  async function correctGame(real) {
    const report = pick(await reportsOf(real, "accepted"));
    const games = report ? (await api.getEvent(office, report.id)).games : [];
    const game = games.findIndex(({ board, result }) => board === real.misread.tag && result !== "*");
    if (game < 0) return false;
    await desk.settle(report.id, {
      games: [{ game, ...(({ white, black, result }) => ({ white, black, result }))(real.misread) }],
    });
    return real.name;
  }
  async function withdrawAndResend(real) {
    const report = pick(await reportsOf(real, "accepted"));
    if (!report) return false;
    await api.withdrawReport(office, OFFICER, report.id);
    real.mayMove = true;
    return `${report.id}; ${await deliver(real, fileOf(real, soFar(real), today, seconds))}`;
  }
  async function mark(real) {
    const report = pick(await reportsOf(real, "accepted"));
    return report && real.isLeague && !!(await desk.settle(report.id, { asItGoes: true }));
  }
  async function merge() {
    if (isMerged) return false;
    isMerged = await api.mergeMembers(office, OFFICER, "1", DOUBLE).then(
      () => true,
      (cause) => expect(cause.message).toBe("office.merge-clash") ?? false,
    );
    return isMerged === true;
  }

  async function contentOf({ list, number }) {
    const { edition, rows } = await api.getList(office, { on: list, edition: number });
    return digest([edition, rows.map(({ id, rating, games }) => [id, rating, games]).sort()]);
  }
  async function publish() {
    const forward = below(3) === 0;
    await api.reviseLists(office, OFFICER, { forward });
    await api.publishLists(office, OFFICER, { through: today, anyway: true });
    for (const edition of await api.listEditions(office)) {
      const key = `${edition.list} ${edition.number}`;
      if (!frozen.has(key)) frozen.set(key, await contentOf(edition));
    }
    return forward ? "forward" : "revised";
  }

  async function counted() {
    const { facts, ...options } = await api.factsOfPool(office);
    const replay = new Replay(rulebook, facts, options);
    const lists = replay.listsOfEvents();
    const games = facts.events.flatMap(({ event, players }, index) => {
      const who = (entrant) => facts.players[players[entrant]]?.id ?? GUEST;
      return playedIn(event).map(({ board, white, black, result }) => ({
        tag: board,
        white: who(white),
        black: who(black),
        result,
        list: lists[index],
      }));
    });
    return { games, replay, facts };
  }
  async function check() {
    const { games } = await counted();
    const listOf = new Map(games.map(({ tag, list }) => [tag, list]));
    expect(games.length, "no game counts twice").toBe(listOf.size);
    const waiting = new Set();
    for (const { id } of (await api.listReports(office, { state: "held" })).reports)
      for (const tag of tagsOf(await api.getEvent(office, id))) waiting.add(tag);
    const { lastList } = await api.getPool(office);
    for (const { given, mayMove } of season) {
      expect(
        [...given].filter((tag) => !listOf.has(tag) && !waiting.has(tag)),
        "no game is lost",
      ).toEqual([]);
      const moved = [...given].filter((tag) => publishedOn.has(tag) && publishedOn.get(tag) !== listOf.get(tag));
      if (!mayMove) expect(moved, "no game leaves a published list").toEqual([]);
    }
    publishedOn = new Map([...listOf].filter(([, list]) => lastList !== null && list <= lastList));
  }
  async function checkLive(player) {
    const [{ course, last }, alone] = [await api.explainLive(office, player), await api.previewRating(office, player)];
    const { list, rating, games } = alone.explanation;
    expect(last, "the live rating is what a replay of its own gives").toMatchObject({ list, rating, games });
    if (course[0]?.steps.every(({ code }) => code !== "step.awaits-revision") ?? true)
      expect(last).toEqual(alone.explanation);
  }
  async function step(action, ...args) {
    const outcome = await action(...args);
    if (outcome) story.push(`${formatDay(today)} ${action.name} ${outcome}`);
    if (outcome) await check();
    return outcome;
  }
  function wait(days) {
    today = addDays(today, days);
    desk.setToday(formatDay(today));
  }

  try {
    const sendings = [
      sendAll,
      sendAll,
      sendAll,
      sendNew,
      sendNew,
      sendRound,
      sendAgain,
      sendCorrection,
      sendCorrection,
    ];
    const actions = [...sendings, correctGame, withdrawAndResend, mark, merge, publish, publish];
    wait(20);
    for (let count = 0; count < STEPS; count++) {
      wait(below(10));
      await step(pick(actions), pick(running()));
      while (below(4) > 0 && (await step(settleOne)));
      await checkLive(MEMBERS[count % MEMBERS.length]);
    }

    // In the end every event is reported rightly, and all of it is settled.
    wait(Math.max(0, ...season.map(({ end }) => end + 1 - today)));
    const settleAll = async () => {
      for (let count = 0; await step(settleOne); count++) expect(count, "settling comes to an end").toBeLessThan(100);
    };
    await settleAll();
    for (const real of season) {
      if (!(await step(sendCorrection, real, null, "officer")))
        await deliver(real, fileOf(real, real.games, today, seconds));
      await settleAll();
    }
    await step(publish);
  } catch (cause) {
    throw new Error(`Seed ${seed}, after:\n${story.join("\n")}`, { cause });
  }

  const truth = season.flatMap(({ games }) =>
    games.map(({ tag, white, black, result }) => ({ tag, white, black, result })),
  );
  const { games, replay, facts } = await counted();
  expect(
    games.sort((a, b) => a.tag - b.tag),
    story.join("\n"),
  ).toMatchObject(truth);
  const explained = [];
  const player = facts.players.findIndex(({ id }) => id === "2");
  for (const list of [...new Set(games.map((game) => game.list))].sort((a, b) => a - b)) {
    replay.advanceTo(list, { explains: (index) => index === player });
    explained.push(...replay.explain(player).games.filter(({ kept, score }) => !kept && score !== "*"));
  }
  expect(explained).toHaveLength(truth.filter(({ white, black }) => [white, black].includes("2")).length);

  const editions = await api.listEditions(office);
  for (const edition of editions)
    expect(await contentOf(edition)).toBe(frozen.get(`${edition.list} ${edition.number}`));
  for (const { list, number } of SEASONS > 1 ? editions : shuffled(editions).slice(0, 6)) {
    const { bytes } = accepted(await api.proveEdition(office, { on: list, edition: number }));
    expect(verifyBundle(rulebook, readBundle(bytes))).toEqual([]);
  }

  // `rate` has nobody to ask: it refuses what differs, and has to take all that doesn't.
  for (const { files } of season) {
    for (const some of [files, files.filter(({ fault }) => fault === null)]) {
      const reports = [...new Set(some)].map(({ events }) => events[0]);
      const { value, problems } = joinReports(accepted(matchEvents(reports, facts.players)).events);
      const tags = value.flatMap(({ event }) => tagsOf(event)).sort();
      if (some !== files) expect(hasErrors(problems), JSON.stringify(problems)).toBe(false);
      if (!hasErrors(problems) && !problems.some(({ code }) => code === "identity.echo"))
        expect(tags).toEqual([...new Set(reports.flatMap(tagsOf))].sort());
    }
  }
}

describe.each(DATABASES)("a careless federation on %s", (database) => {
  const rulebooks = database === "sqlite" ? RULEBOOKS : RULEBOOKS.slice(0, 1);
  const seasons = rulebooks.flatMap((rulebook, index) =>
    Array.from({ length: SEASONS }, (_, season) => [rulebook.id, 100 * season + index + 1, rulebook]),
  );
  it.each(seasons)("counts each game once under %s, with seed %i", { timeout: 120_000 }, (_, seed, rulebook) =>
    play(database, rulebook, seed),
  );
});

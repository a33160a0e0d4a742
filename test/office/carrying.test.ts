import { expect, it } from "vitest";
import { randomNumbers } from "../../bench/federation.js";
import { readBundle, verifyBundle } from "../../src/analysis/index.js";
import { addDays, formatDay, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { computeList } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { digest, newOffice, OFFICER, reportCsv } from "./support.js";

const FIRST_DAY = isoDay("2025-01-10");
const STEPS = 60;
const IDS = Array.from({ length: 10 }, (_, at) => `${at + 1}`);
const PLAYERS = ["id,name,rating", ...IDS.map((id) => `${id},Player ${id},${id % 5 ? 1450 + 40 * id : ""}`)].join("\n");

it.each([
  ["gr-eso", 50],
  ["it-lot", 4],
  ["il-icf", 8],
  ["fide", 8],
])("makes each edition of %s follow from the one before, however corrections come out", async (rules, pace) => {
  const random = randomNumbers(pace + rules.length + Number(process.env.RATEBOOK_SEED ?? 0));
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const desk = await newOffice("sqlite", { rules, players: PLAYERS, opening: addDays(FIRST_DAY, -1) });
  const { office } = desk;
  const [events, frozen] = [new Map(), new Map()];
  let today = addDays(FIRST_DAY, 30);

  const contentOf = async ({ list: on, number: edition }) => {
    const { rows } = await api.getList(office, { on, edition });
    return digest([rows, (await api.explainRating(office, "1", { on, edition })).explanation]);
  };

  /** A new edition has today's ratings, and gets to each from what the list before it printed. */
  async function checkNewEditions() {
    expect((await api.previewRevision(office)).lists).toEqual([]);
    for (const edition of await api.listEditions(office)) {
      const { list: on, number } = edition;
      if (frozen.has(`${on} ${number}`)) continue;
      frozen.set(`${on} ${number}`, await contentOf(edition));
      const { facts, ...options } = await api.factsOfPool(office);
      const computed = computeList(findRulebook(rules), facts, { ...options, on });
      const { rows } = await api.getList(office, { on });
      expect(rows).toMatchObject(computed.rows.map(({ id, rating, games, status }) => ({ id, rating, games, status })));
      const before = await api.getList(office, { on: addDays(on, -1) });
      if (computed.date !== on || before.edition.origin !== "computed") continue;
      const printed = new Map(before.rows.map(({ id, rating }) => [id, rating]));
      for (const { id, previous } of rows.filter(({ id }) => printed.has(id)))
        expect(previous, `${formatDay(on)} ${id}`).toBe(printed.get(id));
    }
  }

  const games = () => {
    const [one, ...others] = IDS.toSorted(() => random() - 0.5).slice(0, 4);
    return others.map((other) => `${one} ${other} ${pick(["1-0", "0-1", "1/2-1/2"])}`);
  };
  const add = async (step) => {
    const end = formatDay(addDays(today, -below(random() < 0.3 ? today - FIRST_DAY : 5)));
    const { id } = await desk.add(reportCsv(`Event ${step}`, end, games()), { history: true, distinct: true });
    events.set(id, [`Event ${step}`, end]);
  };
  const replace = async () => {
    const [id, [name, end]] = pick([...events]);
    await desk.replace(id, reportCsv(name, end, games(), { reported: end }), { anyway: true, distinct: true });
  };
  const withdraw = async () => {
    const id = pick([...events.keys()]);
    await api.withdrawReport(office, OFFICER, id);
    events.delete(id);
  };
  const enterLate = (step) => desk.importPlayers(`id,name,rating,registered\n${100 + step},Late ${step},1600,2024`);
  const revise = async () => {
    const { lists } = await api.reviseLists(office, OFFICER);
    for (const { list: on, edition, moves } of lists.filter(({ edition }) => edition > 1))
      expect(await api.getEditionChanges(office, { on, edition })).toEqual(moves);
    await checkNewEditions();
  };
  const forward = () => api.reviseLists(office, OFFICER, { forward: true }).then(checkNewEditions);
  const publish = async () => {
    await pick([forward, forward, revise])();
    await api.publishLists(office, OFFICER, { through: today, anyway: true });
    await checkNewEditions();
  };
  const retract = async () => {
    const { lastList } = await api.getPool(office);
    if (lastList !== null) await api.retractLists(office, OFFICER, { from: addDays(lastList, -below(5 * pace)) });
  };

  const actions = [
    add,
    add,
    add,
    add,
    replace,
    replace,
    withdraw,
    enterLate,
    revise,
    forward,
    publish,
    publish,
    publish,
    retract,
  ];
  for (let step = 0; step < STEPS; step++) {
    today = addDays(today, below(2 * pace));
    desk.setToday(formatDay(today));
    await (events.size < 2 ? add : pick(actions))(step);
  }
  await publish();

  expect((await api.listNotices(office)).some(({ kind }) => kind === "forward")).toBe(true);
  for (const edition of await api.listEditions(office)) {
    expect(await contentOf(edition)).toBe(frozen.get(`${edition.list} ${edition.number}`));
    const { value, problems } = await api.proveEdition(office, api.queryOf(edition));
    const differences = verifyBundle(findRulebook(rules), readBundle(value.bytes));
    expect([...problems, ...differences], `${formatDay(edition.list)} ${edition.number}`).toEqual([]);
  }
});

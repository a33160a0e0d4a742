import { describe, expect, it } from "vitest";
import { randomNumbers } from "../../bench/federation.js";
import {
  addDays,
  createEntrant,
  createEvent,
  createPlayer,
  formatDay,
  Games,
  isoDay,
  Refusal,
} from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { DATABASES, digest, newOffice, OFFICER } from "./support.js";

const FIRST_DAY = isoDay("2025-01-10");
const TIME_CONTROL = { text: "90+30", stages: [{ moves: null, seconds: 5400, increment: 30 }] };
const STEPS = 70;
const NAMES = "Arden Belk Corvin Dunst Eckart Fabry Golub Hinze Ivers Jurak Kolb Lutz Marek Nagy Orlov Pasko".split(
  " ",
);
const PLAYERS = NAMES.map((name, index) =>
  createPlayer({
    id: `${index + 1}`,
    name,
    rating: index % 5 === 4 ? null : 1450 + 45 * index,
    category: "Kc",
    sex: "m",
  }),
);

/** The office's facts as plain objects, with no history and no storage. */
class Model {
  events = new Map();
  mergedInto = new Map();

  person(id) {
    return this.mergedInto.has(id) ? this.person(this.mergedInto.get(id)) : id;
  }

  /** The first rating among a kept record and those merged into it. */
  rating(player) {
    const merged = PLAYERS.filter(({ id }) => this.mergedInto.get(id) === player.id);
    return player.rating ?? merged.map((other) => this.rating(other)).find((rating) => rating !== null) ?? null;
  }

  facts() {
    const players = PLAYERS.filter(({ id }) => !this.mergedInto.has(id)).map((player) => ({
      ...player,
      rating: this.rating(player),
    }));
    const indexOf = ({ id }) => players.findIndex((player) => player.id === this.person(id));
    return {
      players,
      events: Array.from(this.events.values(), (event) => ({ event, players: event.entrants.map(indexOf) })),
      decisions: [],
    };
  }
}

function rowsOn(rules, facts, list, options) {
  const replay = new Replay(findRulebook(rules), facts, options);
  replay.advanceTo(list);
  return replay.rows();
}

async function play(database, rules, daysPerStep, seed) {
  const random = randomNumbers(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const opening = addDays(FIRST_DAY, -1);
  const desk = await newOffice(database, { rules, players: null, opening });
  const { office } = desk;
  await api.importPlayers(office, OFFICER, {
    players: PLAYERS,
    columns: new Set(["name", "rating", "category", "sex"]),
  });
  const model = new Model();
  const frozen = new Map();
  let today = addDays(FIRST_DAY, 30);

  function invent(name, end) {
    const people = new Map(
      Array.from({ length: 6 }, () => pick(PLAYERS)).map((player) => [model.person(player.id), player]),
    );
    const entrants = Array.from(people.values(), ({ id, name }) => createEntrant({ id, name }));
    const pairs = entrants.flatMap((_, white) => entrants.slice(0, white).map((_, black) => ({ white, black })));
    const games = Games.of(
      pairs.map((pair, index) => ({ ...pair, round: index + 1, result: pick(["1-0", "0-1", "1/2-1/2", "+/-"]) })),
    );
    const event = createEvent({
      name,
      start: addDays(end, -2),
      end,
      reported: end,
      timeControl: TIME_CONTROL,
      entrants,
      games,
    });
    return { file: { name, bytes: Buffer.from(name) }, events: [event] };
  }

  /** All that a reader can get of an edition, but for who the members are today. */
  async function contentOf({ list, number }) {
    const query = { on: list, edition: number };
    const { edition, rows } = await api.getList(office, query);
    const explanations = [];
    for (const { id } of rows.filter((_, index) => index % 4 === 0))
      explanations.push((await api.explainRating(office, id, query)).explanation);
    return digest([edition, rows, explanations, await api.getListRemarks(office, query)]);
  }

  async function freeze() {
    for (const edition of await api.listEditions(office)) {
      const key = `${edition.list} ${edition.number}`;
      if (!frozen.has(key)) frozen.set(key, await contentOf(edition));
    }
  }

  async function expectCurrent() {
    for (const list of new Set((await api.listEditions(office)).map((edition) => edition.list))) {
      expect((await api.getList(office, { on: list })).rows, formatDay(list)).toMatchObject(
        rowsOn(rules, model.facts(), list, { opening }),
      );
    }
  }

  const add = async (step) => {
    const submission = invent(`Event ${step}`, addDays(today, -below(random() < 0.3 ? today - FIRST_DAY : 10)));
    const [{ id, state }] = await api.addReports(office, OFFICER, [submission], { from: "officer", distinct: true });
    expect(state).toBe("accepted");
    model.events.set(id, submission.events[0]);
  };
  const replace = async () => {
    const [id, old] = pick([...model.events]);
    const submission = invent(old.name, addDays(old.end, pick([0, 0, -1])));
    await api.replaceReport(office, OFFICER, id, submission, { distinct: true, anyway: true });
    model.events.set(id, submission.events[0]);
  };
  const withdraw = async () => {
    const id = pick([...model.events.keys()]);
    await api.withdrawReport(office, OFFICER, id);
    model.events.delete(id);
  };
  const merge = async () => {
    const people = PLAYERS.map(({ id }) => id).filter((id) => !model.mergedInto.has(id));
    const together = (a, b) =>
      [...model.events.values()].some(({ entrants }) =>
        [a, b].every((id) => entrants.some((entrant) => model.person(entrant.id) === id)),
      );
    const pair = pick(people.flatMap((a) => people.filter((b) => a !== b && !together(a, b)).map((b) => [a, b])));
    if (!pair) return;
    await api.mergeMembers(office, OFFICER, ...pair);
    model.mergedInto.set(pair[1], pair[0]);
  };
  const unmerge = async () => {
    const id = pick([...model.mergedInto.keys()]);
    if (!id) return;
    await api.unmergeMember(office, OFFICER, id);
    model.mergedInto.delete(id);
  };
  const revise = async () => {
    const planned = await api.previewRevision(office);
    expect((await api.reviseLists(office, OFFICER)).lists).toEqual(planned.lists);
    for (const { list, edition, moves } of planned.lists.filter(({ edition }) => edition > 1).slice(0, 2)) {
      expect(moves).not.toEqual([]);
      expect(await api.getEditionChanges(office, { on: list, edition })).toEqual(moves);
    }
    await expectCurrent();
    await freeze();
  };
  const publish = async () => {
    const isStale = (await api.previewRevision(office)).lists.length > 0;
    const refused = await api.publishLists(office, OFFICER, { through: today, anyway: true }).then(
      () => false,
      (cause) => cause instanceof Refusal || cause,
    );
    expect(refused).toBe(isStale);
    if (!isStale) await expectCurrent();
    await freeze();
  };

  for (let step = 0; step < STEPS; step++) {
    today = addDays(today, below(2 * daysPerStep));
    desk.setToday(formatDay(today));
    await (model.events.size < 2
      ? add
      : pick([add, add, add, replace, withdraw, merge, unmerge, publish, publish, revise, revise]))(step);
  }
  await revise();
  await publish();

  const editions = await api.listEditions(office);
  expect(editions.filter(({ number }) => number > 1).length).toBeGreaterThan(0);
  for (const edition of editions) {
    expect(await contentOf(edition)).toBe(frozen.get(`${edition.list} ${edition.number}`));
    const query = { on: edition.list, edition: edition.number };
    const { facts, ...options } = await api.factsOfEdition(office, query);
    expect((await api.getList(office, query)).rows).toMatchObject(rowsOn(rules, facts, edition.list, options));
  }
}

describe.each(DATABASES)("random work on %s", (database) => {
  const runs = [
    ["gr-eso", 20],
    ["it-lot", 2],
    ["il-icf", 3],
    ["fide", 3],
    ["pl-kszgk", 30],
  ];
  it.each(database === "sqlite" ? runs : runs.slice(0, 2))(
    "keeps %s equal to a computation from nothing, and old editions as they were",
    (rules, days) =>
      play(database, rules, days, 7 * days + rules.length + database.length + Number(process.env.RATEBOOK_SEED ?? 0)),
  );
});

// Runs the boundary cases of cases/, whose README gives their form.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseTimeControl } from "../../src/formats/index.js";
import { rated } from "../support/facts.js";

const FOLDER = new URL("cases/", import.meta.url);
const MARKS = { "½": "=", "½-0": "1/2-0" };
const ROW_KEYS = ["rating", "previous", "change", "games", "status", "category", "columns", "notes"];

const mapEntries = (object, change) => Object.fromEntries(Object.entries(object).map(change));
const camelKeys = (fields) =>
  mapEntries(fields, ([key, value]) => [key.replace(/_(.)/g, (_, next) => next.toUpperCase()), value]);
const textOf = (value) => (value == null ? null : String(value));

/** Puts a row's values in the place of each `$name`. */
function filled(part, row) {
  if (Array.isArray(part)) return part.map((item) => filled(item, row));
  if (part && typeof part === "object")
    return mapEntries(part, ([key, value]) => [filled(key, row), filled(value, row)]);
  if (typeof part !== "string") return part;
  return /^\$\w+$/.test(part) ? row[part.slice(1)] : part.replace(/\$(\w+)/g, (_, name) => row[name]);
}

function gamesOf(line) {
  const [, white, black, scores, date] = /^(\S+) v (\S+) (.+?)(?: on (\S+))?$/.exec(line);
  const pair = [white, black].map((name) => name.replace(/[(,]/g, ":").replace(")", "")).join(" ");
  return scores.split(" ").flatMap((score) => {
    const [mark, times = 1] = score.split("×").reverse();
    return Array(Number(times)).fill([pair, MARKS[mark] ?? mark, ...(date ? [date] : [])].join(" "));
  });
}

function eventOf({ games, time_control, ...details }) {
  const timeControl = time_control ? parseTimeControl(time_control, "minutes") : null;
  return { ...camelKeys(details), timeControl, games: [games].flat().flatMap(gamesOf) };
}

function memberOf(member) {
  if (typeof member !== "object") return { rating: member === "unrated" ? null : member };
  return { ...camelKeys(member), updates: member.updates?.map(camelKeys) };
}

function listOf(rules, { usual_event, usual_member }, story) {
  const events = story.events ?? (story.games ? [{ ...story.event, games: story.games }] : []);
  return rated(story.rules ?? rules, {
    players: mapEntries(story.members, ([name, member]) => [name, { ...usual_member, ...memberOf(member) }]),
    events: events.map((event) => eventOf({ ...usual_event, ...event })),
    decisions: story.decisions?.map((decision) => ({ ...decision, value: textOf(decision.value) })),
    settings: mapEntries(story.settings ?? {}, ([name, value]) => [name, textOf(value)]),
    earlierLists: story.earlier_lists,
    opening: story.opening,
    on: story.on,
  });
}

function found(list, name, key) {
  if (ROW_KEYS.includes(key)) return list[name][key];
  if (key === "uncounted") return list.reasons(name);
  const figures = list.explain(name).games.map((game) => game.figures[key.replace("game_", "")]);
  return figures.filter((figure) => figure !== undefined).map(Number);
}

function expectList(list, { list: date = list.date, warnings = list.warnings, ...members }) {
  expect({ date: list.date, warnings: list.warnings }).toEqual({ date, warnings });
  for (const [name, member] of Object.entries(members)) {
    const wanted = typeof member === "object" ? member : memberOf(member);
    expect({ [name]: mapEntries(wanted, ([key]) => [key, found(list, name, key)]) }).toMatchObject({ [name]: wanted });
  }
}

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith(".yaml")))("%s", (name) => {
  const file = parse(readFileSync(new URL(name, FOLDER), "utf8"));
  for (const { article, rule, table: [heads, ...rows] = [[], []], ...story } of file.cases) {
    for (const row of rows) {
      it(`${article}: ${rule} ${JSON.stringify(row)}`, () => {
        expect(row).toHaveLength(heads.length);
        const one = filled(story, Object.fromEntries(heads.map((head, at) => [head, row[at]])));
        expectList(listOf(name.replace(".yaml", ""), file, one), one.expected);
      });
    }
  }
});

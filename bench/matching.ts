import {
  addDays,
  type ChessEvent,
  createEntrant,
  createEvent,
  createPlayer,
  type Entrant,
  Games,
  isoDay,
  type Player,
} from "../src/chess/index.js";
import { findAlikeEvents, findLikelyDuplicatePlayers, Matcher, matchEvents } from "../src/identity/index.js";

const LATIN =
  "ka lo mi ra ten vo zu bel dor fi gan hes ni os pra sul tri wen mü ła che po ry sta dja ek um ber sk wa".split(" ");
const GREEK = "κα λο μι ρα τεν βο ζου μπελ δορ φι γαν χες νι ος πρα σουλ τρι πα θε ξα".split(" ");
const HEBREW = "קל לו מי רא טן בו זו בל דור פי גן חס ני שפ צר".split(" ");

let seed = 1;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function word(syllables: readonly string[], count: number): string {
  const text = Array.from({ length: count }, () => syllables[below(syllables.length)]).join("");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An invented name: one in ten Greek, one in twenty Hebrew, and one in ten with a middle name. */
function inventName(): string {
  const script = below(20);
  const syllables = script > 2 ? LATIN : [HEBREW, GREEK, GREEK][script]!;
  const given = below(10) === 0 ? [word(syllables, 2), word(syllables, 2)] : [word(syllables, 2)];
  return [`${word(syllables, 4)},`, ...given].join(" ");
}

function inventRegister(size: number): Player[] {
  return Array.from({ length: size }, (_, index) =>
    createPlayer({ id: String(100_000 + index), name: inventName(), fideId: String(40_000_000 + index) }),
  );
}

/** In equal parts: national ids, FIDE ids, exact names, respelt names and strangers. */
function inventReport(players: readonly Player[], size: number): Entrant[] {
  return Array.from({ length: size }, (_, index) => {
    const { id, fideId, name } = players[below(players.length)]!;
    const respelt = name.replaceAll("ü", "ue").replaceAll("ł", "l").toUpperCase().split(", ").reverse().join(" ");
    return createEntrant(
      [{ id, name }, { fideId, name }, { name }, { name: respelt }, { name: inventName() }][index % 5]!,
    );
  });
}

function inventEvents(players: readonly Player[], count: number, size: number, rounds: number): ChessEvent[] {
  // A reader makes strings of its own, which cost more to compare than the register's.
  const entrants = players.map(({ id, name }) => createEntrant(JSON.parse(JSON.stringify({ id, name }))));
  const games = Games.of(
    Array.from({ length: (size / 2) * rounds }, (_, game) => {
      const round = 1 + Math.floor(game / (size / 2));
      const white = (game % (size / 2)) * 2;
      return { white, black: (white + 2 * round - 1) % size, round, result: "1-0" as const };
    }),
  );
  return Array.from({ length: count }, (_, index) => {
    const [first, step, start] = [below(players.length), 1 + below(997), addDays(isoDay("2020-01-01"), below(1500))];
    return createEvent({
      name: `Event ${index}`,
      start,
      end: start,
      system: size === 2 ? "challenge" : "swiss",
      entrants: Array.from({ length: size }, (_, seat) => entrants[(first + seat * step) % players.length]!),
      games,
      file: "games.csv",
      line: index + 2,
    });
  });
}

function measure<Result>(what: string, targetMs: number | null, work: () => Result): Result {
  const [cpuBefore, before] = [process.cpuUsage(), performance.now()];
  const result = work();
  const ms = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  const verdict = targetMs === null ? "" : `, target ${targetMs} ms: ${ms <= targetMs ? "met" : "MISSED"}`;
  console.log(`${what}: ${ms.toFixed(0)} ms (CPU ${((user + system) / 1000).toFixed(0)} ms)${verdict}`);
  return result;
}

function benchReport(): void {
  const players = inventRegister(1_000_000);
  const [first, second] = [inventReport(players, 500), inventReport(players, 500)];
  const matcher = new Matcher(players);
  const matchAll = (report: Entrant[]): string[] => report.map((entrant) => matcher.match(entrant).kind);
  const kinds = measure("500 entrants against 1M members, building the indexes", 2000, () => matchAll(first));
  measure("500 more, with the indexes built", 2000, () => matchAll(second));
  const counts = ["player", "guest", "doubtful"].map((kind) => `${kind} ${kinds.filter((k) => k === kind).length}`);
  console.log(`  of the first 500: ${counts.join(", ")}`);
}

function benchFederation(): void {
  const players = inventRegister(100_000);
  const events = inventEvents(players, 20_409, 14, 7);
  const { value } = measure("1M games, matched to 100,000 members", null, () => matchEvents(events, players));
  measure("1M games, with no register", null, () => matchEvents(events, null));
  measure("1M games, searched for duplicates", null, () => findAlikeEvents(value.events));
  const challenges = matchEvents(inventEvents(players, 1_000_000, 2, 1), players).value.events;
  measure("1M challenges, searched for duplicates", null, () => findAlikeEvents(challenges));
  measure("100,000 members, searched for duplicates", null, () => findLikelyDuplicatePlayers(players));

  const matcher = new Matcher(players);
  const queries = Array.from({ length: 1000 }, (_, index) => {
    const { name } = players[below(players.length)]!;
    return [name, name.slice(0, 1 + below(6)), name.slice(2, 7), name.slice(0, 3) + name.slice(4)][index % 4]!;
  });
  measure("building the search index of 100,000 members", null, () => matcher.search("a", 20));
  measure("1,000 searches", 1000, () => queries.map((text) => matcher.search(text, 20)));
}

benchReport();
benchFederation();

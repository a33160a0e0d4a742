// Which events of different files are, or may be, one event. docs/matching.md has the rules.
import { appendTo, type ChessEvent, groupBy, type MatchedEvent } from "../chess/index.js";
import { type Meeting, meetingsOf, Pairing, peopleOf, personKey } from "./same-games.js";
import { eventsSharingGames, isChallenge, SLIP_DAYS } from "./shared-games.js";

/**
 * - `same`: one name and start, and a player in common.
 * - `section`: one name and start, but no player in common.
 * - `overlap`: most games are the same, on the same days.
 * - `slip`: one name, and most games agree but for their dates.
 * - `echo`: the same under two names.
 * - `fringe`: one name and other starts, and some games the same, but too few to say.
 * - `rematch`: challenges of one name and day between the same two, with other results.
 */
export type Kinship = "same" | "section" | "overlap" | "slip" | "echo" | "fringe" | "rematch";

export interface AlikeEvents {
  /** Indexes into the events; `first` is the lower. */
  readonly first: number;
  readonly second: number;
  readonly kinship: Kinship;
}

const LEAST_GAMES_UNDER_TWO_NAMES = 6;

function titleKey({ name }: Pick<ChessEvent, "name">): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The same for events of one name and start. */
export function titleOf(event: Pick<ChessEvent, "name" | "start">): string {
  return `${event.start} ${titleKey(event)}`;
}

export function haveAPlayerInCommon(a: MatchedEvent, b: MatchedEvent): boolean {
  const [ours, theirs] = peopleOf(a, b);
  const known = new Set(ours);
  return theirs.some((person) => known.has(person));
}

function playersIn(games: Iterable<Meeting>): number {
  return new Set([...games].flatMap(({ white, black }) => [white, black])).size;
}

function kinshipByGames(a: MatchedEvent, b: MatchedEvent): Kinship | null {
  const [ours, theirs] = peopleOf(a, b).map((people, at) => meetingsOf(at === 0 ? a : b, people)) as [
    Meeting[],
    Meeting[],
  ];
  const smaller = Math.min(ours.length, theirs.length);
  const gap = Math.max(a.event.start - b.event.end, b.event.start - a.event.end);
  const isNamedAlike = titleKey(a.event) === titleKey(b.event);
  if (gap <= 0) {
    const { twins } = new Pairing(ours, theirs).byDateOrRound().byPlayers(true);
    const isExcerpt = isNamedAlike && playersIn([...ours, ...theirs]) > 2;
    if (2 * twins.size > smaller && (isExcerpt || playersIn(twins.keys()) > 2)) return "overlap";
    // Two players may well meet twice in a day, so only a report of the same results is a copy.
    const agreeing = [...twins].filter(([game, twin]) => game.result === twin.result).length;
    if (playersIn([...ours, ...theirs]) === 2 && 2 * agreeing > Math.max(ours.length, theirs.length)) return "overlap";
  }
  if (gap > SLIP_DAYS || isChallenge(a) || isChallenge(b)) return null;
  const agreeing = new Pairing(ours, theirs).byOutcome().twins.size;
  if (2 * agreeing <= smaller) return null;
  if (isNamedAlike) return "slip";
  return agreeing >= LEAST_GAMES_UNDER_TWO_NAMES ? "echo" : null;
}

function* pairsAcrossFiles(positions: readonly number[], files: readonly unknown[]): Generator<[number, number]> {
  const groups = [...groupBy(positions, (position) => files[position]).values()];
  for (const [at, group] of groups.entries()) {
    for (const other of groups.slice(at + 1).flat()) {
      for (const position of group) yield [Math.min(position, other), Math.max(position, other)];
    }
  }
}

/** The n-th of a file's equal challenges of one day is only ever a copy of another file's n-th. */
function* alikeChallenges(
  events: readonly MatchedEvent[],
  files: readonly unknown[],
  suspects: Iterable<number>,
): Generator<AlikeEvents> {
  const games = new Map<number, Meeting>();
  const meetings = new Map<string, number[]>();
  for (const position of [...suspects].sort((a, b) => a - b)) {
    const matched = events[position]!;
    const people = matched.event.entrants.map((_, entrant) => personKey(matched, entrant));
    games.set(position, meetingsOf(matched, people)[0]!);
    appendTo(meetings, `${matched.event.start} ${games.get(position)!.pair}`, position);
  }
  const named = (first: number, second: number): boolean =>
    titleKey(events[first]!.event) === titleKey(events[second]!.event);
  for (const positions of meetings.values()) {
    const ordinals = new Map<number, string>();
    for (const own of groupBy(positions, (position) => files[position]).values()) {
      for (const [result, alike] of groupBy(own, (position) => games.get(position)!.result)) {
        for (const [nth, position] of alike.entries()) ordinals.set(position, `${result} ${nth}`);
      }
    }
    const lone: number[] = [];
    for (const copies of groupBy(positions, (position) => ordinals.get(position)).values()) {
      if (copies.length === 1) lone.push(copies[0]!);
      for (const [first, second] of pairsAcrossFiles(copies, files)) {
        const rounds = [first, second].map((position) => games.get(position)!.round);
        if (!rounds.includes(null) && rounds[0] !== rounds[1]) continue;
        yield { first, second, kinship: named(first, second) ? "same" : "overlap" };
      }
    }
    for (const [first, second] of pairsAcrossFiles(lone, files))
      if (named(first, second)) yield { first, second, kinship: "rematch" };
  }
}

/** Events of one name that have a game of the same players, day, round and result. */
function* namesakesSharingAGame(events: readonly MatchedEvent[], positions: number[]): Generator<[number, number]> {
  for (const namesakes of groupBy(positions, (at) => titleKey(events[at]!.event)).values()) {
    const firstWith = new Map<string, number>();
    for (const position of namesakes.length > 1 ? namesakes : []) {
      const matched = events[position]!;
      const people = matched.event.entrants.map((_, entrant) => personKey(matched, entrant));
      for (const { pair, date, round, result } of meetingsOf(matched, people)) {
        if (date === null) continue;
        const game = `${pair} ${date} ${round} ${result}`;
        yield [firstWith.get(game) ?? firstWith.set(game, position).get(game)!, position];
      }
    }
  }
}

/** `files` tells each event's file from the others. The events of one file are never one. */
export function findAlikeEvents(
  events: readonly MatchedEvent[],
  files: readonly unknown[] = events.map(({ event }, position) => event.file ?? position),
): AlikeEvents[] {
  if (files.every((file) => file === files[0])) return [];
  const found = new Map<string, AlikeEvents>();
  const add = (alike: AlikeEvents): unknown => found.set(`${alike.first} ${alike.second}`, alike);
  const challenges = new Set<number>();
  const sharing = eventsSharingGames(events, files);
  const others = [...events.keys()].filter((position) => !isChallenge(events[position]!));
  for (const namesakes of groupBy(others, (at) => titleOf(events[at]!.event)).values()) {
    for (const [first, second] of pairsAcrossFiles(namesakes, files)) {
      add({ first, second, kinship: haveAPlayerInCommon(events[first]!, events[second]!) ? "same" : "section" });
    }
  }
  for (const [first, second] of sharing) {
    const [a, b] = [events[first]!, events[second]!];
    if (isChallenge(a) && isChallenge(b)) challenges.add(first).add(second);
    else if (!found.has(`${first} ${second}`)) {
      const kinship = kinshipByGames(a, b);
      if (kinship) add({ first, second, kinship });
    }
  }
  for (const [first, second] of namesakesSharingAGame(events, others)) {
    if (files[first] !== files[second] && !found.has(`${first} ${second}`)) add({ first, second, kinship: "fringe" });
  }
  for (const alike of alikeChallenges(events, files, challenges)) add(alike);
  return [...found.values()].sort((a, b) => a.first - b.first || a.second - b.second);
}

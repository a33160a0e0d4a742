import { compareText, createEntrant, error, HIGHEST_RATING, type Problem, Refusal } from "../../chess/index.js";
import { found, isWholeIn, playerOf, refuseAny, requireOpen, sidesOf, teamOf } from "../checks.js";
import { pairedIn } from "../history.js";
import { type Entry, MOST_PLAYERS, type Participant, type PlayerKey, type Tournament } from "../model.js";
import { systemOf } from "../systems/index.js";
import { withoutMentionOf } from "./options.js";
import { overlay } from "./settings.js";

export type EntryFields = Pick<Entry, "name"> & Partial<Entry>;

/** In the order in which they rank players of one rating (C.04.2, article 2). */
const TITLES = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"];

/** Once this round of a Swiss is paired, a corrected rating moves no pairing number. */
const ROUND_THAT_FIXES_NUMBERS = 4;

export function createParticipant(key: PlayerKey, fields: EntryFields): Participant {
  const { line: _line, ...entry } = createEntrant(fields);
  return {
    ...entry,
    name: entry.name.trim(),
    rating: entry.rating === 0 ? null : entry.rating,
    key,
    withdrawn: false,
    requestedByes: [],
  };
}

function takesLateEntries({ format, teams }: Tournament): boolean {
  return format.system === "swiss" || teams !== undefined;
}

/** The player's key is the new tournament's `lastKey`. Late entries score nothing for missed rounds. */
export function enterPlayer(tournament: Tournament, fields: EntryFields): Tournament {
  requireOpen(tournament);
  const { players, rounds, format } = tournament;
  const player = createParticipant(tournament.lastKey + 1, fields);
  refuseAny(
    found(
      rounds.length > 0 && !takesLateEntries(tournament) && error("entry.too-late"),
      format.system === "challenge" && players.length === 2 && error("challenge.fixed"),
      players.length >= MOST_PLAYERS && error("tournament.too-many-players", { limit: MOST_PLAYERS }),
      ...checkEntry(player, players),
    ),
  );
  // The challenger stays first.
  const entered = format.system === "challenge" ? [...players, player] : withRanked(players, player);
  return { ...tournament, players: entered, lastKey: player.key };
}

export function correctPlayer(tournament: Tournament, key: PlayerKey, fields: Partial<Entry>): Tournament {
  requireOpenEntries(tournament);
  const before = playerOf(tournament, key);
  const { withdrawn, requestedByes } = before;
  const player = { ...createParticipant(key, overlay(before, fields)), withdrawn, requestedByes };
  const others = tournament.players.filter((other) => other !== before);
  const { rounds, format } = tournament;
  const changesSides = rounds.length > 0 && format.system === "scheveningen" && player.team !== before.team;
  refuseAny(found(changesSides && error("tournament.started"), ...checkEntry(player, others)));
  const mayMove = rounds.length < (format.system === "swiss" ? ROUND_THAT_FIXES_NUMBERS : 1);
  const moves = mayMove && compareRank(player, before) !== 0;
  const changed = moves ? { ...tournament, players: withRanked(others, player) } : withPlayer(tournament, player);
  refuseAny(systemOf(changed).checkCorrection?.(tournament, changed) ?? []);
  return changed;
}

/** Before the start, or a late entry who was never paired. Anyone else withdraws. */
export function removePlayer(tournament: Tournament, key: PlayerKey): Tournament {
  requireOpenEntries(tournament);
  const { name } = playerOf(tournament, key);
  const { players, rounds } = tournament;
  if (rounds.some((round) => !takesLateEntries(tournament) || pairedIn(round).has(key))) {
    throw new Refusal(error("entry.has-started", { name }));
  }
  return withoutMentionOf({ ...tournament, players: players.filter((player) => player.key !== key) }, key);
}

/** Gives the pairing numbers in this order, as after a drawing of lots. In a team event they are the teams'. */
export function setPairingNumbers(tournament: Tournament, keys: readonly PlayerKey[]): Tournament {
  requireOpenEntries(tournament);
  const { teams, rounds } = tournament;
  const isEveryoneOnce = keys.length === sidesOf(tournament).length && new Set(keys).size === keys.length;
  refuseAny(found(rounds.length > 0 && error("tournament.started"), !isEveryoneOnce && error("entry.bad-order")));
  if (teams) return { ...tournament, teams: keys.map((key) => teamOf(tournament, key)) };
  return { ...tournament, players: keys.map((key) => playerOf(tournament, key)) };
}

function withPlayer(tournament: Tournament, player: Participant): Tournament {
  return { ...tournament, players: tournament.players.map((other) => (other.key === player.key ? player : other)) };
}

function requireOpenEntries(tournament: Tournament): void {
  requireOpen(tournament);
  if (tournament.format.system === "challenge") throw new Refusal(error("challenge.fixed"));
}

function checkEntry(player: Participant, others: readonly Participant[]): Problem[] {
  const { name, rating } = player;
  const twin = others.find((other) => isSamePerson(player, other));
  return found(
    name === "" && error("entry.needs-name"),
    rating !== null &&
      !isWholeIn(rating, 1, HIGHEST_RATING) &&
      error("entry.bad-rating", { name, highest: HIGHEST_RATING }),
    twin !== undefined && error("entry.twice", { name: twin.name }),
  );
}

/** Namesakes are two people only if their ids say so. */
function isSamePerson(a: Entry, b: Entry): boolean {
  if (a.id !== null && b.id !== null) return a.id === b.id;
  if (a.fideId !== null && b.fideId !== null) return a.fideId === b.fideId;
  return a.name.toLowerCase() === b.name.toLowerCase();
}

function withRanked(players: readonly Participant[], player: Participant): Participant[] {
  const place = players.findIndex((other) => compareRank(player, other) < 0);
  return players.toSpliced(place < 0 ? players.length : place, 0, player);
}

function compareRank(a: Entry, b: Entry): number {
  return (b.rating ?? 0) - (a.rating ?? 0) || titleRank(a) - titleRank(b) || compareText(sortName(a), sortName(b));
}

function titleRank({ title }: Entry): number {
  const rank = TITLES.indexOf(title?.toUpperCase() ?? "");
  return rank < 0 ? TITLES.length : rank;
}

function sortName({ name }: Entry): string {
  return name
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

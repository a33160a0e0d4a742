import { error, type Problem } from "../../chess/index.js";
import { found, missingResults } from "../checks.js";
import type { Contest, GroupsFormat, Participant } from "../model.js";
import type { Standings } from "../standings/table.js";
import { drawBracket, type Seed } from "./draw.js";
import { knockoutRounds, rankByStage, strayGames, TIE_DEFAULTS, TIE_RANGES } from "./knockout.js";
import { allPlayAllStandings, bergerTable, roundsOfCycle } from "./round-robin.js";
import { type Schedule, scheduled } from "./schedule.js";
import type { PairingSystem } from "./system.js";

type Groups = Contest<GroupsFormat>;

const inGroups = scheduled(groupRounds, scheduleOf);
const inKnockout = knockoutRounds((contest: Groups) => drawBracket(qualifiersOf(contest)));

/** The Italian system: all-play-all groups, then a knockout of the best of each. */
export const groups: PairingSystem<GroupsFormat> = {
  defaults: { system: "groups", groups: 2, qualifiers: 2, ...TIE_DEFAULTS },
  ranges: { groups: [1, 32], qualifiers: [1, 8], ...TIE_RANGES },
  defaultTieBreaks: ["DE", "WIN", "SB", "TPN"],
  checkField,
  totalRounds: () => null,
  isOver: inKnockout.isOver,
  obstacles,
  pair: (contest) => (inGroups.isOver(contest) ? inKnockout : inGroups).pair(contest),
  terms: (contest) => (inGroups.isOver(contest) ? inKnockout.terms(contest) : {}),
  breaches: (contest, pairing) => (inGroups.isOver(contest) ? inKnockout : inGroups).breaches(contest, pairing),
  checkCorrection,
  standings,
};

/** Points and games are those that count in the group's table, and those of the knockout. */
function standings(contest: Groups): Standings {
  const tables = groupStandings(contest);
  const inGroup = new Map(tables.flatMap(({ rows }) => rows.map((row) => [row.player.key, row])));
  const knockout = { ...contest, rounds: contest.rounds.slice(groupRounds(contest)) };
  const rows = rankByStage(knockout, (key) => inGroup.get(key)!.rank).rows.map((row) => {
    const { points, games } = inGroup.get(row.player.key)!;
    return { ...row, points: points + row.points, games: games + row.games };
  });
  return { tieBreaks: [], rows, warnings: tables.flatMap(({ warnings }) => warnings) };
}

/** Dealt out by pairing number, to and fro: with three groups, 1 and 6 are in the first, and 3 and 4 in the last. */
function membersOf({ players, format }: Groups): Participant[][] {
  const members = Array.from({ length: format.groups }, (): Participant[] => []);
  for (const [index, player] of players.entries()) {
    const step = index % (2 * format.groups);
    members[Math.min(step, 2 * format.groups - 1 - step)]!.push(player);
  }
  return members;
}

function checkField({ players, format }: Groups): Problem[] {
  const least = format.groups * Math.max(2, format.qualifiers);
  return found(
    players.length < least && error("tournament.groups-too-small", { least, count: players.length }),
    format.groups * format.qualifiers < 2 && error("tournament.too-few-qualifiers"),
  );
}

function groupRounds({ players, format }: Groups): number {
  return roundsOfCycle(Math.ceil(players.length / format.groups));
}

function scheduleOf(contest: Groups): Schedule {
  const tables = membersOf(contest).map((members) => bergerTable(members.map(({ key }) => key)));
  return Array.from({ length: groupRounds(contest) }, (_, round) => tables.flatMap((table) => table[round] ?? []));
}

/** A, B and so on from group 0; after Z, a number. */
export function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode("A".charCodeAt(0) + group) : String(group + 1);
}

/** The table of each group, from the group's games alone. Other systems have none. */
export function groupStandings(contest: Contest): Standings[] {
  const { format } = contest;
  if (format.system !== "groups") return [];
  const played = contest.rounds.slice(0, groupRounds({ ...contest, format }));
  return membersOf({ ...contest, format }).map((players) => {
    const keys = new Set(players.map(({ key }) => key));
    const rounds = played.map((round) => ({ ...round, boards: round.boards.filter(({ white }) => keys.has(white)) }));
    return allPlayAllStandings({ ...contest, players, rounds }, 1);
  });
}

/** Seeded by place in the group, then points for each opponent, then pairing number. Those who left are passed over. */
function qualifiersOf(contest: Groups): Seed[] {
  const drawn = new Set(contest.rounds.flatMap(({ draw }) => draw ?? []));
  const players = contest.players.map((player) => (drawn.has(player.key) ? { ...player, withdrawn: false } : player));
  const qualifiers = groupStandings({ ...contest, players }).flatMap(({ rows }, group) =>
    rows
      .filter(({ player }) => !player.withdrawn)
      .slice(0, contest.format.qualifiers)
      .map(({ player, points }, place) => ({ player, group, place, points, opponents: rows.length - 1 })),
  );
  return qualifiers
    .sort(
      (a, b) =>
        a.place - b.place ||
        b.points * a.opponents - a.points * b.opponents ||
        players.indexOf(a.player) - players.indexOf(b.player),
    )
    .map(({ player, group, place }) => ({ key: player.key, group, place }));
}

function obstacles(contest: Groups): Problem[] {
  if (!inGroups.isOver(contest)) return [];
  if (missingResults(contest).length > 0 || qualifiersOf(contest).length >= 2) return inKnockout.obstacles(contest);
  return [error("tournament.too-few-qualifiers")];
}

/** A correction that only moves a seeding leaves the draw as it is. */
function checkCorrection(before: Groups, after: Groups): Problem[] {
  const round = after.rounds.findIndex(({ draw }) => draw) + 1;
  if (round === 0) return [];
  const qualified = new Set(qualifiersOf(before).map(({ key }) => key));
  const changes = qualifiersOf(after).some(({ key }) => !qualified.has(key));
  return changes ? [error("knockout.correction-changes-qualifiers", { round })] : strayGames(after);
}

import { appendTo, type Message, message, type Player } from "../chess/index.js";
import { birthYearsDiffer, sexesDiffer } from "./evidence.js";
import { bareId, IdIndex, idsDiffer } from "./ids.js";
import { CLOSE, DIFFERENT, likeness, nameOf, SAME } from "./likeness.js";
import { CONSONANTS, SPOKEN } from "./sounds.js";
import { wordsOf } from "./words.js";

export interface LikelyDuplicate {
  /** Indexes into the register; `a` is the lower. */
  readonly a: number;
  readonly b: number;
  readonly evidence: Message[];
}

/** Each row is compared with at most this many earlier ones under each key, to stay linear. */
const NEIGHBOURS = 20;

/** What two rows of one person would have in common, at least one of. */
function keysOf({ name, aliases, born, fideId }: Player): Set<string> {
  const keys = new Set(fideId === null ? [] : [`fide ${bareId(fideId)}`]);
  for (const spelling of [name, ...aliases]) {
    const words = wordsOf(spelling).map(({ plain }) => plain);
    keys.add(`name ${words.map((word) => SPOKEN.of(word)).sort()}`);
    if (born !== null && born.length > 4) for (const word of words) keys.add(`${born} ${CONSONANTS.of(word)}`);
  }
  return keys;
}

function nameLikeness(a: Player, b: Player): number {
  const theirs = [b.name, ...b.aliases].map(nameOf);
  const all = [a.name, ...a.aliases].map(nameOf).flatMap((ours) => theirs.map((name) => likeness(ours, name)));
  return all.reduce<number>((best, next) => Math.max(best, next), 0);
}

function hasName({ name, id }: Player): boolean {
  return name !== "" && (name !== id || /\p{L}/u.test(name));
}

/**
 * Whether a row that has a member's id describes someone else. The less alike the names, the more else has to agree:
 * one slip of the pen is a correction, but a sister has a similar name and another year of birth.
 */
export function isAnotherPerson(member: Player, row: Player): boolean {
  const [bornApart, otherFideId] = [birthYearsDiffer(member.born, row.born), idsDiffer(member.fideId, row.fideId)];
  const disagreements = [bornApart, otherFideId, sexesDiffer(member, row)].filter(Boolean).length;
  const names = member.name === row.name || !hasName(member) || !hasName(row) ? SAME : nameLikeness(member, row);
  if (names === SAME) return disagreements > 1;
  if (disagreements > 0) return true;
  const sameFideId = member.fideId !== null && row.fideId !== null;
  return !(names === CLOSE || sameFideId || (names !== DIFFERENT && member.born !== null && row.born !== null));
}

/** Why the two may be one person; empty if they are not likely to be. */
function evidenceFor(a: Player, b: Player): Message[] {
  const sameFideId = a.fideId !== null && b.fideId !== null && !idsDiffer(a.fideId, b.fideId);
  const bothDated = a.born?.length === 10 && b.born?.length === 10;
  const sameBirthday = bothDated && a.born === b.born;
  const bornApart = bothDated ? !sameBirthday : birthYearsDiffer(a.born, b.born);
  if (!sameFideId && (bornApart || (idsDiffer(a.fideId, b.fideId) && !sameBirthday))) return [];

  const names = nameLikeness(a, b);
  const likely = sameFideId || names === SAME || (names !== DIFFERENT && sameBirthday && !sexesDiffer(a, b));
  if (!likely) return [];
  const signs: [boolean, Message][] = [
    [sameFideId, message("identity.twin.fide-id")],
    [names === SAME, message("identity.evidence.same-name")],
    [names !== SAME && names !== DIFFERENT, message("identity.evidence.similar-name")],
    [sameBirthday, message("identity.twin.birthday")],
    [!sameBirthday && !bornApart && a.born !== null && b.born !== null, message("identity.twin.birth-year")],
    [a.club !== null && a.club === b.club, message("identity.twin.club")],
  ];
  return signs.filter(([holds]) => holds).map(([, evidence]) => evidence);
}

/** Pairs of rows that may be one person, those with the most evidence first. */
export function findLikelyDuplicatePlayers(players: readonly Player[]): LikelyDuplicate[] {
  const groups = new Map<string, number[]>();
  const found: LikelyDuplicate[] = [];
  players.forEach((player, b) => {
    const keys = [...keysOf(player)];
    for (const a of new Set(keys.flatMap((key) => groups.get(key)?.slice(-NEIGHBOURS) ?? []))) {
      const evidence = evidenceFor(players[a]!, player);
      if (evidence.length > 0) found.push({ a, b, evidence });
    }
    for (const key of keys) appendTo(groups, key, b);
  });
  return found.sort((x, y) => y.evidence.length - x.evidence.length || x.a - y.a || x.b - y.b);
}

/** Fills the FIDE ratings that the register lacks from FIDE's list, by FIDE id. */
export function fillFideRatings(players: readonly Player[], fideList: readonly Player[]): Player[] {
  const listed = new IdIndex(fideList, ({ id, fideId }) => fideId ?? id);
  return players.map((player) => {
    const row = fideList[listed.find(player.fideId)[0] ?? -1];
    if (!row) return player;
    return { ...player, fideRating: player.fideRating ?? row.fideRating, fideRapid: player.fideRapid ?? row.fideRapid };
  });
}

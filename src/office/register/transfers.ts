// A member's clubs through time.
import type { Day } from "../../chess/index.js";

/** A member's club from a day on, until their next spell. */
export interface Spell {
  /** Null for the first. */
  readonly from: Day | null;
  readonly club: string | null;
  /** The last list that was out when the transfer was entered, if it is dated on or after `from`. It stays as it was. */
  readonly sparedList?: Day;
}

interface Clubbed {
  readonly club: string | null;
  /** Oldest first; empty for someone who has never changed club. */
  readonly spells: readonly Spell[];
}

export function clubOn({ club, spells }: Clubbed, day: Day): string | null {
  return spells.length === 0 ? club : spells.findLast(({ from }) => from === null || from <= day)!.club;
}

/** The club that the list of a date shows. */
export function clubOnList({ club, spells }: Clubbed, list: Day): string | null {
  if (spells.length === 0) return club;
  return clubOn(
    { club, spells: spells.filter(({ sparedList }) => sparedList === undefined || sparedList < list) },
    list,
  );
}

export function spellsOf({ club, spells }: Clubbed): readonly Spell[] {
  return spells.length > 0 ? spells : [{ from: null, club }];
}

/** Drops each spell that only repeats the club before it. */
export function withSpells(all: readonly Spell[], today: Day): Clubbed {
  const spells = all.filter(({ club }, index) => index === 0 || club !== all[index - 1]!.club);
  return { club: clubOn({ club: null, spells }, today), spells: spells.length > 1 ? spells : [] };
}

export function transferred(member: Clubbed, spell: Spell & { from: Day }, today: Day): Clubbed {
  const spells = spellsOf(member);
  const before = spells.filter(({ from }) => from === null || from < spell.from);
  return withSpells([...before, spell, ...spells.filter(({ from }) => from !== null && from > spell.from)], today);
}

/** Says that the present spell has been at this club all along. */
export function corrected(member: Clubbed, club: string | null, today: Day): Clubbed {
  const spells = spellsOf(member);
  const present = spells.findLastIndex(({ from }) => from === null || from <= today);
  return withSpells(spells.with(present, { ...spells[present]!, club }), today);
}

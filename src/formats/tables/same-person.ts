import { appendTo, compareText } from "../../chess/index.js";
import { type Identity, type NamedSide, nameKey, type People } from "./people.js";

interface Group {
  identity: Identity;
  readonly members: NamedSide[];
}

/** With more namesakes than this in one event, none of them is taken for another. */
const MOST_CANDIDATES = 16;

/**
 * For an event in which some rows lack an id or a name: who each of its people is, with all that the
 * event says of them. Whoever could be either of two others stays as they are, for the matcher to judge.
 */
export function completePeople(present: readonly NamedSide[], people: People): Map<NamedSide, NamedSide> {
  const groups: Group[] = [];
  const byKey = new Map<string, Group[]>();
  for (const person of present.toSorted(fullestFirst)) {
    const fitting = keysOf(person)
      .map((key) => byKey.get(key) ?? [])
      .map((candidates) => (candidates.length > MOST_CANDIDATES ? [] : candidates))
      .map((candidates) => candidates.filter(({ identity }) => agree(identity, person)))
      .find((candidates) => candidates.length > 0);
    const group = fitting?.length === 1 ? fitting[0]! : { identity: person, members: [] as NamedSide[] };
    if (group.members.length === 0) groups.push(group);
    const known = group.members.length === 0 ? [] : keysOf(group.identity);
    group.members.push(person);
    group.identity = union(group.identity, person);
    for (const key of keysOf(person).filter((key) => !known.includes(key))) {
      appendTo(byKey, key, group);
    }
  }
  return new Map(
    groups.flatMap(({ identity, members }) => {
      const complete = people.find(identity, members[0]!.line);
      return members.map((member) => [member, complete] as const);
    }),
  );
}

function fullestFirst(a: NamedSide, b: NamedSide): number {
  return b.shape - a.shape || compareText(keysOf(a).join(), keysOf(b).join());
}

function keysOf({ id, fideId, name }: Identity): string[] {
  return [id && `id ${id}`, fideId && `fide ${fideId}`, name && `name ${nameKey(name)}`].filter(Boolean) as string[];
}

function agree(a: Identity, b: Identity): boolean {
  const same = (one: string | null, other: string | null): boolean => !one || !other || one === other;
  return same(a.id, b.id) && same(a.fideId, b.fideId) && same(nameKey(a.name), nameKey(b.name));
}

function union(a: Identity, b: Identity): Identity {
  return { name: a.name || b.name, id: a.id ?? b.id, fideId: a.fideId ?? b.fideId };
}

import { appendTo, type Message, message } from "../chess/index.js";
import { birthYearsDiffer, federationsDiffer, sexesDiffer } from "./evidence.js";
import { bareId, idsDiffer } from "./ids.js";
import { CLOSE, likeness, nameOf, SAME, sharesWord } from "./likeness.js";
import { isNameless } from "./matcher.js";
import { compareMentions, type Mention } from "./mentions.js";
import { NameIndex } from "./name-index.js";

/** Past this many people with one id the column is nonsense, and comparing them all would be slow. */
const MOST_SHARING_AN_ID = 20;

/** The mentions that are one person. */
export type Mentions = Mention[];

export interface Doubt {
  readonly mention: Mention;
  readonly cause: Message;
  readonly candidates: readonly Mentions[];
}

/** Works out from the reports alone which mentions are one person: first by id, then by name. */
export class People {
  readonly persons: Mentions[];
  readonly doubts: Doubt[] = [];
  /** Doubtful mentions on which no game depends. They are left out, and stop nothing. */
  readonly idle: Mention[] = [];
  /** The first mention of each person whose id someone who is plainly another had before them. */
  readonly reusingIds: Mention[] = [];

  constructor(mentions: readonly Mention[]) {
    const nationalIds = nationalIdsByFideId(mentions);
    const byId = new Map<string, Mention[]>();
    const persons: Mentions[] = [];
    for (const mention of mentions) {
      const { id, fideId, name } = mention.entrant;
      const key = id ?? (fideId === null ? null : (nationalIds.get(bareId(fideId)) ?? fideId));
      if (key !== null || isNameless(mention.entrant)) appendTo(byId, bareId(key ?? name), mention);
      else persons.push([mention]);
    }
    for (const sharers of byId.values()) {
      if (sharers.length === 1) persons.push(sharers);
      else for (const person of this.splitByName(sharers)) persons.push(person);
    }
    this.persons = this.joinByName(persons);
  }

  /** Mentions with one id are one person if their names agree. */
  private splitByName(sharers: Mention[]): Mentions[] {
    const persons: Mentions[] = [];
    // The longest name goes first, so that "Rossi, M" cannot tie Mario to Marta.
    const length = ({ entrant }: Mention): number => (isNameless(entrant) ? 0 : entrant.name.length);
    sharers.sort((a, b) => length(b) - length(a) || compareMentions(a, b));
    for (const mention of sharers) {
      const fitting = persons.slice(0, MOST_SHARING_AN_ID).filter(([first]) => namesAgree(first!, mention));
      if (fitting.length === 0) persons.push([mention]);
      else if (fitting.length === 1) fitting[0]!.push(mention);
      else this.doubt([mention], message("identity.cause.several-holders"), fitting);
    }
    for (const person of persons) person.sort(compareMentions);
    persons.sort((a, b) => Number(plays(b)) - Number(plays(a)) || compareMentions(a[0]!, b[0]!));
    const holders = persons.slice(0, 1);
    for (const person of persons.slice(1)) {
      const rivals = holders.slice(0, MOST_SHARING_AN_ID).filter(([other]) => !areStrangers(other!, person[0]!));
      if (rivals.length > 0) this.doubt(person, message("identity.cause.wrong-id"), rivals);
      else {
        this.reusingIds.push(person[0]!);
        holders.push(person);
      }
    }
    return holders;
  }

  private doubt(person: Mentions, cause: Message, candidates: readonly Mentions[]): void {
    if (plays(person)) this.doubts.push({ mention: person[0]!, cause, candidates });
    else this.idle.push(person[0]!);
  }

  /** Each person, the best identified first, joins the one earlier namesake whom nothing sets apart. */
  private joinByName(persons: Mentions[]): Mentions[] {
    const hasAll = (field: "id" | "fideId"): boolean => persons.every((person) => has(person, field));
    if (hasAll("id") || hasAll("fideId")) return persons;

    persons.sort((a, b) => certainty(b) - certainty(a) || compareMentions(a[0]!, b[0]!));
    const named = persons.map(([first, ...rest]) => ({
      name: first!.entrant.name,
      aliases: rest.map(({ entrant }) => entrant.name),
    }));
    const names = new NameIndex(named);
    const joined = new Map<number, number>();
    const doubted = new Set<number>();
    const beforeJoining = persons.map((person) => [...person]);
    persons.forEach((person, index) => {
      if (has(person, "id")) return;
      const earlier = names.namesakes(nameOf(named[index]!.name), (other) => other < index && !doubted.has(other));
      const fitting = [...new Set(earlier.map((other) => joined.get(other) ?? other))].filter((other) =>
        couldBeOne(beforeJoining[other]!, person),
      );
      if (fitting.length === 0) return;
      // One who fits, but not beside a namesake who joined earlier, has as good a claim as that one.
      if (fitting.length === 1 && person[0]!.twin === 0 && couldBeOne(persons[fitting[0]!]!, person)) {
        for (const mention of person) persons[fitting[0]!]!.push(mention);
        joined.set(index, fitting[0]!);
      } else {
        const candidates = fitting.map((other) => persons[other]!);
        this.doubt(person, message("identity.cause.namesakes"), candidates);
        doubted.add(index);
      }
    });
    return persons.filter((_, index) => !joined.has(index) && !doubted.has(index));
  }
}

/** So that a report with only FIDE ids meets one with both kinds. Null where two national ids claim one. */
function nationalIdsByFideId(mentions: readonly Mention[]): Map<string, string | null> {
  const ids = new Map<string, string | null>();
  for (const { entrant } of mentions) {
    if (entrant.id === null || entrant.fideId === null) continue;
    const [fideId, id] = [bareId(entrant.fideId), bareId(entrant.id)];
    ids.set(fideId, !ids.has(fideId) || ids.get(fideId) === id ? id : null);
  }
  return ids;
}

function plays(person: Mentions): boolean {
  return person.some((mention) => mention.plays);
}

function has(person: Mentions, field: "id" | "fideId" | "born"): boolean {
  return person.some(({ entrant }) => entrant[field] !== null);
}

function certainty(person: Mentions): number {
  const signs = [has(person, "id"), has(person, "fideId"), person[0]!.twin > 0, has(person, "born")];
  return signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
}

function namesAgree({ entrant: a }: Mention, { entrant: b }: Mention): boolean {
  if (a.name === b.name || isNameless(a) || isNameless(b)) return true;
  const names = likeness(nameOf(a.name), nameOf(b.name));
  return names === SAME || (names === CLOSE && !birthYearsDiffer(a.born, b.born) && !sexesDiffer(a, b));
}

/** Two federations, or a federation and FIDE, may each give one number to a player of their own. */
function areStrangers(a: Mention, b: Mention): boolean {
  const setApart =
    birthYearsDiffer(a.entrant.born, b.entrant.born) ||
    (a.entrant.id === null) !== (b.entrant.id === null) ||
    federationsDiffer(a.entrant.federation ?? a.event.federation, b.entrant.federation ?? b.event.federation);
  return setApart && !sharesWord(nameOf(a.entrant.name), nameOf(b.entrant.name));
}

function couldBeOne(ours: Mentions, theirs: Mentions): boolean {
  return ours.every((a) =>
    theirs.every(
      (b) =>
        !idsDiffer(a.entrant.fideId, b.entrant.fideId) &&
        !birthYearsDiffer(a.entrant.born, b.entrant.born) &&
        !(a.twin > 0 && b.twin > 0 && a.event === b.event),
    ),
  );
}

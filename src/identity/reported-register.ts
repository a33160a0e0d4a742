import {
  appendTo,
  type ChessEvent,
  createPlayer,
  type Entrant,
  error,
  type MatchedEvent,
  type Player,
  UNKNOWN_GUEST,
  warning,
} from "../chess/index.js";
import {
  doubtValues,
  entrantKey,
  type Findings,
  labelOf,
  listCandidates,
  placeOf,
  referenceTo,
  reportIdle,
} from "./doubts.js";
import { Matcher, rank } from "./matcher.js";
import { collectMentions, compareMentions, type Mention, openingRating } from "./mentions.js";
import { NameIndex } from "./name-index.js";
import { type Mentions, People } from "./people.js";
import { AS_GUEST, AS_NEW, reportUnknownAnswer, type Settlements } from "./settlements.js";

/** Makes a member of everyone in the reports. */
export function registerFromReports(
  events: readonly ChessEvent[],
  settlements: Settlements,
  findings: Findings,
): { players: Player[]; events: MatchedEvent[] } {
  const mentions = collectMentions(events);
  const answers = new Map<Mention, string>();
  for (const mention of mentions.all) {
    const answer = settlements.answerFor(mention.entrant);
    // To say that someone with no id is themselves settles nothing.
    if (answer !== undefined && answer !== referenceTo(mention.entrant)) answers.set(mention, answer);
  }

  const people = new People(mentions.all.filter((mention) => !answers.has(mention)));
  const persons = [...people.persons, ...newPersons(answers)];
  const ids = distinctIds(persons, people.persons.length);
  joinSettled(answers, persons, ids, findings);

  const players = persons.map((person, index) => {
    for (const mention of person) mention.player = index;
    return playerOf(person, ids[index]!);
  });
  reportFindings(people, players, findings);
  const matched = events.map((event, index) => ({
    event,
    players: mentions.ofEvents[index]!.map(({ player }) => player),
  }));
  return { players, events: matched };
}

function reportFindings({ doubts, idle, reusingIds }: People, players: readonly Player[], findings: Findings): void {
  const names = new NameIndex(players);
  for (const { mention, cause, candidates } of doubts) {
    const { entrant, event } = mention;
    const indexes = candidates.map(([first]) => first!.player).filter((player) => player !== UNKNOWN_GUEST);
    const values = doubtValues(entrant, cause, listCandidates(rank(entrant, indexes, players, names), players));
    findings.add(entrantKey(entrant), error("identity.doubtful-without-register", values, placeOf(event, entrant)));
  }
  for (const { entrant, event } of idle) reportIdle(entrant, event, findings);
  for (const { entrant, event, player } of reusingIds) {
    if (player === UNKNOWN_GUEST) continue;
    const values = { entrant: labelOf(entrant), id: players[player]!.id };
    findings.add(entrantKey(entrant), warning("identity.id-reused", values, placeOf(event, entrant)));
  }
}

function newPersons(answers: ReadonlyMap<Mention, string>): Mentions[] {
  const persons = new Map<string, Mentions>();
  for (const [mention, answer] of answers) {
    if (answer === AS_NEW) appendTo(persons, `${entrantKey(mention.entrant)} ${mention.twin}`, mention);
  }
  return [...persons.values()].map((person) => person.sort(compareMentions));
}

/** Adds each settled mention to the person whose id was given for it. */
function joinSettled(
  answers: ReadonlyMap<Mention, string>,
  persons: Mentions[],
  ids: string[],
  findings: Findings,
): void {
  if (answers.size === 0) return;
  const matcher = new Matcher(persons.map((person, index) => playerOf(person, ids[index]!)));
  for (const [mention, answer] of answers) {
    if (answer === AS_GUEST || answer === AS_NEW) continue;
    const match = matcher.find(answer);
    if (match.kind === "player") persons[match.index]!.push(mention);
    else reportUnknownAnswer(mention.entrant, answer, findings);
  }
}

function firstKnown<Field extends keyof Entrant>(person: Mentions, field: Field): Entrant[Field] | null {
  for (const { entrant } of person) if (entrant[field]) return entrant[field];
  return null;
}

/** The report's id, else the name. Of several who would share one, all but the first get a number. */
function distinctIds(persons: readonly Mentions[], firstSettled: number): string[] {
  const ids = persons.map(
    (person) => firstKnown(person, "id") ?? firstKnown(person, "fideId") ?? person[0]!.entrant.name,
  );
  const taken = new Set(ids);
  if (taken.size === ids.length) return ids;
  const sharers = new Map<string, number[]>();
  for (const [index, id] of ids.entries()) appendTo(sharers, id, index);
  for (const [id, indexes] of sharers) {
    indexes.sort(
      (a, b) =>
        Number(a >= firstSettled) - Number(b >= firstSettled) || compareMentions(persons[a]![0]!, persons[b]![0]!),
    );
    let number = 1;
    for (const index of indexes.slice(1)) {
      do number++;
      while (taken.has(`${id} (${number})`));
      ids[index] = `${id} (${number})`;
    }
  }
  return ids;
}

function playerOf(mentions: Mentions, id: string): Player {
  const person = mentions.length === 1 ? mentions : mentions.toSorted(compareMentions);
  return createPlayer({
    id,
    name: firstKnown(person, "name") ?? id,
    rating: openingRating(person[0]!.entrant),
    sex: firstKnown(person, "sex"),
    born:
      person.find(({ entrant }) => entrant.born !== null && entrant.born.length > 4)?.entrant.born ??
      firstKnown(person, "born"),
    federation: firstKnown(person, "federation"),
    fideId: firstKnown(person, "fideId"),
  });
}

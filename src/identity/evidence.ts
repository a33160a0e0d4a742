import { type Birth, birthYear, type Entrant, type Message, message, type Player } from "../chess/index.js";
import { bareId, idsDiffer } from "./ids.js";
import { CLOSE, DIFFERENT, type Likeness, likeness as likenessOf, nameOf, SAME } from "./likeness.js";

/** A player who might be meant. The score only ranks candidates; it is no probability. */
export interface Candidate {
  readonly index: number;
  readonly score: number;
  readonly evidence: Message[];
}

export type Traits = Pick<Entrant, "fideId" | "born" | "federation" | "sex">;

const NEAR_RATING = 100;

export function birthYearsDiffer(a: Birth | null, b: Birth | null): boolean {
  return a !== null && b !== null && birthYear(a) !== birthYear(b);
}

export function federationsDiffer(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a.toUpperCase() !== b.toUpperCase();
}

export function sexesDiffer(a: Traits, b: Traits): boolean {
  return a.sex !== null && b.sex !== null && a.sex !== b.sex;
}

/** Whether something known of both says that one name stands for two people. */
export function contradicts(a: Traits, b: Traits): boolean {
  return (
    birthYearsDiffer(a.born, b.born) || federationsDiffer(a.federation, b.federation) || idsDiffer(a.fideId, b.fideId)
  );
}

/** Whether a report that gives no id may mean this player by its name. */
export function couldMean(entrant: Entrant, player: Player): boolean {
  if (entrant.id !== null || entrant.fideId !== null || contradicts(entrant, player)) return false;
  return [player.name, ...player.aliases].some((name) => likenessOf(nameOf(entrant.name), nameOf(name)) >= CLOSE);
}

type Clue = readonly [weight: number, evidence: Message];

function nameClue(likeness: Likeness): Clue {
  if (likeness === SAME) return [50, message("identity.evidence.same-name")];
  if (likeness === DIFFERENT) return [0, message("identity.evidence.other-name")];
  return [likeness === CLOSE ? 35 : 25, message("identity.evidence.similar-name")];
}

function* idClues(entrant: Entrant, player: Player): Generator<Clue> {
  const reported = [entrant.id, entrant.fideId].flatMap((id) => (id === null ? [] : bareId(id)));
  if (reported.includes(bareId(player.id))) yield [30, message("identity.evidence.same-id")];
  else if (player.fideId !== null && reported.includes(bareId(player.fideId))) {
    yield [30, message("identity.evidence.same-fide-id")];
  } else if (idsDiffer(entrant.fideId, player.fideId)) {
    yield [-30, message("identity.evidence.other-fide-id", { fideId: player.fideId! })];
  }
}

/** What the register knows is listed even where the report is silent, since it tells namesakes apart. */
function* traitClues(entrant: Entrant, { born, federation, club, rating }: Player): Generator<Clue> {
  if (born !== null) {
    const values = { year: born.slice(0, 4) };
    if (entrant.born === null) yield [0, message("identity.evidence.born", values)];
    else if (birthYearsDiffer(entrant.born, born)) yield [-20, message("identity.evidence.other-birth", values)];
    else yield [20, message("identity.evidence.same-birth", values)];
  }
  if (federationsDiffer(entrant.federation, federation)) {
    yield [-10, message("identity.evidence.other-federation", { federation: federation! })];
  }
  if (club !== null) {
    yield [club.toLowerCase() === entrant.team?.toLowerCase() ? 10 : 0, message("identity.evidence.club", { club })];
  }
  if (rating !== null) {
    const reported = entrant.nationalRating ?? entrant.rating;
    const values = { rating: String(rating) };
    if (reported === null || Math.abs(reported - rating) > NEAR_RATING) {
      yield [0, message("identity.evidence.rating", values)];
    } else yield [8, message("identity.evidence.near-rating", values)];
  }
}

export function weigh(entrant: Entrant, player: Player, index: number, likeness: Likeness): Candidate {
  const clues = [...idClues(entrant, player), ...traitClues(entrant, player)];
  if (entrant.name !== "") clues.unshift(nameClue(likeness));
  if (sexesDiffer(entrant, player)) clues.push([-10, message("identity.evidence.other-sex")]);
  return { index, score: clues.reduce((sum, [weight]) => sum + weight, 0), evidence: clues.map(([, said]) => said) };
}

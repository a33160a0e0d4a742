import { type Problem, Refusal } from "../chess/index.js";
import { afterRound, meetingOf, pairedIn } from "./history.js";
import type { Contest, Pair, Pairing, PlayerKey, Round } from "./model.js";
import { nextPairing } from "./pairing.js";
import { roundRobinSchedule } from "./systems/round-robin.js";
import { asPaired } from "./teams/views.js";

/** The boards and byes that one pairing has and another hasn't. */
export interface Surplus {
  readonly pairs: readonly Pair[];
  readonly byes: readonly PlayerKey[];
}

export interface RoundCheck {
  readonly round: number;
  readonly agrees: boolean;
  readonly played: Surplus;
  readonly expected: Surplus;
  /** Why the system could not pair the round at all. */
  readonly problems: readonly Problem[];
}

/** Pairs each round again from the rounds before it, with the players who took part in it. */
export function recheckRounds(whole: Contest): RoundCheck[] {
  const contest = asPaired(whole);
  return contest.rounds.map((round, index) => {
    try {
      return { round: index + 1, ...compare(round, pairAgain(contest, round, index)), problems: [] };
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      const none = { pairs: [], byes: [] };
      return { round: index + 1, agrees: false, played: none, expected: none, problems: cause.problems };
    }
  });
}

function pairAgain(contest: Contest, round: Round, index: number): Pairing {
  const { format, teamPlay } = contest;
  const paired = pairedIn(round);
  const players = contest.players.map((player) => ({ ...player, withdrawn: !paired.has(player.key) }));
  const before = { ...afterRound(contest, index), players };
  if (format.system !== "round-robin") return nextPairing(before);
  // A file has no trace of a match that is still to be played.
  const pairs = teamPlay
    ? (roundRobinSchedule({ ...contest, format })[index] ?? []).filter((pair) => pair.some((key) => paired.has(key)))
    : nextPairing(before).pairs;
  // Some programs write the rest in an odd field as a bye.
  return { pairs, bye: round.byes.find((key) => !pairs.flat().includes(key)) ?? null };
}

function compare({ boards, byes }: Round, { pairs, bye }: Pairing): Omit<RoundCheck, "round" | "problems"> {
  const colourless = new Set(
    boards.flatMap(({ white, black, coloursKnown }) => (coloursKnown === false ? [white, black] : [])),
  );
  const spell = ([white, black]: Pair): string =>
    colourless.has(white) && colourless.has(black) ? meetingOf(white, black) : `${white}-${black}`;
  const surplus = (own: Surplus, other: Surplus): Surplus => {
    const others = new Set(other.pairs.map(spell));
    return {
      pairs: own.pairs.filter((pair) => !others.has(spell(pair))),
      byes: own.byes.filter((key) => !other.byes.includes(key)),
    };
  };
  const asPlayed = { pairs: boards.map(({ white, black }): Pair => [white, black]), byes };
  const byRules = { pairs, byes: bye === null ? [] : [bye] };
  const [played, expected] = [surplus(asPlayed, byRules), surplus(byRules, asPlayed)];
  return { played, expected, agrees: [played, expected].every((left) => left.pairs.length + left.byes.length === 0) };
}

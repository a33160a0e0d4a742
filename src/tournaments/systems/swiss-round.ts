// The next round of a Swiss as its engines take it, with everyone under their pairing number.
import { isWithin, virtualPointsByRound } from "../acceleration.js";
import type { RoundRecord, SwissRound } from "../dutch/index.js";
import { historiesOf, requestedBye } from "../history.js";
import type { Contest, Participant, PlayerKey, SwissFormat } from "../model.js";
import { otherScore, pointsByHand, primaryOf, scoredHistories, scoresAfter } from "../scores.js";
import type { TeamRound } from "../team-swiss/teams.js";

export function isPresent(player: Participant, round: number): boolean {
  return !player.withdrawn && requestedBye(player, round) === null;
}

export function keptApartNext({ keptApart = [], rounds }: Contest): (readonly PlayerKey[])[] {
  return keptApart.filter((apart) => isWithin(apart.rounds, rounds.length + 1)).map(({ keys }) => keys);
}

export function playersRound(contest: Contest<SwissFormat>): SwissRound {
  const { players, format, initialColour, scoring } = contest;
  const round = contest.rounds.length + 1;
  const numbers = new Map(players.map(({ key }, index) => [key, index + 1]));
  const byNumber = (record: RoundRecord): RoundRecord =>
    record.kind === "bye" ? record : { ...record, opponent: numbers.get(record.opponent)! };
  const histories = historiesOf(contest);
  const virtual = virtualPointsByRound(contest);
  return {
    players: players.map((player, index) => ({
      number: index + 1,
      history: histories.get(player.key)!.map((record) => byNumber(record!)),
      present: isPresent(player, round),
      extraPoints: virtual.map(
        (points, played) =>
          (points.get(player.key) ?? 0) + pointsByHand(contest, player.key, played)[primaryOf(contest)],
      ),
    })),
    round,
    totalRounds: format.rounds,
    initialColour,
    forbidden: keptApartNext(contest).map((keys) => keys.flatMap((key) => numbers.get(key) ?? [])),
    ...(scoring && { scoring }),
  };
}

export function teamRound(contest: Contest<SwissFormat>): TeamRound {
  const input = playersRound(contest);
  const histories = scoredHistories(contest);
  const virtual = virtualPointsByRound(contest);
  const primary = primaryOf(contest);
  const players = input.players.map((team, index) => {
    const { key } = contest.players[index]!;
    const scores = virtual.map((_, played) => scoresAfter(contest, key, histories.get(key)!, played));
    return {
      ...team,
      pairingScores: scores.map((score, played) => score[primary] + (virtual[played]!.get(key) ?? 0)),
      primary: scores.at(-1)![primary],
      secondary: scores.at(-1)![otherScore(primary)],
    };
  });
  return { ...input, players };
}

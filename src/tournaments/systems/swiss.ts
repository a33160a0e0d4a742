import { error, type Problem, Refusal, USUAL_SCORING, warning } from "../../chess/index.js";
import { groupA } from "../acceleration.js";
import { found, missingResults, playerOf } from "../checks.js";
import { type Colour, pairDutch } from "../dutch/index.js";
import { colourDifference, gamesOf, type History, historiesOf, requestedBye } from "../history.js";
import { type Contest, MOST_ROUNDS, type Pairing, type SwissFormat } from "../model.js";
import { barsBye } from "../points.js";
import { rankByPoints } from "../standings/table.js";
import { pairTeams } from "../team-swiss/round.js";
import { isPresent, keptApartNext, playersRound, teamRound } from "./swiss-round.js";
import type { PairingSystem } from "./system.js";

const LARGEST_COLOUR_DIFFERENCE = 2;

export const swiss: PairingSystem<SwissFormat> = {
  defaults: { system: "swiss", rounds: 5 },
  ranges: { rounds: [1, MOST_ROUNDS] },
  defaultTieBreaks: ["BH/C1", "BH", "SB", "DE", "WIN"],
  teamTieBreaks: ["MPvGP", "EDE", "EMGSB/C1", "BH"],
  totalRounds: ({ format }) => format.rounds,
  isOver: ({ format, rounds }) => rounds.length >= format.rounds,
  obstacles: missingResults,
  pair,
  terms: (contest) =>
    contest.acceleration === "baku" && contest.rounds.length === 0 ? { lastOfGroupA: groupA(contest).at(-1)! } : {},
  breaches,
  standings: (contest) => rankByPoints(contest),
};

function pair(contest: Contest<SwissFormat>): Pairing {
  const { players, teamPlay } = contest;
  const round = contest.rounds.length + 1;
  if (players.filter((player) => isPresent(player, round)).length < 2) {
    throw new Refusal(error("pairing.too-few-present", { round }));
  }
  const pairing = teamPlay ? pairTeams(teamRound(contest), teamPlay) : pairDutch(playersRound(contest));
  if (!pairing) throw new Refusal(error("pairing.none-legal", { round }));
  const keyOf = (number: number): number => players[number - 1]!.key;
  return {
    pairs: pairing.pairs.map(([white, black]) => [keyOf(white), keyOf(black)]),
    bye: pairing.bye === null ? null : keyOf(pairing.bye),
  };
}

/** The basic rules of every Swiss (C.04.1). Those on colours don't bind teams. */
function breaches(contest: Contest<SwissFormat>, { pairs, bye }: Pairing): Problem[] {
  const histories = historiesOf(contest);
  const { teamPlay, scoring = USUAL_SCORING } = contest;
  const apart = keptApartNext(contest);
  const nameOf = (key: number): string => playerOf(contest, key).name;
  const ofBoards = pairs.flatMap(([white, black]) => {
    const met = histories.get(white)!.findIndex((record) => record?.kind === "game" && record.opponent === black);
    const names = { white: nameOf(white), black: nameOf(black) };
    return [
      ...found(met >= 0 && warning("pairing.rematch", { ...names, round: met + 1 })),
      ...found(
        apart.some((keys) => keys.includes(white) && keys.includes(black)) && warning("pairing.kept-apart", names),
      ),
      ...(teamPlay ? [] : colourBreaches(names.white, histories.get(white)!, "white")),
      ...(teamPlay ? [] : colourBreaches(names.black, histories.get(black)!, "black")),
    ];
  });
  const ofBye = found(
    bye !== null &&
      histories.get(bye)!.some((record) => barsBye(record!, scoring)) &&
      warning("pairing.second-bye", { name: nameOf(bye) }),
  );
  return [...ofBoards, ...ofBye, ...attendanceBreaches(contest, { pairs, bye })];
}

function colourBreaches(name: string, history: History, colour: Colour): Problem[] {
  const colours = [...gamesOf(history).map((game) => game.colour), colour];
  const surplus = colourDifference(colours) * (colour === "white" ? 1 : -1);
  const isThird = colours.at(-2) === colour && colours.at(-3) === colour;
  return found(
    surplus > LARGEST_COLOUR_DIFFERENCE && warning("pairing.colour-difference", { name, colour, surplus }),
    isThird && warning("pairing.colour-thrice", { name, colour }),
  );
}

function attendanceBreaches({ players, rounds }: Contest, { pairs, bye }: Pairing): Problem[] {
  const round = rounds.length + 1;
  const paired = new Set([...pairs.flat(), bye]);
  return players.flatMap((player) => {
    const { name, key, withdrawn } = player;
    if (!paired.has(key)) return found(isPresent(player, round) && warning("pairing.left-out", { name }));
    return found(
      requestedBye(player, round) !== null && error("pairing.has-requested-bye", { name, round }),
      withdrawn && warning("pairing.withdrawn", { name }),
    );
  });
}

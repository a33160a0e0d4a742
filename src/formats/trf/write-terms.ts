import type { PairingTerms, Scoring, StatedAcceleration, TeamTerms } from "../../chess/index.js";
import { fit, right } from "./columns.js";
import { OUTCOME_LETTERS } from "./special-records.js";
import { TEAM_NAME_WIDTH } from "./team-records.js";

/** A loss of ten points or more has no room for its decimal. */
function points(value: number, width = 4): string {
  return right(value.toFixed(value <= -10 && width === 4 ? 0 : 1), width);
}

function line(...fields: readonly string[]): string {
  return fields.join(" ");
}

const threeWide = (number: number): string => right(number, 3);
const fourWide = (number: number | null): string => right(number ?? "0000", 4);

/**
 * TRF16 has records for none of this. Pairing programs have added some for a Swiss of individuals, and the rest are
 * written as in TRF26.
 */
export function termsLines(terms: PairingTerms, version: 16 | 26): string[] {
  const { scoring, acceleration, keptApart, pointsByHand, teamTerms } = terms;
  const isExtended = version === 16 && !teamTerms;
  const letterOf = new Map(Object.entries(OUTCOME_LETTERS).map(([letter, outcome]) => [outcome, letter]));
  return [
    ...(scoring ? [isExtended ? extendedScoring(scoring) : scoringLine(scoring)] : []),
    ...(teamTerms ? teamLines(teamTerms) : []),
    ...(isExtended ? extendedAcceleration(acceleration) : acceleration.map(accelerationLine)),
    ...keptApart.map(({ keys, rounds }) =>
      isExtended && rounds[0] === 1 && rounds[1] >= 99
        ? line("XXP", ...keys.map(String))
        : line("260", ...rounds.map(threeWide), ...keys.map(fourWide)),
    ),
    ...pointsByHand.map(({ outcome, matchPoints, points: ofGames, round, numbers }) =>
      line(
        `299 ${outcome ? letterOf.get(outcome) : " "} `,
        `${teamTerms ? points(matchPoints ?? 0) : "    "} `,
        `${points(ofGames ?? 0)} `,
        threeWide(round ?? 0),
        ...numbers.map(fourWide),
      ),
    ),
  ];
}

function scoringLine({ win, draw, loss, zero, pairing }: Scoring): string {
  const stated = Object.entries({ W: win, D: draw, L: loss, A: zero, P: pairing });
  return `162  ${stated.map(([letter, value]) => letter + points(value)).join("    ")}`;
}

function extendedScoring({ win, draw, loss, forfeitWin, forfeitLoss, pairing, full, half, zero }: Scoring): string {
  const games = { WW: win, BW: win, WD: draw, BD: draw, WL: loss, BL: loss };
  const stated = { ...games, FW: forfeitWin, FL: forfeitLoss, PAB: pairing, FPB: full, HPB: half, ZPB: zero };
  return line("XXS", ...Object.entries(stated).map(([code, value]) => `${code}=${value.toFixed(1)}`));
}

function accelerationLine({ matchPoints, points: ofGames, rounds, numbers }: StatedAcceleration): string {
  const given = [matchPoints, ofGames].map((value) => (value === 0 ? "    " : points(value)));
  return line("250", ...given, ...rounds.map(threeWide), ...numbers.map(fourWide));
}

function extendedAcceleration(acceleration: readonly StatedAcceleration[]): string[] {
  const byPlayer = new Map<number, number[]>();
  for (const { points: given, rounds, numbers } of acceleration) {
    for (let rank = numbers[0]; rank <= numbers[1]; rank++) {
      const own = byPlayer.get(rank) ?? [];
      for (let round = rounds[0]; round <= rounds[1]; round++) own[round - 1] = given;
      byPlayer.set(rank, own);
    }
  }
  return [...byPlayer].map(([rank, own]) =>
    line("XXA", fourWide(rank), ...Array.from(own, (given = 0) => points(given))),
  );
}

function teamLines({ teams, colours, matchPoints, bye, byes, forfeits, lineUps }: TeamTerms): string[] {
  const { win = 2, draw = 1, loss = 0 } = matchPoints;
  const allocated: number[] = [];
  for (const { team, round, kind } of byes) if (kind === "pairing") allocated[round - 1] = team;
  const ofBye = (team = 0): string => String(team).padStart(3, "0");
  return [
    ...(colours ? [`352 ${colours.map((colour) => colour.charAt(0).toUpperCase()).join("")}`] : []),
    `362 TW${points(win)}   TD${points(draw)}   TL${points(loss)}`,
    ...teams.map(({ number, name, players, standing }) =>
      line(
        "310",
        threeWide(number),
        fit(name, TEAM_NAME_WIDTH),
        " ".repeat(12),
        points(standing?.matchPoints ?? 0, 6),
        points(standing?.gamePoints ?? 0, 6),
        `${right(standing?.rank ?? null, 3)} `,
        ...players.map(fourWide),
      ),
    ),
    ...byes.flatMap(({ team, round, kind }) =>
      kind === "pairing" ? [] : line("240", kind.charAt(0).toUpperCase(), threeWide(round), fourWide(team)),
    ),
    ...(bye ? [line("320", points(bye.match), points(bye.game), ...Array.from(allocated, (team) => ofBye(team)))] : []),
    ...forfeits.map(({ forfeit, round, home, away }) =>
      line("330", forfeit.replace("/", ""), ...[round, home, away].map(threeWide)),
    ),
    ...lineUps.map(({ round, team, opponent, players }) =>
      line("300", ...[round, team, opponent].map(threeWide), ...players.map(fourWide)),
    ),
  ];
}

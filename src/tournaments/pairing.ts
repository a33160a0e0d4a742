import { error, type Problem } from "../chess/index.js";
import { found, playerOf, refuseAny } from "./checks.js";
import { type Contest, MOST_PLAYERS, MOST_ROUNDS, type Pairing } from "./model.js";
import { isOver, systemOf, totalRoundsOf } from "./systems/index.js";
import { asPaired } from "./teams/views.js";

/** Why the next round can't be paired, by the system or by hand. */
export function obstaclesToPairing(whole: Contest): Problem[] {
  const contest = asPaired(whole);
  const system = systemOf(contest);
  const { length: count } = contest.players;
  const rounds = totalRoundsOf(contest) ?? contest.rounds.length + 1;
  const ofField = found(
    count < 2 && (contest.teamPlay ? error("tournament.too-few-teams") : error("tournament.too-few-players")),
    count > MOST_PLAYERS && error("tournament.too-many-players", { limit: MOST_PLAYERS }),
    rounds > MOST_ROUNDS && error("tournament.too-many-rounds", { rounds, limit: MOST_ROUNDS }),
    ...(system.checkField?.(contest) ?? []),
  );
  if (ofField.length > 0) return ofField;
  if (isOver(contest)) return [error("pairing.all-rounds-paired", { rounds: contest.rounds.length })];
  return system.obstacles?.(contest) ?? [];
}

/** The system's pairing of the next round. Throws a Refusal if there is none. */
export function nextPairing(contest: Contest): Pairing {
  refuseAny(obstaclesToPairing(contest));
  return systemOf(contest).pair(asPaired(contest));
}

/** What a pairing of the next round breaks. An arbiter may overrule the warnings, but not the errors. */
export function checkPairing(whole: Contest, pairing: Pairing): Problem[] {
  const contest = asPaired(whole);
  const obstacles = obstaclesToPairing(contest);
  if (obstacles.length > 0) return obstacles;
  const keys = [...pairing.pairs.flat(), ...(pairing.bye === null ? [] : [pairing.bye])];
  const unseated = new Set(contest.players.map(({ key }) => key));
  if (keys.some((key) => !unseated.has(key))) return [error("tournament.no-such-player")];
  const twice = new Set(keys.filter((key) => !unseated.delete(key)));
  if (twice.size > 0) return [...twice].map((key) => error("pairing.twice", { name: playerOf(contest, key).name }));
  if (pairing.pairs.length === 0) return [error("pairing.no-boards")];
  return systemOf(contest).breaches(contest, pairing);
}

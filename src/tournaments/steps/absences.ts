import { error, Refusal } from "../../chess/index.js";
import { found, isWholeIn, refuseAny, requireOpen, sideOf } from "../checks.js";
import { pairedIn, requestedBye } from "../history.js";
import type { PlayerKey, RequestedBye, Side, Tournament } from "../model.js";
import { withSides } from "./settings.js";

// Each of these steps takes a team's key as well as a player's.
function withSide(tournament: Tournament, key: PlayerKey, changes: Partial<Side>): Tournament {
  return withSides(tournament, (side) => (side.key === key ? { ...side, ...changes } : side));
}

/**
 * From the next round on. A Swiss leaves the player out and drops the byes that they asked for; in the other systems
 * they forfeit each game as it is paired. A game that is paired already still needs its result.
 */
export function withdrawPlayer(tournament: Tournament, key: PlayerKey): Tournament {
  requireOpen(tournament);
  const player = sideOf(tournament, key);
  const { rounds, format } = tournament;
  refuseAny(
    found(
      player.withdrawn && error("entry.withdrawn", { name: player.name }),
      rounds.length === 0 && format.system !== "swiss" && error("entry.remove-instead", { name: player.name }),
    ),
  );
  const requestedByes = player.requestedByes.filter(({ round }) => round <= rounds.length);
  return withSide(tournament, key, { withdrawn: true, requestedByes });
}

export function reinstatePlayer(tournament: Tournament, key: PlayerKey): Tournament {
  requireOpen(tournament);
  const player = sideOf(tournament, key);
  if (!player.withdrawn) throw new Refusal(error("entry.not-withdrawn", { name: player.name }));
  return withSide(tournament, key, { withdrawn: false });
}

/** Also for a past round that the player missed, such as those before a late entry. It replaces an earlier request. */
export function requestBye(tournament: Tournament, key: PlayerKey, { round, kind }: RequestedBye): Tournament {
  requireOpen(tournament);
  const { format, rounds } = tournament;
  if (format.system !== "swiss") throw new Refusal(error("bye.swiss-only"));
  const player = sideOf(tournament, key);
  const { name } = player;
  const paired = rounds[round - 1];
  refuseAny(
    found(
      !isWholeIn(round, 1, format.rounds) && error("bye.no-such-round", { rounds: format.rounds }),
      paired !== undefined && pairedIn(paired).has(key) && error("bye.already-paired", { name, round }),
      paired === undefined && player.withdrawn && error("entry.withdrawn", { name }),
    ),
  );
  const others = player.requestedByes.filter((bye) => bye.round !== round);
  const requestedByes = [...others, { round, kind }].sort((a, b) => a.round - b.round);
  return withSide(tournament, key, { requestedByes });
}

export function cancelBye(tournament: Tournament, key: PlayerKey, round: number): Tournament {
  requireOpen(tournament);
  const player = sideOf(tournament, key);
  if (requestedBye(player, round) === null) throw new Refusal(error("bye.not-requested", { name: player.name, round }));
  return withSide(tournament, key, {
    requestedByes: player.requestedByes.filter((bye) => bye.round !== round),
  });
}

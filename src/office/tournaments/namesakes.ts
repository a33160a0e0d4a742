import { groupBy, oncePer } from "../../chess/index.js";
import { foldName } from "../../identity/index.js";
import type { Participant, PlayerKey, Tournament } from "../../tournaments/index.js";

type Clubs = ReadonlyMap<PlayerKey, string | null>;

/** For people to read: those who share a name have their club and id after it. */
export function namesakesApart(tournament: Tournament, clubs: Clubs): Tournament {
  return once(tournament)(clubs);
}

const once = oncePer((tournament: Tournament) => oncePer((clubs: Clubs) => withMarks(tournament, clubs)));

function withMarks(tournament: Tournament, clubs: Clubs): Tournament {
  const byName = groupBy(tournament.players, ({ name }) => foldName(name));
  const apart = (player: Participant): Participant => {
    if (byName.get(foldName(player.name))!.length === 1) return player;
    const marks = [clubs.get(player.key), player.id ?? player.fideId].filter(Boolean);
    return marks.length === 0 ? player : { ...player, name: `${player.name} (${marks.join(", ")})` };
  };
  return { ...tournament, players: tournament.players.map(apart) };
}

import { groupBy, oncePer, type Problem, warning } from "../../chess/index.js";
import { foldName, mayBeOneName } from "../../identity/index.js";
import type { Participant, PlayerKey, Tournament } from "../../tournaments/index.js";
import type { PublicMember } from "../register/members.js";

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

/** A member who is entered as a guest loses the event's rating. `people` are what a search for the name finds. */
export function guestWarnings(name: string, people: readonly PublicMember[]): Problem[] {
  const members = people
    .filter((person) => mayBeOneName(person.name, name))
    .map((person) => `${person.name} (${person.id})`);
  return members.length > 0 ? [warning("running.guest-is-member", { members })] : [];
}

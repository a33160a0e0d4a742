import { blackHalfPoints, compareEvents, type Day, type Result, whiteHalfPoints } from "../../chess/index.js";
import type { Office } from "../office.js";
import { choosePool, loadPools, type PoolName } from "../pools.js";
import { findPerson, registerAround } from "../register/lookup.js";
import type { Register } from "../register/register.js";
import { type PublicEntrant, publicEntrant, shownGames } from "./events.js";
import { type Placement, placer } from "./placement.js";
import { feeding, involving, loadEvents, type StoredEvent } from "./stored-events.js";

export interface MemberGame {
  readonly round: number | null;
  readonly date: Day;
  readonly colour: "white" | "black" | null;
  /** From White's side. */
  readonly result: Result;
  readonly halfPoints: number;
  readonly opponent: PublicEntrant;
}

/** Public. */
export interface MemberEvent {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  readonly end: Day;
  readonly lists: readonly Placement[];
  readonly games: readonly MemberGame[];
}

function gamesOf(report: StoredEvent, keys: readonly number[], register: Register): MemberGame[] {
  const isOurs = (entrant: number): boolean => keys.includes(report.players[entrant]!);
  return shownGames(report)
    .filter(({ white, black }) => isOurs(white) || isOurs(black))
    .map(({ white, black, round, date, result, coloursKnown }): MemberGame => {
      const isWhite = isOurs(white);
      const side = isWhite ? "white" : "black";
      const halfPoints = isWhite ? whiteHalfPoints(result) : blackHalfPoints(result);
      const opponent = publicEntrant(report, isWhite ? black : white, register);
      return {
        round,
        date: date ?? report.event.start,
        colour: coloursKnown ? side : null,
        result,
        halfPoints,
        opponent,
      };
    })
    .sort((a, b) => (a.round ?? 0) - (b.round ?? 0) || a.date - b.date);
}

/** A member's accepted events in a pool with their games, the latest first. */
export function listMemberEvents(
  office: Office,
  player: string,
  poolName: PoolName,
  limit?: number,
): Promise<MemberEvent[]> {
  return office.read(async (session) => {
    const pool = choosePool(await loadPools(session), poolName);
    const { keys } = await findPerson(session, player);
    const all = await loadEvents(session, (eb) =>
      eb.and([eb("state", "=", "accepted"), involving(keys)(eb), feeding(pool.id)(eb)]),
    );
    const reports = all.sort((a, b) => compareEvents(b.event, a.event)).slice(0, limit);
    const met = reports.flatMap(({ event, players }) =>
      [...event.games].flatMap(({ white, black }) =>
        keys.includes(players[white]!) || keys.includes(players[black]!)
          ? [players[white] || [], players[black] || []].flat()
          : [],
      ),
    );
    const register = await registerAround(session, met);
    const place = await placer(session, [pool], reports);
    return reports.map((report) => {
      const { name, start, end } = report.event;
      return {
        id: report.id,
        name,
        start,
        end,
        lists: place({ ...report, pools: [pool.id] }),
        games: gamesOf(report, keys, register),
      };
    });
  });
}

import type { Day, System } from "../../chess/index.js";
import type { Tournament } from "../../tournaments/index.js";

type Json = string;

/** An event under way is no fact, and moves no list. Its games become facts when they are filed. */
export interface TournamentTables {
  tournaments: {
    id: number;
    pool: number;
    system: System;
    state: Tournament["state"];
    start: Day;
    /** The account that runs it, or that issued the challenge. */
    owner: number | null;
    takes_requests: 0 | 1;
    stamp: number;
    /** The register's key for each player's key, guests apart. */
    members: Json;
    /** The Tournament, without what the register says of its members. */
    document: Json;
    report: number | null;
    /** The write that last filed the report. */
    filed: number | null;
    /** Why that write couldn't publish the ratings too. It names nobody. */
    delay: Json | null;
    season: number | null;
    /** Whether each result is filed as it comes. */
    as_it_goes: 0 | 1;
    /** Captains, venues and unsettled cards; null unless it is a team event. */
    team_affairs: Json | null;
    /** Of an event with several sections. The first points to itself. */
    first_section: number | null;
    /** Limits, further arbiters and prizes; null if it has none. */
    open_terms: Json | null;
  };
  seasons: {
    id: number;
    pool: number;
    /** The controller's account. */
    owner: number | null;
    /** The season that it was started from. */
    previous: number | null;
    name: string;
    movers: number;
    divisions: Json;
  };
  /** An action names players by their keys, so that the register has the last word on names. */
  tournament_steps: { tournament: number; number: number; at: string; actor: string; action: Json };
  entry_requests: { tournament: number; member: number; at: string; state: "waiting" | "accepted" | "declined" };
}

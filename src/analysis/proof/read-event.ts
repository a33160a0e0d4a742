// Entrants and games come by the million, so they are checked here by hand and not by a schema.
import type { z } from "zod";
import {
  CELLS_PER_GAME,
  createEntrant,
  createEvent,
  type Day,
  type Entrant,
  error,
  type GameFields,
  Games,
  HIGHEST_RATING,
  HIGHEST_ROUND,
  type MatchedEvent,
  parseIsoDay,
  RESULTS,
  type TimeControlStage,
  UNKNOWN_GUEST,
  writeGame,
} from "../../chess/index.js";
import type { Faults } from "./faults.js";
import { BYE, type EVENT, LONGEST_TEXT } from "./schema.js";

/** Stands for the witness's name, which a bundle doesn't give. */
const A_WITNESS = "*";
const CELLS_OF_GAME = 9;

export class EventReader {
  private readonly days = new Map<unknown, Day | null>();
  private readonly nameless = new Map<number | null, Entrant>();

  constructor(
    private readonly indexOfId: ReadonlyMap<unknown, number>,
    private readonly faults: Faults,
  ) {}

  read(json: z.output<typeof EVENT>, path: string): MatchedEvent {
    const { faults } = this;
    const { name, start, end, time_control: stages, black_time_control: blackStages } = json;
    if (end < start) faults.add(error("bundle.invalid", { path: `${path}.end` }));
    const { entrants, players } = this.entrants(json.entrants, path);
    const byes = faults.each(BYE, json.byes ?? [], `${path}.byes`, ([round, entrant, kind], byePath) => {
      if (entrant >= json.entrants.length) faults.add(error("bundle.invalid", { path: byePath }));
      return { round, entrant, kind };
    });
    const event = createEvent({
      key: json.key,
      name,
      start,
      end,
      inPlay: json.in_play && { lastGame: json.in_play.last_game, asItGoesFrom: json.in_play.as_it_goes_from ?? null },
      reported: json.reported,
      announced: json.announced,
      timeControl: stages && {
        text: "",
        stages: stages.map(stageOf),
        blackStages: blackStages?.map(stageOf),
      },
      system: json.system,
      abroad: json.abroad,
      recorded: json.recorded,
      class: json.class,
      type: json.type,
      witness: json.witnessed ? A_WITNESS : null,
      previousEdition: json.previous_edition,
      federation: json.federation,
      rounds: json.rounds,
      entrants,
      games: this.games(json.games, json.entrants.length, path),
      byes,
    });
    return { event, players };
  }

  private entrants(rows: readonly unknown[], path: string): { entrants: Entrant[]; players: number[] } {
    const entrants: Entrant[] = [];
    const players: number[] = [];
    rows.forEach((row, index) => {
      const [id, rating, name = "", federation = null]: unknown[] = Array.isArray(row) && row.length <= 4 ? row : [];
      const player = id === null ? UNKNOWN_GUEST : this.indexOfId.get(id);
      if (player === undefined || !isRating(rating) || !isText(name) || !(federation === null || isText(federation))) {
        this.faults.add(error("bundle.invalid-entrant", { path: `${path}.entrants[${index}]` }));
        return;
      }
      if (!this.nameless.has(rating)) this.nameless.set(rating, createEntrant({ rating }));
      entrants.push(
        name === "" && federation === null ? this.nameless.get(rating)! : createEntrant({ rating, name, federation }),
      );
      players.push(player);
    });
    return { entrants, players };
  }

  private games(rows: readonly unknown[], entrants: number, path: string): Games {
    const cells = new Int32Array(rows.length * CELLS_PER_GAME);
    rows.forEach((row, index) => {
      const game = Array.isArray(row) && row.length <= CELLS_OF_GAME ? this.game(row, entrants) : null;
      if (game) writeGame(cells, index, game);
      else this.faults.add(error("bundle.invalid-game", { path: `${path}.games[${index}]` }));
    });
    return new Games(cells);
  }

  private game(row: readonly unknown[], entrants: number): GameFields | null {
    const [
      round,
      day,
      white,
      black,
      outcome,
      whiteRating = null,
      blackRating = null,
      rated = true,
      coloursKnown = true,
    ] = row;
    const result = RESULTS.find((known) => known === outcome);
    const date = this.dayOf(day);
    const fits =
      (round === null || isWhole(round, 1, HIGHEST_ROUND)) &&
      (day === null || date !== null) &&
      isWhole(white, 0, entrants - 1) &&
      isWhole(black, 0, entrants - 1) &&
      white !== black &&
      result !== undefined &&
      isRating(whiteRating) &&
      isRating(blackRating) &&
      typeof rated === "boolean" &&
      typeof coloursKnown === "boolean";
    return fits ? { round, date, white, black, result, whiteRating, blackRating, rated, coloursKnown } : null;
  }

  private dayOf(text: unknown): Day | null {
    let day = this.days.get(text);
    if (day === undefined) {
      day = typeof text === "string" ? parseIsoDay(text) : null;
      this.days.set(text, day);
    }
    return day;
  }
}

function stageOf([moves, seconds, increment]: [number | null, number, number]): TimeControlStage {
  return { moves, seconds, increment };
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.length <= LONGEST_TEXT;
}

function isRating(value: unknown): value is number | null {
  return value === null || isWhole(value, 1, HIGHEST_RATING);
}

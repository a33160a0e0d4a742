// Which games of two reports are the same games.
import { appendTo, type Game, type MatchedEvent, type Result, reversed, UNKNOWN_GUEST } from "../chess/index.js";
import { bareId } from "./ids.js";
import { foldName } from "./words.js";

/** What a report calls the entrant, in a form that two reports can share. */
export function nameKey({ event }: MatchedEvent, entrant: number): string {
  const { name, id, fideId } = event.entrants[entrant]!;
  return foldName(name) || bareId(id ?? fideId ?? "");
}

export function personKey(matched: MatchedEvent, entrant: number): string {
  const player = matched.players[entrant];
  return player === UNKNOWN_GUEST ? nameKey(matched, entrant) : `#${player}`;
}

/** A game with a result, in terms that two reports share. */
export interface Meeting extends Pick<Game, "round" | "date" | "coloursKnown"> {
  /** Among its event's games. */
  readonly index: number;
  readonly white: string;
  readonly black: string;
  readonly pair: string;
  /** From the side of the pair's first. */
  readonly result: Result;
}

/** Who each entrant is. Someone who was a guest in one report may be in the register by the time of the other. */
export function peopleOf(ours: MatchedEvent, theirs: MatchedEvent): [string[], string[]] {
  const keys = [ours, theirs].map((side) => side.event.entrants.map((_, entrant) => personKey(side, entrant)));
  return [ours, theirs].map((side, at) => {
    const [other, others] = [at === 0 ? theirs : ours, new Set(keys[1 - at])];
    if (!Array.prototype.includes.call(other.players, UNKNOWN_GUEST)) return keys[at]!;
    return keys[at]!.map((key, entrant) =>
      !others.has(key) && others.has(nameKey(side, entrant)) ? nameKey(side, entrant) : key,
    );
  }) as [string[], string[]];
}

export function meetingsOf({ event }: MatchedEvent, people: readonly string[]): Meeting[] {
  return [...event.games].flatMap(({ result, round, date, coloursKnown, ...game }, index): Meeting | [] => {
    if (result === "*") return [];
    const [white, black] = [people[game.white]!, people[game.black]!];
    const sides =
      white < black ? { pair: `${white}|${black}`, result } : { pair: `${black}|${white}`, result: reversed(result) };
    return { index, white, black, round, date, coloursKnown, ...sides };
  });
}

/** Null leaves the game out. */
type KeyOf = (game: Meeting) => string | null;

const byRound: KeyOf = ({ pair, round }) => (round === null ? null : `${pair} ${round}`);
const roundOf: KeyOf = ({ round }) => (round === null ? null : `${round}`);
const dayOf: KeyOf = ({ date, round }) => (date === null || round !== null ? null : `${date}`);
const isUndated = ({ date }: Meeting): boolean => date === null;
const isRoundless = ({ round }: Meeting): boolean => round === null;
const always = (): boolean => true;

/** Pairs the games of two reports one to one, by ever weaker signs. */
export class Pairing {
  /** From each of their games to ours. */
  readonly twins = new Map<Meeting, Meeting>();

  /** The two lists are what is still unpaired. */
  constructor(
    public ours: readonly Meeting[],
    public theirs: readonly Meeting[],
  ) {}

  /** By players and date, or by players and round where dates are missing. */
  byDateOrRound(): this {
    return this.exactly().by(({ pair, date }) => (date === null ? null : `${pair} ${date}`));
  }

  /** By players, result and round, if both have one, whatever the dates. */
  byOutcome(): this {
    this.pair(({ pair, round, result }) => `${pair} ${round} ${result}`);
    return this.either(({ pair, white, result }) => `${pair} ${white} ${result}`, isRoundless);
  }

  /** Where neither dates nor rounds can be compared, nothing but the players and the result is left. */
  byPlayers(withResult: boolean): this {
    const keyOf: KeyOf = ({ pair, result }) => (withResult ? `${pair} ${result}` : pair);
    const isBare = (game: Meeting): boolean => isUndated(game) && isRoundless(game);
    return this.by(keyOf, isBare, always)
      .by(keyOf, always, isBare)
      .by(keyOf, isUndated, isRoundless)
      .by(keyOf, isRoundless, isUndated);
  }

  /** For reports of one event, of which the later may correct a game's date, round or player. */
  asOneEvent(): this {
    const [hasRounds, hasDays] = [roundOf, dayOf].map((when) =>
      [this.ours, this.theirs].every((games) => hasOneOpponentAt(when, games)),
    );
    this.exactly().by(byRound).byDateOrRound().byPlayers(false);
    // A report that repeats nothing may well have only new games.
    const repeats = this.twins.size > 0;
    const redated: KeyOf = ({ pair, white, result }) => `${pair} ${white} ${result}`;
    const trial = new Pairing(this.ours, this.theirs).either(redated, isRoundless);
    if (repeats || 2 * trial.twins.size > Math.min(this.ours.length, this.theirs.length))
      this.either(({ pair, white }) => `${pair} ${white}`, isRoundless);
    if (hasRounds) this.byOnePlayerInRound(repeats);
    return repeats ? this.byOnePlayerOnDay(hasDays!) : this;
  }

  /** One has another opponent in the same round. */
  private byOnePlayerInRound(repeats: boolean): this {
    this.bySeat((game) => roundOf(game) && `${game.round} ${repeats ? "" : game.date}`);
    return this.bySeat(roundOf, isUndated, always).bySeat(roundOf, always, isUndated);
  }

  /**
   * The same by the day, where there are no rounds. Of several games a day, another opponent is as likely a further
   * game, so it is a correction only if the same scores explain all that the report leaves out.
   */
  private byOnePlayerOnDay(hasDays: boolean): this {
    if (hasDays || (this.ours.length === 1 && this.theirs.length === 1)) return this.bySeat(dayOf);
    const scored: KeyOf = (game) => dayOf(game) && `${game.date} ${whitesResult(game)}`;
    const days = new Set(this.theirs.map(dayOf));
    const { ours } = new Pairing(this.ours, this.theirs).bySeat(scored, always, always, SAME_SIDES);
    return ours.some((game) => days.has(dayOf(game))) ? this : this.bySeat(scored, always, always, SAME_SIDES);
  }

  private bySeat(when: KeyOf, isOurs: (game: Meeting) => boolean = always, isTheirs = isOurs, sides = SIDES): this {
    for (const [our, their] of sides) {
      this.pair(
        (game) => (isOurs(game) && when(game) !== null ? `${game[our]} ${when(game)}` : null),
        (game) => (isTheirs(game) && when(game) !== null ? `${game[their]} ${when(game)}` : null),
      );
    }
    return this;
  }

  private exactly(): this {
    this.by(({ pair, date, round }) => (date === null ? null : `${pair} ${date} ${round}`));
    return this.either(byRound, isUndated);
  }

  /** As `by`, where at least one of the two games lacks something. */
  private either(keyOf: KeyOf, lacks: (game: Meeting) => boolean): this {
    return this.by(keyOf, lacks, always).by(keyOf, always, lacks);
  }

  /** Of several games with one key, those with the same colours and result go together first. */
  private by(keyOf: KeyOf, isOurs: (game: Meeting) => boolean = always, isTheirs = isOurs): this {
    for (const extra of TIE_BREAKS) {
      const among =
        (isAmong: (game: Meeting) => boolean): KeyOf =>
        (game) => {
          const key = isAmong(game) ? keyOf(game) : null;
          return key && `${key} ${extra(game)}`;
        };
      this.pair(among(isOurs), among(isTheirs));
    }
    return this;
  }

  private pair(ourKey: KeyOf, theirKey = ourKey): this {
    if (this.ours.length === 0 || this.theirs.length === 0) return this;
    const waiting = new Map<string | null, Meeting[]>();
    for (const game of this.ours.toReversed()) appendTo(waiting, ourKey(game), game);
    waiting.delete(null);
    if (waiting.size === 0) return this;
    const taken = new Set<Meeting>();
    this.theirs = this.theirs.filter((game) => {
      const twin = waiting.get(theirKey(game))?.pop();
      if (twin) taken.add(twin);
      if (twin) this.twins.set(game, twin);
      return !twin;
    });
    this.ours = this.ours.filter((game) => !taken.has(game));
    return this;
  }
}

const TIE_BREAKS: readonly ((game: Meeting) => string)[] = [
  ({ white, result }) => `${white} ${result}`,
  ({ result }) => result,
  ({ white }) => white,
  () => "",
];

type Sides = readonly (readonly ["white" | "black", "white" | "black"])[];

const SAME_SIDES: Sides = [
  ["white", "white"],
  ["black", "black"],
];
const SIDES: Sides = [...SAME_SIDES, ["white", "black"], ["black", "white"]];

function whitesResult({ white, black, result }: Meeting): Result {
  return white < black ? result : reversed(result);
}

/** Not so in a correspondence section that calls all its games round 1, or on the day of a blitz. */
function hasOneOpponentAt(when: KeyOf, games: readonly Meeting[]): boolean {
  const pairs = new Map<string, string>();
  return games.every((game) =>
    [game.white, game.black].every((player) => {
      const seat = `${when(game)} ${player}`;
      return when(game) === null || (pairs.get(seat) ?? pairs.set(seat, game.pair).get(seat)) === game.pair;
    }),
  );
}

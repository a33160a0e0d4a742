import { HIGHEST_RATING, LOSS, type Message, message, WIN } from "../../chess/index.js";
import type {
  AnyWorking,
  Figures,
  Member,
  Outcome,
  Period,
  PeriodEvent,
  PlayedGame,
  Rulebook,
  Standing,
} from "../../rating/index.js";
import { cite, defineRulebook, eventCalendar, Working, wholeNumber } from "../../rating/index.js";
import { assess, idOf, isEstablished, PROVISIONAL_GAMES, speedsOf } from "./1-pools.js";
import { ASSUMED_GAMES, priorOf, start } from "./2-starting-ratings.js";
import { atLeast100, expectedScore, newRating, resultsOf, shown, special, usesSpecial } from "./4-formulas.js";
import {
  careerFloor,
  decidedFloor,
  earnedFloor,
  heldForMatch,
  masterFloor,
  matchesOfThreeYears,
  meritOf,
  stored,
  unfitMatch,
} from "./limits.js";
import {
  type American,
  type Career,
  type Prior,
  parametersOn,
  SETTINGS,
  type Section,
  type Speed,
} from "./settings.js";

const NO_CAREER: Career = { prior: null, peak: null, merit: 0, masterGames: 0, matches: [] };
const UNRATED = Working.of(null);

/** The register's rating may have decimals, which a list does not show. */
function open(listed: AnyWorking, { details: { rating, games, peak, history } }: Member<American>): Outcome<American> {
  if (rating === null) return { state: NO_CAREER };
  const prior = { rating, games: games ?? ASSUMED_GAMES, history: history ?? "mixed" };
  const state = { ...NO_CAREER, prior, peak: isEstablished(prior) ? Math.max(rating, peak ?? rating) : null };
  return { rating: Number.isInteger(rating) ? listed : Working.of(Math.round(rating)), state };
}

/** §1, steps 1 to 4. Newcomers get an estimate, and then everyone, guests too, gets an intermediate rating. */
function firstPass(event: PeriodEvent<American>, period: Period<American>, speed: Speed): Section {
  const conditions = { ...parametersOn(event.list), isDual: speed === "regular" && speedsOf(event.details).length > 1 };
  const priors: Prior[] = [];
  for (const player of event.participants) priors[player.seat] = priorOf(player, event.list, period.settings);
  const fit = (games: readonly PlayedGame[], seat: number): readonly PlayedGame[] =>
    games.filter(({ opponent }) => !unfitMatch(event, priors[seat]!, priors[opponent.seat]!));
  const crosstable =
    event.details.system === "match" ? period.crosstableOf(event).map(fit) : period.crosstableOf(event);
  const before = priors.map(({ rating }) => rating);
  const estimates = priors.map((prior, seat) =>
    prior.games > 0 ? prior.rating : atLeast100(special(UNRATED, prior, 1, resultsOf(crosstable[seat]!, before))).value,
  );
  const intermediate = priors.map(
    (prior, seat) => newRating(UNRATED, prior, resultsOf(crosstable[seat]!, estimates), conditions).value,
  );
  return { ...conditions, priors, intermediate };
}

/** §1, step 5. A member is rated again from their own R₀, against the intermediate ratings. The limits come last. */
function rate(listed: AnyWorking, member: Member<American>, period: Period<American>): Outcome<American> {
  const { settings, list: end } = period;
  const { state: career } = member;
  const played = period.gamesOf(member);
  if (played.length === 0) return {};
  const { event } = played[0]!;
  const { priors, intermediate, keepsDecimals } = event.traits;
  const [prior, before] =
    listed.value === null ? start(listed, member, end, settings) : [career.prior!, withDecimals(listed, career.prior!)];
  const games = period.counting(played, ({ opponent }) => unfitMatch(event, prior, priors[opponent.seat]!));
  if (games.length === 0) return {};

  const explained = before.showing(games, (game) => figuresOf(game, prior)).noting("1", message("us-chess.two-passes"));
  let rating = newRating(explained, prior, resultsOf(games, intermediate), event.traits);
  const staysAtAge = tellsAge(prior, rating.value);
  if (event.details.system === "match") rating = heldForMatch(rating, prior.rating, career, end);
  rating = stored(rating, prior.rating, keepsDecimals);
  rating = careerFloor(rating, career.merit + meritOf(games), end, settings);
  rating = decidedFloor(masterFloor(earnedFloor(rating, career, settings), career), member);
  const state = careerAfter(career, prior, rating.value, games);
  if (staysAtAge && Math.abs(rating.value - prior.rating) < 1)
    return { rating: explained.becomes(Math.round(rating.value), "4.1", message("us-chess.stays-at-start")), state };
  return { rating: Number.isInteger(rating.value) ? rating : rating.rounded(null, message("us-chess.shown")), state };
}

function tellsAge(prior: Prior, rating: number): boolean {
  return prior.isAge === true && rating === prior.rating && usesSpecial(prior);
}

function withDecimals(listed: Working, prior: Prior): Working {
  const { rating } = prior;
  return rating === listed.value || tellsAge(prior, rating)
    ? listed
    : listed.becomes(rating, null, message("us-chess.decimals"));
}

/** A newcomer's expected scores would give their starting rating away, and the special formula has none. */
function figuresOf({ event, opponent }: PlayedGame<American>, prior: Prior): Figures {
  const exact = event.traits.intermediate[opponent.seat]!;
  const other = tellsAge(event.traits.priors[opponent.seat]!, exact) ? Math.round(exact) : exact;
  const figures = { opponent_rating: shown(other, other === exact ? 2 : 0) };
  return usesSpecial(prior) ? figures : { ...figures, expected: shown(expectedScore(prior.rating - other), 4) };
}

function careerAfter(career: Career, before: Prior, rating: number, games: readonly PlayedGame<American>[]): Career {
  const { details, list: end } = games[0]!.event;
  const goesOn = (history: Prior["history"], halfPoints: number): boolean =>
    (before.games === 0 || before.history === history) && games.every((game) => game.halfPoints === halfPoints);
  const history = goesOn("all-wins", WIN) ? "all-wins" : goesOn("all-losses", LOSS) ? "all-losses" : "mixed";
  const prior: Prior = { rating, games: before.games + games.length, history, isAge: tellsAge(before, rating) };
  return {
    prior,
    peak: isEstablished(prior) ? Math.max(rating, career.peak ?? rating) : null,
    merit: career.merit + meritOf(games),
    masterGames: career.masterGames + (isEstablished(before) && before.rating >= 2200 ? games.length : 0),
    matches:
      details.system === "match"
        ? [...matchesOfThreeYears(career, end), { end, change: rating - before.rating }]
        : career.matches,
  };
}

function standing({ state: { prior } }: Member<American>): Standing {
  if (prior === null) return { status: "unrated", notes: [cite("2", message("us-chess.needs-game"))] };
  if (isEstablished(prior)) return { status: "active" };
  const missing = PROVISIONAL_GAMES + 1 - prior.games;
  return { status: "provisional", notes: [cite("1", message("us-chess.needs-games", { missing }))] };
}

function usChessRulebook(speed: Speed, title: Message, usualTimeControl: string): Rulebook {
  return defineRulebook<American>({
    id: idOf(speed),
    version: 1,
    title,
    federation: "USA",
    settings: SETTINGS,
    decisions: {
      floor: {
        about: message("us-chess.decision.floor"),
        article: null,
        names: "player",
        value: wholeNumber(100, HIGHEST_RATING),
      },
    },
    fractionalRatings: true,
    eventStep: "us-chess.two-passes",
    needs: ["time-control"],
    usualTimeControl,
    calendar: () => eventCalendar(message("us-chess.calendar")),
    filedOn: ({ end }) => end,
    assess: (event) => assess(event, speed),
    open,
    traitsOf: (event, period) => firstPass(event, period, speed),
    rateUnrated: rate,
    rate,
    standing,
    expectedScore,
  });
}

export const usChess = usChessRulebook("regular", message("us-chess.title"), "90+30");
export const usChessQuick = usChessRulebook("quick", message("us-chess.title-quick"), "15+10");
export const usChessBlitz = usChessRulebook("blitz", message("us-chess.title-blitz"), "3+2");

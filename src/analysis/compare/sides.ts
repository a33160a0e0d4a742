import { type Checked, type Day, type Decision, type Facts, type Player, warning } from "../../chess/index.js";
import {
  checkDecisions,
  checkPlayer,
  Ledger,
  Replay,
  type Rulebook,
  resolveSettings,
  type SettingsChange,
  type SettingTexts,
} from "../../rating/index.js";
import { decisionsAhead } from "../decisions-ahead.js";

export const SIDES = ["base", "against"] as const;

export type Side = (typeof SIDES)[number];

export type Pair<Value> = Readonly<Record<Side, Value>>;

export function onBothSides<Value>(make: (side: Side) => Value): Pair<Value> {
  return { base: make("base"), against: make("against") };
}

/** The rules of one side of a comparison. */
export interface Contender {
  readonly rulebook: Rulebook;
  readonly settings: SettingTexts;
  readonly changes: readonly SettingsChange[];
}

/** The same rulebook keeps the base's other settings, and their changes. Another starts from its defaults. */
export function rivalOf(base: Contender, rulebook: Rulebook, settings: SettingTexts): Contender {
  if (rulebook !== base.rulebook) return { rulebook, settings, changes: [] };
  const changes = base.changes.map((change) => ({
    from: change.from,
    settings: Object.fromEntries(Object.entries(change.settings).filter(([name]) => !Object.hasOwn(settings, name))),
  }));
  return { rulebook, settings: { ...base.settings, ...settings }, changes };
}

/** A replay with the facts that it was given. */
export interface Start {
  readonly facts: Facts;
  readonly replay: Replay;
}

/** Sets both sides at their opening. The facts have to fit the base; the other side takes what it can. */
export function startBoth(facts: Facts, rules: Pair<Contender>, opening: Day | null): Checked<Pair<Start>> {
  const shared = new Ledger(facts);
  const start = (side: Side, given: Facts, from: Day | null): Start => {
    const { rulebook, settings, changes } = rules[side];
    const ledger = given.players === facts.players && given.events === facts.events ? shared : undefined;
    return { facts: given, replay: new Replay(rulebook, given, { settings, changes, opening: from, ledger }) };
  };
  const base = start("base", facts, opening);
  const players = fittingPlayers(facts.players, rules.against);
  const fitted = (given: Facts, from: Day | null): Checked<Pair<Start>> => {
    const decisions = fittingDecisions(given, rules.against.rulebook);
    const against = start("against", { ...given, players: players.value, decisions: decisions.value }, from);
    return { value: { base, against }, problems: [...players.problems, ...decisions.problems] };
  };

  const whole = fitted(facts, opening);
  const [ours, theirs] = [isAfterOpening(base.replay), isAfterOpening(whole.value.against.replay)];
  // Another calendar cuts the opening elsewhere, and would lose some events or count them a second time.
  return ours.every((isAfter, event) => isAfter === theirs[event]) ? whole : fitted(sinceOpening(base), null);
}

function isAfterOpening(replay: Replay): boolean[] {
  return replay.listsOfEvents().map((list) => list > replay.opening);
}

function sinceOpening({ facts, replay }: Start): Facts {
  const isAfter = isAfterOpening(replay);
  return {
    ...facts,
    events: facts.events.filter((_, event) => isAfter[event]),
    decisions: [...decisionsAhead(replay)],
  };
}

/** A decision holds on the other side only if its rulebook has that kind, and takes it as it is written. */
function fittingDecisions({ decisions, players, events }: Facts, rulebook: Rulebook): Checked<Decision[]> {
  const details = events.map(({ event }) => event);
  const fitting = new Set(checkDecisions(rulebook, decisions, players, details).value.map(({ decision }) => decision));
  const leftOut = new Map<string, number>();
  for (const decision of decisions) {
    if (!fitting.has(decision)) leftOut.set(decision.kind, (leftOut.get(decision.kind) ?? 0) + 1);
  }
  return {
    value: [...fitting],
    problems: Array.from(leftOut, ([kind, count]) =>
      warning("compare.decisions-left-out", { kind, count, rules: rulebook.id }),
    ),
  };
}

/** The register's columns whose meaning is a rulebook's own. */
const OWN_COLUMNS = ["category", "k", "status"] as const;

/** A value that the other rulebook refuses is blank on its side, and a rating that it takes only whole is rounded. */
function fittingPlayers(players: readonly Player[], { rulebook, settings }: Contender): Checked<readonly Player[]> {
  const { values } = resolveSettings(rulebook.settings, settings).value;
  const fits = (player: Player): boolean => !checkPlayer(rulebook, player, values);
  const whole = (rating: number | null): number | null => rating && Math.round(rating);
  let isRounded = false;
  const blanked = new Map<string, number>();
  const fitted = players.map((given) => {
    const rounds =
      !rulebook.fractionalRatings && (given.rating !== whole(given.rating) || given.peak !== whole(given.peak));
    const player = rounds ? { ...given, rating: whole(given.rating), peak: whole(given.peak) } : given;
    isRounded ||= rounds;
    const column = fits(player) ? undefined : OWN_COLUMNS.find((name) => fits({ ...player, [name]: null }));
    if (column === undefined) return player;
    blanked.set(column, (blanked.get(column) ?? 0) + 1);
    return { ...player, [column]: null };
  });
  return {
    value: blanked.size === 0 && !isRounded ? players : fitted,
    problems: Array.from(blanked, ([column, count]) =>
      warning("compare.values-left-out", { column, count, rules: rulebook.id }),
    ),
  };
}

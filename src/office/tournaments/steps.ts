import { type Day, error, later, message, Refusal } from "../../chess/index.js";
import {
  adjustPoints,
  cancelBye,
  cancelTournament,
  forfeitGamesInPlay,
  type Overruling,
  type PlayerKey,
  type RequestedBye,
  reinstatePlayer,
  removeAdjustment,
  removePlayer,
  requestBye,
  sendThrough,
  setPairingNumbers,
  type Tournament,
  withdrawPlayer,
} from "../../tournaments/index.js";
import type { Office, Session } from "../office.js";
import { type Runner, requireRunner } from "./access.js";
import { type Correction, correctEntry, enterGuest, enterMember, type GuestFields, refreshRatings } from "./entries.js";
import { reopen } from "./filing.js";
import { checkedEntry, moveChange, termsChange } from "./opens/sections.js";
import type { TermChanges } from "./opens/terms.js";
import { declineRequest } from "./requests.js";
import { type ResultStep, type RoundStep, resultChange, roundChange } from "./rounds.js";
import { applySettings, type EventSettings } from "./settings.js";
import {
  type Change,
  type LoadedTournament,
  loadTournament,
  recordChange,
  requireFresh,
  type Stamped,
  type StoredTournament,
} from "./stored.js";
import { withoutStrayCards } from "./teams/affairs.js";
import { type MatchStep, matchChange } from "./teams/cards.js";
import { type RosterStep, rosterChange } from "./teams/rosters.js";
import { requireShort } from "./texts.js";

type PlayerStep = { readonly player: PlayerKey } & (
  | { readonly do: "remove" | "withdraw" | "reinstate" | "send-through" }
  | { readonly do: "bye"; readonly round: number; readonly kind: RequestedBye["kind"] }
  | { readonly do: "cancel-bye"; readonly round: number }
);

/** Plain data, so that it can be handed to another thread. `member` is an id or a name. */
export type Step = Stamped &
  (
    | { readonly do: "settings"; readonly settings: EventSettings }
    | ({ readonly do: "enter"; readonly member: string; readonly team?: string | null | undefined } & Overruling)
    | ({ readonly do: "enter-guest"; readonly guest: GuestFields } & Overruling)
    | ({ readonly do: "move"; readonly player: PlayerKey; readonly to: number } & Overruling)
    | { readonly do: "terms"; readonly terms: TermChanges }
    | { readonly do: "decline"; readonly member: string }
    | { readonly do: "correct"; readonly player: PlayerKey; readonly fields: Correction }
    | { readonly do: "number"; readonly order: readonly PlayerKey[] }
    | { readonly do: "refresh-ratings" }
    | { readonly do: "reopen" }
    | ({ readonly do: "cancel" } & Overruling)
    | ({ readonly do: "adjust"; readonly adjustment: Parameters<typeof adjustPoints>[1] } & Overruling)
    | { readonly do: "unadjust"; readonly index: number }
    | RosterStep
    | MatchStep
    | PlayerStep
    | RoundStep
    | ResultStep
  );

/** The steps that make these changes, of which any may be undefined. */
export function optionSteps(settings: EventSettings, terms: TermChanges): Step[] {
  const hasAny = (changes: object): boolean => Object.values(changes).some((value) => value !== undefined);
  return [
    ...(hasAny(settings) ? [{ do: "settings", settings } as const] : []),
    ...(hasAny(terms) ? [{ do: "terms", terms } as const] : []),
  ];
}

function playerChange(tournament: Tournament, step: PlayerStep, today: Day): Change {
  const { player } = step;
  const changed = (after: Tournament, values = {}): Change => ({
    tournament: after,
    action: message(`running.did.${step.do}`, { player, ...values }),
  });
  switch (step.do) {
    case "remove":
      return changed(removePlayer(tournament, player));
    case "withdraw": {
      const left = withdrawPlayer(tournament, player);
      return changed(left.correspondence ? forfeitGamesInPlay(left, player, later(today, left.details.start)) : left);
    }
    case "reinstate":
      return changed(reinstatePlayer(tournament, player));
    case "send-through":
      return changed(sendThrough(tournament, player));
    case "bye":
      return changed(requestBye(tournament, player, step), { round: step.round, kind: step.kind });
    case "cancel-bye":
      return changed(cancelBye(tournament, player, step.round), { round: step.round });
  }
}

/** An event that has a report is taken out of the ratings by withdrawing that. */
export function cancel({ tournament, report, stamp }: StoredTournament, overruling: Overruling): Change {
  if (report !== null) throw new Refusal(error("running.has-report", { id: String(report) }));
  return {
    tournament: cancelTournament(tournament, overruling),
    stamp: stamp + 1,
    action: message("running.did.cancel"),
  };
}

/** Captains take some of these steps, so each checks for itself who may. */
function changeOf(session: Session, runner: Runner, stored: LoadedTournament, step: Step): Promise<Change | null> {
  switch (step.do) {
    case "card":
    case "confirm":
    case "dispute":
    case "postpone":
      return matchChange(session, runner, stored, step);
    case "enter-team":
    case "correct-team":
    case "remove-team":
    case "withdraw-team":
    case "reinstate-team":
    case "enlist":
    case "roster":
      return rosterChange(session, runner, stored, step);
    default:
      requireRunner(runner, stored);
      if (stored.tournament.teams && ["enter", "enter-guest", "remove"].includes(step.do)) {
        throw new Refusal(error("team.players-by-roster"));
      }
      if (stored.tournament.teams && step.do === "result") throw new Refusal(error("team.results-by-card"));
      return arbitersChange(session, runner, stored, step);
  }
}

async function arbitersChange(
  session: Session,
  runner: Runner,
  stored: LoadedTournament,
  step: Exclude<Step, MatchStep | RosterStep>,
): Promise<Change | null> {
  switch (step.do) {
    case "settings":
      return applySettings(session, runner, stored, step.settings);
    case "enter":
      return checkedEntry(session, stored, await enterMember(session, stored, step.member, step.team), step.anyway);
    case "enter-guest":
      return checkedEntry(session, stored, enterGuest(stored, step.guest), step.anyway);
    case "move":
      return moveChange(session, runner, stored, step);
    case "terms":
      return termsChange(session, runner, stored, step.terms);
    case "decline":
      return declineRequest(session, stored, step.member);
    case "correct":
      return correctEntry(session, stored, step.player, step.fields);
    case "number":
      return { tournament: setPairingNumbers(stored.tournament, step.order), action: message("running.did.number") };
    case "refresh-ratings":
      return refreshRatings(session, stored);
    case "reopen":
      return reopen(session, stored);
    case "cancel":
      return cancel(stored, step);
    case "result":
      return resultChange(stored.tournament, step, session.today);
    case "adjust": {
      const { key: player, points = 0, matchPoints = 0, note } = step.adjustment;
      requireShort({ note });
      const action = message("running.did.adjust", { player, points, matchPoints });
      return { tournament: adjustPoints(stored.tournament, step.adjustment, step), action };
    }
    case "unadjust": {
      const tournament = removeAdjustment(stored.tournament, step.index);
      const player = stored.tournament.adjustments![step.index]!.key;
      return { tournament, action: message("running.did.unadjust", { player }) };
    }
    case "pair":
    case "alter":
    case "take-back":
    case "date":
    case "schedule":
      return withoutStrayCards(stored, roundChange(stored, step, session.today), step);
    default:
      return playerChange(stored.tournament, step, session.today);
  }
}

/** Takes steps in turn, all or none, on the tournament as the last writer left it. Gives it as they leave it. */
export function takeSteps(office: Office, runner: Runner, id: number, ...steps: readonly Step[]): Promise<Tournament> {
  return office.writeAside(async (session) => {
    for (const step of steps) {
      const stored = await loadTournament(session, id);
      requireFresh(stored, step);
      const change = await changeOf(session, runner, stored, step);
      if (change) await recordChange(session, runner, stored, change);
    }
    return (await loadTournament(session, id)).tournament;
  });
}

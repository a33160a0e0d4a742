import { compareText, type Day, entrantLabel, formatDay } from "../chess/index.js";
import type { ExplainedGame } from "./explanation.js";
import { type Ledger, SideKind } from "./ledger.js";
import { FORFEIT, NOT_A_MEMBER_THEN, NOT_FOR_RATING, type Reason, UNFINISHED } from "./reasons.js";
import type { RosterMember } from "./roster.js";
import type { Stage } from "./seating.js";
import type { Transcript } from "./steps.js";
import type { Tally } from "./tally.js";
import type { Figures } from "./working.js";

export interface UncountedGame extends ExplainedGame {
  readonly player: string;
  readonly reason: NonNullable<ExplainedGame["reason"]>;
}

/** One of a member's games, before it is put into words. */
interface Found {
  readonly side: number;
  readonly reason: Reason | null;
  readonly kept: boolean;
}

const NO_FIGURES: Figures = {};

const UNPLAYED: Readonly<Record<number, Reason>> = {
  [SideKind.NotForRating]: NOT_FOR_RATING,
  [SideKind.Forfeit]: FORFEIT,
  [SideKind.Unfinished]: UNFINISHED,
};

/** A member's games on the list just made, counted or not, and any earlier ones that the transcript shows. */
export function explainGames(
  stage: Stage,
  tally: Tally,
  member: RosterMember,
  transcript: Transcript,
): ExplainedGame[] {
  const asGuest = tally.entriesAsGuest.get(member) ?? [];
  const found = [...gamesIn(tally, tally.entriesOf(member)), ...gamesIn(tally, asGuest, NOT_A_MEMBER_THEN)];
  const sides = new Set(found.map(({ side }) => side));
  for (const side of transcript.games.keys()) if (!sides.has(side)) found.push({ side, reason: null, kept: true });
  return inOrder(stage, found, transcript);
}

/** A member's games that did not count on the list just made. */
export function uncountedGames(stage: Stage, tally: Tally, member: RosterMember): UncountedGame[] {
  const found = gamesIn(tally, tally.entriesOf(member)).filter(({ reason }) => reason !== null);
  return inOrder(stage, found).map((game) => Object.assign(game, { player: member.id }) as UncountedGame);
}

function gamesIn(tally: Tally, entries: readonly number[], whyNone?: Reason): Found[] {
  const { firstSide, kind } = tally.ledger;
  const found: Found[] = [];
  for (const entry of entries) {
    const sheet = tally.sheetOf(entry)!;
    for (let side = firstSide[entry]!; side < firstSide[entry + 1]!; side++) {
      found.push({ side, reason: UNPLAYED[kind[side]!] ?? whyNone ?? tally.reasonOf(sheet, side), kept: false });
    }
  }
  return found;
}

/** Event by event, and within one in an order that no file's order of rows can change. */
function inOrder({ ledger, schedule }: Stage, found: readonly Found[], transcript?: Transcript): ExplainedGame[] {
  return found
    .map((one) => {
      const report = ledger.eventOfSide(one.side);
      const { order, instalments } = schedule.batchOf[report]!;
      return { order, instalment: instalments.indexOf(report), game: describe(ledger, one, transcript) };
    })
    .sort((a, b) => a.order - b.order || a.instalment - b.instalment || compareGames(a.game, b.game))
    .map(({ game }) => game);
}

function compareGames(a: ExplainedGame, b: ExplainedGame): number {
  return (
    compareText(a.date, b.date) ||
    (a.round ?? 0) - (b.round ?? 0) ||
    compareText(a.opponentId ?? a.opponentName, b.opponentId ?? b.opponentName) ||
    compareText(a.score, b.score)
  );
}

function describe(ledger: Ledger, { side, reason, kept }: Found, transcript: Transcript | undefined): ExplainedGame {
  const shown = transcript?.games.get(side);
  const report = ledger.eventOfSide(side);
  const event = ledger.events[report]!;
  const entrant = ledger.entrantOf(ledger.opponentEntry[side]!);
  const opponent = ledger.players[ledger.entryPlayer[ledger.opponentEntry[side]!]!];
  return {
    event: ledger.factIndex[report]!,
    eventName: event.name,
    round: ledger.round[side] || null,
    entrant,
    opponentId: opponent?.id ?? null,
    opponentName: opponent?.name || entrantLabel(event.entrants[entrant]!),
    opponentTitle: (opponent ?? event.entrants[entrant]!).title,
    score: scoreMark(ledger.kind[side]!, ledger.halfPoints[side]!),
    date: formatDay(shown?.date ?? (ledger.date[side] as Day)),
    kept,
    reason: reason && { code: reason.code, article: reason.article, values: reason.values },
    figures: (reason ? undefined : shown?.figures) ?? NO_FIGURES,
  };
}

function scoreMark(kind: number, halfPoints: number): string {
  if (kind === SideKind.Unfinished) return "*";
  if (kind === SideKind.Forfeit) return halfPoints > 0 ? "+" : "-";
  return ["0", "½", "1"][halfPoints]!;
}

import {
  type Checked,
  type Day,
  entrantLabel,
  type Facts,
  formatDay,
  formatDayOrNull,
  isMemberDuring,
  type MatchedEvent,
  message,
} from "../../chess/index.js";
import { withArticle } from "../../messages/explanation.js";
import type { Words } from "../../messages/index.js";
import { type Reason, Replay, type Rulebook, reasonMessage, type SettingTexts } from "../../rating/index.js";

/** What the register and a rulebook make of one event, for people and for scripts. */
export interface Verdict {
  readonly lines: readonly string[];
  readonly json: object;
}

interface Options {
  readonly players?: string;
  readonly set?: SettingTexts;
  readonly opening?: Day;
}

/** One verdict for each of the facts' events. Whether an event counts is found by rating it. */
export function verdictsOn(
  facts: Facts,
  rulebook: Rulebook | undefined,
  options: Options,
  words: Words,
): Checked<Verdict[]> {
  const replay = rulebook && new Replay(rulebook, facts, { settings: options.set, opening: options.opening });
  const uncounted = new Map<number, readonly Reason[]>();
  while (replay?.nextDate != null && replay.date < (replay.schedule.last ?? replay.date)) {
    replay.advance();
    for (const outcome of replay.outcomes()) uncounted.set(outcome.event, outcome.uncounted);
  }
  const lists = replay?.listsOfEvents();
  const value = facts.events.map((matched, index) => {
    const parts = [
      lists && counting(lists[index]!, uncounted.get(index), words),
      options.players !== undefined && strangers(matched, facts, words),
      rulebook?.duties && duties(rulebook, matched, facts, words),
    ].filter((part) => typeof part === "object");
    return { lines: parts.flatMap(({ lines }) => lines), json: Object.assign({}, ...parts.map(({ json }) => json)) };
  });
  return { value, problems: replay?.warnings ?? [] };
}

/** `reasons` is undefined for an event of the opening list or an earlier one. */
function counting(day: Day, reasons: readonly Reason[] | undefined, words: Words): Verdict {
  const list = formatDay(day);
  const json = {
    list,
    counts: reasons?.length === 0,
    reasons: (reasons ?? []).map(({ code, article }) => ({ reason: code, article })),
  };
  if (!reasons) return { lines: [words.text("inspect.before-opening", { list })], json };
  if (reasons.length === 0) return { lines: [words.text("inspect.counts", { list })], json };
  const why = reasons.map((reason) => withArticle(reasonMessage(reason), reason.article, words));
  return { lines: [words.text("inspect.does-not-count", { list, why })], json };
}

function strangers({ event, players }: MatchedEvent, facts: Facts, words: Words): Verdict {
  const unknown: string[] = [];
  const guests: string[] = [];
  event.entrants.forEach((named, entrant) => {
    const player = facts.players[players[entrant]!];
    if (!player) unknown.push(entrantLabel(named));
    else if (!isMemberDuring(player, event.start, event.end)) guests.push(player.name);
  });
  const lines = [words.text("inspect.not-in-register", { count: unknown.length, names: unknown.join("; ") })];
  if (guests.length > 0) lines.push(words.text("inspect.guests", { names: guests.join("; ") }));
  return { lines, json: { not_in_register: unknown, guests } };
}

function duties(rulebook: Rulebook, matched: MatchedEvent, { players }: Facts, words: Words): Verdict {
  const found = rulebook.duties!(matched, players).map((duty) => {
    const due = formatDayOrNull(duty.due);
    const details = [due && message("inspect.due", { due }), duty.fee && message("inspect.fee", duty.fee)].flatMap(
      (part) => (part ? words.say(part) : []),
    );
    return {
      code: duty.code,
      article: duty.article,
      message: [withArticle(duty, duty.article, words), details.join(" ")].filter(Boolean).join(". "),
      due,
      fee: duty.fee,
    };
  });
  return { lines: found.map((duty) => duty.message), json: { duties: found } };
}

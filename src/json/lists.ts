import { formatDay, formatDayOrNull } from "../chess/index.js";
import type { Words } from "../messages/index.js";
import type { Edition, Figures, HistoryEntry, ListNotice, Move, PublicMember } from "../office/index.js";
import { messageJson, noteJson } from "./messages.js";

export function memberJson(person: PublicMember) {
  const { id, name, title, sex, ageGroup, club, federation, fideId, fideRating, member } = person;
  const outside = { federation, fide_id: fideId, fide_rating: fideRating };
  return { id, name, title, sex, age_group: ageGroup, club, ...outside, member };
}

export function figuresJson({ rating, previous, change, games, status, category, columns }: Figures) {
  return { rating, previous, change, games, status, category, columns };
}

export function entryJson(entry: HistoryEntry) {
  const { list, origin, edition } = entry;
  return { list: formatDay(list), origin, edition: origin === "computed" ? edition : null, ...figuresJson(entry) };
}

/** A list of the old system was never published here, and has no edition. */
export function editionJson(edition: Edition, words: Words) {
  const { pool, rules, rulesVersion, list, origin, number, published, appealsUntil, retracted } = edition;
  return {
    pool,
    rules,
    rules_version: rulesVersion,
    date: formatDay(list),
    origin,
    official: !retracted,
    retracted,
    edition: origin === "computed" ? number : null,
    published: origin === "computed" ? formatDay(published) : null,
    appeals_until: formatDayOrNull(appealsUntil),
    cause: edition.cause.map((cause) => messageJson(cause, words)),
    settings: edition.settings,
  };
}

export function moveJson({ id, name, before, after, why }: Move, words: Words) {
  const sideJson = (figures: Figures | null) =>
    figures && { ...figuresJson(figures), notes: figures.notes.map((note) => noteJson(note, words)) };
  return { id, name, before: sideJson(before), after: sideJson(after), why: why.map((one) => messageJson(one, words)) };
}

export function noticeJson({ kind, date, first, last, cause }: ListNotice, words: Words) {
  const days = { date: formatDay(date), first: formatDay(first), last: formatDay(last) };
  return { kind, ...days, cause: cause.map((one) => messageJson(one, words)) };
}

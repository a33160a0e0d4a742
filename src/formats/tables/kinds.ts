import { error, note, type Problem, Refusal } from "../../chess/index.js";
import type { ProblemList } from "../problems.js";
import { findCrosstable, withCornerTitled } from "./crosstable-layout.js";
import { findHeader, type Header, type TableKind } from "./header.js";
import { type Sheet, shortened, tidy } from "./sheet.js";
import {
  type DecisionColumn,
  decisionTitles,
  type GameColumn,
  gameTitles,
  type ListColumn,
  listTitles,
  type RegisterColumn,
  registerTitles,
} from "./titles.js";

export const GAMES: TableKind<GameColumn> = {
  titles: gameTitles,
  isHeader: (has) =>
    [
      has("white") || has("white_id") || has("white_fide_id"),
      has("black") || has("black_id") || has("black_fide_id"),
      has("result"),
    ].filter(Boolean).length >= 2,
};

export const DECISIONS: TableKind<DecisionColumn> = {
  titles: decisionTitles,
  isHeader: (has) => has("kind") && (has("date") || has("player") || has("event")),
};

export const REGISTER: TableKind<RegisterColumn> = {
  titles: registerTitles,
  isHeader: (has) => has("id") || has("name") || has("surname"),
};

export const LIST: TableKind<ListColumn> = {
  titles: listTitles,
  isHeader: (has) => has("id") || has("name") || has("surname"),
};

export type Kind = "games" | "crosstable" | "decisions" | "register";

/** In this order, since a crosstable has all that a register needs, and a decision names a player. */
export function kindOf(sheet: Sheet): Kind | null {
  if (findHeader(sheet, GAMES)) return "games";
  if (findCrosstable(sheet)) return "crosstable";
  const register = findHeader(sheet, REGISTER);
  const decisions = findHeader(sheet, DECISIONS);
  if (decisions && decisions.indexes.size >= (register?.indexes.size ?? 0)) return "decisions";
  if (register) return "register";
  return findCrosstable(withCornerTitled(sheet)) ? "crosstable" : null;
}

/** The sheets of the wanted kinds. With none, it throws the refusal that `refuse` gives for what the file is. */
export function sheetsOfKind(
  sheets: readonly Sheet[],
  wanted: readonly Kind[],
  problems: ProblemList,
  refuse: (found: Kind | null, firstRow: string) => Problem,
): { sheet: Sheet; kind: Kind }[] {
  const all = sheets.map((sheet) => ({ sheet, kind: kindOf(sheet) }));
  const chosen = all.flatMap(({ sheet, kind }) => (kind && wanted.includes(kind) ? [{ sheet, kind }] : []));
  if (chosen.length === 0) {
    const firstRow = shortened(tidy(sheets[0]?.head[0]?.cells.join(" ") ?? ""));
    throw new Refusal(refuse(all.find(({ kind }) => kind)?.kind ?? null, firstRow));
  }
  for (const { sheet, kind } of all) {
    if (!kind) problems.add(note("table.sheet-skipped", {}, { file: sheet.file }));
  }
  return chosen;
}

/** The headers of a file's tables of people: a register, or a list. */
export function peopleHeaders<Name extends string>(
  file: string,
  sheets: readonly Sheet[],
  kind: TableKind<Name>,
  problems: ProblemList,
): Header<Name>[] {
  return sheetsOfKind(sheets, ["register"], problems, (found, firstRow) =>
    found ? error("register.other-table", { found }, { file }) : error("register.no-header", { firstRow }, { file }),
  ).flatMap(({ sheet }) => findHeader(sheet, kind) ?? []);
}

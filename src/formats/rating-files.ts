// Lists in the layouts that pairing programs import.
import { type Day, formatDay, type Sex } from "../chess/index.js";
import type { Cell, Table } from "./tables/write.js";
import { fit } from "./trf/columns.js";

export interface ListedMember {
  readonly id: string;
  readonly name: string;
  readonly sex: Sex | null;
  readonly birthYear: number | null;
  readonly club: string | null;
  readonly clubNumber: number | null;
  readonly federation: string | null;
  readonly fideId: string | null;
  readonly fideRating: number | null;
  readonly title: string | null;
  readonly rating: number | null;
  /** On this list. */
  readonly games: number;
  readonly k: number | null;
  readonly isInactive: boolean;
}

/** An id is a number there, unless that would change it. */
const idCell = (id: string | null): Cell => (id !== null && /^[1-9]\d{0,14}$/.test(id) ? Number(id) : id);

const SWISS_MANAGER: Readonly<Record<string, (member: ListedMember) => Cell>> = {
  ID_No: ({ id }) => idCell(id),
  Name: ({ name }) => name,
  Sex: ({ sex }) => (sex === "f" ? "f" : null),
  Fed: ({ federation }) => federation,
  Clubnumber: ({ clubNumber }) => clubNumber,
  ClubName: ({ club }) => club,
  Birthday: ({ birthYear }) => (birthYear === null ? null : `00.00.${birthYear}`),
  Rtg_Nat: ({ rating }) => rating ?? 0,
  Fide_No: ({ fideId }) => idCell(fideId),
  Rtg_Int: ({ fideRating }) => fideRating ?? 0,
  Title: ({ title }) => title,
  K: ({ k }) => k,
};

export function swissManagerTable(members: readonly ListedMember[]): Table {
  const cells = Object.values(SWISS_MANAGER);
  return { columns: Object.keys(SWISS_MANAGER), rows: members.map((member) => cells.map((cell) => cell(member))) };
}

const MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ");

/** As FIDE's list of one speed, whose rating is titled with its month. The texts must be ASCII for the columns to hold. */
export function writeFideList(members: readonly ListedMember[], list: Day): string {
  const [year, month] = formatDay(list).split("-");
  const womans = ({ title }: ListedMember): string | null => (title?.startsWith("W") ? title : null);
  const columns: readonly (readonly [title: string, width: number, cell: (member: ListedMember) => Cell])[] = [
    // An id that was cut to fit would be someone else's.
    ["ID Number", 15, ({ id }) => (id.length < 15 ? id : null)],
    ["Name", 61, ({ name }) => name],
    ["Fed", 4, ({ federation }) => federation],
    ["Sex", 4, ({ sex }) => sex?.toUpperCase() ?? null],
    ["Tit", 5, ({ title }) => title],
    ["WTit", 5, womans],
    ["OTit", 15, () => null],
    ["FOA", 4, () => null],
    [MONTHS[Number(month) - 1] + year!.slice(2), 6, ({ rating }) => rating],
    ["Gms", 4, ({ games }) => games],
    ["K", 3, ({ k }) => k],
    ["B-day", 6, ({ birthYear }) => birthYear ?? "0000"],
    ["Flag", 4, ({ sex, isInactive }) => (sex === "f" ? "w" : "") + (isInactive ? "i" : "")],
  ];
  const lineOf = (texts: readonly string[]): string =>
    `${texts.map((text, at) => fit(text, columns[at]![1] - (at < columns.length - 1 ? 1 : 0))).join(" ")}\r\n`;
  const rows = members.map((member) => columns.map(([, , cell]) => String(cell(member) ?? "")));
  return [columns.map(([title]) => title), ...rows].map(lineOf).join("");
}

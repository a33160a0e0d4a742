import {
  type Checked,
  columnOf,
  createPlayer,
  error,
  type MemberField,
  type Player,
  specOf,
  warning,
} from "../../chess/index.js";
import { glossary } from "../fold.js";
import { isBye } from "../placeholders.js";
import * as cells from "./cells.js";
import { peopleHeaders, REGISTER } from "./kinds.js";
import { cellTypeOf, FILE_FIELDS, MAY_BE_FOREIGN } from "./member-cells.js";
import { nameColumn } from "./names.js";
import type { Sheet } from "./sheet.js";
import { shortened } from "./sheet.js";
import { type Column, readChecked, Table } from "./table.js";
import type { RegisterColumn } from "./titles.js";

export interface RegisterTable {
  readonly players: Player[];
  /** The fields that the file has a column for. */
  readonly columns: ReadonlySet<keyof Player>;
  /** For the fields whose default a cell can spell out, as `yes` and `active` do: the rows whose cell is blank. */
  readonly blanks?: ReadonlyMap<MemberField, ReadonlySet<Player>>;
  /** In an event's list of entries. */
  readonly sections?: ReadonlyMap<Player, string>;
}

const WITH_SPELLED_DEFAULT = ["member", "status"] as const;

const sectionTitle = glossary({ section: "group, τμήμα, όμιλος, γκρουπ, grupa, sekcja, sezione, gruppo, מקצה, בית" });

export function readRegisterSheets(
  file: string,
  sheets: readonly Sheet[],
  areEntries = false,
): Promise<Checked<RegisterTable>> {
  return readChecked(file, async (reading) => {
    const players = new Map<string, Player>();
    const columns = new Set<keyof Player>();
    const blanks = new Map(WITH_SPELLED_DEFAULT.map((field) => [field, new Set<Player>()]));
    const headers = peopleHeaders(file, sheets, REGISTER, reading.problems);
    const tables = headers.map((header) => new Table(header, reading));
    for (const table of tables) {
      if (table.has("id")) columns.add("id");
      if (table.has("surname") || table.has("first_name")) columns.add("name");
      for (const field of fieldsIn(table)) columns.add(field);
    }
    const watched = WITH_SPELLED_DEFAULT.filter((field) => columns.has(field));
    const sections = new Map<Player, string>();
    for (const [index, table] of tables.entries()) {
      const section = areEntries ? headers[index]!.titles.findIndex((title) => sectionTitle(title)) : -1;
      // Swiss-Manager's lists number each club beside its name.
      const clubNumber = table.header.titles.findIndex((title) => /^club ?(number|no)$/i.test(title));
      table.warnOfUnknownColumns([section, clubNumber]);
      await readPlayers(table, players, (player) => {
        if (section >= 0 && table.cell(section).trim() !== "") sections.set(player, table.cell(section).trim());
        for (const field of watched) {
          if (cells.isNoValue(table.cell(table.indexOf(field)).trim())) blanks.get(field)!.add(player);
        }
      });
    }
    return { players: [...players.values()], columns, blanks, ...(areEntries && { sections }) };
  });
}

function fieldsIn(table: Table<RegisterColumn>): MemberField[] {
  return FILE_FIELDS.filter((field) => table.has(columnOf(field) as RegisterColumn));
}

function readPlayers(
  table: Table<RegisterColumn>,
  players: Map<string, Player>,
  took: (player: Player) => void,
): Promise<void> {
  const readPlayer = playerReader(table);
  return table.forEachRow(() => {
    const player = readPlayer();
    const { id, name } = player;
    const first = players.get(id);
    if (id === "") {
      if (!table.faulty) table.add(error("register.nobody", {}, table.place));
    } else if (isBye(name)) {
      table.add(warning("register.placeholder", { name }, table.place));
    } else if (first) {
      const values = { id, firstLine: String(first.line) };
      table.add(
        id === name
          ? error("register.name-twice", values, table.place)
          : error("register.id-twice", values, table.place),
      );
    } else {
      players.set(id, player);
      took(player);
    }
  });
}

function fieldColumn(table: Table<RegisterColumn>, field: MemberField): Column<unknown> {
  const [name, type] = [columnOf(field) as RegisterColumn, cellTypeOf(field)];
  const kind = specOf(field).type;
  if (kind === "spellings" || kind === "fide-id") return table.column(name, type);
  if (!MAY_BE_FOREIGN.includes(kind)) return table.repeatingColumn(name, type);
  const texts = table.column(name, cells.anyText);
  return {
    read() {
      const text = texts.read();
      const value = text === null ? null : type(text, table.reading.dates);
      if (!(value instanceof cells.Fault)) return value;
      table.add(warning("register.cell-left-out", { column: name, text: shortened(text!) }, table.place));
      return null;
    },
  };
}

function playerReader(table: Table<RegisterColumn>): () => Player {
  const names = nameColumn(table);
  const id = table.column("id", cells.identifier);
  const columns = fieldsIn(table).flatMap((field) =>
    field === "name" ? [] : { field, column: fieldColumn(table, field) },
  );
  return () => {
    const name = names.read() ?? "";
    const player = createPlayer({ id: id.read() ?? name, name, line: table.line });
    for (const { field, column } of columns) {
      const value = column.read();
      if (value !== null) (player as Record<MemberField, unknown>)[field] = value;
    }
    return player;
  };
}

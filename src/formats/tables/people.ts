import { compareText, createEntrant, type Entrant } from "../../chess/index.js";
import { isBye, isPlaceholder } from "../placeholders.js";
import * as cells from "./cells.js";
import { detached, keyOf } from "./sheet.js";
import type { Table } from "./table.js";
import type { GameColumn } from "./titles.js";

export interface Identity {
  readonly name: string;
  readonly id: string | null;
  readonly fideId: string | null;
}

/** One side of a game as a file gives it, wherever in the file that is. */
export interface NamedSide extends Identity {
  name: string;
  readonly index: number;
  /** The index of the first who has the same id; with no id, their own. */
  readonly self: number;
  readonly role: "player" | "bye" | "unknown" | "empty";
  /** A bit for each of the id, the FIDE id and the name that is there, the weightiest first. */
  readonly shape: number;
  readonly line: number;
  entrant: Entrant | null;
}

/** A name without what varies from one typing to the next. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/ ?, ?/g, ",");
}

/** Of two spellings with one key, the one in mixed case, and the same one whichever came first. */
export function betterSpelling(a: string, b: string): string {
  if (a === b) return a;
  const isMixed = (text: string): number => Number(text !== text.toLowerCase() && text !== text.toUpperCase());
  return (isMixed(b) - isMixed(a) || compareText(a, b)) < 0 ? a : b;
}

/** Everyone in a table of games, each once. */
export class People {
  readonly all: NamedSide[] = [];
  /** The first to have each id. Few ids have a second, so that most people need no longer key. */
  private readonly byId = new Map<string | number, NamedSide>();
  private readonly others = new Map<string, NamedSide>();

  find(identity: Identity, line: number): NamedSide {
    const first = identity.id === null ? undefined : this.byId.get(keyOf(identity.id));
    if (identity.id !== null && !first) {
      const person = this.add(identity, line);
      this.byId.set(keyOf(identity.id), person);
      return person;
    }
    const key = identityKey(identity);
    let person = first && identityKey(first) === key ? first : this.others.get(key);
    if (person) {
      person.name = betterSpelling(identity.name, person.name);
    } else {
      person = this.add(identity, line, first?.index);
      this.others.set(key, person);
    }
    return person;
  }

  private add({ name, id, fideId }: Identity, line: number, self = this.all.length): NamedSide {
    const shape = (id === null ? 0 : 4) | (fideId === null ? 0 : 2) | (name === "" ? 0 : 1);
    const role = roleOf(name, id ?? fideId);
    const person = { name, id, fideId, index: this.all.length, self, role, shape, line, entrant: null };
    this.all.push(person);
    return person;
  }
}

function identityKey({ name, id, fideId }: Identity): string {
  return [id, fideId, nameKey(name)].join("\n");
}

function roleOf(name: string, id: string | null): NamedSide["role"] {
  const label = name || id;
  if (label === null) return "empty";
  if (!isPlaceholder(label)) return "player";
  if (isBye(label)) return "bye";
  return name !== "" && id !== null ? "player" : "unknown";
}

/** The person as an event's entrant. Events that report the same rating and team share one object. */
export function entrantOf(person: NamedSide, rating: number | null, team: string | null): Entrant {
  if (person.entrant?.rating !== rating || person.entrant.team !== team) {
    const { id, fideId, line } = person;
    const name = id !== null && isPlaceholder(person.name) ? "" : person.name;
    person.entrant = createEntrant({ name, id, fideId, rating, team, line });
  }
  return person.entrant;
}

/** A person's cells, exactly as some row has them. The ids are keys, since numbers are quicker to compare. */
interface Spelling {
  readonly name: string;
  readonly id: string | number;
  readonly fideId: string | number;
  readonly person: NamedSide;
}

/**
 * Makes the readers of White and Black. A row that spells someone as their last row did costs one
 * lookup, with no cell tidied or checked again.
 */
export function sideReaders(table: Table<GameColumn>, people: People): [() => NamedSide, () => NamedSide] {
  const spellings = new Map<string | number, Spelling>();
  const readerOf = (side: "white" | "black"): (() => NamedSide) => {
    const names = table.column(side, nameOrId);
    const ids = table.column(`${side}_id`, cells.identifier);
    const fideIds = table.column(`${side}_fide_id`, cells.fideIdentifier);
    const nameAt = table.indexOf(side);
    const idAt = table.indexOf(`${side}_id`);
    const fideIdAt = table.indexOf(`${side}_fide_id`);
    return () => {
      const name = table.cell(nameAt);
      const id = keyOf(table.cell(idAt));
      const fideId = keyOf(table.cell(fideIdAt));
      const last = spellings.get(id || fideId || keyOf(name));
      if (last && last.name === name && last.id === id && last.fideId === fideId) return last.person;
      const person = people.find({ name: names.read() ?? "", id: ids.read(), fideId: fideIds.read() }, table.line);
      const spelling = { name: kept(name, person.name), id: kept(id, person.id), fideId: kept(fideId, null), person };
      if (!table.faulty) spellings.set(spelling.id || spelling.fideId || keyOf(spelling.name), spelling);
      return person;
    };
  };
  return [readerOf("white"), readerOf("black")];
}

const nameOrId: cells.CellType<string> = (text) => cells.digitsOf(text) ?? text;

function kept<Cell extends string | number>(cell: Cell, tidied: string | null): Cell {
  if (typeof cell === "number") return cell;
  return (cell === tidied ? tidied : detached(cell)) as Cell;
}

import {
  createPlayer,
  error,
  FIRST_YEAR,
  HIGHEST_RATING,
  LAST_YEAR,
  type Player,
  parseTitle,
  Refusal,
} from "../../chess/index.js";
import { MOST_FIDE_PLAYERS } from "../limits.js";
import type { ProblemList } from "../problems.js";
import { sexOf } from "../report-fields.js";

export type Speed = "standard" | "rapid" | "blitz";

/** A player's fields as the list has them, under the names of its XML form. */
export interface Entry {
  fideid?: string;
  name?: string;
  country?: string;
  sex?: string;
  title?: string;
  w_title?: string;
  /** A list of one speed has that speed's rating here. */
  rating?: string;
  k?: string;
  rapid_rating?: string;
  rapid_k?: string;
  blitz_rating?: string;
  blitz_k?: string;
  birthday?: string;
  flag?: string;
}

/** The whole list takes most of a gigabyte. */
export interface Wanted {
  /** The FIDE ids to keep; by default, all. */
  readonly only?: ReadonlySet<string>;
  /** Tells whom to keep of those, as each is read. */
  readonly keeps?: (player: Player) => boolean;
}

/** Takes a list's text piece by piece, and hands on its entries. */
export interface ListParser {
  write(text: string): void;
  end(): void;
}

/** A woman's title is shown unless she has an open one. */
function titleOf({ title, w_title }: Entry): Player["title"] {
  return (title ? parseTitle(title) : null) ?? (w_title ? parseTitle(w_title) : null);
}

/** Checks a list's entries, and keeps them as players. */
export class PlayerCollector {
  readonly players: Player[] = [];
  /** The entries seen, wanted or not. */
  count = 0;
  /** The speed of the list, once an entry shows that it has only one. */
  onlySpeed: Speed | null = null;
  private readonly lines = new Map<number, number>();
  private readonly shared = new Map<string, string>();

  constructor(
    private readonly speed: Speed,
    /** The speed that a list of one speed is of, which only its file's name tells. */
    private readonly namedSpeed: Speed,
    private readonly wanted: Wanted,
    readonly problems: ProblemList,
  ) {}

  add(entry: Entry, line: number): void {
    const { problems } = this;
    if (++this.count > MOST_FIDE_PLAYERS) {
      throw new Refusal(
        error("fide-list.too-many-players", { limit: MOST_FIDE_PLAYERS }, { file: problems.file, line }),
      );
    }
    const id = entry.fideid ?? "";
    if (!/^\d{1,12}$/.test(id)) {
      problems.add(error("fide-list.bad-id", { id: id.slice(0, 20) }), line);
      return;
    }
    const { only, keeps } = this.wanted;
    if (only && !only.has(id)) return;
    const player = this.playerOf(id, entry, line);
    if (keeps && !keeps(player)) return;
    const other = this.lines.get(Number(id));
    if (other !== undefined) problems.add(error("fide-list.id-twice", { id, other }), line);
    this.lines.set(Number(id), line);
    this.players.push(player);
  }

  private playerOf(id: string, entry: Entry, line: number): Player {
    const isSingle = entry.rapid_rating === undefined && entry.blitz_rating === undefined;
    const plainSpeed = isSingle ? this.namedSpeed : "standard";
    if (this.count === 1 || !isSingle) this.onlySpeed = isSingle ? plainSpeed : null;
    const field = (speed: Speed, name: "rating" | "k"): string | undefined => {
      if (speed === plainSpeed) return entry[name];
      if (speed === "standard") return undefined;
      if (speed === "rapid") return name === "k" ? entry.rapid_k : entry.rapid_rating;
      return name === "k" ? entry.blitz_k : entry.blitz_rating;
    };
    const fideRating = this.ratingOf(field("standard", "rating"), entry, line);
    const fideRapid = this.ratingOf(field("rapid", "rating"), entry, line);
    const blitz = this.ratingOf(field("blitz", "rating"), entry, line);
    const rating = { standard: fideRating, rapid: fideRapid, blitz }[this.speed];
    const year = Number(entry.birthday?.slice(0, 4));
    return createPlayer({
      id,
      fideId: id,
      // A copy, as a slice would keep the whole piece of the file that it came from in memory.
      name: Buffer.from(entry.name || id).toString(),
      sex: sexOf(entry.sex ?? ""),
      born: year >= FIRST_YEAR && year <= LAST_YEAR ? this.share(String(year)) : null,
      federation: entry.country ? this.share(entry.country.toUpperCase()) : null,
      title: titleOf(entry),
      rating,
      k: (rating && Number(field(this.speed, "k"))) || null,
      status: rating !== null && /i/i.test(entry.flag ?? "") ? "inactive" : null,
      fideRating,
      fideRapid,
      line,
    });
  }

  private ratingOf(text: string | undefined, { name = "" }: Entry, line: number): number | null {
    if (!text) return null;
    if (/^\d{1,4}$/.test(text) && Number(text) <= HIGHEST_RATING) return Number(text) || null;
    this.problems.add(error("report.bad-rating", { name, rating: text.slice(0, 20), highest: HIGHEST_RATING }), line);
    return null;
  }

  /** One string for the many players who have the same. */
  private share(text: string): string {
    if (!this.shared.has(text)) this.shared.set(text, text);
    return this.shared.get(text)!;
  }
}

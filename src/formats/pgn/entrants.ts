import { createEntrant, type Entrant, warning } from "../../chess/index.js";
import { isPlaceholder } from "../placeholders.js";
import type { ProblemList } from "../problems.js";
import { nameWords } from "../report-fields.js";
import type { Mention, TaggedGame } from "./tagged-games.js";

/** The people of one event, gathered from its games' tags. */
export class Entrants {
  readonly list: Entrant[] = [];
  private readonly indexes = new Map<string, number | null>();
  private readonly byIdAndName = new Map<string, number>();
  private readonly firstWithId = new Map<string, number>();
  private readonly idsByName = new Map<string, Set<string>>();

  constructor(
    taggedGames: readonly TaggedGame[],
    private readonly problems: ProblemList,
  ) {
    const seen = new Set<string>();
    for (const mention of taggedGames.flatMap(({ white, black }) => [white, black])) {
      if (mention.fideId === null || seen.size === seen.add(spellingOf(mention)).size) continue;
      const name = nameKey(mention.name);
      this.idsByName.set(name, (this.idsByName.get(name) ?? new Set<string>()).add(mention.fideId));
    }
  }

  /** Null for a name that stands for nobody. */
  indexOf(mention: Mention, line: number): number | null {
    const spelling = spellingOf(mention);
    let index = this.indexes.get(spelling);
    if (index === undefined) {
      const isNobody = mention.fideId === null && (mention.name === "" || isPlaceholder(mention.name));
      index = isNobody ? null : this.find(mention, line);
      this.indexes.set(spelling, index);
    }
    if (index !== null) this.complete(index, mention);
    return index;
  }

  private find(mention: Mention, line: number): number {
    const name = nameKey(mention.name);
    const fideId = mention.fideId ?? this.idOfName(name, mention, line);
    const key = `${fideId ?? ""}\n${name}`;
    const index =
      this.byIdAndName.get(key) ??
      this.otherSpelling(fideId, mention, line) ??
      this.list.push(createEntrant({ ...mention, fideId, line })) - 1;
    this.byIdAndName.set(key, index);
    if (fideId !== null && !this.firstWithId.has(fideId)) this.firstWithId.set(fideId, index);
    return index;
  }

  private idOfName(key: string, { name }: Mention, line: number): string | null {
    const ids = [...(this.idsByName.get(key) ?? [])];
    if (ids.length > 1) this.problems.add(warning("pgn.namesakes", { name, ids }), line);
    return ids.length === 1 ? ids[0]! : null;
  }

  /** One id under names with no word in common stays two entrants, for the event's checks to refuse. */
  private otherSpelling(fideId: string | null, { name }: Mention, line: number): number | undefined {
    const index = fideId === null ? undefined : this.firstWithId.get(fideId);
    if (index === undefined) return undefined;
    const other = this.list[index]!.name;
    const [words, otherWords] = [nameWords(name), nameWords(other)];
    if (abbreviates(words, otherWords) || abbreviates(otherWords, words)) return index;
    if (!words.some((word) => word.length > 1 && otherWords.includes(word))) return undefined;
    this.problems.add(warning("pgn.id-two-names", { id: fideId!, name, other }), line);
    return index;
  }

  /** What the first game leaves out, a later one may say. */
  private complete(index: number, { name, rating, title, team, federation }: Mention): void {
    const known = this.list[index]!;
    const adds = (name && !known.name) || (rating && !known.rating) || (title && !known.title) || (team && !known.team);
    if (!adds && !(federation && !known.federation)) return;
    this.list[index] = createEntrant({
      ...known,
      name: known.name || name,
      rating: known.rating ?? rating,
      title: known.title ?? title,
      team: known.team ?? team,
      federation: known.federation ?? federation,
    });
  }
}

function spellingOf({ fideId, name }: Mention): string {
  return `${fideId ?? ""}\n${name}`;
}

/** The same for `Kalomi, Raten` and `Raten KALOMI`. */
function nameKey(name: string): string {
  return nameWords(name).sort().join(" ") || name;
}

function abbreviates(short: readonly string[], long: readonly string[]): boolean {
  return short.every((start) => long.some((word) => word.startsWith(start)));
}

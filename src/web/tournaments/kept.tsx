import { raw } from "hono/html";
import { LRUCache } from "lru-cache";
import { oncePer } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import { type Html, useSite } from "../ui/index.js";

/** Those that were last drawn of an event. */
const MOST_DRAWINGS = 8;

const drawingsOf = oncePer((_: object) => new LRUCache<string, string>({ max: MOST_DRAWINGS }));

/** Draws a long table once for each change of its event. It must hold nothing that depends on who asks. */
export function Kept({ view, name, draw }: { view: TournamentView; name: string; draw(): Html }): Html {
  const { words, pools } = useSite();
  const drawings = drawingsOf(view.tournament);
  const key = JSON.stringify([name, words.language, view.pool, pools[0]?.name]);
  const html = drawings.get(key) ?? String(draw());
  drawings.set(key, html);
  return <>{raw(html)}</>;
}

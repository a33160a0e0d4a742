import type { Checked } from "../chess/index.js";
import type { Edition, EditionQuery } from "./lists/editions.js";
import { factsOfEdition } from "./lists/reading.js";
import { getList } from "./lists/shown.js";
import type { Office } from "./office.js";
import { rulebookOf } from "./pools.js";

export interface Proof {
  readonly edition: Edition;
  /** The bundle, as JSON. All of it is public. */
  readonly bytes: Uint8Array;
}

/**
 * An edition's bundle, with people named as the list names them today. It takes as long as a few
 * replays, so a server should keep it until the register changes.
 */
export async function proveEdition(office: Office, query: EditionQuery): Promise<Checked<Proof>> {
  const { edition, carried, facts, settings, changes, opening } = await factsOfEdition(office, query);
  const { pool, list, number, published, rules, rulesVersion } = edition;
  const { rows } = await getList(office, { pool, on: list, edition: number });
  const proved = {
    pool,
    list,
    edition: number,
    published,
    rules,
    rulesVersion,
    opening,
    settings,
    changes,
    facts,
    carried,
    rows,
  };
  // Its schemas would take 3 MB in each of a server's threads.
  const { makeBundle } = await import("../analysis/index.js");
  const { value: bytes, problems } = makeBundle(rulebookOf(office, edition), proved);
  return { value: { edition, bytes }, problems };
}

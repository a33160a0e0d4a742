import { type Day, formatDay, type Message, message, Refusal } from "../../chess/index.js";
import { publishLists } from "../lists/publish.js";
import { reviseLists } from "../lists/revise.js";
import { listsToRevise } from "../lists/survey.js";
import type { Actor, Office } from "../office.js";
import type { Pool } from "../pools.js";
import type { Placement } from "../reports/placement.js";

/**
 * Publishes the list of an event that has just been filed, or its next edition. Anything that would change more than
 * that is an officer's to decide, and then the answer says what is in the way. `stale` is from before the filing.
 */
export async function publishEvent(
  office: Office,
  actor: Actor,
  pool: Pool,
  { list, standing }: Placement,
  stale: readonly Day[],
): Promise<Message | null> {
  if (standing === "before-opening") return null;
  if (stale.length > 0) return message("running.delay.revision", { list: formatDay(stale[0]!) });
  const other = (await listsToRevise(office, pool.name)).find((date) => date !== list);
  if (other !== undefined) return message("running.delay.moves-other", { list: formatDay(other) });
  try {
    if (standing === "published") await reviseLists(office, actor, { pool: pool.name, appeals: [] });
    else await publishLists(office, actor, { pool: pool.name, through: list });
    return null;
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    const held = cause.problems.find(({ code }) => code === "office.held-report-due");
    return held ? message("running.delay.other-held", { id: held.values!.id! }) : message("running.delay.refused");
  }
}

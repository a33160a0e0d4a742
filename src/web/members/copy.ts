import { formatDay } from "../../chess/index.js";
import { memberCopyText } from "../../messages/member-copy.js";
import { attachment } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";

/** It reads each of their events, so it waits its turn among the visitors' long work. */
export async function sendCopy(c: WebContext, player: string): Promise<Response> {
  const { jobs, words, today } = c.var;
  const copy = await jobs.enqueue("getMemberCopy", player);
  return attachment(c, `member-${copy.id}-${formatDay(today)}.json`, memberCopyText(copy, words));
}

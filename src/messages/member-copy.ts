import { formatDay, type Message } from "../chess/index.js";
import type { Words } from "./index.js";

/** A member's copy as the text of a JSON file, with its log in the reader's language. */
export function memberCopyText(copy: { readonly log: readonly { readonly action: Message }[] }, words: Words): string {
  const forFile = words.withDates(formatDay);
  const log = copy.log.map((entry) => ({ ...entry, action: forFile.say(entry.action) }));
  return `${JSON.stringify({ ...copy, log }, null, 2)}\n`;
}

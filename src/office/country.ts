import { error, message, Refusal } from "../chess/index.js";
import { codePageOf } from "../formats/index.js";
import type { Actor, Office, Session, Writing } from "./office.js";
import { loadPools } from "./pools.js";
import { loadProperty, storeProperty } from "./storage/properties.js";

/** By FIDE's code: the one that was set, or else that of the pools' rulebooks, if they name only one. */
export async function loadCountry(session: Session): Promise<string | null> {
  const { db, office } = session;
  const set = await loadProperty(db, "country");
  if (set !== null) return set;
  const named = new Set(
    (await loadPools(session)).flatMap(({ rules }) => office.findRulebook(rules)?.federation ?? []),
  );
  return named.size === 1 ? [...named][0]! : null;
}

export function getCountry(office: Office): Promise<string | null> {
  return office.read(loadCountry);
}

/** The code as it is stored. Throws a Refusal if it is no country's. */
export function checkCountry(text: string): string {
  const code = text.trim().toUpperCase();
  if (codePageOf(code) === undefined) throw new Refusal(error("office.unknown-country", { text }));
  return code;
}

export async function storeCountry({ db, log }: Writing, text: string): Promise<void> {
  const value = checkCountry(text);
  await storeProperty(db, "country", value);
  log(message("log.country-set", { country: value }));
}

export function setCountry(office: Office, actor: Actor, text: string): Promise<void> {
  return office.write(actor, (writing) => storeCountry(writing, text));
}

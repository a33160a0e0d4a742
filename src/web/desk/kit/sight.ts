// What a form's author saw, and how that is compared with what the office holds when the form comes back.
import { error, type Problem } from "../../../chess/index.js";
import { digestOf } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { SAW_FIELD } from "../../ui/index.js";
import { Filled } from "./filled.js";

/** By the names of the form's controls. A tick is a boolean. */
export type Values = Readonly<Record<string, unknown>>;

/** What a page shows that others may change while it is open. Both are read from the office as it is now. */
export interface Sight {
  /** What its controls open with. Those that the author leaves alone are never written back. */
  readonly fields?: (c: WebContext) => Values | Promise<Values>;
  /** Anything else that the action rests on, such as a previewed effect. If that has changed, it is refused. */
  readonly basis?: (c: WebContext) => unknown;
  /** For a page where only some buttons rest on the basis. */
  readonly needsBasis?: (form: Filled) => boolean;
}

/** No control has this name. */
const BASIS = "";
const TICKED = "yes";
const MOST_QUOTED = 200;

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? TICKED : "";
  return String(value ?? "")
    .trim()
    .replace(/\r\n?/g, "\n");
}

/** A page carries these in place of the values, which may be long or private. */
const markOf = (text: string): string => digestOf(text).slice(0, 12);

/** Reads what the office holds, and has the page's forms carry it. */
export async function look(c: WebContext, { fields, basis }: Sight): Promise<Values> {
  const values = (await fields?.(c)) ?? {};
  const marks = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, markOf(textOf(value))]));
  if (basis) marks.set(BASIS, markOf(JSON.stringify([await basis(c)])));
  c.set("saw", marks.toString());
  return values;
}

function conflict(theirs: string, yours: string): Problem {
  const quoted = (text: string): string => text.slice(0, MOST_QUOTED) || "—";
  return error("staff.conflict", { theirs: quoted(theirs), yours: quoted(yours) });
}

/**
 * The form as if it had been filled in just now: what its author left alone has the office's present value. Its
 * problems are the conflicts. Sent again from the page that shows them, it overrules them.
 */
export async function bringUpToDate(c: WebContext, sight: Sight, sent: Filled): Promise<Filled> {
  const values = await look(c, sight);
  const now = new URLSearchParams(c.var.saw);
  const saw = new URLSearchParams(sent.raw(SAW_FIELD));
  const hasMoved = (name: string): boolean => saw.size > 0 && saw.get(name) !== now.get(name);
  const problems = hasMoved(BASIS) && (sight.needsBasis?.(sent) ?? true) ? [error("staff.out-of-date")] : [];
  const present = new Map<string, string>();
  const conflicts = new Map<string, string>();
  const changed = new Set<string>();
  for (const [name, value] of Object.entries(values)) {
    // A browser sends nothing for a box that isn't ticked.
    if (typeof value !== "boolean" && !sent.has(name)) continue;
    const typed = textOf(typeof value === "boolean" ? sent.flag(name) : sent.raw(name));
    if (typed === textOf(value)) continue;
    // On a page that was sent before, a value may have been put back on purpose.
    if (markOf(typed) === saw.get(name) && !c.var.isResent) present.set(name, textOf(value));
    else if (hasMoved(name)) conflicts.set(name, textOf(value));
    else changed.add(name);
  }
  c.set("conflicts", conflicts);
  for (const [name, theirs] of conflicts) problems.push(conflict(theirs, textOf(sent.raw(name))));
  const data = new FormData();
  for (const [name, value] of sent.data ?? []) if (!present.has(name)) data.append(name, value);
  for (const [name, text] of present) if (text !== "" || typeof values[name] !== "boolean") data.append(name, text);
  return new Filled(data, problems, changed);
}

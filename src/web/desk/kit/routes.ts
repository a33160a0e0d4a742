import type { Hono } from "hono";
import { Refusal } from "../../../chess/index.js";
import { type Actor, countAttempt, isOfficer, OVERTAKEN, type Sender, TooOften } from "../../../office/index.js";
import type { Env, WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { type Audience, allow } from "../../guard.js";
import { carryTicket } from "../../once.js";
import { href, type Query } from "../../ui/index.js";
import { Filled } from "./filled.js";
import { bringUpToDate, look, type Sight } from "./sight.js";

export type Routes = Hono<Env>;

type Handler = (c: WebContext, form: Filled) => Response | Promise<Response>;

/** A form that others' writes keep overtaking is given back to its author after this many. */
const MOST_TRIES = 20;

/**
 * A page with a form. If `act` is refused, `show` draws the page again, with the problems and all that was typed.
 * With a `sight`, `act` runs only if the form is in no conflict with what others have done since it was drawn.
 */
export function addForm(
  routes: Routes,
  path: string,
  audience: readonly [Audience, ...Audience[]],
  show: Handler,
  act: Handler,
  sight?: Sight,
): void {
  routes.get(path, allow(...audience), async (c) => {
    if (sight) await look(c, sight);
    return show(c, new Filled());
  });
  routes.post(path, allow(...audience), async (c) => {
    const sent = new Filled(await c.req.formData());
    for (let tries = 1; ; tries++) {
      let form = sent;
      try {
        if (sight) {
          const { ticket } = c.var.office;
          if (ticket) carryTicket(c, { ...ticket, turn: await c.var.office.turn() });
          form = await bringUpToDate(c, sight, sent);
        }
        return await (form.problems.length > 0 ? show(c, form) : act(c, form));
      } catch (cause) {
        if (!isAboutForm(c, cause)) throw cause;
        if (cause.message === OVERTAKEN && tries < MOST_TRIES) continue;
        if (cause instanceof TooOften) c.header("Retry-After", String(cause.minutes * 60));
        return show(c, form.with(cause.problems));
      }
    }
  });
}

/** A database that fails is for the host's log, and not for the visitor. */
export function isAboutForm(c: WebContext, cause: unknown): cause is Refusal {
  if (!(cause instanceof Refusal) || cause instanceof Failure) return false;
  return cause.problems.every(({ file }) => file !== c.var.office.database.label);
}

export const DONE = "staff.done.";

/** Leads to a page, which says what was done. */
export function done(c: WebContext, path: string, code: `${typeof DONE}${string}`, query: Query = {}): Response {
  return c.redirect(href(c.var, path, { ...query, done: code.slice(DONE.length) }), 303);
}

/** The number in the path. */
export function idOf(c: WebContext): number {
  const text = c.req.param("id") ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Failure(404);
  return Number(text);
}

export function senderOf(c: WebContext): Sender {
  const { id, name, role } = c.var.user!;
  return { id, name, role };
}

export function actorOf(c: WebContext, form?: Filled): Actor {
  return { name: c.var.user!.name, why: form?.optional("why") };
}

export function atDesk(c: WebContext): boolean {
  return isOfficer(c.var.user!);
}

const UPLOADS_AN_HOUR = { officer: 600, other: 60 };

/** A check counts as much as a sending, since it costs as much. */
export function countUpload(c: WebContext): Promise<void> {
  const most = UPLOADS_AN_HOUR[atDesk(c) ? "officer" : "other"];
  return countAttempt(c.var.office, [{ bucket: `uploads by ${c.var.user!.id}`, most, minutes: 60 }]);
}

/** Whatever it holds, a browser saves it and never shows it. */
export function attachment(c: WebContext, name: string, body: string | Uint8Array | ReadableStream): Response {
  const plain = name.replace(/[^\w.-]+/g, "_");
  const encoded = encodeURIComponent(name.replace(/['()*\p{Cs}]/gu, "_"));
  return c.body(body as ReadableStream, 200, {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
  });
}

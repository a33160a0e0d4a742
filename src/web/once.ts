// Every change passes through here, from a form or the API. A repeat of it gets the first answer, and does nothing.
import { createHash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { error } from "../chess/index.js";
import { digestOf, KeyedRequest, type Ticket } from "../office/index.js";
import { formOf } from "./auth/csrf.js";
import type { Env, WebContext } from "./env.js";
import { Failure, wantsJson } from "./errors.js";
import { bytesOfFile } from "./ui/bytes.js";
import { KEY_FIELD } from "./ui/index.js";

export const KEY_HEADER = "Idempotency-Key";

interface Outcome {
  readonly status: number;
  readonly headers: [name: string, value: string][];
  readonly body: string;
  /** The sender's CSRF token before and after, which may have signed them in or out. Nobody else gets the answer. */
  readonly senders: readonly string[];
}

/** From here on, the request's writes carry the ticket, in a worker too. */
export function carryTicket(c: WebContext, ticket: Ticket): void {
  c.set("office", c.var.office.withTicket(ticket));
  c.set("jobs", c.var.jobs.withTicket(ticket));
}

async function keyOf(c: WebContext): Promise<string | undefined> {
  if (!wantsJson(c)) return (await formOf(c))?.get(KEY_FIELD)?.toString();
  const key = c.req.header(KEY_HEADER);
  // A program's key may be as plain as "1", so the token makes it a secret and that program's own.
  return key && c.var.user ? `${c.req.header("authorization")} ${key}` : undefined;
}

function digestOfBytes(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("base64");
}

/** By its fields, since the same form is sent with another boundary each time. */
async function contentOf(c: WebContext): Promise<string> {
  const { pathname, search } = c.var.url;
  const form = await formOf(c);
  const parts = [c.req.method, pathname, search, form ? "" : digestOfBytes(new Uint8Array(await c.req.arrayBuffer()))];
  for (const [name, value] of form ?? []) {
    parts.push(name, typeof value === "string" ? value : digestOfBytes(await bytesOfFile(value)));
  }
  return digestOf(JSON.stringify(parts));
}

async function answerAsBefore(c: WebContext, request: KeyedRequest, sender: string): Promise<void> {
  const kept = await request.firstOutcome();
  if (kept === null) throw new Failure(409);
  const { status, headers, body, senders } = JSON.parse(kept) as Outcome;
  if (!senders.includes(sender)) throw new Failure(403, error("staff.stale-form"));
  // Otherwise the headers of the answer that this replaces would be kept.
  c.res = undefined;
  c.res = new Response(body || null, { status, headers });
}

/** It comes before the guards, since the first sending may have ended the session that a repeat was sent in. */
export function onlyOnce(log: (cause: Error) => void): MiddlewareHandler<Env> {
  return async (c, next) => {
    const key = c.req.method === "GET" || c.req.method === "HEAD" ? undefined : await keyOf(c);
    if (!key) return next();
    const sender = c.var.csrf;
    const request = new KeyedRequest(c.var.office, key, await contentOf(c));
    const before = await request.use();
    if (before === "repeat") return answerAsBefore(c, request, sender);
    if (before === "other-content" && wantsJson(c)) throw new Failure(422, error("web.failure.key-reused"));
    c.set("isResent", before === "other-content");
    carryTicket(c, request.ticket);
    await next();

    const after = await request.use();
    if (after === "repeat") return answerAsBefore(c, request, sender);
    if (after !== "this-sending") return;
    const { status, headers } = c.res;
    const outcome = { status, headers: [...headers], body: await c.res.clone().text(), senders: [sender, c.var.csrf] };
    // The change is stored, so its sender must hear of it whatever becomes of this.
    await request.keepOutcome(JSON.stringify(outcome satisfies Outcome)).catch(log);
  };
}

import { isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { error } from "../chess/index.js";
import type { Env, Role, WebContext } from "./env.js";
import { Failure } from "./errors.js";

export interface NetworkOptions {
  /** The address that visitors use, where that is a proxy's. */
  readonly publicUrl?: URL | undefined;
  /** Takes the visitor's IP address from the last entry of X-Forwarded-For. */
  readonly trustProxy?: boolean | undefined;
  /** Answers only to this machine's own names and the public address's, so that no other site can pose as it. */
  readonly loopbackOnly?: boolean | undefined;
}

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "script-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = Object.entries({
  "Content-Security-Policy": POLICY,
  "Cross-Origin-Opener-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
});

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}

export function visibleUrl(c: WebContext, { publicUrl }: NetworkOptions): URL {
  const url = new URL(c.req.url);
  return publicUrl ? new URL(publicUrl.origin + url.pathname + url.search) : url;
}

export function clientAddress(c: WebContext, { trustProxy }: NetworkOptions): string | null {
  // Earlier entries are the visitor's own claim.
  const entry = trustProxy ? c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
  // Some proxies add the port, which is another for each connection.
  const forwarded = entry?.replace(/^(?:\[(.*)\]|([\d.]*))(?::\d+)?$/, "$1$2") ?? "";
  return isIP(forwarded) ? forwarded : ((c.env as HttpBindings | undefined)?.incoming?.socket.remoteAddress ?? null);
}

/** Set before the handler runs, so that error pages have them too. */
export function protect({ publicUrl, loopbackOnly }: NetworkOptions): MiddlewareHandler<Env> {
  return (c, next) => {
    for (const [name, value] of HEADERS) c.header(name, value);
    if (publicUrl?.protocol === "https:") c.header("Strict-Transport-Security", "max-age=31536000");
    c.header("Cache-Control", "private, no-cache");
    const { hostname } = new URL(c.req.url);
    if (loopbackOnly && !isLoopback(hostname) && hostname !== publicUrl?.hostname) throw new Failure(421);
    return next();
  };
}

/** Officers upload FIDE's whole list; anyone else signed in, a report; a stranger, a short form. */
const LARGEST_BODY_KB: Readonly<Record<Role | "stranger", number>> = {
  administrator: 128 * 1024,
  officer: 128 * 1024,
  arbiter: 16 * 1024,
  club: 16 * 1024,
  member: 16 * 1024,
  stranger: 64,
};

/** Comes after whatever sets `user`, and before anything reads a body. */
export const limitBody: MiddlewareHandler<Env> = (c, next) => {
  if (c.var.user) c.header("Cache-Control", "no-store");
  if (c.req.method === "GET" || c.req.method === "HEAD") return next();
  const kilobytes = LARGEST_BODY_KB[c.var.user?.role ?? "stranger"];
  const onError = (): never => {
    throw new Failure(413, error("web.failure.over-limit", { kilobytes }));
  };
  return bodyLimit({ maxSize: kilobytes * 1024, onError })(c, next);
};

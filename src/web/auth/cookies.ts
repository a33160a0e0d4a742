import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { WebContext } from "../env.js";

/** The second gives someone who is not signed in a CSRF token. */
type CookieName = "ratebook-session" | "ratebook-csrf";

/** Behind TLS the `__Host-` prefix makes it Secure, and keeps a neighbouring subdomain from setting it. */
function prefixOf(c: WebContext): "host" | undefined {
  return c.var.url.protocol === "https:" ? "host" : undefined;
}

function optionsOf(c: WebContext): CookieOptions {
  const prefix = prefixOf(c);
  return { path: "/", httpOnly: true, sameSite: "Lax", ...(prefix && { prefix, secure: true }) };
}

export function readCookie(c: WebContext, name: CookieName): string | undefined {
  const prefix = prefixOf(c);
  return (prefix ? getCookie(c, name, prefix) : getCookie(c, name)) || undefined;
}

export function writeCookie(c: WebContext, name: CookieName, value: string, maxAge?: number): void {
  setCookie(c, name, value, { ...optionsOf(c), ...(maxAge && { maxAge }) });
}

export function dropCookie(c: WebContext, name: CookieName): void {
  deleteCookie(c, name, optionsOf(c));
}

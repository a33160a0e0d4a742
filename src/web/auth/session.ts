import type { MiddlewareHandler } from "hono";
import { getSignedIn, getTokenOwner, SESSION_SECONDS, signIn, signOut } from "../../office/index.js";
import type { Env, WebContext } from "../env.js";
import { wantsJson } from "../errors.js";
import { dropCookie, readCookie, writeCookie } from "./cookies.js";
import { csrfTokenOf, visitorsCsrfToken } from "./csrf.js";

/** Sets `user` and `csrf`. Pages go by the session's cookie only, and the API by a bearer token only. */
export const identify: MiddlewareHandler<Env> = async (c, next) => {
  const { office } = c.var;
  if (wantsJson(c)) {
    const token = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    if (token) c.set("user", await getTokenOwner(office, token));
    return next();
  }
  const cookie = readCookie(c, "ratebook-session");
  const user = cookie ? await getSignedIn(office, cookie) : null;
  c.set("user", user);
  // A session that has ended still vouches for its forms, which then lead to the sign-in page.
  c.set("csrf", cookie ? csrfTokenOf(cookie) : visitorsCsrfToken(c));
  return next();
};

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Any session that the browser had before is ended. */
export async function beginSession(c: WebContext, name: string, password: string): Promise<void> {
  const { office, client } = c.var;
  const cookie = await signIn(office, { name, password, address: networkOf(client ?? "") });
  const earlier = readCookie(c, "ratebook-session");
  if (earlier) await signOut(office, earlier);
  writeCookie(c, "ratebook-session", cookie, SESSION_SECONDS);
  c.set("csrf", csrfTokenOf(cookie));
}

export async function endSession(c: WebContext): Promise<void> {
  const cookie = readCookie(c, "ratebook-session");
  if (!cookie) return;
  if (c.var.user) await signOut(c.var.office, cookie);
  dropCookie(c, "ratebook-session");
  c.set("csrf", visitorsCsrfToken(c));
}

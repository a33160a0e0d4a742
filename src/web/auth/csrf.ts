import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { error } from "../../chess/index.js";
import { digestOf, newSecret } from "../../office/index.js";
import type { Env, WebContext } from "../env.js";
import { Failure, wantsJson } from "../errors.js";
import { CSRF_FIELD } from "../ui/index.js";
import { SIGN_OUT_PATH } from "../ui/navigation.js";
import { readCookie, writeCookie } from "./cookies.js";

/** A form's token follows from a cookie that no other site can read, and doesn't give that cookie away. */
export function csrfTokenOf(cookie: string): string {
  return digestOf(`csrf ${cookie}`);
}

/** For a page with a form for someone who is not signed in. No other page sets a cookie for that. */
export function issueCsrfToken(c: WebContext): void {
  c.header("Cache-Control", "no-store");
  if (c.var.csrf) return;
  const cookie = newSecret();
  writeCookie(c, "ratebook-csrf", cookie);
  c.set("csrf", csrfTokenOf(cookie));
}

export function visitorsCsrfToken(c: WebContext): string {
  const cookie = readCookie(c, "ratebook-csrf");
  return cookie ? csrfTokenOf(cookie) : "";
}

/** Undefined if the body is no form. */
export async function formOf(c: WebContext): Promise<FormData | undefined> {
  if (!/^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(c.req.header("content-type") ?? "")) return;
  return c.req.formData().catch((cause) => {
    throw cause instanceof TypeError ? new Failure(400) : cause;
  });
}

/** Guards every change, of any area. The API takes no cookie, so there is nothing to forge there. */
export const checkCsrf: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.method === "GET" || c.req.method === "HEAD" || wantsJson(c)) return next();
  const isForeign = ["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? "");
  const sent = String((await formOf(c))?.get(CSRF_FIELD) ?? "");
  const isOwn = c.var.csrf !== "" && (await timingSafeEqual(sent, c.var.csrf));
  const isSignedOutAlready = c.req.path === SIGN_OUT_PATH && !c.var.user;
  if (isForeign || !(isOwn || isSignedOutAlready)) throw new Failure(403, error("staff.stale-form"));
  return next();
};

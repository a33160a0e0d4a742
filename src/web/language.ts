import { getCookie, setCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import { knownLanguage, type Language } from "../messages/index.js";
import type { WebContext } from "./env.js";

const COOKIE = "lang";
const A_YEAR = 365 * 24 * 60 * 60;

function known(tag: string | undefined): Language | undefined {
  return knownLanguage(tag?.toLowerCase().split("-")[0]);
}

/** `?lang=`, which is remembered; else the one remembered; else the browser's; else the office's own. */
export function chooseLanguage(c: WebContext, fallback: Language): Language {
  const asked = known(c.req.query("lang"));
  if (asked) {
    const secure = c.var.url.protocol === "https:";
    setCookie(c, COOKIE, asked, { maxAge: A_YEAR, sameSite: "Lax", httpOnly: true, secure });
    return asked;
  }
  const accepted = parseAccept(c.req.header("accept-language") ?? "").filter(({ q }) => q > 0);
  return known(getCookie(c, COOKIE)) ?? accepted.map(({ type }) => known(type)).find(Boolean) ?? fallback;
}

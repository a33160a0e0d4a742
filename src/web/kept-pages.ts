// After a round everyone opens the same few pages. What strangers are shown is kept until the office's next write.
import { createHash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import type { Env, WebContext } from "./env.js";

const MOST_BYTES = 16 * 1024 * 1024;
/** What a page's address and headers are taken to weigh. */
const HEAD_BYTES = 2048;
/** The list's files are shared among all who ask, by the jobs that make them. */
const FILES = /^\/list\/[\w-]+\.\w+$/;

interface Page {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>> & { readonly etag: string };
}

/** Anyone with a session or a form's cookie has a CSRF token, which a page may carry. Choosing a language sets a cookie. */
function isAnyonesRequest({ req, var: { csrf } }: WebContext): boolean {
  const isStranger = csrf === "" && req.header("authorization") === undefined;
  return isStranger && req.method === "GET" && req.query("lang") === undefined && !FILES.test(req.path);
}

/** Null unless every stranger may be given the same. */
async function pageOf({ res, var: { isOutdated } }: WebContext): Promise<Page | null> {
  const { status, headers } = res;
  if (status !== 200 || isOutdated || headers.has("set-cookie") || headers.get("cache-control") === "no-store")
    return null;
  const fields = Object.fromEntries(headers);
  const body = new Uint8Array(await res.arrayBuffer());
  return { body, headers: { ...fields, etag: `"${createHash("sha1").update(body).digest("base64url")}"` } };
}

function answer(c: WebContext, { body, headers }: Page): void {
  // A proxy that compresses a page marks its tag as weak, or adds to it.
  const isKnown = c.req.header("if-none-match")?.includes(headers.etag.slice(1, -1));
  c.res = undefined;
  c.res = new Response(isKnown ? null : body, { status: isKnown ? 304 : 200, headers: { ...headers } });
}

export function keepPages(): MiddlewareHandler<Env> {
  const kept = new LRUCache<string, Page>({
    maxSize: MOST_BYTES,
    maxEntrySize: MOST_BYTES / 4,
    sizeCalculation: ({ body }, key) => body.length + key.length + HEAD_BYTES,
  });
  const beingDrawn = new Map<string, Promise<Page | null>>();
  let latest = "";
  return async (c, next) => {
    if (!isAnyonesRequest(c)) return next();
    const { turn, today, words, url } = c.var;
    const state = `${turn} ${today}`;
    if (state !== latest) kept.clear();
    latest = state;
    const key = `${state} ${words.language} ${url.href}`;
    const known = beingDrawn.has(key) ? await beingDrawn.get(key) : kept.get(key);
    if (known) return answer(c, known);

    const drawn = next().then(() => pageOf(c));
    beingDrawn.set(
      key,
      drawn.catch(() => null),
    );
    const page = await drawn.finally(() => beingDrawn.delete(key));
    if (!page) return;
    kept.set(key, page);
    answer(c, page);
  };
}

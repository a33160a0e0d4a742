// After a round everyone opens the same few pages. What strangers are shown is kept until the office's next write.
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import type { Env, WebContext } from "./env.js";
import { bytesOf, takesGzip } from "./ui/bytes.js";

const compress = promisify(gzip);

const MOST_BYTES = 16 * 1024 * 1024;
const LONG_PAGE_BYTES = 100 * 1024;
/** What a page's address and headers are taken to weigh. */
const HEAD_BYTES = 2048;
/** The list's files are shared among all who ask, by the jobs that make them. */
const FILES = /^\/list\/[\w-]+\.\w+$/;
/** These show only facts, so they outlast sign-ins and the results of a round in play. */
const OF_FACTS = /^\/(list|players)(\/|$)/;

interface Page {
  readonly body: Uint8Array<ArrayBuffer>;
  /** Of a long page, which a proxy would otherwise compress again for each visitor. */
  readonly gzipped: Uint8Array<ArrayBuffer> | null;
  readonly headers: Readonly<Record<string, string>>;
  readonly digest: string;
}

/** Anyone with a session or a form's cookie has a CSRF token, which a page may carry. Choosing a language sets a cookie. */
function isAnyonesRequest({ req, get }: WebContext): boolean {
  const isStranger = get("csrf") === "" && req.header("authorization") === undefined;
  return isStranger && req.method === "GET" && req.query("lang") === undefined && !FILES.test(req.path);
}

/** Null unless every stranger may be given the same. */
async function pageOf({ res, get }: WebContext): Promise<Page | null> {
  const { status, headers } = res;
  if (status !== 200 || get("isOutdated") || headers.has("set-cookie") || headers.get("cache-control") === "no-store")
    return null;
  const body = await bytesOf(res);
  const gzipped = body.length < LONG_PAGE_BYTES ? null : await compress(body, { level: 1 });
  // Hashing takes this thread's time, and the packed page is a tenth as long.
  const digest = createHash("sha1")
    .update(gzipped ?? body)
    .digest("base64url");
  const vary = gzipped && { vary: "Accept-Encoding" };
  return { body, gzipped, digest, headers: { ...Object.fromEntries(headers), ...vary, etag: `W/"${digest}"` } };
}

function responseTo(c: WebContext, { body, gzipped, headers, digest }: Page): Response {
  // A proxy that compresses a page may add to its tag.
  if (c.req.header("if-none-match")?.includes(digest)) return new Response(null, { status: 304, headers });
  if (gzipped && takesGzip(c)) return new Response(gzipped, { headers: { ...headers, "content-encoding": "gzip" } });
  // The adapter writes the length into the headers that it is given.
  return new Response(body, { headers: { ...headers } });
}

function answer(c: WebContext, page: Page): void {
  c.res = undefined;
  c.res = responseTo(c, page);
}

export function keepPages(): MiddlewareHandler<Env> {
  const kept = new LRUCache<string, Page>({
    maxSize: MOST_BYTES,
    maxEntrySize: MOST_BYTES / 4,
    sizeCalculation: ({ body, gzipped }, key) => body.length + (gzipped?.length ?? 0) + key.length + HEAD_BYTES,
  });
  const beingDrawn = new Map<string, Promise<Page | null>>();
  let latest = "";
  return async (c, next) => {
    if (!isAnyonesRequest(c)) return next();
    const { version, turn, today, words, url } = c.var;
    const state = `${version} ${today}`;
    if (state !== latest) kept.clear();
    latest = state;
    const key = `${state} ${OF_FACTS.test(c.req.path) ? "" : turn} ${words.language} ${url.href}`;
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

import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { type Language, loadWords, type Words } from "../messages/index.js";
import {
  getCalendarPolicy,
  getOfficeName,
  listClubRecords,
  listPools,
  type Office,
  type Pool,
  usesStatements,
} from "../office/index.js";
import type { Rulebook } from "../rating/index.js";
import { networkOf } from "./auth/session.js";
import type { Env, HandedOver, Uses, WebContext } from "./env.js";
import { Failure, wantsJson } from "./errors.js";
import type { Asker, Jobs } from "./jobs/index.js";
import { RequestJobs } from "./jobs/request.js";
import { chooseLanguage } from "./language.js";
import { clientAddress, type NetworkOptions, visibleUrl } from "./security.js";
import { dateText } from "./ui/values.js";

export interface SiteOptions extends NetworkOptions {
  /** Its clock is the site's. */
  readonly office: Office;
  readonly jobs: Jobs;
  /** The federation's name, in place of the one that the office has stored. */
  readonly name?: string | undefined;
  /** For a visitor whose browser asks for none of ours. */
  readonly language?: Language | undefined;
  /** Rulebooks from modules, which bring their own words. */
  readonly outsideRulebooks?: readonly Rulebook[] | undefined;
}

function askerOf(c: WebContext): Asker {
  // The adapter makes the signal when it is first read, and so misses a visitor who has left by then.
  const hasLeft = (): boolean => (c.env as HttpBindings | undefined)?.incoming?.socket.destroyed ?? false;
  return {
    visitor: networkOf(c.get("client") ?? ""),
    gone: () => (hasLeft() ? AbortSignal.abort() : c.req.raw.signal),
    onOutdated: () => c.set("isOutdated", true),
  };
}

/** All of the site that needs no database, so that an error page can always be shown. */
export function beginRequest(options: SiteOptions): MiddlewareHandler<Env> {
  const { office, jobs, name = "Ratebook", outsideRulebooks = [] } = options;
  const loaded = new Map<Language, Record<"api" | "page", Words>>();
  const load = async (language: Language): Promise<Words> =>
    outsideRulebooks.reduce(
      (words, { messages }) => words.with({ ...messages?.en, ...messages?.[language] }),
      await loadWords(language),
    );
  return async (c, next) => {
    const { send, client = clientAddress(c, options) } = (c.env ?? {}) as Partial<HandedOver>;
    c.set("office", office);
    c.set("jobs", new RequestJobs(send ?? ((way, job) => jobs.send(way, job, askerOf(c)))));
    c.set("isOutdated", false);
    c.set("name", name);
    c.set("today", office.today());
    c.set("url", visibleUrl(c, options));
    c.set("client", client);
    c.set("user", null);
    c.set("csrf", "");
    c.set("saw", "");
    c.set("conflicts", new Map());
    c.set("isResent", false);
    c.set("pools", []);
    c.set("pool", null);
    c.set("uses", { calendar: false, clubs: false, decisions: false, statements: false });
    const language = chooseLanguage(c, options.language ?? "en");
    if (!loaded.has(language)) {
      const api = await load(language);
      loaded.set(language, { api, page: api.withDates((day) => dateText(day, api)) });
    }
    c.set("words", loaded.get(language)![wantsJson(c) ? "api" : "page"]);
    await next();
  };
}

async function usesOf(office: Office, pools: readonly Pool[]): Promise<Uses> {
  const kinds = pools.flatMap(({ rules }) => Object.keys(office.findRulebook(rules)?.decisions ?? {}));
  return {
    calendar: (await getCalendarPolicy(office)) !== null,
    clubs: (await listClubRecords(office)).length > 0,
    decisions: kinds.length > 0,
    statements: await usesStatements(office),
  };
}

/** One query a request tells whether anything, in any process, has changed. */
export function readOffice({ office, jobs, name: givenName }: SiteOptions): MiddlewareHandler<Env> {
  let known: { version: number; pools: readonly Pool[]; name: string | null; uses: Uses } | undefined;
  return async (c, next) => {
    const { version, turn } = await jobs.look();
    if (known?.version !== version) {
      const pools = await listPools(office);
      known = { version, pools, name: await getOfficeName(office), uses: await usesOf(office, pools) };
    }
    c.set("name", givenName ?? known.name ?? c.var.name);
    const { pools } = known;
    c.set("version", version);
    c.set("turn", turn);
    c.set("pools", pools);
    c.set("uses", known.uses);
    const asked = c.req.query("pool")?.toLowerCase();
    const named = pools.find(({ name }) => name.toLowerCase() === asked);
    c.set("pool", named ?? pools[0] ?? null);
    if (asked && !named) throw new Failure(404);
    await next();
  };
}

/** The request's pool, for a route that means nothing without one. */
export function poolOf(c: WebContext): Pool {
  if (!c.var.pool) throw new Failure(404);
  return c.var.pool;
}

import { Hono } from "hono";
import { apiRoutes } from "./api/index.js";
import { authRoutes, checkCsrf, identify } from "./auth/index.js";
import { calendarRoutes } from "./calendar/index.js";
import { beginRequest, readOffice, type SiteOptions } from "./context.js";
import { deskRoutes } from "./desk/index.js";
import type { Env } from "./env.js";
import { API_PATH, answerError, Failure } from "./errors.js";
import { allow } from "./guard.js";
import { handOver, type PageThreads } from "./hand-over.js";
import { keepPages } from "./kept-pages.js";
import { ledgerRoutes } from "./ledger/index.js";
import { memberRoutes } from "./members/index.js";
import { onlyOnce } from "./once.js";
import { publicRoutes } from "./public/index.js";
import { limitBody, protect } from "./security.js";
import { assetRoutes } from "./static.js";
import { tournamentRoutes } from "./tournaments/index.js";

export interface AppOptions extends SiteOptions {
  /** Hears of every fault that a visitor is not told the cause of. */
  readonly log: (cause: Error) => void;
  /** Without them, it draws every page itself. */
  readonly pages?: PageThreads | undefined;
  /** The serving thread keeps the pages that a worker draws. */
  readonly isWorker?: boolean | undefined;
}

export function createApp(options: AppOptions): Hono<Env> {
  const app = new Hono<Env>();
  app.onError((cause, c) => answerError(cause, c, options.log));
  app.notFound((c) => answerError(new Failure(404), c, options.log));

  app.use(beginRequest(options), protect(options));
  app.route("/", assetRoutes());
  app.use(readOffice(options));
  app.get("/healthz", allow("everyone"), (c) => c.text("ok\n"));

  // Who is asking decides how much they may send, so that is found out first.
  app.use(identify);
  if (!options.isWorker) app.use(keepPages());
  if (options.pages) app.use(handOver(options.pages));
  app.use(limitBody, onlyOnce(options.log), checkCsrf);

  app.route("/", publicRoutes());
  app.route("/", authRoutes());
  app.route("/", tournamentRoutes());
  app.route("/", deskRoutes());
  app.route("/", memberRoutes());
  app.route("/", calendarRoutes());
  app.route("/", ledgerRoutes());
  app.route(API_PATH, apiRoutes());
  return app;
}

import type { Hono, MiddlewareHandler } from "hono";
import type { Env, Role } from "./env.js";
import { Failure, wantsJson } from "./errors.js";

export type Audience = Role | "everyone";

export const SIGN_IN_PATH = "/sign-in";

export const SIGNED_IN = ["officer", "arbiter", "club", "member"] as const;

const AUDIENCES = new WeakMap<object, readonly Audience[]>();

/** An administrator may do whatever any role may. */
export function admits(audience: readonly Audience[], role: Role | null): boolean {
  return audience.includes("everyone") || role === "administrator" || (role !== null && audience.includes(role));
}

/** The first handler of every route. */
export function allow(...audience: readonly [Audience, ...Audience[]]): MiddlewareHandler<Env> {
  const guard: MiddlewareHandler<Env> = async (c, next) => {
    const { user, url } = c.var;
    if (admits(audience, user?.role ?? null)) return next();
    if (user) throw new Failure(403);
    if (wantsJson(c)) throw new Failure(401);
    const back = c.req.method === "GET" ? `?${new URLSearchParams({ next: url.pathname + url.search })}` : "";
    return c.redirect(SIGN_IN_PATH + back, 303);
  };
  AUDIENCES.set(guard, audience);
  return guard;
}

export interface GuardedRoute {
  readonly method: string;
  readonly path: string;
  /** Null if its first handler is not a guard. */
  readonly audience: readonly Audience[] | null;
}

/** Every route once. Middleware, which is for any method and a wildcard path, is left out. */
export function listRoutes(app: Pick<Hono<Env>, "routes">): GuardedRoute[] {
  const routes = new Map<string, GuardedRoute>();
  for (const { method, path, handler } of app.routes) {
    const key = `${method} ${path}`;
    if (routes.has(key) || (method === "ALL" && path.endsWith("*"))) continue;
    routes.set(key, { method, path, audience: AUDIENCES.get(handler) ?? null });
  }
  return [...routes.values()];
}

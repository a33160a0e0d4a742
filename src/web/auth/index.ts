import { Hono } from "hono";
import type { Env } from "../env.js";
import { addOutbox } from "../mail/outbox.js";
import { addAccount } from "./account.js";
import { addForgotten } from "./forgotten.js";
import { addSetup } from "./setup.js";
import { addSignIn } from "./sign-in.js";

export { checkCsrf } from "./csrf.js";
export { identify } from "./session.js";
export { setupPath } from "./setup.js";

export function authRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  for (const add of [addSignIn, addForgotten, addSetup, addAccount, addOutbox]) add(routes);
  return routes;
}

import type { Hono } from "hono";
import { addForm } from "../desk/kit/routes.js";
import { look, type Sight } from "../desk/kit/sight.js";
import type { Env } from "../env.js";
import { type Audience, allow } from "../guard.js";
import { type Act, Sent, type Show } from "./request.js";

type Audiences = readonly [Audience, ...Audience[]];

export const EVERYONE: Audiences = ["everyone"];
export const ORGANISERS: Audiences = ["arbiter", "officer"];

export interface Routing {
  /** With a `sight`, for a page whose forms post elsewhere. */
  get(path: string, audience: Audiences, show: Show, sight?: Sight): void;
  form(path: string, audience: Audiences, show: Show, act: Act, sight?: Sight): void;
}

export function routingOf(routes: Hono<Env>): Routing {
  return {
    get(path, audience, show, sight) {
      routes.get(path, allow(...audience), async (c) => {
        if (sight && c.var.user) await look(c, sight);
        return show(c);
      });
    },
    form(path, audience, show, act, sight) {
      addForm(
        routes,
        path,
        audience,
        (c, { data, problems }) => show(c, data && new Sent(data, problems)),
        async (c, { data }) => c.redirect(await act(c, new Sent(data!)), 303),
        sight,
      );
    },
  };
}

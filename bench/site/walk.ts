// Asks for every route in the site's own table, so that a new page is measured without being named here.
import { setTimeout as pause } from "node:timers/promises";
import { type GuardedRoute, listRoutes } from "../../src/web/guard.js";
import { type AppOptions, createApp } from "../../src/web/index.js";
import { ADULT, CHALLENGE, DIVISION, FINISHED, OPEN, PASSWORD, ROLES } from "./offices.js";
import type { Answer, Sending, Server } from "./server.js";

/** The values to try for a route's `:id` or `:name`, by the first pattern that fits. Any other is 1. */
const SAMPLES: readonly (readonly [RegExp, readonly (string | number)[]])[] = [
  [/\/tournaments\/:id.*\/(teams|matches|boards)\b/, [DIVISION]],
  [/\/tournaments\/:id/, [OPEN, FINISHED, DIVISION]],
  [/\/challenges\/:id/, [CHALLENGE]],
  [/\/players\/:id|:player/, [ADULT]],
  [/\/clubs\/:name/, ["Club%201"]],
];

/** Sent empty, these would end the walk's own session, or undo or publish what other pages show. */
const NOT_SENT = /sign-out|\/(access|undo|withdraw|anonymise|retract|publish)$/;

export interface Visit {
  readonly name: string;
  readonly status: number;
  readonly stall: number;
  /** By how much it raised the most that the process has held. */
  readonly megabytes: number;
  readonly milliseconds: number;
}

export type Users = Readonly<Record<(typeof ROLES)[number], { readonly cookie: string; readonly csrf: string }>>;

const cookieOf = ({ headers }: Answer): string => headers["set-cookie"]!.at(-1)!.split(";")[0]!;
const csrfOf = ({ pieces }: Answer): string => /name="csrf" value="([^"]+)"/.exec(String(Buffer.concat(pieces)))![1]!;

export function formBy({ cookie, csrf }: Users[keyof Users], fields: Record<string, string> = {}): Sending {
  const headers = { cookie, "content-type": "application/x-www-form-urlencoded" };
  return { method: "POST", headers, body: String(new URLSearchParams({ csrf, once: crypto.randomUUID(), ...fields })) };
}

export async function uploadBy({ cookie, csrf }: Users[keyof Users], fields: Record<string, string | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ csrf, once: crypto.randomUUID(), ...fields })) form.set(name, value);
  const encoded = new Response(form);
  const headers = { cookie, "content-type": encoded.headers.get("content-type")! };
  return { method: "POST", headers, body: new Uint8Array(await encoded.arrayBuffer()) } satisfies Sending;
}

/** Gives the session's cookie. */
export async function signInAs(server: Server, name: keyof Users): Promise<string> {
  const page = await server.send("/sign-in");
  const form = formBy({ cookie: cookieOf(page), csrf: csrfOf(page) }, { name, password: PASSWORD });
  return cookieOf(await server.send("/sign-in", form));
}

export async function signIn(server: Server): Promise<Users> {
  const users = [];
  for (const name of ROLES) {
    const cookie = await signInAs(server, name);
    users.push([name, { cookie, csrf: csrfOf(await server.send("/account", { headers: { cookie } })) }]);
  }
  return Object.fromEntries(users);
}

export async function visit(server: Server, path: string, sending: Sending = {}): Promise<Visit> {
  const before = await server.read(true);
  // The watch counts from its first tick.
  await pause(5);
  const { status, milliseconds } = await server.send(path, sending);
  await pause(5);
  const { stall, megabytes } = await server.read();
  const name = `${sending.method ?? "GET"} ${path}`;
  return { name, status, milliseconds, stall, megabytes: megabytes - before.megabytes };
}

export const ROUTES: readonly GuardedRoute[] = listRoutes(createApp({} as AppOptions));

function pathsOf({ path }: GuardedRoute, ids?: readonly number[]): string[] {
  const values = ids ?? SAMPLES.find(([pattern]) => pattern.test(path))?.[1] ?? [1];
  const parameter = /:\w+(\{[^/]*\})?/;
  return values.map((value) => path.replace(parameter, `${value}`).replace(new RegExp(parameter, "g"), "1"));
}

function sendingOf({ method, path, audience }: GuardedRoute, users: Users): Sending {
  const role = path.startsWith("/me/") ? "member" : audience!.join() === "club" ? "club" : "administrator";
  if (method !== "GET") return { ...formBy(users[role]), method };
  return audience!.includes("everyone") ? {} : { headers: { cookie: users[role].cookie } };
}

/** Pages first, and then each form with nothing filled in. `unseen` are the pages that had nothing to show. */
export async function walk(server: Server, users: Users, routes = ROUTES, ids?: readonly number[]) {
  const [visits, unseen] = [[] as Visit[], [] as string[]];
  const forms = routes.filter(({ method, path }) => method !== "GET" && !NOT_SENT.test(path));
  for (const route of [...routes.filter(({ method }) => method === "GET"), ...forms]) {
    const own: Visit[] = [];
    for (const path of pathsOf(route, ids)) own.push(await visit(server, path, sendingOf(route, users)));
    const broken = own.find(({ status }) => status >= 500);
    if (broken) throw new Error(`${broken.name} gave ${broken.status}`);
    if (route.method === "GET" && own.every(({ status }) => status === 404)) unseen.push(own[0]!.name);
    visits.push(...own);
  }
  return { visits, unseen };
}

import { afterAll, describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/messages/index.js";
import { createToken } from "../../src/office/index.js";
import { listRoutes } from "../../src/web/guard.js";
import { formUser, openBusySite, ROLES } from "./staff.js";

const ANYONE = ["stranger", ...ROLES];
const SIGNED_IN = ROLES;
const OFFICERS = ["administrator", "officer"];
const SENDERS = [...OFFICERS, "arbiter"];
const APPELLANTS = [...OFFICERS, "club"];

/**
 * Who may use each route, written without a look at its guard. The first line that fits decides.
 * Anything else may only be read, and by anyone: so a new private page or a new change fails until it is added here.
 */
const ACCESS = [
  [/^\S+ \/(sign-in|sign-out|forgotten-password|welcome\/:|setup\/:)$/, ANYONE],
  [/^\S+ \/(account|desk)$/, SIGNED_IN],
  // These find only the account's own members, which members.test.ts tries.
  [/^\S+ \/me\/:/, SIGNED_IN],
  [/^GET \/desk\/invitations$/, ["administrator", "club"]],
  [/^\S+ \/desk\/invitations\/:$/, APPELLANTS],
  [/^\S+ \/desk\/(accounts|pools|office|outbox)/, ["administrator"]],
  [/^GET \/desk\/reports(\/:)?$/, SENDERS],
  [/^\S+ \/desk\/reports\/(upload|typed|:\/replace|:\/retype)$/, SENDERS],
  [/^\S+ \/desk\/appeals/, APPELLANTS],
  [/^GET \/desk\/requests$/, APPELLANTS],
  [/^\S+ \/desk\/requests\/(file|transfer|licences)$/, ["administrator", "club"]],
  [/^\S+ \/desk\/calendar\/(new|:)$/, [...SENDERS, "club"]],
  [/^GET \/desk\/statements(\/:(\/download)?)?$/, APPELLANTS],
  [/^\S+ \/desk\//, OFFICERS],
  [/^POST \/api\/v1\/reports$/, SENDERS],
  [/^POST \/tournaments\/:\/entry$/, ANYONE],
  [/^GET \/tournaments\/:\/run\/trf$/, OFFICERS],
  [/^\S+ \/tournaments\/(new|:\/run)/, SENDERS],
  [/^\S+ \/challenges\/(new|:\/run)$/, SIGNED_IN],
  [/^\S+ \/tournaments\/:\/(teams\/:|matches\/:\/:)\/run$/, SIGNED_IN],
  [/^\S+ \/leagues\/new$/, OFFICERS],
  [/^\S+ \/leagues\/:\/run$/, SENDERS],
  [/^GET /, ANYONE],
];

const withParameters = (path, value) => path.replace(/:\w+(\{[^/]*\})?/g, value);
const nameOf = ({ method, path }) => `${method} ${withParameters(path, ":")}`;
const isApi = ({ path }) => path.startsWith("/api/");

const site = await openBusySite();
// Signing out comes last, for the others to be tried while signed in.
const routes = listRoutes(site.app).sort((a, b) => (a.path === "/sign-out") - (b.path === "/sign-out"));
afterAll(() => site.close());

function isTurnedAway({ status, location, body }) {
  if (status === 303) return /^\/sign-in($|\?next=)/.test(location);
  return status === 401 || (status === 403 && body.includes(ENGLISH.text("web.failure.forbidden")));
}

async function userAs(role) {
  if (role === "stranger") return { user: formUser(site), bearer: {} };
  const token = await createToken(site.office, site.accounts[role], "test");
  return { user: await site.as(role), bearer: { authorization: `Bearer ${token}` } };
}

it("gives every route a guard, and a line in the table", () => {
  expect(routes.length).toBeGreaterThan(100);
  expect(routes.filter(({ audience }) => audience === null).map(nameOf)).toEqual([]);
  expect(routes.map(nameOf).filter((name) => !ACCESS.some(([pattern]) => pattern.test(name)))).toEqual([]);
});

describe.each(ANYONE)("as %s", (role) => {
  it("every route lets in or turns away as the table says", async () => {
    const { user, bearer } = await userAs(role);
    const csrf = await user.token();
    for (const route of routes) {
      const [name, path] = [nameOf(route), withParameters(route.path, "1")];
      const mayUse = ACCESS.find(([pattern]) => pattern.test(name))[1].includes(role);
      const headers = isApi(route) ? bearer : {};
      const version = await site.office.version();
      const body = route.method === "GET" ? undefined : new URLSearchParams({ csrf });
      const answer = await user.request(path, { method: route.method, body, headers });
      expect(isTurnedAway(answer), name).toBe(!mayUse);
      expect(answer.status, name).toBeLessThan(500);
      if (!mayUse || route.method === "GET") expect(await site.office.version(), name).toBe(version);
      if (role !== "stranger" && !path.startsWith("/assets") && path !== "/healthz" && !isApi(route))
        expect(answer.headers.get("cache-control"), name).toBe("no-store");
    }
  });

  it("no change passes without this visitor's own token, or from another site", async () => {
    const { user } = await userAs(role);
    const [own, anothers] = [await user.token(), await (await site.as("officer")).token()];
    const attempts = [[{}], [{ csrf: "" }], [{ csrf: anothers }], [{ csrf: own }, { "sec-fetch-site": "cross-site" }]];
    const version = await site.office.version();
    for (const route of routes.filter(({ method }) => method !== "GET")) {
      // A stranger has no session to end.
      if (role === "stranger" && route.path === "/sign-out") continue;
      for (const [fields, headers] of attempts) {
        const body = new URLSearchParams(fields);
        const answer = await user.request(withParameters(route.path, "1"), { method: route.method, body, headers });
        // The API takes no cookie at all.
        if (isApi(route)) expect(answer.status, nameOf(route)).toBe(401);
        else
          expect([answer.status, answer.body.includes("This form is out of date")], nameOf(route)).toEqual([403, true]);
      }
    }
    expect(await site.office.version()).toBe(version);
  });
});

it("takes no API token for a page", async () => {
  const { bearer } = await userAs("administrator");
  expect((await site.visitor().get("/desk/log", bearer)).location).toMatch(/^\/sign-in/);
});

import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openSite } from "../support/web.js";
import { MARKUP, SECRETS, smallOffice } from "./federation.js";

const IDS = { players: ["1", "2", "3", "4"], events: ["1", "2", "3", "4", "5"], clubs: ["Αθήνα", MARKUP] };
const QUERIES = { "/players": "?q=anna", "/calculator": "?played=1500:1" };

const site = await openSite();
/** Everything that a visitor can reach by links, and every path of the API, by address. */
const answers = new Map();

async function apiPaths(get) {
  const { paths } = (await get("/api/v1/openapi.json")).json();
  return Object.keys(paths)
    .filter((path) => paths[path].get && !/^\/(tournaments|challenges|leagues)\//.test(path))
    .flatMap((path) =>
      (IDS[path.split("/")[1]] ?? [""]).map(
        (id) => `/api/v1${path.replace(/\{\w+\}/, encodeURIComponent(id))}${QUERIES[path] ?? ""}`,
      ),
    );
}

beforeAll(async () => {
  await smallOffice(site.office);
  const { get } = site.visitor();
  const queue = new Set([
    "/",
    `/list?q=${encodeURIComponent(MARKUP)}`,
    `/calculator?rating=${encodeURIComponent(MARKUP)}`,
    ...(await apiPaths(get)),
  ]);
  for (const path of queue) {
    const answer = await get(path);
    answers.set(path, answer);
    if (!answer.headers.get("content-type").includes("html")) continue;
    for (const link of answer.all("a[href]:not([lang])")) {
      const { pathname, search } = new URL(link.getAttribute("href"), `http://localhost${path}`);
      queue.add(pathname + search);
    }
  }
});
afterAll(() => site.close());

function textOf({ headers, bytes, body }) {
  if (!headers.get("content-type").includes("spreadsheet"))
    return body.replace(/site-\w+|name="csrf" value="[^"]*"/g, "");
  return Object.entries(unzipSync(bytes)).flatMap(([name, part]) =>
    name.startsWith("xl/") ? Buffer.from(part).toString() : [],
  );
}

it("has no broken link", () => {
  expect(answers.size).toBeGreaterThan(150);
  const failed = [...answers].filter(([, { status }]) => status !== 200).map(([path]) => path);
  expect(failed).toEqual([`/calculator?rating=${encodeURIComponent(MARKUP)}`]);
});

it("shows nothing private on any page, download or answer of the API", () => {
  const leaks = [...answers].flatMap(([path, answer]) => {
    const text = String(textOf(answer)).replace(/[0-9a-f]{32,}/g, "");
    return SECRETS.filter((secret) => text.includes(secret)).map((secret) => `${path}: ${secret}`);
  });
  expect(leaks).toEqual([]);
});

it("keeps a name made of HTML as text, and has no inline script or style", () => {
  const pages = [...answers].filter(([, { headers }]) => headers.get("content-type").includes("html"));
  expect(pages.filter(([, page]) => page.text().includes(MARKUP)).length).toBeGreaterThan(30);
  for (const [path, page] of pages)
    expect(page.all("main img, [onerror], [style], style, script:not([src])"), path).toEqual([]);
});

it("gives a player one age group on every list, so that no change of it tells the year of birth", async () => {
  site.today = "2028-07-10";
  const { get } = site.visitor();
  const anna = (await get("/api/v1/list?on=2025-01-01&q=2")).json().items[0];
  expect(anna).toMatchObject({ id: "2", age_group: "u16" });
  expect((await get("/api/v1/list?on=2025-01-01&age=u12")).json().total).toBe(0);
});

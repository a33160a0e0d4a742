import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { accepted } from "../../src/chess/index.js";
import { readDecisions, readRegister, readReport, sourceOfFile } from "../../src/formats/index.js";
import { matchDecisions, matchEvents } from "../../src/identity/index.js";
import { invented } from "./cases.js";

export const WORLDS = ["gr-eso", "pl-kszgk", "it-lot", "il-icf", "fide", "fide-rapid", "fide-blitz"];

export const csvRows = (path) => Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data;

/** The facts of an invented federation, and its expected rows by list. */
export async function readWorld(id) {
  const path = (name) => invented(`worlds/${id}/${name}.csv`);
  const register = accepted(await readRegister(await sourceOfFile(path("players"))));
  const { players, events } = accepted(
    matchEvents(accepted(await readReport(await sourceOfFile(path("games")))), register),
  );
  const written = existsSync(path("decisions"))
    ? accepted(await readDecisions(await sourceOfFile(path("decisions"))))
    : [];
  const expected = new Map();
  for (const { date, id, rating, status, category } of csvRows(path("expected"))) {
    const row = { rating: rating ? Number(rating) : null, status, category: category || null };
    expected.set(date, { ...expected.get(date), [id]: row });
  }
  return { facts: { players, events, decisions: accepted(matchDecisions(written, players)) }, expected };
}

export const byId = (rows) =>
  Object.fromEntries(rows.map(({ id, rating, status, category }) => [id, { rating, status, category }]));

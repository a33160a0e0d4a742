import { onTestFinished } from "vitest";
import { accepted } from "../../src/chess/index.js";
import { readRegisterTable, sourceOfBytes } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { openSite } from "../support/web.js";
import { OFFICER, PLAYERS, TODAY } from "./support.js";

export const PASSWORD = "a long enough phrase";
export const HTML_NAME = '<img src=x onerror="alert(1)">';

const ACCOUNTS = {
  arbiter: { role: "arbiter" },
  rival: { role: "arbiter" },
  boris: { role: "club", club: "Rooks", player: "2" },
  master: { role: "club", club: "Knights", player: "3", master: true },
};

/** A site with invented members and some of these accounts, for as long as the test. */
export async function newSite(
  names,
  { rules = "it-lot", settings = {}, players = PLAYERS, finished = onTestFinished, db = undefined } = {},
) {
  const site = await openSite({ today: TODAY, db });
  finished(() => site.close());
  await api.createPool(site.office, OFFICER, { rules, settings });
  await api.importPlayers(
    site.office,
    OFFICER,
    accepted(await readRegisterTable(sourceOfBytes("players.csv", Buffer.from(players)))),
  );
  for (const name of names)
    await api.createAccount(site.office, OFFICER, { name, ...ACCOUNTS[name], password: PASSWORD });
  return site;
}

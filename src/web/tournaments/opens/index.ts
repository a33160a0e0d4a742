import type { Hono } from "hono";
import { addForm } from "../../desk/kit/routes.js";
import type { Env } from "../../env.js";
import { ID } from "../request.js";
import { EVERYONE, ORGANISERS, routingOf } from "../routing.js";
import { showCrosstable } from "./crosstable.js";
import { showEntryList, takeEntryList } from "./entry-list.js";
import { OPTIONS, saveOptions, showOptions } from "./options.js";
import { showPrintout } from "./printouts.js";
import { showPrizes } from "./prizes.js";
import { showScreen } from "./screen.js";

export function addOpenRoutes(routes: Hono<Env>): void {
  const { get, form } = routingOf(routes);
  const one = `/tournaments/${ID}`;
  for (const kind of ["names", "slips"] as const)
    get(`${one}/pairings/${kind}`, EVERYONE, (c) => showPrintout(c, kind));
  get(`${one}/crosstable`, EVERYONE, showCrosstable);
  get(`${one}/prizes`, EVERYONE, showPrizes);
  get(`${one}/screen`, EVERYONE, showScreen);
  form(`${one}/run/options`, ORGANISERS, showOptions, saveOptions, OPTIONS);
  addForm(routes, `${one}/run/import`, ORGANISERS, showEntryList, takeEntryList);
}

import { type Day, formatDay, formatDayOrNull, message, warning } from "../../chess/index.js";
import { codePageOf } from "../../formats/index.js";
import { POOL_DAYS } from "../../json/index.js";
import {
  calendarOf,
  changeSettings,
  checkCountry,
  checkNewPool,
  createPool,
  getCountry,
  listPools,
  setCountry,
} from "../../office/index.js";
import type { SettingTexts } from "../../rating/index.js";
import type { Context } from "../context.js";
import { checkSettings, loadRulebook } from "../rulebooks.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

interface InitOptions extends OfficeOptions {
  readonly rules: string;
  readonly opening?: Day;
  readonly set?: SettingTexts;
  readonly country?: string;
}

export async function init(context: Context, options: InitOptions): Promise<void> {
  const rulebook = await loadRulebook(context, options.rules);
  checkSettings(rulebook, options.set);
  const { pool: name, opening, set: settings } = options;
  const fields = checkNewPool(rulebook, { rules: rulebook.id, name, opening, settings });
  if (options.country !== undefined) checkCountry(options.country);
  await withOffice(
    context,
    options,
    async (office, actor) => {
      const pool = await createPool(office, actor, fields);
      if (options.country !== undefined) await setCountry(office, actor, options.country);
      const list = opening === undefined ? opening : calendarOf(office, pool).inForce(opening);
      if (list !== opening)
        context.report([warning("cli.opening-moved", { asked: formatDay(opening!), list: formatDay(list!) })]);
      const values = { pool: pool.name, title: rulebook.title, address: office.database.label };
      respond(context, options, pool, () => context.print(message("desk.pool-opened", values)), POOL_DAYS);
    },
    rulebook,
  );
}

export function country(context: Context, code: string | undefined, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    if (code !== undefined) await setCountry(office, actor, code);
    const country = await getCountry(office);
    const encoding = codePageOf(country) ?? null;
    respond(context, options, { country, encoding }, () =>
      context.print(country && encoding ? message("desk.country", { country, encoding }) : message("desk.no-country")),
    );
  });
}

export async function list(context: Context, options: OfficeOptions): Promise<void> {
  const pools = await withOffice(context, options, listPools);
  respond(
    context,
    options,
    pools,
    () => {
      const rows = pools.map(({ name, rules, opening, lastList }) => [
        name,
        rules,
        formatDayOrNull(opening),
        formatDayOrNull(lastList),
      ]);
      printTable(context, ["pool", "rulebook", "opening", "last_list"], rows);
      for (const { name, settings, changes } of pools) {
        context.io.out(`\n${name}\n`);
        const dated = [{ from: null, settings }, ...changes];
        const lines = dated.flatMap(({ from, settings: texts }) =>
          Object.entries(texts).map((setting) => [...setting, formatDayOrNull(from)]),
        );
        printTable(context, ["setting", "value", "from"], lines, "  ");
      }
    },
    POOL_DAYS,
  );
}

export async function set(
  context: Context,
  options: OfficeOptions & { set: SettingTexts; from: Day; correction?: boolean },
): Promise<void> {
  const { pool: name, set: settings, from, correction } = options;
  const pool = await withOffice(context, options, (office, actor) =>
    changeSettings(office, actor, { pool: name, settings, from, correction }),
  );
  respond(
    context,
    options,
    pool,
    () => context.print(message("desk.settings-changed", { pool: pool.name, from: formatDay(from) })),
    POOL_DAYS,
  );
  if (pool.lastList !== null && from <= pool.lastList) context.tell(message("desk.may-need-revising"));
}

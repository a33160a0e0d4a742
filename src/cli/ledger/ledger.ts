import { formatDay, message, warning } from "../../chess/index.js";
import { writeCsv } from "../../formats/index.js";
import { statementTable } from "../../messages/statement.js";
import {
  getStatement,
  listBalances,
  listTariff,
  listUnbilled,
  moneyText,
  type NewPayment,
  type NewPrice,
  type Price,
  recordPayment,
  reversePayment,
  type Statement,
  setPrice,
  type TariffItem,
} from "../../office/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printFields, printTable, respond } from "../office/print.js";
import { withOffice } from "../office/session.js";

function show(context: Context, options: OfficeOptions, statement: Statement): void {
  const { io, words } = context;
  const { club, entries, balances } = statement;
  const inWords = (): void => {
    if (options.format === "csv") return void io.out(writeCsv(statementTable(entries, words)));
    if (entries.length === 0) context.tell(message("statement.none"));
    const rows = entries.map(({ date, what, cents, balance, currency }) => {
      return [
        formatDay(date),
        words.say(what),
        moneyText({ cents, currency }),
        moneyText({ cents: balance, currency }),
      ];
    });
    printTable(context, ["date", "what", "amount", "balance"], rows);
    printFields(context, { club, balance: balances.map(moneyText).join("; ") });
  };
  respond(context, options, statement, inWords, ["entries.date"]);
}

export async function statement(context: Context, club: string, options: OfficeOptions): Promise<void> {
  show(context, options, await withOffice(context, options, (office) => getStatement(office, club)));
}

export async function balances(context: Context, options: OfficeOptions): Promise<void> {
  const [clubs, unbilled] = await withOffice(
    context,
    options,
    async (office) => [await listBalances(office), await listUnbilled(office)] as const,
  );
  context.report(
    unbilled.map((fee) =>
      warning("statement.unbilled.one", { what: fee.what, amount: moneyText(fee), id: String(fee.reference) }),
    ),
  );
  const rows = clubs.map(({ id, club, balances }) => [id, club, balances.map(moneyText).join("; ")]);
  respond(context, options, clubs, () => printTable(context, ["id", "club", "balance"], rows));
}

export async function pay(
  context: Context,
  club: string,
  amount: string,
  options: OfficeOptions & NewPayment,
): Promise<void> {
  const paid = { ...options, amount };
  show(context, options, await withOffice(context, options, (office, by) => recordPayment(office, by, club, paid)));
}

export async function reverse(context: Context, club: string, id: number, options: OfficeOptions): Promise<void> {
  show(context, options, await withOffice(context, options, (office, by) => reversePayment(office, by, club, id)));
}

function showTariff(context: Context, options: OfficeOptions, tariff: readonly Price[]): void {
  const all = tariff.map(({ item, from, cents, currency }) => ({ item, from, cents, currency }));
  const rows = all.map((one) => [
    context.words.text("statement.item", { item: one.item }),
    formatDay(one.from),
    moneyText(one),
  ]);
  respond(context, options, all, () => printTable(context, ["fee", "from", "amount"], rows), ["from"]);
}

export async function prices(context: Context, options: OfficeOptions): Promise<void> {
  showTariff(context, options, await withOffice(context, options, listTariff));
}

export async function price(
  context: Context,
  item: TariffItem,
  amount: string,
  options: OfficeOptions & NewPrice,
): Promise<void> {
  const asked = { ...options, item, amount };
  showTariff(context, options, await withOffice(context, options, (office, by) => setPrice(office, by, asked)));
}

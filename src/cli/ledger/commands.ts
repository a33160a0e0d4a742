import { Argument, type Command } from "commander";
import { TARIFF_ITEMS } from "../../office/ledger/tables.js";
import type { Context } from "../context.js";
import { numberParser, reading, writing } from "../office/options.js";
import { dayOption } from "../options.js";

const ledger = () => import("./ledger.js");

export function addLedgerCommands(program: Command, clubs: Command, context: Context): void {
  const { words } = context;
  const [club, currency] = [words.text("help.clubs.club"), words.column("currency")];
  reading(clubs, "statement", words.text("help.ledger.statement"), words, ["table", "json", "csv"])
    .argument("<club>", club)
    .action(async (name, options) => (await ledger()).statement(context, name, options));
  reading(clubs, "balances", words.text("help.ledger.balances"), words).action(async (options) =>
    (await ledger()).balances(context, options),
  );
  writing(clubs, "pay", words.text("help.ledger.pay"), words)
    .argument("<club>", club)
    .argument("<amount>", words.text("statement.pay.hint"))
    .option("--currency <code>", currency)
    .addOption(dayOption(words, "--date <date>", words.column("date")))
    .option("--note <text>", words.text("statement.note.hint"))
    .action(async (name, amount, options) => (await ledger()).pay(context, name, amount, options));
  writing(clubs, "reverse-payment", words.text("help.ledger.reverse"), words, "required")
    .argument("<club>", club)
    .argument("<id>", words.column("id"), numberParser(words))
    .action(async (name, id, options) => (await ledger()).reverse(context, name, id, options));

  const tariff = program.command("tariff").description(words.text("help.ledger.tariff"));
  reading(tariff, "list", words.text("help.ledger.prices"), words).action(async (options) =>
    (await ledger()).prices(context, options),
  );
  writing(tariff, "set", words.text("help.ledger.set"), words)
    .addArgument(new Argument("<item>", words.column("fee")).choices(TARIFF_ITEMS))
    .argument("<amount>", words.column("amount"))
    .option("--currency <code>", currency)
    .addOption(dayOption(words, "--from <date>", words.column("from")))
    .option("--correction", words.text("statement.tariff.correction"))
    .action(async (item, amount, options) => (await ledger()).price(context, item, amount, options));
}

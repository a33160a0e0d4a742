import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { addLedgerCommands } from "../ledger/commands.js";
import { dayOption } from "../options.js";
import { numberParser, reading, writing } from "./options.js";

const clubs = () => import("./clubs.js");
const requests = () => import("./requests.js");

export function addClubCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("clubs").description(words.text("help.clubs.group"));
  const club = words.text("help.clubs.club");
  const spellings = () =>
    new Option("--spelling <name>", words.text("help.clubs.spelling")).argParser((name, earlier: string[] = []) => [
      ...earlier,
      name,
    ]);

  reading(group, "list", words.text("help.clubs.list"), words)
    .option("--search <text>", words.text("help.clubs.search"))
    .action(async (options) => (await clubs()).list(context, options));
  reading(group, "show", words.text("help.clubs.show"), words)
    .argument("<club>", club)
    .action(async (name, options) => (await clubs()).show(context, name, options));
  writing(group, "add", words.text("help.clubs.add"), words)
    .argument("<name>", words.text("help.clubs.name"))
    .addOption(spellings())
    .action(async (name, options) => (await clubs()).add(context, name, options));
  writing(group, "edit", words.text("help.clubs.edit"), words)
    .argument("<club>", club)
    .option("--name <name>", words.text("help.clubs.name"))
    .addOption(spellings())
    .option("--clear-spellings", words.text("help.clubs.clear-spellings"))
    .action(async (name, options) => (await clubs()).edit(context, name, options));
  writing(group, "merge", words.text("help.clubs.merge"), words)
    .argument("<keep>", words.text("help.players.keep"))
    .argument("<other>", words.text("help.players.other"))
    .option("--yes", words.text("help.players.yes"))
    .action(async (keep, other, options) => (await clubs()).merge(context, keep, other, options));
  writing(group, "add-official", words.text("help.clubs.add-official"), words)
    .argument("<club>", club)
    .requiredOption("--role <text>", words.text("help.clubs.role"))
    .option("--player <player>", words.text("help.office.player"))
    .option("--name <name>", words.text("help.clubs.official-name"))
    .option("--contact <text>", words.text("help.clubs.contact"))
    .action(async (name, options) => (await clubs()).addOne(context, name, options));
  writing(group, "remove-official", words.text("help.clubs.remove-official"), words)
    .argument("<club>", club)
    .argument("<id>", words.text("help.clubs.official-id"), numberParser(words))
    .action(async (name, id, options) => (await clubs()).removeOne(context, name, id, options));
  addLedgerCommands(program, group, context);
}

export function addRequestCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("requests").description(words.text("help.requests.group"));
  const [club, player] = [words.text("help.requests.club"), words.text("help.office.player")];
  const some = (command: Command): Command =>
    command.argument("<id...>", words.text("help.requests.ids"), (text, earlier: number[] = []) => [
      ...earlier,
      numberParser(words)(text),
    ]);

  reading(group, "list", words.text("help.requests.list"), words)
    .option("--club <name>", club)
    .addOption(new Option("--state <state>", words.text("help.office.state")).choices(["open", "granted", "declined"]))
    .action(async (options) => (await requests()).list(context, options));
  writing(group, "transfer", words.text("help.requests.transfer"), words)
    .argument("<player>", player)
    .requiredOption("--club <name>", club)
    .addOption(dayOption(words, "--from <date>", words.text("help.players.from")))
    .action(async (reference, options) => (await requests()).transfer(context, reference, options));
  writing(group, "licence", words.text("help.requests.licence"), words)
    .argument("<player...>", player)
    .requiredOption("--club <name>", club)
    .addOption(dayOption(words, "--until <date>", words.text("help.requests.until")).makeOptionMandatory())
    .action(async (players, options) => (await requests()).licence(context, players, options));
  some(writing(group, "grant", words.text("help.requests.grant"), words))
    .addOption(dayOption(words, "--date <date>", words.text("help.requests.date")))
    .action(async (ids, options) => (await requests()).answer(context, ids, "granted", options));
  some(writing(group, "decline", words.text("help.requests.decline"), words, "required")).action(async (ids, options) =>
    (await requests()).answer(context, ids, "declined", options),
  );
}

import { type Command, Option } from "commander";
import type { Words } from "../../messages/index.js";
import type { Context } from "../context.js";
import {
  assignmentsOption,
  dayOption,
  encodingOption,
  eventOption,
  formatOption,
  LIST_FORMATS,
  outputOption,
  rulesOption,
  setOption,
} from "../options.js";

/** The options that say which files hold the facts, and how to read them. */
export function addFactOptions(command: Command, words: Words): Command {
  return command
    .option("--players <file>", words.text("help.players"))
    .option("--decisions <file>", words.text("help.decisions"))
    .option("--lists <file>", words.text("help.earlier-lists"), (file, files: string[] = []) => [...files, file])
    .addOption(dayOption(words, "--opening <date>", words.text("help.opening")))
    .addOption(setOption(words))
    .addOption(eventOption(words))
    .addOption(assignmentsOption(words, "--match <name=id>", words.text("help.match"), "last"))
    .option("--distinct", words.text("help.rate.distinct"))
    .option("--fide-list <file>", words.text("help.fide-list"))
    .addOption(encodingOption(words));
}

/** The commands that work on files alone. Each loads its code when it is run, to keep start-up short. */
export function addRatingCommands(program: Command, context: Context): void {
  const { words } = context;

  const rate = program
    .command("rate")
    .description(words.text("help.rate"))
    .argument("<report...>", words.text("help.reports"))
    .addOption(rulesOption(words).makeOptionMandatory());
  addFactOptions(rate, words)
    .addOption(dayOption(words, "--on <date>", words.text("help.on")))
    .addOption(new Option("--explain <player>", words.text("help.explain")))
    .addOption(formatOption(words, LIST_FORMATS))
    .addOption(outputOption(words))
    .action(async (paths, options) => (await import("./rate.js")).rate(context, paths, options));

  const inspect = program
    .command("inspect")
    .description(words.text("help.inspect"))
    .argument("<report...>", words.text("help.reports"))
    .addOption(rulesOption(words));
  addFactOptions(inspect, words)
    .addOption(formatOption(words))
    .action(async (paths, options) => (await import("./inspect.js")).inspect(context, paths, options));

  const convert = program
    .command("convert")
    .description(words.text("help.convert"))
    .argument("<report>", words.text("help.report"));
  convert
    .addOption(new Option("--to <format>", words.text("help.to")).choices(["trf16", "trf26"]).default("trf16"))
    .option("--only <event>", words.text("help.only"))
    .addOption(eventOption(words))
    .addOption(encodingOption(words))
    .addOption(outputOption(words))
    .action(async (path, options) => (await import("./convert.js")).convert(context, path, options));

  program
    .command("rules")
    .description(words.text("help.rules"))
    .argument("[id]", words.text("help.rules-option"))
    .addOption(formatOption(words))
    .action(async (id, options) => (await import("./rules.js")).rules(context, id, options));
}

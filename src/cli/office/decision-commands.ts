import { type Command, Option } from "commander";
import { APPEAL_GROUNDS } from "../../rating/appeals.js";
import type { Context } from "../context.js";
import { dayOption, encodingOption } from "../options.js";
import { numberParser, reading, writing } from "./options.js";

const decisions = () => import("./decisions.js");
const appeals = () => import("./appeals.js");

export function addDecisionCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("decisions").description(words.text("help.decisions.group"));
  writing(group, "import", words.text("help.decisions.import"), words)
    .argument("<file>", words.text("help.decisions"))
    .addOption(encodingOption(words))
    .action(async (file, options) => (await decisions()).importFile(context, file, options));
  writing(group, "add", words.text("help.decisions.add"), words)
    .argument("<kind>", words.text("help.decisions.kind"))
    .option("--player <player>", words.text("help.office.player"))
    .option("--event <name>", words.text("help.decisions.event"))
    .option("--value <value>", words.text("help.decisions.value"))
    .addOption(dayOption(words, "--date <date>", words.text("help.decisions.date")))
    .option("--note <text>", words.text("help.decisions.note"))
    .action(async (kind, options) => (await decisions()).add(context, kind, options));
  reading(group, "list", words.text("help.decisions.list"), words)
    .option("--player <player>", words.text("help.office.only-player"))
    .action(async (options) => (await decisions()).list(context, options));
  writing(group, "revoke", words.text("help.decisions.revoke"), words, "required")
    .argument("<id>", words.text("help.decisions.id"), numberParser(words))
    .action(async (id, options) => (await decisions()).revoke(context, id, options));
}

export function addAppealCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("appeals").description(words.text("help.appeals"));
  const one = (command: Command): Command =>
    command.argument("<id>", words.text("help.appeals.id"), numberParser(words));
  writing(group, "file", words.text("help.appeals.file"), words)
    .argument("<player>", words.text("help.office.player"))
    .requiredOption("--claim <text>", words.text("help.appeals.claim"))
    .option("--evidence <text>", words.text("help.appeals.evidence"))
    .option("--club <name>", words.text("help.appeals.club"))
    .option("--filed-by <name>", words.text("help.appeals.filed-by"))
    .addOption(dayOption(words, "--filed <date>", words.text("help.appeals.filed")))
    .addOption(dayOption(words, "--on <date>", words.text("help.lists.on")))
    .action(async (player, options) => (await appeals()).file(context, player, options));
  reading(group, "list", words.text("help.appeals.list"), words)
    .addOption(
      new Option("--state <state>", words.text("help.office.state")).choices([
        "open",
        "upheld",
        "rejected",
        "dismissed",
      ]),
    )
    .action(async (options) => (await appeals()).list(context, options));
  one(reading(group, "show", words.text("help.appeals.show"), words)).action(async (id, options) =>
    (await appeals()).show(context, id, options),
  );
  one(writing(group, "decide", words.text("help.appeals.decide"), words, "required"))
    .addOption(
      new Option("--outcome <outcome>", words.text("help.appeals.outcome"))
        .choices(["upheld", "rejected", "dismissed"])
        .makeOptionMandatory(),
    )
    .addOption(new Option("--ground <ground>", words.text("help.appeals.ground")).choices(APPEAL_GROUNDS))
    .action(async (id, options) => (await appeals()).decide(context, id, options));
  one(writing(group, "corrected", words.text("help.appeals.corrected"), words))
    .option("--edition <number>", words.text("help.lists.edition"), numberParser(words))
    .action(async (id, options) => (await appeals()).corrected(context, id, options));
  one(writing(group, "escalate", words.text("help.appeals.escalate"), words)).action(async (id, options) =>
    (await appeals()).escalate(context, id, options),
  );
}

import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { dayOption, dayParser, encodingOption, LIST_FORMATS, outputOption } from "../options.js";
import { numberParser, reading, writing } from "./options.js";

const lists = () => import("./lists.js");
const revisions = () => import("./revisions.js");
const oldLists = () => import("./old-lists.js");
const editions = () => import("./editions.js");

export function addListCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("lists").description(words.text("help.lists"));
  const dated = (command: Command): Command =>
    command.argument("[date]", words.text("help.lists.on"), dayParser(words));
  const edition = (): Option =>
    new Option("--edition <number>", words.text("help.lists.edition")).argParser(numberParser(words));

  dated(reading(group, "preview", words.text("help.lists.preview"), words, LIST_FORMATS))
    .addOption(outputOption(words))
    .action(async (on, options) => (await lists()).preview(context, on, options));
  writing(group, "publish", words.text("help.lists.publish"), words)
    .argument("<date>", words.text("help.lists.through"), dayParser(words))
    .option("--anyway", words.text("help.lists.anyway"))
    .action(async (through, options) => (await editions()).publish(context, through, options));
  writing(group, "revise", words.text("help.lists.revise"), words)
    .option("--cause <text>", words.text("help.lists.cause"))
    .option("--forward", words.text("help.lists.forward"))
    .option("--appeal <id>", words.text("help.lists.appeal"), (id, ids?: number[] | false) => [
      ...(ids || []),
      numberParser(words)(id),
    ])
    .option("--no-appeal", words.text("help.lists.no-appeal"))
    .option("--dry-run", words.text("help.lists.dry-run"))
    .action(async (options) => (await revisions()).revise(context, options));
  writing(group, "retract", words.text("help.lists.retract"), words, "required")
    .argument("<date>", words.text("help.lists.retract-from"), dayParser(words))
    .option("--cause <text>", words.text("help.lists.retract-cause"))
    .option("--dry-run", words.text("help.lists.retract-dry-run"))
    .action(async (from, options) => (await revisions()).retract(context, from, options));
  dated(reading(group, "show", words.text("help.lists.show"), words, LIST_FORMATS))
    .addOption(edition())
    .addOption(new Option("--for <program>", words.text("help.lists.for")).choices(["swiss-manager", "fide"]))
    .option("--births", words.text("help.lists.births"))
    .addOption(outputOption(words))
    .action(async (on, options) => (await lists()).show(context, on, options));
  reading(group, "editions", words.text("help.lists.editions"), words).action(async (options) =>
    (await editions()).list(context, options),
  );
  dated(reading(group, "changes", words.text("help.lists.changes"), words))
    .addOption(edition())
    .action(async (on, options) => (await revisions()).changes(context, on, options));
  reading(group, "check", words.text("help.lists.check"), words)
    .argument("<file>", words.text("help.lists.check-file"))
    .addOption(dayOption(words, "--on <date>", words.text("help.lists.check-on")))
    .addOption(encodingOption(words))
    .action(async (file, options) => (await oldLists()).check(context, file, options));
  writing(group, "opening", words.text("help.lists.opening"), words)
    .argument("<date>", words.text("help.opening"), dayParser(words))
    .action(async (day, options) => (await oldLists()).open(context, day, options));
  writing(group, "import", words.text("help.lists.import"), words)
    .argument("<file...>", words.text("help.lists.import-files"))
    .addOption(dayOption(words, "--on <date>", words.text("help.lists.import-on")))
    .addOption(encodingOption(words))
    .action(async (files, options) => (await oldLists()).importLists(context, files, options));
  writing(group, "remove", words.text("help.lists.remove"), words, "required")
    .argument("<date>", words.text("help.lists.remove-date"), dayParser(words))
    .action(async (list, options) => (await oldLists()).remove(context, list, options));

  reading(program, "explain", words.text("help.office.explain"), words)
    .argument("<player>", words.text("help.office.player"))
    .addOption(dayOption(words, "--on <date>", words.text("help.lists.on")))
    .addOption(edition().conflicts("live"))
    .option("--live", words.text("help.office.live"))
    .action(async (player, options) => (await lists()).explain(context, player, options));
}

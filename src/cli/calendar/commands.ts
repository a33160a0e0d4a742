import { Argument, type Command } from "commander";
import { CALENDAR_MODES } from "../../office/calendar/policy.js";
import type { Context } from "../context.js";
import { numberParser, reading, writing } from "../office/options.js";
import { dayOption } from "../options.js";

const calendar = () => import("./calendar.js");

export function addCalendarCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("calendar").description(words.text("help.calendar.group"));
  const [id, report, number] = [words.text("help.calendar.id"), words.column("report"), numberParser(words)];
  const described = (command: Command, isNew: boolean): Command =>
    command
      .addOption(dayOption(words, "--start <date>", words.text("staff.detail.start")).makeOptionMandatory(isNew))
      .addOption(dayOption(words, "--end <date>", words.text("staff.detail.end")))
      .option("--club <name>", words.column("organiser"))
      .option("--city <name>", words.text("help.running.option.city"))
      .addOption(dayOption(words, "--registered <date>", words.text("calendar.registered-on")));

  reading(group, "list", words.text("help.calendar.list"), words)
    .option("--coming", words.text("help.calendar.coming"))
    .option("--club <name>", words.column("organiser"))
    .action(async (options) => (await calendar()).list(context, options));
  described(writing(group, "add", words.text("help.calendar.add"), words), true)
    .argument("<name>", words.text("staff.detail.event"))
    .action(async (name, options) => (await calendar()).add(context, name, options));
  described(writing(group, "edit", words.text("help.calendar.edit"), words), false)
    .argument("<id>", id, number)
    .option("--name <name>", words.text("staff.detail.event"))
    .addOption(dayOption(words, "--announced <date>", words.text("staff.detail.announced")))
    .option("--cancelled", words.text("calendar.state", { state: "cancelled" }))
    .option("--no-cancelled", words.text("help.calendar.restore"))
    .option("--excused", words.text("calendar.excused"))
    .action(async (entry, options) => (await calendar()).edit(context, entry, options));
  writing(group, "attach", words.text("help.calendar.attach"), words)
    .argument("<report>", report, number)
    .argument("<id>", id, number)
    .action(async (sent, entry, options) => (await calendar()).attach(context, sent, entry, options));
  writing(group, "detach", words.text("help.calendar.detach"), words)
    .argument("<report>", report, number)
    .action(async (sent, options) => (await calendar()).attach(context, sent, null, options));
  writing(group, "mode", words.text("help.calendar.mode"), words)
    .addArgument(new Argument("[mode]", words.text("calendar.policy")).choices(CALENDAR_MODES))
    .addOption(dayOption(words, "--from <date>", words.text("calendar.policy.from")))
    .action(async (mode, options) => (await calendar()).mode(context, mode, options));
}

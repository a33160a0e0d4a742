import { type Command, InvalidArgumentError, Option } from "commander";
import { type Day, parseIsoDay } from "../../chess/day.js";
import type { Words } from "../../messages/index.js";
import { CHECKS, CLAIMS, REPORT_STATES } from "../../office/reports/vocabulary.js";
import type { Context } from "../context.js";
import { assignmentsOption, dayOption, encodingOption, eventOption, LIST_FORMATS, outputOption } from "../options.js";
import { addOfficeOptions, choicesOption, numberParser, reading, writing } from "./options.js";

const changes = () => import("./report-changes.js");
const views = () => import("./reports.js");

function withStrangers(command: Command, words: Words): Command {
  return command
    .addOption(new Option("--guests", words.text("help.reports.guests")).conflicts("newMembers"))
    .option("--new-members", words.text("help.reports.new-members"))
    .option("--with-ratings", words.text("help.reports.with-ratings"));
}

function withIntake(command: Command, words: Words): Command {
  return withStrangers(command, words)
    .addOption(dayOption(words, "--reported <date>", words.text("help.reports.reported")))
    .option("--dry-run", words.text("help.reports.dry-run"))
    .option("--distinct", words.text("help.reports.distinct"))
    .addOption(eventOption(words))
    .addOption(encodingOption(words));
}

function roundDateOption(words: Words): Option {
  return new Option("--round-date <round=date>", words.text("help.reports.round-date")).argParser(
    (text, earlier: readonly [number, Day][] = []): readonly [number, Day][] => {
      const [, round, written = ""] = /^([1-9]\d{0,3})=(.+)$/.exec(text) ?? [];
      const date = parseIsoDay(written);
      if (date === null) throw new InvalidArgumentError(words.text("expects.game-date"));
      return [...earlier, [Number(round), date]];
    },
  );
}

export function addReportCommands(program: Command, context: Context): void {
  const { words } = context;
  const reports = program.command("reports").description(words.text("help.reports.group"));
  const one = (command: Command): Command =>
    command.argument("<id>", words.text("help.reports.id"), numberParser(words));
  const download = (name: string, help: string): Command =>
    one(addOfficeOptions(reports.command(name).description(help), words)).addOption(outputOption(words));

  withIntake(writing(reports, "add", words.text("help.reports.add"), words), words)
    .argument("<report...>", words.text("help.reports"))
    .option("--as-it-goes", words.text("help.reports.as-it-goes"))
    .option("--calendar <id>", words.text("help.calendar.id"), numberParser(words))
    .option("--history", words.text("help.reports.history"))
    .action(async (paths, options) => (await changes()).add(context, paths, options));
  reading(reports, "list", words.text("help.reports.list"), words)
    .addOption(new Option("--state <state>", words.text("help.office.state")).choices(REPORT_STATES))
    .option("--player <player>", words.text("help.office.only-player"))
    .action(async (options) => (await views()).list(context, options));
  one(reading(reports, "show", words.text("help.reports.show"), words)).action(async (id, options) =>
    (await views()).show(context, id, options),
  );
  withStrangers(one(writing(reports, "settle", words.text("help.reports.settle"), words)), words)
    .addOption(assignmentsOption(words, "--match <entrant=who>", words.text("help.reports.match"), "last"))
    .addOption(choicesOption(words, "--confirm <what>", words.text("help.reports.confirm"), [...CLAIMS, ...CHECKS]))
    .addOption(choicesOption(words, "--reject <what>", words.text("help.reports.reject"), CLAIMS))
    .option("--replaces <id>", words.text("help.reports.replaces"), numberParser(words))
    .addOption(
      new Option("--part-of <id>", words.text("help.reports.part-of")).argParser(
        (text, earlier: readonly number[] = []): readonly number[] => [...earlier, numberParser(words)(text)],
      ),
    )
    .addOption(eventOption(words))
    .addOption(roundDateOption(words))
    .option("--dry-run", words.text("help.reports.settle-dry-run"))
    .action(async (id, options) => (await changes()).settle(context, id, options));
  one(reading(reports, "games", words.text("help.reports.games"), words)).action(async (id, options) =>
    (await views()).games(context, id, options),
  );
  one(writing(reports, "correct", words.text("help.reports.correct"), words, "required"))
    .option("--game <number>", words.text("help.reports.game"), numberParser(words))
    .option("--result <result>", words.text("help.reports.result"))
    .option("--white <player>", words.text("help.reports.white"))
    .option("--black <player>", words.text("help.reports.black"))
    .addOption(dayOption(words, "--date <date>", words.text("help.reports.date")))
    .option("--round <number>", words.text("help.reports.round"), numberParser(words))
    .option("--remove", words.text("help.reports.remove"))
    .addOption(roundDateOption(words))
    .addOption(Object.assign(eventOption(words), { description: words.text("help.reports.detail") }))
    .option("--as-it-goes", words.text("help.reports.as-it-goes"))
    .option("--no-as-it-goes", words.text("help.reports.no-as-it-goes"))
    .action(async (id, options) => (await changes()).correct(context, id, options));
  withIntake(one(writing(reports, "replace", words.text("help.reports.replace"), words, "required")), words)
    .argument("<report>", words.text("help.report"))
    .option("--anyway", words.text("help.reports.anyway"))
    .action(async (id, path, options) => (await changes()).replace(context, id, path, options));
  one(writing(reports, "withdraw", words.text("help.reports.withdraw"), words, "required")).action(
    async (id, options) => (await changes()).withdraw(context, id, options),
  );
  download("file", words.text("help.reports.file"))
    .option("--revision <number>", words.text("help.reports.revision"), numberParser(words))
    .action(async (id, options) => (await views()).file(context, id, options));
  download("trf", words.text("help.reports.trf"))
    .addOption(new Option("--to <format>", words.text("help.to")).choices(["trf16", "trf26"]).default("trf16"))
    .action(async (id, options) => (await views()).trf(context, id, options));
  one(reading(reports, "table", words.text("help.reports.table"), words, LIST_FORMATS))
    .addOption(outputOption(words))
    .action(async (id, options) => (await views()).table(context, id, options));
  one(writing(reports, "done", words.text("help.reports.done"), words)).action(async (id, options) =>
    (await changes()).done(context, id, options),
  );
}

import type { Command } from "commander";
import { addCalendarCommands } from "../calendar/commands.js";
import type { Context } from "../context.js";
import { dayOption, rulesOption, setOption } from "../options.js";
import { addClubCommands, addRequestCommands } from "./club-commands.js";
import { addAppealCommands, addDecisionCommands } from "./decision-commands.js";
import { addListCommands } from "./list-commands.js";
import { addLeadingOptions, numberParser, reading, writing } from "./options.js";
import { addPlayerCommands } from "./player-commands.js";
import { addReportCommands } from "./report-commands.js";

const pools = () => import("./pools.js");
const upkeep = () => import("./upkeep.js");

/** The commands that use an office. Each loads its code when it is run, to keep start-up short. */
export function addOfficeCommands(program: Command, context: Context): void {
  const { words } = context;
  addLeadingOptions(program, words);

  writing(program, "init", words.text("help.init"), words)
    .addOption(rulesOption(words).makeOptionMandatory())
    .addOption(dayOption(words, "--opening <date>", words.text("help.opening")))
    .addOption(setOption(words))
    .option("--country <code>", words.text("help.country.code"))
    .action(async (options) => (await pools()).init(context, options));
  writing(program, "country", words.text("help.country"), words)
    .argument("[code]", words.text("help.country.code"))
    .action(async (code, options) => (await pools()).country(context, code, options));

  const group = program.command("pools").description(words.text("help.pools"));
  reading(group, "list", words.text("help.pools.list"), words).action(async (options) =>
    (await pools()).list(context, options),
  );
  writing(group, "set", words.text("help.pools.set"), words)
    .addOption(setOption(words).makeOptionMandatory())
    .addOption(dayOption(words, "--from <date>", words.text("help.pools.from")).makeOptionMandatory())
    .option("--correction", words.text("help.office.correction"))
    .action(async (options) => (await pools()).set(context, options));

  addPlayerCommands(program, context);
  addClubCommands(program, context);
  addCalendarCommands(program, context);
  addReportCommands(program, context);
  addDecisionCommands(program, context);
  addAppealCommands(program, context);
  addRequestCommands(program, context);
  addListCommands(program, context);

  reading(program, "desk", words.text("help.desk"), words).action(async (options) =>
    (await upkeep()).desk(context, options),
  );
  reading(program, "log", words.text("help.log"), words)
    .option("--player <player>", words.text("help.office.only-player"))
    .option("--report <id>", words.text("help.log.report"), numberParser(words))
    .option("--limit <count>", words.text("help.office.limit"), numberParser(words), 50)
    .action(async (options) => (await upkeep()).log(context, options));
  reading(program, "backup", words.text("help.backup"), words)
    .argument("<file>", words.text("help.backup.file"))
    .option("--overwrite", words.text("help.backup.overwrite"))
    .action(async (file, options) => (await upkeep()).backup(context, file, options));
  writing(program, "restore", words.text("help.restore"), words)
    .argument("<file>", words.text("help.backup.file"))
    .option("--overwrite", words.text("help.restore.overwrite"))
    .action(async (file, options) => (await upkeep()).restore(context, file, options));
}

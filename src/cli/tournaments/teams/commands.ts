import { Argument, type Command } from "commander";
import type { Context } from "../../context.js";
import { addOfficeOptions, reading, writing } from "../../office/options.js";
import { dayOption, dayParser, outputOption, repeated } from "../../options.js";
import { commandsOf, withTeamTerms } from "../builders.js";

const leagues = () => import("./leagues.js");
const rosters = () => import("./rosters.js");
const matches = () => import("./matches.js");

export function addTeamCommands(program: Command, context: Context): void {
  const { words } = context;
  addLeagueCommands(program.command("leagues").description(words.text("help.running.leagues")), context);
  const teams = program.command("teams").description(words.text("help.running.teams"));
  addRosterCommands(teams, context);
  addMatchCommands(teams, context);
}

function addLeagueCommands(group: Command, context: Context): void {
  const { words } = context;
  const { help, option, reads, writes } = commandsOf(group, words, "help.running.season");
  const name = words.text("league.name-hint");
  const start = () => dayOption(words, "--start <date>", words.text("help.running.season-start"));
  const withSettings = (command: Command): Command =>
    command.addOption(option("--movers <n>").argParser(Number)).addOption(option("--controller <account>"));
  withTeamTerms(withSettings(writing(group, "create", help("create"), words)), words)
    .argument("<name>", name)
    .addOption(option("--division <name>").argParser(repeated))
    .addOption(start())
    .addOption(dayOption(words, "--end <date>", words.text("help.running.season-end")))
    .option("--cycles <n>", words.text("help.running.season-cycles"), Number)
    .addOption(option("--time-control <text>"))
    .action(async (given, options) => (await leagues()).create(context, given, options));
  reading(group, "list", help("list"), words).action(async (options) => (await leagues()).list(context, options));
  reads("show").action(async (id, options) => (await leagues()).show(context, id, options));
  withSettings(writes("set").option("--name <name>", name)).action(async (id, options) =>
    (await leagues()).set(context, id, options),
  );
  writes("division")
    .argument("<name>")
    .action(async (id, given, options) => (await leagues()).division(context, id, given, options));
  writes("move")
    .arguments("<team> <division>")
    .action(async (id, team, to, options) => (await leagues()).move(context, id, team, to, options));
  writes("next")
    .argument("<name>", name)
    .addOption(start())
    .addOption(option("--anyway"))
    .action(async (id, given, options) => (await leagues()).next(context, id, given, options));
}

function addRosterCommands(group: Command, context: Context): void {
  const { words } = context;
  const { help, option, adding, reads, writes, withId } = commandsOf(group, words);
  const player = words.text("help.office.player");
  const withTeam = (command: Command): Command => command.argument("<team>", words.text("help.running.team"));
  const details = "--club <name>, --captain <player>, --venue <text>";
  adding(writes("enter"), details)
    .argument("<name>")
    .argument("[player...]", player)
    .action(async (id, name, players, options) => (await rosters()).enter(context, id, name, players, options));
  reads("list").action(async (id, options) => (await rosters()).list(context, id, options));
  adding(withTeam(writes("set")).option("--name <name>"), details).action(async (id, team, options) =>
    (await rosters()).set(context, id, team, options),
  );
  for (const step of ["add", "order"] as const) {
    withTeam(writes(step))
      .argument("<player...>", player)
      .action(async (id, team, players, options) => (await rosters())[step](context, id, team, players, options));
  }
  adding(withTeam(writes("guest")), "--rating <n>, --federation <code>, --fide-id <id>, --title <title>")
    .argument("<name>", words.text("help.running.guest"))
    .action(async (id, team, name, options) => (await rosters()).guest(context, id, team, name, options));
  for (const step of ["remove", "withdraw", "reinstate"] as const) {
    withTeam(writes(step)).action(async (id, team, options) =>
      (await rosters()).leave(context, id, step, team, options),
    );
  }
  withTeam(writes("deduct"))
    .option("--match-points <n>", words.text("standings.match-points"), Number, 0)
    .option("--game-points <n>", words.text("standings.game-points"), Number, 0)
    .addOption(option("--reason <text>").makeOptionMandatory())
    .addOption(option("--anyway"))
    .action(async (id, team, options) => (await rosters()).deduct(context, id, team, options));
  withTeam(writes("restore"))
    .addOption(option("--reason <text>"))
    .action(async (id, team, options) => (await rosters()).restore(context, id, team, options));
  reads("boards").action(async (id, options) => (await rosters()).boards(context, id, options));
  withTeam(withId(addOfficeOptions(group.command("calendar").description(help("calendar")), words)))
    .addOption(outputOption(words))
    .action(async (id, team, options) => (await rosters()).calendar(context, id, team, options));
}

function addMatchCommands(group: Command, context: Context): void {
  const { words } = context;
  const { option, adding, reads, writes } = commandsOf(group, words);
  const withMatch = (command: Command): Command => command.argument("<match>", words.text("help.running.match"));
  const entering = (name: string): Command =>
    adding(withMatch(writes(name)), "--for <team>, --anyway").addOption(
      dayOption(words, "--date <date>", words.text("help.running.match-date")),
    );
  writes("schedule")
    .addOption(dayOption(words, "--first <date>", words.text("running.day-of-round", { round: 1 })))
    .option("--every <days>", words.text("team.every"), Number)
    .action(async (id, options) => (await matches()).schedule(context, id, options));
  reads("fixtures")
    .option("--team <team>", words.text("help.running.team"))
    .action(async (id, options) => (await matches()).fixtures(context, id, options));
  withMatch(reads("match")).action(async (id, match, options) => (await matches()).show(context, id, match, options));
  entering("card")
    .argument("<home=result=away...>", words.text("help.running.card"))
    .action(async (id, match, boards, options) => (await matches()).card(context, id, match, boards, options));
  entering("forfeit")
    .addArgument(new Argument("<absent>").choices(["home", "away", "both"]))
    .action(async (id, match, absent, options) => (await matches()).forfeit(context, id, match, absent, options));
  withMatch(writes("confirm")).action(async (id, match, options) =>
    (await matches()).confirm(context, id, match, options),
  );
  withMatch(writes("dispute"))
    .argument("<objection>", words.text("match.objection"))
    .action(async (id, match, objection, options) => (await matches()).dispute(context, id, match, objection, options));
  withMatch(writes("rule"))
    .argument("<board=result...>", words.text("help.running.ruling"))
    .action(async (id, match, rulings, options) => (await matches()).rule(context, id, match, rulings, options));
  withMatch(writes("clear")).action(async (id, match, options) =>
    (await matches()).card(context, id, match, [], options),
  );
  withMatch(writes("postpone"))
    .argument("[date]", words.text("help.running.new-date"), dayParser(words))
    .addOption(option("--anyway"))
    .action(async (id, match, date, options) => (await matches()).postpone(context, id, match, date, options));
}

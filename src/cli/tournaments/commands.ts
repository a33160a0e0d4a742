import { Argument, type Command, Option } from "commander";
import { SYSTEMS } from "../../chess/index.js";
import type { Context } from "../context.js";
import { addOfficeOptions, numberParser, reading, writing } from "../office/options.js";
import { dayOption, dayParser, outputOption } from "../options.js";
import { COLOURS, commandsOf, withTeamTerms } from "./builders.js";
import { addOpenCommands } from "./opens-commands.js";
import { addTeamCommands } from "./teams/commands.js";

const views = () => import("./views.js");
const entries = () => import("./entries.js");
const play = () => import("./play.js");
const challenges = () => import("./challenges.js");

/** The commands that run events in an office. Each loads its code when it is run. */
export function addRunningCommands(program: Command, context: Context): void {
  const { words } = context;
  const tournaments = program.command("tournaments").description(words.text("help.running.tournaments"));
  addEntryCommands(tournaments, context);
  addPlayCommands(tournaments, context);
  addViewCommands(tournaments, context, "tournaments");
  addOpenCommands(context, commandsOf(tournaments, words));
  addTeamCommands(program, context);
  const group = program.command("challenges").description(words.text("help.running.challenges"));
  addChallengeCommands(group, context);
  addViewCommands(group, context, "challenges");
}

function addViewCommands(group: Command, context: Context, kind: "tournaments" | "challenges"): void {
  const { words } = context;
  const { help, reads, withId, option } = commandsOf(group, words);
  reading(group, "list", help("list"), words)
    .option("--limit <count>", words.text("help.office.limit"), numberParser(words), 50)
    .action(async (options) => (await views()).list(context, kind, options));
  reads("show").action(async (id, options) => (await views()).show(context, id, options));
  reads("log").action(async (id, options) => (await views()).log(context, id, options));
  withId(addOfficeOptions(group.command("export").description(help("export")), words))
    .addOption(new Option("--to <format>", words.text("help.to")).choices(["trf16", "trf26"]).default("trf16"))
    .addOption(option("--births"))
    .addOption(outputOption(words))
    .action(async (id, options) => (await views()).exportTrf(context, id, options));
  if (kind === "challenges") return;
  reads("pairings")
    .addOption(option("--round <n>").argParser(numberParser(words)))
    .action(async (id, options) => (await views()).pairings(context, id, options));
  reads("standings").action(async (id, options) => (await views()).standings(context, id, options));
  reads("requests").action(async (id, options) => (await views()).requests(context, id, options));
}

function addEntryCommands(group: Command, context: Context): void {
  const { words } = context;
  const { help, writes, option, adding } = commandsOf(group, words);
  const player = words.text("help.office.player");
  const withSettings = (command: Command): Command => {
    command
      .addOption(option("--system <system>").choices(SYSTEMS.filter((system) => system !== "challenge")))
      .addOption(dayOption(words, "--start <date>", words.text("help.running.start")))
      .addOption(dayOption(words, "--end <date>", words.text("help.running.planned-end")));
    for (const name of ["rounds", "cycles", "games", "groups", "qualifiers", "play-off-games"])
      command.addOption(option(`--${name} <n>`).argParser(Number));
    command.addOption(option("--initial-colour <colour>").choices(COLOURS));
    adding(command, "--tie-breaks <codes>, --time-control <text>, --city <name>, --arbiter <name>, --owner <account>");
    adding(command, "--deputies <names>");
    adding(withTeamTerms(command, words), "--correspondence, --no-correspondence, --as-it-goes, --no-as-it-goes");
    return adding(
      command,
      "--class <class>, --type <type>, --rate-play-offs, --no-rate-play-offs, --requests, --no-requests",
    );
  };
  const guestFields =
    "--rating <n>, --federation <code>, --fide-id <id>, --title <title>, --team <name>, --sex <m|f>, --born <year>";

  withSettings(writing(group, "create", help("create"), words))
    .addOption(option("--anyway"))
    .argument("<name>", words.text("help.running.name"))
    .action(async (name, options) => (await entries()).create(context, name, options));
  withSettings(writes("set").option("--name <name>", words.text("help.running.name"))).action(async (id, options) =>
    (await entries()).set(context, id, options),
  );
  adding(writes("enter"), "--team <name>, --anyway")
    .argument("<player...>", player)
    .action(async (id, members, options) => (await entries()).enter(context, id, members, options));
  writes("decline")
    .argument("<player...>", player)
    .action(async (id, members, options) => (await entries()).decline(context, id, members, options));
  adding(writes("guest"), `${guestFields}, --anyway`)
    .argument("<name>", words.text("help.running.guest"))
    .action(async (id, name, options) => (await entries()).guest(context, id, name, options));
  adding(writes("correct"), `--name <name>, --member <player>, ${guestFields}`)
    .argument("<player>", player)
    .action(async (id, who, options) => (await entries()).correct(context, id, who, options));
  for (const step of ["remove", "withdraw", "reinstate", "send-through"] as const) {
    writes(step)
      .argument("<player>", player)
      .action(async (id, who, options) => (await entries()).onPlayer(context, id, step, who, options));
  }
  writes("bye")
    .argument("<player>", player)
    .addArgument(
      new Argument("[kind]", words.text("help.running.bye")).choices(["half", "zero", "full", "none"]).default("half"),
    )
    .addOption(new Option("--round <n>", words.text("help.running.bye-round")).argParser(numberParser(words)))
    .action(async (id, who, kind, options) => (await entries()).bye(context, id, who, kind, options));
  writes("number")
    .argument("<player...>", player)
    .action(async (id, order, options) => (await entries()).number(context, id, order, options));
  writes("refresh-ratings").action(async (id, options) =>
    (await play()).simply(context, id, "refresh-ratings", options),
  );
}

function addPlayCommands(group: Command, context: Context): void {
  const { words } = context;
  const { writes, option } = commandsOf(group, words);
  const overruled = (name: string): Command => writes(name).addOption(option("--anyway"));
  const bye = (): Option => option("--bye <number>").argParser(numberParser(words));
  overruled("pair")
    .argument("[pairs...]", words.text("help.running.pairs"))
    .addOption(bye())
    .addOption(dayOption(words, "--date <date>", words.text("help.running.round-date")))
    .action(async (id, pairs, options) => (await play()).pair(context, id, pairs, options));
  overruled("alter")
    .argument("<pairs...>", words.text("help.running.pairs"))
    .addOption(bye())
    .action(async (id, pairs, options) => (await play()).alter(context, id, pairs, options));
  writes("date")
    .argument("<date>", words.text("help.running.new-date"), dayParser(words))
    .addOption(option("--round <n>").argParser(numberParser(words)))
    .option("--along", words.text("running.along"))
    .action(async (id, date, options) => (await play()).date(context, id, date, options));
  writes("result")
    .argument("<board=result...>", words.text("help.running.results"))
    .addOption(option("--round <n>").argParser(numberParser(words)))
    .addOption(dayOption(words, "--date <date>", words.text("help.running.ended")))
    .action(async (id, results, options) => (await play()).result(context, id, results, options));
  overruled("take-back")
    .addOption(option("--all"))
    .action(async (id, options) => (await play()).simply(context, id, "take-back", options));
  overruled("cancel").action(async (id, options) => (await play()).simply(context, id, "cancel", options));
  overruled("finish")
    .addOption(dayOption(words, "--end <date>", words.text("help.running.end")))
    .addOption(option("--distinct"))
    .action(async (id, options) => (await play()).finish(context, id, options));
  writes("reopen").action(async (id, options) => (await play()).simply(context, id, "reopen", options));
}

function addChallengeCommands(group: Command, context: Context): void {
  const { words } = context;
  const { help, writes, option } = commandsOf(group, words);
  const date = (): Option => dayOption(words, "--date <date>", words.text("help.running.game-date"));
  writing(group, "issue", help("issue"), words)
    .argument("<challenger>", words.text("help.office.player"))
    .argument("<challenged>", words.text("help.office.player"))
    .addOption(option("--colour <colour>").choices(COLOURS))
    .addOption(option("--time-control <text>"))
    .addOption(option("--anyway"))
    .addOption(date())
    .action(async (challenger, challenged, options) =>
      (await challenges()).issue(context, challenger, challenged, options),
    );
  writes("result")
    .argument("<result>", words.text("help.running.result"))
    .addOption(date())
    .action(async (id, result, options) => (await challenges()).result(context, id, result, options));
  writes("confirm")
    .addOption(option("--master <account>").makeOptionMandatory())
    .action(async (id, options) => (await challenges()).confirm(context, id, options));
  writes("cancel")
    .addOption(option("--anyway"))
    .action(async (id, options) => (await challenges()).simply(context, id, "cancel", options));
  writes("reopen").action(async (id, options) => (await challenges()).simply(context, id, "reopen", options));
}

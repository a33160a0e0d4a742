import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { error, Refusal } from "../chess/index.js";
import { knownLanguage, LANGUAGES, type Language, loadWords } from "../messages/index.js";
import { addAccountCommands } from "./accounts/commands.js";
import { addAnalysisCommands } from "./analysis/commands.js";
import { Context, EXIT, type Io, UsageError, withoutNotes } from "./context.js";
import { addMailCommands } from "./mail/commands.js";
import { addOfficeCommands } from "./office/commands.js";
import { addPairingCommands } from "./pairing/commands.js";
import { addRatingCommands } from "./rating/commands.js";
import { addServeCommand } from "./serve/commands.js";
import { addRunningCommands } from "./tournaments/commands.js";

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[], io: Io): Promise<number> {
  const context = new Context(io, await loadWords(languageOf(args, io)));
  try {
    await createProgram(context).parseAsync(args, { from: "user" });
    return context.exitCode;
  } catch (cause) {
    if (cause instanceof CommanderError) return cause.exitCode === 0 ? EXIT.success : EXIT.usage;
    if (cause instanceof Refusal) {
      context.report(withoutNotes(cause.problems));
      return cause instanceof UsageError ? EXIT.usage : EXIT.refused;
    }
    if (io.env.RATEBOOK_DEBUG) throw cause;
    context.report([error("cli.failed", { cause: cause instanceof Error ? cause.message : String(cause) })]);
    return EXIT.refused;
  }
}

function createProgram(context: Context): Command {
  const { words, io } = context;
  const program = new Command("ratebook")
    .description(words.text("help.ratebook"))
    .version(manifest.version)
    .addOption(new Option("--lang <language>", words.text("help.lang")).choices(LANGUAGES).env("RATEBOOK_LANG"))
    .configureOutput({ writeOut: io.out, writeErr: io.err })
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError(words.text("help.after-error"))
    .exitOverride();
  addRatingCommands(program, context);
  addOfficeCommands(program, context);
  addAccountCommands(program, context);
  addMailCommands(program, context);
  addRunningCommands(program, context);
  addPairingCommands(program, context);
  addAnalysisCommands(program, context);
  addServeCommand(program, context);
  groupCommands(program, context);
  return program;
}

/** In the order of the help, from what every office needs to what few do. */
const GROUPS = {
  start: ["demo", "serve", "init", "pools", "country", "accounts"],
  daily: ["desk", "players", "reports", "decisions", "lists", "explain", "appeals", "requests"],
  files: ["rate", "inspect", "convert", "rules", "compare", "verify", "pair", "standings"],
  events: ["tournaments", "challenges", "leagues", "teams"],
  federation: ["clubs", "calendar", "tariff"],
  upkeep: ["log", "backup", "restore", "mail"],
};

/** Commander lists commands, and so their groups, in the order of its own array. */
function groupCommands(program: Command, { words }: Context): void {
  const order = Object.values(GROUPS).flat();
  (program.commands as Command[]).sort((a, b) => order.indexOf(a.name()) - order.indexOf(b.name()));
  for (const [group, names] of Object.entries(GROUPS)) {
    for (const command of program.commands) {
      if (names.includes(command.name())) command.helpGroup(words.text(`help.group.${group}`));
    }
  }
  program.commandsGroup(words.text("help.group.upkeep")).helpCommand(true);
}

/** Found before the command line is parsed, since the help is in that language too. */
function languageOf(args: readonly string[], { env }: Io): Language {
  const at = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  const asked = at < 0 ? env.RATEBOOK_LANG : (args[at]!.split("=")[1] ?? args[at + 1]);
  return knownLanguage(asked) ?? "en";
}

import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { error, Refusal } from "../chess/index.js";
import { knownLanguage, LANGUAGES, type Language, loadWords } from "../messages/index.js";
import { Context, EXIT, type Io, UsageError, withoutNotes } from "./context.js";
import { addRatingCommands } from "./rating/commands.js";

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[], io: Io): Promise<number> {
  const context = new Context(io, await loadWords(languageOf(args, io)));
  try {
    const program = await createProgram(context, args);
    await program.parseAsync(args, { from: "user" });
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

async function createProgram(context: Context, args: readonly string[]): Promise<Command> {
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
  // Declaring all the others would be a tenth of the time that it takes to rate a report.
  if (!program.commands.some((command) => command.name() === args[0])) {
    (await import("./other-commands.js")).addOtherCommands(program, context);
  }
  return program;
}

/** Found before the command line is parsed, since the help is in that language too. */
function languageOf(args: readonly string[], { env }: Io): Language {
  const at = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  const asked = at < 0 ? env.RATEBOOK_LANG : (args[at]!.split("=")[1] ?? args[at + 1]);
  return knownLanguage(asked) ?? "en";
}

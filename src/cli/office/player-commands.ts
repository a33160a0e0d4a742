import type { Command } from "commander";
import type { Words } from "../../messages/index.js";
import type { Context } from "../context.js";
import { assignmentsOption, dayOption, encodingOption, LIST_FORMATS, outputOption } from "../options.js";
import { numberParser, reading, writing } from "./options.js";

const changes = () => import("./player-changes.js");
const imports = () => import("./player-imports.js");
const views = () => import("./players.js");

const repeated = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text.trim()];

function dated(command: Command, words: Words): Command {
  return command
    .addOption(dayOption(words, "--from <date>", words.text("help.players.from")))
    .option("--correction", words.text("help.office.correction"));
}

export function addPlayerCommands(program: Command, context: Context): void {
  const { words } = context;
  const players = program.command("players").description(words.text("help.players.group"));
  const player = words.text("help.office.player");
  const fields = () => assignmentsOption(words, "--set <column=value>", words.text("help.players.set"));

  dated(writing(players, "import", words.text("help.players.import"), words), words)
    .argument("<file>", words.text("help.players.file"))
    .option("--find-ids", words.text("help.players.find-ids"))
    .option("--dry-run", words.text("help.players.dry-run"))
    .option("--clear-blanks", words.text("help.players.clear-blanks"))
    .option("--same-person <id>", words.text("help.players.same-person"), repeated)
    .option("--leave-out <id>", words.text("help.players.leave-out"), repeated)
    .addOption(encodingOption(words))
    .action(async (file, options) => (await imports()).importFile(context, file, options));
  reading(players, "imports", words.text("help.players.imports"), words).action(async (options) =>
    (await imports()).list(context, options),
  );
  writing(players, "undo-import", words.text("help.players.undo-import"), words)
    .argument("[id]", words.text("help.players.import-id"), numberParser(words))
    .option("--dry-run", words.text("help.players.dry-run"))
    .action(async (id, options) => (await imports()).undo(context, id, options));
  reading(players, "show", words.text("help.players.show"), words)
    .argument("<player>", player)
    .action(async (reference, options) => (await views()).show(context, reference, options));
  reading(players, "copy", words.text("help.players.copy"), words)
    .argument("<player>", player)
    .addOption(outputOption(words))
    .action(async (reference, options) => (await import("./player-copy.js")).copy(context, reference, options));
  reading(players, "search", words.text("help.players.search"), words)
    .argument("<text...>", words.text("help.players.text"))
    .option("--limit <count>", words.text("help.office.limit"), numberParser(words), 20)
    .action(async (text, options) => (await views()).search(context, text.join(" "), options));
  reading(players, "list", words.text("help.players.list"), words, LIST_FORMATS)
    .option("--club <name>", words.text("help.players.club"))
    .addOption(outputOption(words))
    .action(async (options) => (await views()).list(context, options));
  reading(players, "duplicates", words.text("help.players.duplicates"), words).action(async (options) =>
    (await views()).duplicates(context, options),
  );
  dated(writing(players, "add", words.text("help.players.add"), words), words)
    .argument("<name>", words.text("help.players.name"))
    .option("--id <id>", words.text("help.players.id"))
    .addOption(fields())
    .action(async (name, options) => (await changes()).add(context, name, options));
  dated(writing(players, "edit", words.text("help.players.edit"), words), words)
    .argument("<player>", player)
    .addOption(fields().makeOptionMandatory())
    .action(async (reference, options) => (await changes()).edit(context, reference, options));
  writing(players, "merge", words.text("help.players.merge"), words)
    .argument("<keep>", words.text("help.players.keep"))
    .argument("<other>", words.text("help.players.other"))
    .action(async (keep, other, options) => (await changes()).merge(context, keep, other, options));
  writing(players, "unmerge", words.text("help.players.unmerge"), words)
    .argument("<player>", player)
    .action(async (reference, options) => (await changes()).unmerge(context, reference, options));
  writing(players, "anonymise", words.text("help.players.anonymise"), words, "required")
    .argument("<player>", player)
    .option("--also <key>", words.text("help.players.also"), repeated)
    .option("--name <name>", words.text("help.players.erase-name"), repeated)
    .option("--yes", words.text("help.players.yes"))
    .action(async (reference, options) => (await changes()).anonymise(context, reference, options));
}

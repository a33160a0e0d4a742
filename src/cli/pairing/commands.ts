import { type Command, InvalidArgumentError, Option } from "commander";
import type { Words } from "../../messages/index.js";
import type { Context } from "../context.js";
import { encodingOption, formatOption } from "../options.js";

export const FILE_SYSTEMS = ["swiss", "round-robin"] as const;

/** The commands that pair and rank the event of a TRF. Each loads its code when it is run. */
export function addPairingCommands(program: Command, context: Context): void {
  const { words } = context;
  const ofFile = (name: string, help: string): Command =>
    program
      .command(name)
      .description(help)
      .argument("<file>", words.text("help.pairing-file"))
      .addOption(new Option("--system <system>", words.text("help.pairing-system")).choices(FILE_SYSTEMS))
      .addOption(encodingOption(words));

  ofFile("pair", words.text("help.pair"))
    .option("--check", words.text("help.pair-check"))
    .option("--rounds <n>", words.text("help.pair-rounds"), (text) => parseRounds(text, words))
    .addOption(new Option("--initial-colour <colour>", words.text("help.initial-colour")).choices(["white", "black"]))
    .addOption(formatOption(words))
    .action(async (path, options) => {
      const { check, pair } = await import("./pair.js");
      await (options.check ? check : pair)(context, path, options);
    });

  ofFile("standings", words.text("help.standings"))
    .option("--tie-breaks <codes>", words.text("help.tie-breaks"))
    .addOption(new Option("--edition <year>", words.text("help.tie-break-edition")).choices(["2024", "2026"]))
    .option("--players", words.text("help.standings-players"))
    .addOption(formatOption(words, ["table", "csv", "json"]))
    .action(async (path, options) => (await import("./standings.js")).standings(context, path, options));
}

function parseRounds(text: string, words: Words): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError(words.text("pair.not-a-number"));
  return Number(text);
}

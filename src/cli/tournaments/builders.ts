import { type Command, Option } from "commander";
import type { Words } from "../../messages/index.js";
import { numberParser, reading, writing } from "../office/options.js";

export const COLOURS = ["white", "black"];

function optionOf(flags: string, words: Words): Option {
  return new Option(flags, words.text(`help.running.option.${/[a-z][\w-]*/.exec(flags)![0]}`));
}

/** Makes a group's commands and options, each with its help by its name. */
export function commandsOf(group: Command, words: Words, idHelp = "help.running.id") {
  const help = (name: string): string => words.text(`help.running.${group.name()}.${name}`);
  const withId = (command: Command): Command => command.argument("<id>", words.text(idHelp), numberParser(words));
  return {
    help,
    withId,
    reads: (name: string): Command => withId(reading(group, name, help(name), words)),
    writes: (name: string): Command => withId(writing(group, name, help(name), words)),
    option: (flags: string): Option => optionOf(flags, words),
    adding: (command: Command, flags: string): Command =>
      flags.split(", ").reduce((all, each) => all.addOption(optionOf(each, words)), command),
  };
}

export function withTeamTerms(command: Command, words: Words): Command {
  return command
    .addOption(optionOf("--boards <n>", words).argParser(numberParser(words)))
    .addOption(optionOf("--home-colour <colour>", words).choices(COLOURS))
    .addOption(optionOf("--match-points <w-d-l>", words))
    .addOption(optionOf("--rank-by <points>", words).choices(["match", "game"]));
}

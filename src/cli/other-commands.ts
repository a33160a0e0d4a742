import type { Command } from "commander";
import { addAccountCommands } from "./accounts/commands.js";
import { addAnalysisCommands } from "./analysis/commands.js";
import type { Context } from "./context.js";
import { addMailCommands } from "./mail/commands.js";
import { addOfficeCommands } from "./office/commands.js";
import { addPairingCommands } from "./pairing/commands.js";
import { addServeCommand } from "./serve/commands.js";
import { addRunningCommands } from "./tournaments/commands.js";

/** Adds every command but the rating ones, and puts them all in the order of the help. */
export function addOtherCommands(program: Command, context: Context): void {
  addOfficeCommands(program, context);
  addAccountCommands(program, context);
  addMailCommands(program, context);
  addRunningCommands(program, context);
  addPairingCommands(program, context);
  addAnalysisCommands(program, context);
  addServeCommand(program, context);
  groupCommands(program, context);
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

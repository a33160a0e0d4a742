import type { Command } from "commander";
import type { Context } from "../context.js";
import { reading } from "../office/options.js";
import { publicUrlOption } from "../serve/commands.js";

export function addMailCommands(program: Command, context: Context): void {
  const { words } = context;
  reading(program.command("mail").description(words.text("help.mail")), "send", words.text("help.mail.send"), words)
    .addOption(publicUrlOption(words))
    .action(async (options) => (await import("./send.js")).send(context, options));
}

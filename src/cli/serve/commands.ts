import { type Command, InvalidArgumentError, Option } from "commander";
import type { Words } from "../../messages/index.js";
import type { Context } from "../context.js";
import { repeated } from "../options.js";

export function publicUrlOption(words: Words): Option {
  const parseOrigin = (text: string): URL => {
    if (/^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text);
    throw new InvalidArgumentError(words.text("serve.not-an-origin"));
  };
  return new Option("--public-url <url>", words.text("help.serve-public-url"))
    .env("RATEBOOK_PUBLIC_URL")
    .argParser(parseOrigin);
}

export function addServeCommand(program: Command, context: Context): void {
  const { words } = context;
  const parsePort = (text: string): number => {
    if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
      throw new InvalidArgumentError(words.text("serve.not-a-port"));
    return Number(text);
  };
  const option = (flags: string, help: string, variable: string): Option => new Option(flags, help).env(variable);

  program
    .command("serve")
    .description(words.text("help.serve"))
    .addOption(option("--db <address>", words.text("help.serve-db"), "RATEBOOK_DB").default("ratebook.db"))
    .addOption(
      option("--port <number>", words.text("help.serve-port"), "RATEBOOK_PORT").argParser(parsePort).default(8080),
    )
    .addOption(option("--host <address>", words.text("help.serve-host"), "RATEBOOK_HOST").default("127.0.0.1"))
    .addOption(option("--name <text>", words.text("help.serve-name"), "RATEBOOK_NAME"))
    .addOption(publicUrlOption(words))
    .option("--trust-proxy", words.text("help.serve-trust-proxy"))
    .addOption(new Option("--rulebook <module>", words.text("help.serve-rulebook")).argParser(repeated))
    .action(async (_, command: Command) => (await import("./serve.js")).serve(context, command.optsWithGlobals()));

  program
    .command("demo")
    .description(words.text("help.demo"))
    .addOption(option("--port <number>", words.text("help.serve-port"), "RATEBOOK_PORT").argParser(parsePort))
    .action(async (options) => (await import("../demo/demo.js")).demo(context, options));
}

import { type Command, Option } from "commander";
import { LANGUAGES } from "../../messages/index.js";
import { ROLES } from "../../office/accounts/tables.js";
import type { Context } from "../context.js";
import { reading, writing } from "../office/options.js";

const accounts = () => import("./accounts.js");

const withWard = (ward: string, wards: readonly string[] = []): string[] => [...wards, ward].filter(Boolean);

export function addAccountCommands(program: Command, context: Context): void {
  const { words } = context;
  const group = program.command("accounts").description(words.text("help.accounts"));
  const named = (name: string, help: string): Command =>
    writing(group, name, help, words).argument("<name>", words.text("help.accounts.name"));

  const described = (command: Command, needsRole: boolean): Command =>
    command
      .addOption(
        new Option("--role <role>", words.text("help.accounts.role")).choices(ROLES).makeOptionMandatory(needsRole),
      )
      .option("--club <name>", words.text("help.accounts.club"))
      .option("--player <player>", words.text("help.accounts.player"))
      .option("--ward <player>", words.text("help.accounts.ward"), withWard)
      .option("--email <address>", words.text("help.accounts.email"))
      .addOption(new Option("--language <code>", words.text("help.accounts.language")).choices(LANGUAGES))
      .option("--master", words.text("help.accounts.master"));

  described(named("add", words.text("help.accounts.add")), true).action(async (name, options) =>
    (await accounts()).add(context, name, options),
  );
  described(named("edit", words.text("help.accounts.edit")), false)
    .option("--no-master", words.text("help.accounts.no-master"))
    .action(async (name, options) => (await accounts()).edit(context, name, options));
  reading(group, "list", words.text("help.accounts.list"), words).action(async (options) =>
    (await accounts()).list(context, options),
  );
  named("reset", words.text("help.accounts.reset")).action(async (name, options) =>
    (await accounts()).reset(context, name, options),
  );
  named("vouch", words.text("help.accounts.vouch")).action(async (name, options) =>
    (await accounts()).vouch(context, name, options),
  );
  named("disable", words.text("help.accounts.disable")).action(async (name, options) =>
    (await accounts()).setDisabled(context, name, true, options),
  );
  named("enable", words.text("help.accounts.enable")).action(async (name, options) =>
    (await accounts()).setDisabled(context, name, false, options),
  );
}

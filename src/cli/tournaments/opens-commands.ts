import type { Context } from "../context.js";
import { numberParser } from "../office/options.js";
import { encodingOption, repeated } from "../options.js";
import type { commandsOf } from "./builders.js";

const options = () => import("./options.js");
const printouts = () => import("./printouts.js");

/** What a large or unusual event needs. */
export function addOpenCommands(context: Context, { reads, writes, option }: ReturnType<typeof commandsOf>): void {
  const { words } = context;
  const player = words.text("help.office.player");
  const round = () => option("--round <n>").argParser(numberParser(words));
  const set = writes("options");
  for (const flags of ["--scoring <points>", "--baku", "--no-baku"]) set.addOption(option(flags));
  for (const flags of [
    "--accelerate <numbers:rounds:points>",
    "--apart <numbers[:rounds]>",
    "--assistant <account>",
    "--category <line>",
  ]) {
    set.addOption(option(flags).argParser(repeated));
  }
  set.addOption(option("--sharing <rule>").choices(["tie-breaks", "equal", "hort"]));
  for (const flags of ["--one-prize", "--no-one-prize", "--currency <sign>", "--section <name>", "--limits <limits>"])
    set.addOption(option(flags));
  set.action(async (id, given) => (await options()).setOptions(context, id, given));
  writes("add-section")
    .argument("<name>", words.text("help.running.option.section"))
    .addOption(option("--limits <limits>"))
    .action(async (id, name, given) => (await options()).newSection(context, id, name, given));
  writes("move")
    .argument("<player>", player)
    .argument("<section>", words.text("help.running.section-id"), numberParser(words))
    .addOption(option("--anyway"))
    .action(async (id, who, to, given) => (await options()).move(context, id, who, to, given));
  writes("import")
    .argument("<file>", words.text("opens.import.hint"))
    .addOption(option("--dry-run"))
    .addOption(encodingOption(words))
    .action(async (id, file, given) => (await options()).importEntries(context, id, file, given));
  writes("points")
    .argument("<player>", player)
    .addOption(option("--by-hand <points>").makeOptionMandatory())
    .addOption(option("--note <text>"))
    .action(async (id, who, given) => (await options()).pointsByHand(context, id, who, given));
  for (const name of ["names", "slips"] as const) {
    reads(name)
      .addOption(round())
      .action(async (id, given) => (await printouts())[name](context, id, given));
  }
  for (const name of ["crosstable", "categories", "prizes"] as const) {
    reads(name).action(async (id, given) => (await printouts())[name](context, id, given));
  }
}

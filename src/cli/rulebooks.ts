import { createRequire, register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { error, Refusal } from "../chess/index.js";
import { checkInterface, type Rulebook, resolveSettings, type Settings, type SettingTexts } from "../rating/index.js";
import { findRulebook, RULEBOOKS } from "../rulebooks/index.js";
import { type Context, UsageError } from "./context.js";

const METHODS = ["calendar", "filedOn", "assess", "rate", "standing", "expectedScore"] as const;
const FIELDS = ["id", "version", "title", "settings"] as const;

/**
 * The rulebook that `--rules` names: one of ours by its id, or the default export of a module by
 * its path. That runs the module's code, so only what was typed on the command line may come here.
 */
export async function loadRulebook(context: Context, name: string): Promise<Rulebook> {
  const known = findRulebook(name);
  if (known) return known;
  if (!/\.[cm]?js$/.test(name)) {
    throw new UsageError(error("cli.unknown-rulebook", { name, known: RULEBOOKS.map(({ id }) => id) }));
  }
  const rulebook = await importRulebook(name);
  context.words = context.words.with({ ...rulebook.messages?.en, ...rulebook.messages?.[context.words.language] });
  return rulebook;
}

/** Lets a module anywhere on the disk import "ratebook", and get the release that is running it. */
function offerLibrary(): void {
  const library = JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve("ratebook")).href);
  const hook = `export const resolve = (name, context, next) => next(name === "ratebook" ? ${library} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function importRulebook(file: string): Promise<Rulebook> {
  offerLibrary();
  const module: { default?: Partial<Rulebook> } = await import(pathToFileURL(resolve(file)).href).catch(
    (cause: Error) => {
      if (/export named 'UNRATED'/.test(cause.message)) throw new Refusal(error("rules.old-interface", {}, { file }));
      throw new Refusal(error("cli.module-failed", { cause: cause.message }, { file }));
    },
  );
  const rulebook = module.default ?? {};
  const outdated = checkInterface(rulebook);
  if (outdated) throw new Refusal({ ...outdated, file });
  const missing = [
    ...FIELDS.filter((field) => rulebook[field] === undefined),
    ...METHODS.filter((method) => typeof rulebook[method] !== "function"),
  ];
  if (missing.length > 0) throw new Refusal(error("cli.not-a-rulebook", { missing }, { file }));
  if (findRulebook(String(rulebook.id)))
    throw new Refusal(error("cli.rulebook-id-taken", { id: rulebook.id! }, { file }));
  return rulebook as Rulebook;
}

/** Checks `--set` before any file is read. */
export function checkSettings(rulebook: Rulebook, chosen: SettingTexts = {}): Settings {
  const { value, problems } = resolveSettings(rulebook.settings, chosen);
  if (problems.length > 0) throw new UsageError(problems);
  return value;
}

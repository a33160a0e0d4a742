import { userInfo } from "node:os";
import { type Actor, type Office, openOffice } from "../../office/index.js";
import type { Rulebook } from "../../rating/index.js";
import { findRulebook } from "../../rulebooks/index.js";
import type { Context } from "../context.js";
import { checkOutput } from "../output/destination.js";
import { loadRulebook } from "../rulebooks.js";
import type { OfficeOptions } from "./options.js";

export function addressOf({ io }: Context, { db }: OfficeOptions): string {
  return db ?? (io.env.RATEBOOK_DB || "ratebook.db");
}

export function actorOf({ io: { env } }: Context, { by, why }: OfficeOptions): Actor {
  return {
    name: by || env.RATEBOOK_USER || env.USER || env.USERNAME || `uid ${process.getuid?.() ?? userInfo().uid}`,
    why,
  };
}

/** Opens the office for as long as the work takes. Only `init` gives a rulebook, and only then may the office be new. */
export async function withOffice<Result>(
  context: Context,
  options: OfficeOptions,
  work: (office: Office, actor: Actor) => Promise<Result>,
  initialising?: Rulebook,
): Promise<Result> {
  // Some messages name an option of `rate`, for which the office has a command.
  context.words = context.words.preferring((code) => `in-office.${code}`);
  const address = addressOf(context, options);
  await checkOutput(options, [address]);
  const outside = [
    initialising,
    options.rulebook === undefined ? undefined : await loadRulebook(context, options.rulebook),
  ];
  const office = await openOffice(address, {
    create: initialising !== undefined,
    clock: context.io.clock,
    findRulebook: (id) => findRulebook(id) ?? outside.find((rulebook) => rulebook?.id === id),
  });
  try {
    return await work(office, actorOf(context, options));
  } finally {
    await office.close();
  }
}

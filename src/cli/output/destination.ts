import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { error, Refusal } from "../../chess/index.js";
import { type Context, UsageError } from "../context.js";
import { type Format, LIST_FORMATS, type OutputOptions } from "../options.js";

/** A long text comes in pieces. */
export type Printed = string | Uint8Array | Iterable<string>;

type Destination = OutputOptions & { readonly isPrivate?: boolean };

export function formatOf({ format, output }: OutputOptions): Format {
  return format ?? LIST_FORMATS.find((ending) => output?.toLowerCase().endsWith(`.${ending}`)) ?? "table";
}

/** Refuses, before any work is done, to write over a file that the command reads. */
export async function checkOutput(options: OutputOptions, inputs: readonly (string | undefined)[]): Promise<void> {
  if (options.output === undefined) {
    if (options.format === "xlsx" && process.stdout.isTTY) throw new UsageError(error("cli.xlsx-needs-output"));
    return;
  }
  const real = (path: string | undefined): Promise<string | null> => realpath(path ?? "").catch(() => null);
  const target = await real(options.output);
  if (target !== null && (await Promise.all(inputs.map(real))).includes(target)) {
    throw new Refusal(error("cli.output-is-input", {}, { file: options.output }));
  }
}

const OWNER_ONLY = 0o600;
const PERMISSIONS = 0o777;

/** The file gets its name only once it is whole, so a failure leaves what was there. */
async function replaceFile(path: string, data: Printed, isPrivate: boolean): Promise<void> {
  const old = await stat(path).catch(() => null);
  // A pipe or a device, such as /dev/stdout, can only be written to.
  if (old && !old.isFile()) return writeFile(path, data);
  if (old) await access(path, constants.W_OK);
  const target = old ? await realpath(path) : path;
  const partial = join(dirname(target), `.ratebook-${crypto.randomUUID().slice(0, 8)}.partial`);
  const mode = isPrivate ? OWNER_ONLY : old && old.mode & PERMISSIONS;
  try {
    await writeFile(partial, data, { flag: "wx", ...(mode !== null && { mode }) });
    if (mode !== null) await chmod(partial, mode);
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Sends a result to `--output`, or to standard output. */
export async function deliver(
  context: Context,
  { output, isPrivate = false }: Destination,
  data: Printed,
): Promise<void> {
  if (output === undefined) {
    for (const piece of typeof data === "string" || data instanceof Uint8Array ? [data] : data) context.io.out(piece);
    return;
  }
  await replaceFile(output, data, isPrivate).catch((cause: NodeJS.ErrnoException) => {
    throw new Refusal(error("cli.cannot-write", { cause: cause.code ?? cause.message }, { file: output }));
  });
}

/** For what holds birth dates or contacts: only the file's owner may read it. */
export function privately(options: OutputOptions): Destination {
  return { ...options, isPrivate: true };
}

import { closeSync, openSync, readSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { type EventDetails, error, Refusal } from "../chess/index.js";

/** A file's bytes, which need not fit in memory. */
export interface Source {
  readonly name: string;
  readonly size: number;
  /** Starts from the first byte each time that it is called. */
  chunks(): AsyncIterable<Uint8Array>;
}

export interface ReadOptions {
  /** The name that messages give the file. */
  readonly file: string;
  /** Details for events whose report doesn't carry them. */
  readonly event?: Partial<EventDetails>;
}

const CHUNK_BYTES = 64 * 1024;

export function sourceOfBytes(name: string, bytes: Uint8Array): Source {
  return {
    name,
    size: bytes.length,
    async *chunks(): AsyncIterable<Uint8Array> {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
    },
  };
}

/** Throws a Refusal if the file is missing or can't be read. */
export async function sourceOfFile(path: string): Promise<Source> {
  try {
    const status = await stat(path);
    // A pipe can be read only once, so its bytes are kept; a small file is read in one call anyway.
    if (!status.isFile() || status.size <= CHUNK_BYTES) return sourceOfBytes(path, await readFile(path));
    return { name: path, size: status.size, chunks: () => chunksOfFile(path) };
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

/** Reads in this thread: a trip to the thread pool for each chunk costs more than the read. */
async function* chunksOfFile(path: string): AsyncIterable<Uint8Array> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } catch (cause) {
    throw unreadable(path, cause);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function unreadable(file: string, cause: unknown): Refusal {
  const { code = "" } = cause as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return new Refusal(error("file.missing", {}, { file }));
  if (code === "EISDIR") return new Refusal(error("file.is-folder", {}, { file }));
  if (code === "EACCES" || code === "EPERM") return new Refusal(error("file.forbidden", {}, { file }));
  return new Refusal(error("file.unreadable", { code }, { file }));
}

/** The source's bytes in one piece: all of them, or the first `limit`. */
export async function bytesOf(source: Source, limit = source.size): Promise<Uint8Array> {
  const bytes = new Uint8Array(Math.min(limit, source.size));
  let length = 0;
  for await (const chunk of source.chunks()) {
    const wanted = chunk.subarray(0, bytes.length - length);
    bytes.set(wanted, length);
    length += wanted.length;
    if (length === bytes.length) break;
  }
  return bytes.subarray(0, length);
}

// V8 and the C library size each thread's memory as if it had the machine to itself. Nothing here sets a limit that a
// job could hit.
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const WORTH_COLLECTING = 16 * 1024 * 1024;

/** From mallopt(3). */
const [M_MMAP_THRESHOLD, MMAP_THRESHOLD] = [-3, 128 * 1024];
const TRIM_EVERY_MS = 1000;

/**
 * Left to itself glibc keeps 64 MB or more of what each thread has freed. With a fixed threshold it returns large
 * blocks at once, and trimming returns the gaps that small ones leave.
 */
function returnFreedMemory(): void {
  try {
    const koffi: typeof import("koffi") = createRequire(import.meta.url)("koffi");
    const libc = koffi.load("libc.so.6");
    libc.func("int mallopt(int, int)")(M_MMAP_THRESHOLD, MMAP_THRESHOLD);
    const trim = libc.func("int malloc_trim(size_t)");
    setInterval(() => trim.async(0, () => undefined), TRIM_EVERY_MS).unref();
  } catch {
    // The system has another C library.
  }
}

/** For the whole process, before its workers start. By default a heap may grow to four times what it holds. */
export function keepHeapsSmall(): void {
  returnFreedMemory();
  setFlagsFromString("--heap-growing-percent=25");
  setFlagsFromString("--expose-gc");
}

/** By default, a thread's newest objects alone may take 48 MB. */
export const WORKER_LIMITS = { maxYoungGenerationSizeMb: 12 };

let heldBefore = 0;

function held(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}

let collect: NodeJS.GCFunction | undefined;

/** Undefined unless `keepHeapsSmall` has run. */
function collector(): NodeJS.GCFunction | undefined {
  collect ??= runInNewContext("globalThis.gc");
  return collect;
}

/** V8 collects only while a thread allocates, so an idle one would keep all that its last long job left behind. */
export function collectGarbage(): void {
  // The second frees the buffers and the pages that the first found unused.
  collector()?.();
  collector()?.();
  heldBefore = held();
}

export function hasGrown(): boolean {
  return held() - heldBefore > WORTH_COLLECTING;
}

const PIECES_BETWEEN_COLLECTIONS = 64;

/** A long download makes hardly an object, so V8 would leave tens of megabytes of its sent pieces lying. */
export function streamed(file: Readable): ReadableStream {
  let pieces = 0;
  const body = Readable.toWeb(file) as ReadableStream;
  file.on("data", () => {
    if (++pieces % PIECES_BETWEEN_COLLECTIONS === 0) collector()?.({ type: "minor" });
  });
  return body;
}

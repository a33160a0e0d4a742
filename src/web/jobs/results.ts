import { LRUCache } from "lru-cache";

const MOST_BYTES = 32 * 1024 * 1024;
/** What any result is taken to weigh, at the least. */
const LEAST_BYTES = MOST_BYTES / 256;

interface Pending {
  readonly result: Promise<unknown>;
  readonly unwanted: AbortController;
  askers: number;
}

/** Results that are ready or on their way. A failure is not kept. */
export class Results {
  private readonly ready = new LRUCache<string, Promise<unknown>>({ maxSize: MOST_BYTES });
  private readonly pending = new Map<string, Pending>();

  /** `compute` hears when all who have asked are gone. */
  get(key: string, gone: () => AbortSignal, compute: (unwanted: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const ready = this.ready.get(key);
    if (ready) return ready;
    const entry = this.pending.get(key) ?? this.begin(key, compute);
    const leave = (): void => {
      if (--entry.askers === 0) entry.unwanted.abort();
    };
    entry.askers++;
    if (gone().aborted) leave();
    else gone().addEventListener("abort", leave);
    return entry.result;
  }

  clear(): void {
    this.ready.clear();
    this.pending.clear();
  }

  private begin(key: string, compute: (unwanted: AbortSignal) => Promise<unknown>): Pending {
    const unwanted = new AbortController();
    const entry = { result: compute(unwanted.signal), unwanted, askers: 0 };
    const settle = (): boolean => this.pending.get(key) === entry && this.pending.delete(key);
    this.pending.set(key, entry);
    entry.result.then((value) => {
      const bytes = value instanceof Uint8Array ? value.byteLength : 0;
      if (settle()) this.ready.set(key, entry.result, { size: Math.max(bytes, LEAST_BYTES) });
    }, settle);
    return entry;
  }
}

import type { MessagePort, Worker } from "node:worker_threads";
import { type Problem, Refusal } from "../../chess/index.js";
import { Failure, type FailureStatus } from "../errors.js";

/** An error as it crosses between threads, which would lose its class. */
export type Packed = { problems: readonly Problem[]; status: FailureStatus | null } | { fault: unknown };

type Letter<Call> = { readonly id: number } & ({ call: Call } | { value: unknown } | Packed);

export function pack(cause: unknown): Packed {
  if (!(cause instanceof Refusal)) return { fault: cause };
  return { problems: cause.problems, status: cause instanceof Failure ? cause.status : null };
}

export function unpack(packed: Packed): Error {
  if ("fault" in packed) return packed.fault as Error;
  return packed.status === null ? new Refusal(packed.problems) : new Failure(packed.status, packed.problems);
}

/** One end of the line between two threads. Either may call the other, and wait for the answer. */
export class Peer<Outgoing, Incoming> {
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(cause: unknown): void }>();
  private calls = 0;

  /** `givenAway` names the buffers of an answer that can be moved, in place of being copied. */
  constructor(
    private readonly port: MessagePort | Worker,
    private readonly answer: (call: Incoming) => Promise<unknown>,
    private readonly givenAway: (value: unknown) => ArrayBuffer[] = () => [],
  ) {
    port.on("message", (letter: Letter<Incoming>) => this.receive(letter));
  }

  call(call: Outgoing): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.calls;
      this.port.postMessage({ id, call } satisfies Letter<Outgoing>);
      this.waiting.set(id, { resolve, reject });
    });
  }

  /** For when the other thread has died. */
  failAll(fault: unknown): void {
    for (const id of this.waiting.keys()) this.receive({ id, fault });
  }

  private async receive(letter: Letter<Incoming>): Promise<void> {
    const { id } = letter;
    if ("call" in letter) {
      try {
        const value = await this.answer(letter.call);
        this.port.postMessage({ id, value }, this.givenAway(value));
      } catch (cause) {
        this.port.postMessage({ id, ...pack(cause) });
      }
      return;
    }
    const { resolve, reject } = this.waiting.get(id)!;
    this.waiting.delete(id);
    if ("value" in letter) resolve(letter.value);
    else reject(unpack(letter));
  }
}

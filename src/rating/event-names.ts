import { appendTo, type ChessEvent, formatDay } from "../chess/index.js";

/** Finds events by `NAME`, `NAME@START` or key. An event in instalments is found once, at the first of them. */
export class EventNames {
  private firstWithKey: Map<number | null, number> | undefined;
  private byName: Map<string, number[]> | undefined;

  constructor(private readonly events: readonly ChessEvent[]) {}

  /** The indexes of all the events that the reference fits. */
  find(reference: string): number[] {
    const firstOf = (index: number): number => this.withKey(this.events[index]!.key)[0] ?? index;
    return [...new Set(this.fitting(reference).map(firstOf))];
  }

  withKey(key: number | null): number[] {
    this.firstWithKey ??= new Map(this.events.map((event, index) => [event.key, index] as const).reverse());
    return key !== null && this.firstWithKey.has(key) ? [this.firstWithKey.get(key)!] : [];
  }

  private fitting(reference: string): number[] {
    const whole = this.named(reference);
    const [, name, start] = /^(.*)@\s*(\d{4}-\d{2}-\d{2})$/s.exec(reference.trim()) ?? [];
    if (whole.length > 0 || name === undefined) return whole;
    return this.named(name).filter((index) => formatDay(this.events[index]!.start) === start);
  }

  private named(name: string): number[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const [index, event] of this.events.entries()) appendTo(this.byName, loosely(event.name), index);
    }
    const alike = this.byName.get(loosely(name)) ?? [];
    const exact = alike.filter((index) => this.events[index]!.name === name);
    return exact.length > 0 ? exact : alike;
  }
}

export function eventReference(event: Pick<ChessEvent, "name" | "start">): string {
  return `${event.name}@${formatDay(event.start)}`;
}

function loosely(name: string): string {
  return name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

import type { z } from "zod";
import { error, type Problem, Refusal } from "../../chess/index.js";

/** A file with more is no bundle, and reading on would only fill the memory. */
export const MOST_FAULTS = 100;
const LONGEST_KEY_SHOWN = 40;

/** What is wrong with a bundle, each thing with its path, such as `events[3].games[17]`. */
export class Faults {
  readonly problems: Problem[] = [];

  /** Throws a Refusal once it is full. */
  add(problem: Problem): void {
    if (this.problems.push(problem) === MOST_FAULTS) {
      throw new Refusal([...this.problems, error("bundle.too-many-faults", { count: MOST_FAULTS })]);
    }
  }

  /** The value as the schema reads it; undefined if it doesn't fit. */
  check<Value>(schema: z.ZodType<Value>, json: unknown, path: string): Value | undefined {
    const { data, error: failure } = schema.safeParse(json);
    for (const issue of failure?.issues ?? []) {
      if (issue.code === "unrecognized_keys") {
        for (const key of issue.keys)
          this.add(error("bundle.unknown-key", { path: pathOf(path, [...issue.path, key]) }));
      } else this.add(error("bundle.invalid", { path: pathOf(path, issue.path) }));
    }
    return data;
  }

  /** What `read` makes of the items that fit. */
  each<Item, Made>(
    schema: z.ZodType<Item>,
    items: Iterable<unknown>,
    path: string,
    read: (item: Item, path: string) => Made,
  ): Made[] {
    const made: Made[] = [];
    let index = 0;
    for (const json of items) {
      const itemPath = `${path}[${index++}]`;
      const item = this.check(schema, json, itemPath);
      if (item !== undefined) made.push(read(item, itemPath));
    }
    return made;
  }
}

function pathOf(start: string, steps: readonly PropertyKey[]): string {
  const rest = steps.map((step) =>
    typeof step === "number" ? `[${step}]` : `.${String(step).slice(0, LONGEST_KEY_SHOWN)}`,
  );
  return (start + rest.join("")).replace(/^\./, "");
}

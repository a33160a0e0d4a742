const ITEMS_A_PIECE = 50;

/** An array whose items are only made as they are written, so that a long one is never held whole. */
export class LazyArray<Item> {
  constructor(
    readonly items: readonly Item[],
    readonly toJson: (item: Item) => unknown,
  ) {}

  get length(): number {
    return this.items.length;
  }

  *[Symbol.iterator](): Iterator<unknown> {
    for (const item of this.items) yield this.toJson(item);
  }
}

/** What parsing the document's text would give, but with its lazy arrays still lazy. */
export function asParsed(document: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const parsed = (value: unknown): unknown =>
    value instanceof LazyArray ? new LazyArray(value.items, (item) => copy(value.toJson(item))) : copy(value);
  return Object.fromEntries(Object.entries(document).map(([key, value]) => [key, parsed(value)]));
}

/** One key a line, and one line for each item of an array: small, and still fit for grep and diff. */
export function jsonByLines(document: Readonly<Record<string, unknown>>): string {
  return [...jsonInPieces(document)].join("");
}

/** As `jsonByLines`, for a document too long to hold. */
export function* jsonInPieces(document: Readonly<Record<string, unknown>>): Generator<string> {
  yield "{";
  for (const [index, [key, value]] of Object.entries(document).entries()) {
    yield `${index > 0 ? "," : ""}\n  ${JSON.stringify(key)}: `;
    if (value instanceof LazyArray) yield* arrayInPieces(value);
    else if (Array.isArray(value)) yield* arrayInPieces(new LazyArray(value, (item) => item));
    else yield String(JSON.stringify(value));
  }
  yield "\n}\n";
}

function* arrayInPieces<Item>({ items, toJson }: LazyArray<Item>): Generator<string> {
  yield "[";
  for (let first = 0; first < items.length; first += ITEMS_A_PIECE) {
    const lines = items.slice(first, first + ITEMS_A_PIECE).map((item) => JSON.stringify(toJson(item)));
    yield `${first > 0 ? "," : ""}\n    ${lines.join(",\n    ")}`;
  }
  yield items.length > 0 ? "\n  ]" : "]";
}

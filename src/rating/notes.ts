import type { Message } from "../chess/index.js";

/** A statement with the article that it rests on. */
export interface Note extends Message {
  readonly article: string | null;
}

export function cite(article: string | null, { code, values = {} }: Message): Note {
  return { article, code, values };
}

import { parseAccept } from "hono/utils/accept";
import { oncePer } from "../../chess/index.js";
import type { WebContext } from "../env.js";

export function takesGzip({ req }: WebContext): boolean {
  return parseAccept(req.header("accept-encoding") ?? "").some(({ type, q }) => type === "gzip" && q > 0);
}

/** Each reading of an upload copies it, and it may be over 100 MB. */
export const bytesOfFile = oncePer(async (file: File) => new Uint8Array(await file.arrayBuffer()));

/** Reading a body back out of a Response takes a stream, which costs a tenth of what drawing a page does. */
const BODIES = new WeakMap<Response, Uint8Array<ArrayBuffer>>();

export function withBytes(response: Response, body: Uint8Array<ArrayBuffer> | null): Response {
  if (body) BODIES.set(response, body);
  return response;
}

/** The response is not to be sent afterwards. */
export async function bytesOf(response: Response): Promise<Uint8Array<ArrayBuffer>> {
  return BODIES.get(response) ?? new Uint8Array(await response.arrayBuffer());
}

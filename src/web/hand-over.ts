// The serving thread draws only the pages that most visitors want, whose size has a bound. Any other request goes
// whole to a worker, so no page can hold the rest up, however large its tournament or its upload.
import type { MiddlewareHandler } from "hono";
import type { Env } from "./env.js";
import type { Thread } from "./jobs/thread.js";
import { withBytes } from "./ui/bytes.js";

export interface PageThreads {
  readonly visitors: Thread;
  readonly signedIn: Thread;
  readonly uploads: Thread;
}

/** The list, its files, a player, and the backup and a report's file, which are sent as they are read. */
const SERVED_HERE = /^\/(list|list\/[\w-]+\.\w+|players\/[^/]+|desk\/office\/backup|desk\/reports\/\d+\/file)$/;

export function handOver(threads: PageThreads): MiddlewareHandler<Env> {
  return async (c, next) => {
    // No Request can be made with the method TRACE, which no route takes.
    if (SERVED_HERE.test(c.req.path) || c.req.method === "TRACE") return next();
    const { user, client, jobs } = c.var;
    const { method, url, raw } = c.req;
    const isUpload = /^multipart\//i.test(c.req.header("content-type") ?? "");
    const thread = user ? (isUpload ? threads.uploads : threads.signedIn) : threads.visitors;
    let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
    const read = async (): Promise<Uint8Array | undefined> => {
      reader ??= raw.body?.getReader();
      return (await reader?.read())?.value;
    };
    const request = { method, url, headers: [...raw.headers], client };
    const { body, ...init } = await thread.draw(request, { send: jobs.send, read });
    return withBytes(new Response(body, init), body);
  };
}

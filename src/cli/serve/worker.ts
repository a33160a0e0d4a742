import { parentPort, workerData } from "node:worker_threads";
import { ENGLISH } from "../../messages/index.js";
import { answerOrders } from "../../web/jobs/worker.js";
import { Context } from "../context.js";
import { openWithRulebooks } from "./open.js";
import type { WorkerData } from "./serve.js";

// The server has opened the same office already, and said whatever there was to say.
const silent = new Context({ out: () => undefined, err: () => undefined, env: {} }, ENGLISH);

const { address, publicUrl, ...site } = workerData as WorkerData;

await answerOrders(parentPort!, async (clock) => ({
  ...site,
  ...(await openWithRulebooks(silent, address, { clock })),
  publicUrl: publicUrl === undefined ? undefined : new URL(publicUrl),
}));

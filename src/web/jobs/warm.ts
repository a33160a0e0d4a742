import { listPools, type Office } from "../../office/index.js";
import type { Asker, Jobs } from "./index.js";

const CHECK_EVERY_MS = 2000;
const SERVER: Asker = { visitor: "server", gone: () => new AbortController().signal, onOutdated: () => undefined };

/**
 * Loads what visitors look things up in, at once and again after every write by any process. The
 * live ratings cost a replay, so after the first time they wait until someone asks. Returns how to stop.
 */
export function keepWarm(office: Office, jobs: Jobs): () => void {
  const refresh = (): Promise<void> => jobs.look().then(() => jobs.warm());
  const begin = async (): Promise<void> => {
    await refresh();
    for (const { name } of await listPools(office))
      await jobs.send("share", { name: "getLiveRatings", args: [name] }, SERVER);
  };
  // Whatever fails here fails again for the first request that needs it, and is reported then.
  const ignore = (): void => undefined;
  begin().catch(ignore);
  const timer = setInterval(() => refresh().catch(ignore), CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

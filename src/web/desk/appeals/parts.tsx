import {
  countRequests,
  listClubRecords,
  type PublicMember,
  takesRequests,
  usesLicences,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { type Choice, type Html, href, Tabs, useWords } from "../../ui/index.js";
import { atDesk, Choose } from "../kit/index.js";

export const APPEALS_PATH = "/desk/appeals";
export const REQUESTS_PATH = "/desk/requests";

/** The club that the user is confined to; undefined for an officer. */
export function clubOf(c: WebContext): string | undefined {
  return atDesk(c) ? undefined : (c.var.user!.club ?? "");
}

/** Only where there is something that a club can ask for, and for an officer only once one has. */
export async function caseTabs(c: WebContext): Promise<Html | null> {
  const site = c.var;
  const { words, office, pools, url } = site;
  const isUsed =
    pools.some((pool) => takesRequests(office, pool)) ||
    (await countRequests(office)) > 0 ||
    (!atDesk(c) && ((await listClubRecords(office)).length > 1 || (await usesLicences(office))));
  if (!isUsed) return null;
  const tab = (path: string, label: string) => ({ href: href(site, path), label, current: url.pathname === path });
  return (
    <Tabs
      label={words.text("staff.appeals")}
      tabs={[tab(APPEALS_PATH, words.text("staff.appeals")), tab(REQUESTS_PATH, words.text("staff.requests"))]}
    />
  );
}

export function OwnPlayer({ players, value }: { players: readonly PublicMember[]; value?: string | undefined }): Html {
  const words = useWords();
  const options = players.map(({ id, name }): Choice => [id, id === name ? name : `${name} (${id})`]);
  return (
    <Choose name="player" label={words.text("staff.player")} options={[["", ""], ...options]} value={value} required />
  );
}

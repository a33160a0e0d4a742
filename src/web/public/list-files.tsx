// The list as files: the links to them, and the answers.
import { createGunzip } from "node:zlib";
import { formatDay } from "../../chess/index.js";
import { type Edition, getEdition, queryOf, type RatingLayout } from "../../office/index.js";
import { poolOf } from "../context.js";
import type { Role, WebContext } from "../env.js";
import { admits } from "../guard.js";
import { streamed } from "../jobs/memory.js";
import { takesGzip } from "../ui/bytes.js";
import { Card, type Html, href, LinkButton, type Query, useSite } from "../ui/index.js";
import { EditionParameters, FilterParameters, readQuery } from "./parameters.js";
import { editionQuery, useRulebook } from "./rows.js";

export function Downloads({ edition, shown }: { edition: Edition; shown: Query }): Html {
  const site = useSite();
  const { words } = site;
  const isOutdated = useRulebook().version !== edition.rulesVersion;
  const link = (path: string, label: string, query = shown): Html => (
    <LinkButton href={href(site, path, query)} rel="nofollow" small>
      {label}
    </LinkButton>
  );
  return (
    <div class="grid screen-only">
      <Card title={words.text("web.list.take")}>
        <p class="muted">{words.text("web.list.take-hint")}</p>
        <div class="actions">
          {link("/list/download.xlsx", "XLSX")}
          {link("/list/download.csv", "CSV")}
          {link("/list/print", words.text("web.list.print"))}
        </div>
      </Card>
      <Card title={words.text("web.list.pairing")}>
        <p class="muted">{words.text("web.list.pairing-hint", { births: String(seesBirths(site.user?.role)) })}</p>
        <div class="actions">
          {link("/list/swiss-manager.xlsx", "Swiss-Manager", editionQuery(edition))}
          {link("/list/fide.txt", words.text("web.list.fide-layout"), editionQuery(edition))}
        </div>
      </Card>
      {edition.origin === "computed" && (
        <Card title={words.text("web.list.prove")}>
          <p class="muted">{words.text("web.list.prove-hint")}</p>
          {isOutdated && <p class="muted">{words.text("web.list.prove-outdated")}</p>}
          <div class="actions">
            {link("/list/bundle.json", words.text("web.list.bundle"), editionQuery(edition))}
            <code>ratebook verify FILE</code>
          </div>
        </Card>
      )}
    </div>
  );
}

const TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  json: "application/json",
  txt: "text/plain; charset=utf-8",
} as const;

function seesBirths(role: Role | undefined): boolean {
  return admits(["arbiter", "officer"], role ?? null);
}

/** The edition is found first, so that all the dates that mean it share one file. */
export async function download(c: WebContext, kind: keyof typeof TYPES, layout?: RatingLayout): Promise<Response> {
  const { office, jobs } = c.var;
  const edition = await getEdition(office, { ...readQuery(c, EditionParameters), pool: poolOf(c).name });
  const [{ pool, list, number, origin }, query] = [edition, queryOf(edition)];
  const bytes = layout
    ? await jobs.download("listForPairing", query, layout, seesBirths(c.var.user?.role))
    : kind === "json"
      ? await jobs.download("listBundle", query)
      : await jobs.download(kind === "csv" ? "listCsv" : "listXlsx", query, readQuery(c, FilterParameters));
  const name = encodeURIComponent(
    `${pool}-${formatDay(list)}-${origin === "computed" ? number : origin}${layout ? `-${layout}` : ""}.${kind}`,
  );
  const file = bytes as Uint8Array<ArrayBuffer>;
  const headers = { "Content-Type": TYPES[kind], "Content-Disposition": `attachment; filename*=UTF-8''${name}` };
  if (kind !== "json") return c.body(file, 200, headers);
  c.header("Vary", "Accept-Encoding");
  if (takesGzip(c)) return c.body(file, 200, { ...headers, "Content-Encoding": "gzip" });
  return c.body(streamed(createGunzip().end(file)), 200, headers);
}

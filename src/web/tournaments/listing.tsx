import type { Child } from "hono/jsx";
import {
  isOfficer,
  listSeasons,
  listTournaments,
  mayOrganise,
  type TournamentSummary,
  usesChallenges,
} from "../../office/index.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Card,
  DateRange,
  Empty,
  type Html,
  href,
  LinkButton,
  PAGE_SIZE,
  PageHeader,
  Pagination,
  page,
  pageNumber,
  Table,
  Tabs,
  useWords,
} from "../ui/index.js";
import { PhaseBadge, Score } from "./parts.js";
import { runnerOf } from "./request.js";

type Kind = "tournaments" | "challenges";

const SECTIONS = { playing: ["playing"], announced: ["announced"], past: ["finished", "cancelled"] } as const;

function Section({ kind, title, rows }: { kind: Kind; title: string; rows: TournamentSummary[] }): Html | null {
  const words = useWords();
  if (rows.length === 0) return null;
  // A challenge is named after White and Black, so its score runs the way that name does.
  const name = ({ id, name, system, city, start, end, result }: TournamentSummary): Child => (
    <>
      <span dir="auto" class="titled">
        <a href={`/${kind}/${id}`}>{name}</a>
        {result && <Score result={result} />}
      </span>
      <small class="in-line">
        <DateRange start={start} end={end} />
        {kind === "tournaments" && <span>{words.text(`running.system.${system}`)}</span>}
        {city && <bdi>{city}</bdi>}
      </small>
    </>
  );
  const state = ({ phase, system, paired, rounds, takesRequests }: TournamentSummary): Child => {
    if (phase === "announced" && takesRequests) return <Badge tone="good">{words.text("running.entries-open")}</Badge>;
    if (phase !== "playing" || kind === "challenges" || paired === rounds)
      return <PhaseBadge phase={phase} system={system} />;
    return <Badge tone="warn">{words.text("running.progress", { paired, rounds: rounds ?? 0 })}</Badge>;
  };
  return (
    <Card title={title} class="event-list">
      <Table<TournamentSummary>
        label={title}
        rows={rows}
        columns={[
          { heading: words.column("event"), main: true, cell: name },
          kind === "tournaments" && {
            heading: words.column("players"),
            numeric: true,
            wide: true,
            cell: ({ players }) => players,
          },
          { heading: words.column("state"), class: "does", cell: state },
        ]}
      />
    </Card>
  );
}

/** Until an office has a league, the way to start one is only in the form for a new tournament. */
export async function listingHeader(c: WebContext, kind: Kind | "leagues"): Promise<Child> {
  const { words, user, pool, office } = c.var;
  const hasChallenges = kind === "challenges" || (await usesChallenges(office));
  const hasLeagues = kind === "leagues" || (await listSeasons(office, pool?.name)).length > 0;
  const mayStart = pool && user && kind !== "leagues" && (kind === "challenges" || mayOrganise(runnerOf(c)));
  const mayStartLeague = hasLeagues && pool && user && kind !== "challenges" && isOfficer(runnerOf(c));
  const tabs = ["tournaments", ...(hasChallenges ? ["challenges"] : []), ...(hasLeagues ? ["leagues"] : [])].map(
    (each) => ({
      href: href(c.var, `/${each}`),
      label: words.text(`running.${each}`),
      current: each === kind,
    }),
  );
  return (
    <>
      <PageHeader title={words.text(`running.${kind}`)} lead={words.text("running.lead", { kind })}>
        {mayStart && (
          <LinkButton href={href(c.var, `/${kind}/new`)} kind="primary">
            {words.text("running.new", { kind })}
          </LinkButton>
        )}
        {mayStartLeague && <LinkButton href={href(c.var, "/leagues/new")}>{words.text("league.new")}</LinkButton>}
      </PageHeader>
      {tabs.length > 1 && <Tabs label={words.text("running.tabs")} tabs={tabs} />}
    </>
  );
}

export async function showListing(c: WebContext, kind: Kind): Promise<Response> {
  const { words, office, pool } = c.var;
  const number = pageNumber(c.req.query("page"));
  const query = { kind, pool: pool?.name, limit: PAGE_SIZE, offset: (number - 1) * PAGE_SIZE };
  const { tournaments, total } = await listTournaments(office, query);
  const title = words.text(`running.${kind}`);
  return page(
    c,
    { title, pooled: true },
    <>
      {await listingHeader(c, kind)}
      {total === 0 && <Empty title={words.text("running.none", { kind })} />}
      {Object.entries(SECTIONS).map(([section, phases]) => (
        <Section
          kind={kind}
          title={words.text(`running.section.${section}`, { kind })}
          rows={tournaments.filter(({ phase }) => phases.some((each) => each === phase))}
        />
      ))}
      <Pagination page={number} total={total} />
    </>,
  );
}

import { formatDay } from "../../chess/index.js";
import { withArticle } from "../../messages/explanation.js";
import { type DerivedTable, isLargeEvent } from "../../office/index.js";
import { reasonMessage } from "../../rating/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import { tournamentPage } from "../tournaments/frame.js";
import { eventOf } from "../tournaments/request.js";
import {
  Card,
  type Column,
  DateRange,
  DateText,
  Disclosure,
  dateText,
  Facts,
  type Html,
  href,
  hrefHere,
  Name,
  Notice,
  PageHeader,
  Pagination,
  page,
  Table,
  Tabs,
  useSite,
  useWords,
} from "../ui/index.js";
import { Crosstable, GameTable } from "./crosstable.js";
import { Matches } from "./event-matches.js";
import { type EventPage, eventPage, MATCHES_A_PAGE } from "./event-page.js";
import { StateBadge } from "./events.js";
import { Instalments } from "./instalments.js";
import { DayParameters, readPage, readQuery } from "./parameters.js";
import { liveRatingsIfSoon } from "./queries.js";

const LINES_A_PAGE = 200;

export async function showEvent(c: WebContext): Promise<Response> {
  const { office, jobs, words, pools } = c.var;
  const id = Number(c.req.param("id"));
  const view = (["games", "matches"] as const).find((name) => name === c.req.query("view"));
  const { page: number, ...slice } = readPage(c, view === "matches" ? MATCHES_A_PAGE : LINES_A_PAGE);
  const names = [poolOf(c), ...pools].map(({ name }) => name);
  const query = { ...slice, ...readQuery(c, DayParameters), view, pools: names } as const;
  const event = await ((await isLargeEvent(office, id))
    ? jobs.share("eventPage", id, query)
    : eventPage(office, id, query));
  if (event.id !== id) return c.redirect(`/events/${event.id}${c.var.url.search}`);
  c.set("pool", pools.find(({ name }) => name === event.pool)!);
  const isAwaited =
    event.state === "accepted" && event.lists.some((on) => on.pool === event.pool && on.standing === "upcoming");
  const live = isAwaited ? await liveRatingsIfSoon(c) : undefined;
  const tab = (shown: typeof view, label: string) => ({
    label,
    href: hrefHere(c.var, { view: shown ?? null, page: null }),
    current: shown === view,
  });
  const title = words.text("web.event.crosstable");
  const hasManyMatches = event.matches.total > MATCHES_A_PAGE;
  const showsMatches = view === "matches" || (event.matches.total > 0 && !hasManyMatches);
  const tabs = [
    tab(undefined, title),
    ...(event.showsPlay ? [] : [tab("games", words.column("games"))]),
    ...(hasManyMatches ? [tab("matches", words.text("team.matches"))] : []),
  ];
  const body = (
    <>
      <Details event={event} />
      <State event={event} />
      {tabs.length > 1 && <Tabs label={title} tabs={tabs} />}
      {showsMatches && <Matches matches={event.matches.items} />}
      {event.lines.items.length > 0 && <Crosstable event={event} live={live} />}
      {event.games && <GameTable games={event.games.items} />}
      <Pagination
        page={number}
        total={(view === "matches" ? event.matches : (event.games ?? event.lines)).total}
        size={slice.limit}
      />
      {event.state === "accepted" && <Instalments event={event} pool={event.pool} />}
      {event.tables.map((table) => (
        <Derived table={table} />
      ))}
    </>
  );
  const pooled = event.lists.some(({ pool }) => pool !== event.pool);
  if (event.tournament !== null && !pooled) {
    return tournamentPage(c, await eventOf(c, "tournament", event.tournament), "crosstable", body);
  }
  const eyebrow = <a href={href(c.var, "/events")}>{words.text("web.nav.events")}</a>;
  return page(c, { title: event.details.name, pooled }, [
    <PageHeader eyebrow={eyebrow} title={<Name name={event.details.name} />} />,
    body,
  ]);
}

/** The arbiter's line is left out, since reports often put an address or a telephone number in it. */
function Details({ event: { state, details, players, lists } }: { event: EventPage }): Html {
  const { words, pool } = useSite();
  const { start, end, city, system, timeControl, reported } = details;
  return (
    <Facts
      items={[
        [
          words.text("web.event.state"),
          <StateBadge state={state} placement={lists.findLast((on) => on.pool === pool!.name)} />,
        ],
        [words.column("dates"), <DateRange start={start} end={end} />],
        [words.text("web.event.place"), city && <bdi>{city}</bdi>],
        [words.column("system"), system && words.text(`system.${system}`)],
        [words.column("time_control"), timeControl && <bdi>{timeControl.text}</bdi>],
        [words.column("players"), players || null],
        [words.text("web.event.reported"), reported !== null && <DateText day={reported} />],
      ]}
    />
  );
}

function State({ event: { state, lists, instalments, pool, ratings } }: { event: EventPage }): Html | null {
  const site = useSite();
  const { words } = site;
  if (state === "held") return <Notice tone="warn">{words.text("web.event.held")}</Notice>;
  if (state === "withdrawn") return <Notice tone="neutral">{words.text("web.event.withdrawn")}</Notice>;
  const placement = lists.findLast((on) => on.pool === pool && on.list === (ratings ?? on).list);
  if (!placement) return null;
  const date = dateText(placement.list, words);
  if (placement.standing === "upcoming") return <Notice>{words.text("web.event.upcoming", { date })}</Notice>;
  if (placement.standing === "before-opening")
    return <Notice tone="neutral">{words.text("web.event.before-opening")}</Notice>;
  const isCarried = instalments.at(-1)?.lists.some((on) => on.pool === pool && on.counted === "carried");
  if (!ratings && isCarried) return <Notice tone="good">{words.text("web.event.carried", { date })}</Notice>;
  if (!ratings) return <Notice tone="warn">{words.text("web.event.late", { date })}</Notice>;
  if (ratings.uncounted.length > 0) {
    return (
      <Notice tone="warn" title={words.text("web.event.uncounted")}>
        {ratings.uncounted.map((reason) => withArticle(reasonMessage(reason), reason.article, words)).join("; ")}
      </Notice>
    );
  }
  return (
    <Notice tone="good">
      {instalments.length > 1
        ? words.text("web.event.rated-in-parts", { date })
        : words.text("web.event.rated", { date })}{" "}
      <a href={href(site, "/list", { on: formatDay(ratings.list) })}>{words.text("web.event.see-list")}</a>
    </Notice>
  );
}

function Derived({ table: { title, columns, rows } }: { table: DerivedTable }): Html {
  const words = useWords();
  return (
    <Card>
      <Disclosure summary={words.say(title)}>
        <Table
          label={words.say(title)}
          rows={rows}
          columns={columns.map(
            (name, at): Column<DerivedTable["rows"][number]> => ({
              heading: words.column(name),
              numeric: true,
              cell: (row) => row[at] ?? "–",
            }),
          )}
        />
      </Disclosure>
    </Card>
  );
}

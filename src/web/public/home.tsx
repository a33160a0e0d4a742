import { hasList, type ListFilter, type ListPage, listEvents, type RankedRow } from "../../office/index.js";
import type { WebContext } from "../env.js";
import {
  Card,
  Change,
  Empty,
  Grid,
  type Html,
  href,
  PageHeader,
  PlayerLink,
  page,
  QueryForm,
  useSite,
} from "../ui/index.js";
import { EventsTable } from "./events.js";
import { listTitle } from "./list.js";
import { SearchBox } from "./list-filters.js";
import { listPage } from "./queries.js";
import { useRulebook } from "./rows.js";

const LEADERS = 5;
const RECENT_EVENTS = 6;

interface Board {
  readonly title: string;
  readonly filter: ListFilter;
  readonly list: ListPage;
}

async function boardsOf(c: WebContext): Promise<Board[]> {
  const { words, pool } = c.var;
  if (!pool || !hasList(pool)) return [];
  const wanted: [string, ListFilter][] = [
    [words.text("web.home.top"), {}],
    [words.text("web.list.women"), { sex: "f" }],
    [words.text("web.list.juniors"), { age: "u20" }],
    [words.text("web.list.seniors"), { age: "50+" }],
    [words.text("web.list.gains"), { order: "gain" }],
    [words.text("web.list.busiest"), { order: "games" }],
  ];
  return Promise.all(
    wanted.map(async ([title, filter]) => ({
      title,
      filter,
      list: await listPage(c, {}, filter, { offset: 0, limit: LEADERS }),
    })),
  );
}

export async function showHome(c: WebContext): Promise<Response> {
  const { office, words, name, pool } = c.var;
  const boards = (await boardsOf(c)).filter(({ list }) => list.members > 0);
  const { reports } = await listEvents(office, { pool: pool?.name, order: "latest", limit: RECENT_EVENTS });
  return page(
    c,
    { title: name, pooled: true, banner: <Hero list={boards[0]?.list} /> },
    <>
      {boards.length === 0 && <Empty title={words.text("web.list.none")}>{words.text("web.list.none-hint")}</Empty>}
      <Grid>{boards.map((board) => board.list.items[0]?.rating != null && <Leaders {...board} />)}</Grid>
      {reports.length > 0 && (
        <Card
          title={words.text("web.home.events")}
          aside={<a href={href(c.var, "/events")}>{words.text("web.home.all-events")}</a>}
        >
          <EventsTable reports={reports} />
        </Card>
      )}
    </>,
  );
}

/** For a page of the main menu that means nothing until the office has a rulebook. */
export function showNoPool(c: WebContext, title: string): Response {
  return page(
    c,
    { title },
    <>
      <PageHeader title={title} />
      <Empty title={c.var.words.text("web.no-pool")} />
    </>,
  );
}

function Hero({ list }: { list: ListPage | undefined }): Html {
  const site = useSite();
  const { words, pool } = site;
  return (
    <div class="hero">
      <div class="wrap">
        {pool && <p class="eyebrow">{words.say(useRulebook().title)}</p>}
        <h1>{words.text("web.home.title")}</h1>
        <QueryForm action="/list">
          <SearchBox label={words.text("web.search.players")} />
        </QueryForm>
        {list && (
          <p class="hero-list">
            <a href={href(site, "/list")}>{listTitle(list.edition, words)}</a>
            <span>{words.text("web.home.counts", { members: list.members, rated: list.rated })}</span>
          </p>
        )}
      </div>
    </div>
  );
}

function Leaders({ title, filter, list }: Board): Html {
  const site = useSite();
  const { words } = site;
  const figure = ({ rating, change, games }: RankedRow): Html | number | null => {
    if (filter.order === "gain") return <Change value={change} />;
    return filter.order === "games" ? games : rating;
  };
  const more = (
    <a href={href(site, "/list", { ...filter })}>
      {words.text("web.home.more")}
      <span class="visually-hidden">: {title}</span>
    </a>
  );
  return (
    <Card title={title} aside={more}>
      <ol class="leaders">
        {list.items.map(
          (row) =>
            figure(row) !== null && (
              <li>
                <span>
                  <PlayerLink id={row.id} name={row.name} title={row.title} />
                </span>
                <strong>{figure(row)}</strong>
              </li>
            ),
        )}
      </ol>
    </Card>
  );
}

import { formatDay } from "../../chess/index.js";
import {
  type Edition,
  type Figures,
  getEdition,
  listNotices,
  listPastLists,
  type Move,
  paged,
} from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Change,
  DateText,
  Empty,
  type Html,
  href,
  Notice,
  PageHeader,
  Pagination,
  PlayerLink,
  page,
  Table,
  useSite,
} from "../ui/index.js";
import { EditionFacts, listTitle } from "./list.js";
import { ListNotices } from "./notices.js";
import { EditionParameters, readPage, readQuery } from "./parameters.js";
import { editionQuery, unratedMark, useRulebook } from "./rows.js";

export async function showHistory(c: WebContext): Promise<Response> {
  const { office, words } = c.var;
  const editions = (await listPastLists(office, poolOf(c).name)).reverse();
  const replaced = new Set(editions.filter(({ list, retracted }, at) => retracted || editions[at - 1]?.list === list));
  const slice = readPage(c);
  const { items, total } = paged(editions, slice);
  const notices = (await listNotices(office, poolOf(c).name)).filter(({ last }) =>
    items.some(({ list }) => list === last),
  );
  const title = words.text("web.history.title");
  const link = (edition: Edition): string =>
    href(c.var, "/list", replaced.has(edition) ? editionQuery(edition) : { on: formatDay(edition.list) });
  return page(
    c,
    { title, pooled: true },
    <>
      <PageHeader title={title} lead={words.text("web.history.lead")} />
      <ListNotices notices={notices} />
      {items.length === 0 ? (
        <Empty title={words.text("web.list.none")} />
      ) : (
        <Table
          label={title}
          rows={items}
          columns={[
            {
              heading: words.column("list"),
              main: true,
              cell: (edition) => (
                <>
                  <a href={link(edition)}>
                    <DateText day={edition.list} />
                  </a>{" "}
                  {edition.retracted ? (
                    <Badge tone="warn">{words.text("web.history.retracted")}</Badge>
                  ) : (
                    replaced.has(edition) && <Badge>{words.text("web.history.replaced")}</Badge>
                  )}
                  {edition.origin !== "computed" && <Badge>{words.text("web.old-system")}</Badge>}
                  <Cause edition={edition} />
                </>
              ),
            },
            { heading: words.text("web.edition"), numeric: true, cell: ({ number }) => number || null },
            {
              heading: words.text("web.edition.published"),
              numeric: true,
              cell: ({ origin, published }) => origin === "computed" && <DateText day={published} />,
            },
            items.some(({ appealsUntil }) => appealsUntil !== null) && {
              heading: words.text("web.edition.appeals-until"),
              numeric: true,
              wide: true,
              cell: ({ appealsUntil }) => appealsUntil !== null && <DateText day={appealsUntil} />,
            },
          ]}
        />
      )}
      <Pagination page={slice.page} total={total} />
    </>,
  );
}

function Cause({ edition }: { edition: Edition }): Html | null {
  const site = useSite();
  const { words } = site;
  if (edition.cause.length === 0) return null;
  return (
    <small>
      <bdi>{words.sayAll(edition.cause, " ")}</bdi>{" "}
      {edition.number > 1 && (
        <a class="underlined" href={href(site, "/list/changes", editionQuery(edition))}>
          {words.text("web.changes.link")}
        </a>
      )}
    </small>
  );
}

export async function showChanges(c: WebContext): Promise<Response> {
  const { office, jobs, words } = c.var;
  const edition = await getEdition(office, { ...readQuery(c, EditionParameters), pool: poolOf(c).name });
  const { pool, list, number, cause } = edition;
  const slice = readPage(c);
  const { items, total } = await jobs.enqueue("browseChanges", { pool, on: list, edition: number }, slice);
  const title = words.text("web.changes.title", { number });
  return page(
    c,
    { title },
    <>
      <PageHeader
        eyebrow={<a href={href(c.var, "/list", editionQuery(edition))}>{listTitle(edition, words)}</a>}
        title={title}
      />
      <EditionFacts edition={edition} />
      {cause.length > 0 && (
        <Notice title={words.text("web.changes.cause")}>
          <bdi>{words.sayAll(cause, " ")}</bdi>
        </Notice>
      )}
      <p class="count">{words.text("web.changes.count", { count: total })}</p>
      {items.length > 0 && <Moves moves={items} edition={edition} />}
      <Pagination page={slice.page} total={total} />
    </>,
  );
}

function Moves({ moves, edition }: { moves: readonly Move[]; edition: Edition }): Html {
  const { words } = useSite();
  const mark = unratedMark(useRulebook());
  const rating = (figures: Figures | null): string | number | null => figures && (figures.rating ?? mark);
  const editionWith = ({ after }: Move): Pick<Edition, "list" | "number"> => ({
    ...edition,
    number: edition.number - (after ? 0 : 1),
  });
  return (
    <Table
      label={words.text("web.changes.link")}
      rows={moves}
      columns={[
        {
          heading: words.column("name"),
          main: true,
          cell: (move) => (
            <>
              <PlayerLink id={move.id} name={move.name} title={move.title} query={editionQuery(editionWith(move))} />
              <small>{words.sayAll(move.why)}</small>
            </>
          ),
        },
        { heading: words.text("web.before"), numeric: true, cell: ({ before }) => rating(before) },
        { heading: words.text("web.after"), numeric: true, class: "strong", cell: ({ after }) => rating(after) },
        {
          heading: words.column("change"),
          numeric: true,
          cell: ({ before, after }) =>
            before?.rating != null && after?.rating != null && <Change value={after.rating - before.rating} />,
        },
      ]}
    />
  );
}

import { z } from "@hono/zod-openapi";
import { CLUB_TOP, type ClubMember, hasList, rulebookOf } from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Empty,
  Facts,
  href,
  LinkButton,
  Name,
  PageHeader,
  Pagination,
  PlayerLink,
  page,
  QueryForm,
  segment,
  Table,
} from "../ui/index.js";
import { SearchBox } from "./list-filters.js";
import { readPage, readQuery, readSegment, SearchText } from "./parameters.js";
import { ageText, figureColumns, StatusBadge } from "./rows.js";

export const ClubParameters = z.object({ q: SearchText.default("").describe("A part of the club’s name.") });

export async function showClubs(c: WebContext): Promise<Response> {
  const { jobs, words, pool } = c.var;
  const [{ q }, slice] = [readQuery(c, ClubParameters), readPage(c)];
  const { items, total } = pool ? await jobs.ask("browseClubs", pool.name, q, slice) : { items: [], total: 0 };
  const title = words.text("web.nav.clubs");
  return page(
    c,
    { title, pooled: true },
    <>
      <PageHeader title={title} lead={words.text("web.clubs.count", { count: total })} />
      <QueryForm action="/clubs">
        <SearchBox value={q || undefined} label={words.text("web.search.clubs")} />
      </QueryForm>
      {items.length === 0 ? (
        <Empty title={words.text("web.clubs.none")} />
      ) : (
        <Table
          label={title}
          rows={items}
          columns={[
            {
              heading: words.text("web.club"),
              main: true,
              cell: ({ name }) => (
                <a href={href(c.var, `/clubs/${segment(name)}`)}>
                  <Name name={name} />
                </a>
              ),
            },
            { heading: words.column("members"), numeric: true, cell: ({ members }) => members },
            {
              heading: words.text("web.clubs.top-mean", { count: CLUB_TOP }),
              numeric: true,
              cell: ({ topMean }) => topMean,
            },
          ]}
        />
      )}
      <Pagination page={slice.page} total={total} />
    </>,
  );
}

export async function showClub(c: WebContext): Promise<Response> {
  const { office, jobs, words } = c.var;
  const [pool, slice] = [poolOf(c), readPage(c)];
  const { club, items, total } = await jobs.ask("browseClub", pool.name, readSegment(c, "name"), slice);
  return page(
    c,
    { title: club.name, pooled: true },
    <>
      <PageHeader
        eyebrow={<a href={href(c.var, "/clubs")}>{words.text("web.nav.clubs")}</a>}
        title={<Name name={club.name} />}
      >
        {hasList(pool) && (
          <LinkButton href={href(c.var, "/list", { club: club.name })} small>
            {words.text("web.clubs.on-list")}
          </LinkButton>
        )}
      </PageHeader>
      <Facts
        items={[
          [words.column("members"), club.members],
          [words.text("web.clubs.top-mean", { count: CLUB_TOP }), club.topMean],
        ]}
      />
      <Table
        label={words.column("members")}
        rows={items}
        columns={[
          { heading: words.column("rank"), numeric: true, class: "muted", cell: (_, at) => slice.offset + at + 1 },
          {
            heading: words.column("name"),
            main: true,
            cell: ({ id, name, title, row }) => (
              <>
                <PlayerLink id={id} name={name} title={title} /> {row && <StatusBadge status={row.status} />}
              </>
            ),
          },
          { heading: words.column("id"), wide: true, class: "muted", cell: ({ id }) => <bdi>{id}</bdi> },
          {
            heading: words.text("web.age"),
            wide: true,
            class: "muted",
            cell: ({ ageGroup }) => ageGroup && ageText(ageGroup, words),
          },
          ...figureColumns(words, rulebookOf(office, pool), ({ row }: ClubMember) => row),
        ]}
      />
      <Pagination page={slice.page} total={total} />
    </>,
  );
}

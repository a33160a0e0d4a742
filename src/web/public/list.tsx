import { formatDay } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import {
  type Edition,
  getEdition,
  hasList,
  isLatest,
  type ListFilter,
  type ListPage,
  listNotices,
  type PublicMember,
} from "../../office/index.js";
import type { WebContext } from "../env.js";
import {
  Card,
  ClubLink,
  DateText,
  dateText,
  Empty,
  Facts,
  type Html,
  href,
  LinkButton,
  Notice,
  PageHeader,
  Pagination,
  PlayerLink,
  page,
  type Query,
  QueryForm,
  Table,
  useSite,
  useWords,
} from "../ui/index.js";
import { Downloads } from "./list-files.js";
import { FilterSummary, ListFilters, ListTabs, SearchBox } from "./list-filters.js";
import { ListNotices, noticesOf } from "./notices.js";
import { EditionParameters, FilterParameters, readPage, readQuery } from "./parameters.js";
import { listPage } from "./queries.js";
import { editionQuery, ListTable, useRulebook } from "./rows.js";

const PRINTED_ROWS = 1000;
const MOST_OTHERS = 20;

export function listTitle({ list }: Pick<Edition, "list">, words: Words): string {
  return words.text("web.list.title", { date: dateText(list, words) });
}

/** People whom a search finds in the register, though they are not on the list. */
function searchRegister(c: WebContext, { q, ...others }: ListFilter): Promise<PublicMember[]> | PublicMember[] {
  return q && Object.keys(others).length === 0 ? c.var.jobs.ask("searchMembers", q, MOST_OTHERS) : [];
}

export async function showList(c: WebContext): Promise<Response> {
  const { office, words, pool } = c.var;
  const [query, filter] = [readQuery(c, EditionParameters), readQuery(c, FilterParameters)];
  if (!pool || (!hasList(pool) && query.edition === undefined)) return showNoList(c, filter);
  const isPrinted = c.req.path.endsWith("/print");
  const slice = readPage(c, isPrinted ? PRINTED_ROWS : undefined);
  const list = await listPage(c, query, filter, slice);
  const { edition, items, total, facets, unlisted: others } = list;
  if (list.members === 0 && edition.origin === "opening") return showNoList(c, filter);
  const latest =
    query.edition === undefined || edition.retracted
      ? edition
      : await getEdition(office, { pool: pool.name, on: edition.list });
  const notices = noticesOf(edition, await listNotices(office, pool.name));
  const isCurrent = !edition.retracted && isLatest(pool, edition) && edition.number === latest.number;
  const kept: Query = isCurrent ? {} : { on: formatDay(edition.list), edition: query.edition };
  const isSelection = !filter.q && Object.keys(filter).length > 0;
  return page(
    c,
    { title: listTitle(edition, words), pooled: true },
    <>
      <Heading list={list} shown={{ ...kept, ...filter }} isPrinted={isPrinted} />
      <EditionNotices edition={edition} latest={latest} />
      <ListNotices notices={notices} />
      {!isPrinted && <ListFilters list={list} filter={filter} kept={kept} />}
      {!isPrinted && <ListTabs list={list} filter={filter} kept={kept} />}
      <p class="count">
        {words.text("web.list.count", { count: total })}
        <FilterSummary filter={filter} />
      </p>
      {items.length > 0 && (
        <ListTable
          rows={items}
          firstPlace={isSelection ? slice.offset + 1 : undefined}
          hasClubs={facets.clubs > 0}
          hasCategories={facets.categories.length > 0}
          query={isCurrent ? undefined : kept}
        />
      )}
      {items.length + others.length === 0 && (
        <Empty title={words.text("web.list.nobody")}>{words.text("web.list.nobody-hint")}</Empty>
      )}
      <Others members={others} />
      <Pagination page={slice.page} total={total} size={slice.limit} />
      {!isPrinted && <Downloads edition={edition} shown={{ ...kept, ...filter }} />}
    </>,
  );
}

async function showNoList(c: WebContext, filter: ListFilter): Promise<Response> {
  const { words, office, pool } = c.var;
  const title = words.text("web.nav.list");
  const members = await searchRegister(c, filter);
  return page(
    c,
    { title, pooled: true },
    <>
      <PageHeader title={title} />
      <QueryForm action="/list">
        <SearchBox value={filter.q} label={words.text("web.search.players")} />
      </QueryForm>
      <ListNotices notices={pool ? await listNotices(office, pool.name) : []} />
      <Empty title={words.text("web.list.none")}>{words.text("web.list.none-hint")}</Empty>
      <Others members={members} />
    </>,
  );
}

export function EditionFacts({ edition }: { edition: Edition }): Html {
  const { words, today } = useSite();
  const { origin, number, published, appealsUntil } = edition;
  if (origin !== "computed") return <p class="muted">{words.text(`list.origin.${origin}`)}</p>;
  const appeals =
    appealsUntil !== null && appealsUntil < today
      ? words.text("web.edition.appeals-closed")
      : words.text("web.edition.appeals-until");
  return (
    <Facts
      items={[
        [words.text("web.edition"), number],
        [words.text("web.edition.published"), <DateText day={published} />],
        [appeals, appealsUntil !== null && <DateText day={appealsUntil} />],
      ]}
    />
  );
}

function Heading({ list: { edition }, shown, isPrinted }: { list: ListPage; shown: Query; isPrinted: boolean }): Html {
  const site = useSite();
  const { words } = site;
  return (
    <>
      <PageHeader eyebrow={words.say(useRulebook().title)} title={listTitle(edition, words)}>
        {isPrinted ? (
          <button type="button" class="button primary small" data-print hidden>
            {words.text("web.list.print")}
          </button>
        ) : (
          <LinkButton href={href(site, "/list/history")} small>
            {words.text("web.history.title")}
          </LinkButton>
        )}
        {isPrinted && (
          <LinkButton href={href(site, "/list", shown)} small>
            {words.text("web.list.back")}
          </LinkButton>
        )}
      </PageHeader>
      <EditionFacts edition={edition} />
    </>
  );
}

function EditionNotices({ edition, latest }: { edition: Edition; latest: Edition }): Html {
  const site = useSite();
  const { words, pool } = site;
  const isReplaced = edition.number < latest.number;
  return (
    <>
      {edition.retracted && (
        <Notice tone="warn">
          {words.text("list.retracted")} <a href={href(site, "/list")}>{words.text("web.list.see-latest")}</a>
        </Notice>
      )}
      {isReplaced && (
        <Notice tone="warn">
          {words.text("web.edition.replaced", { number: latest.number })}{" "}
          <a href={href(site, "/list", { on: formatDay(latest.list) })}>{words.text("web.edition.see-latest")}</a>
        </Notice>
      )}
      {!isReplaced && !edition.retracted && !isLatest(pool!, edition) && (
        <Notice tone="neutral">
          {words.text("web.list.past")} <a href={href(site, "/list")}>{words.text("web.list.see-latest")}</a>
        </Notice>
      )}
      {edition.cause.length > 0 && (
        <Notice title={words.text("web.edition.corrected")}>
          <bdi>{words.sayAll(edition.cause, " ")}</bdi>{" "}
          {edition.number > 1 && (
            <a href={href(site, "/list/changes", editionQuery(edition))}>{words.text("web.changes.link")}</a>
          )}
        </Notice>
      )}
    </>
  );
}

function Others({ members }: { members: readonly PublicMember[] }): Html | null {
  const words = useWords();
  if (members.length === 0) return null;
  const title = words.text("web.list.others");
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={members}
        columns={[
          { heading: words.column("name"), main: true, cell: (member) => <PlayerLink {...member} /> },
          { heading: words.text("web.club"), cell: ({ club }) => <ClubLink club={club} /> },
        ]}
      />
    </Card>
  );
}

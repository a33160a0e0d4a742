import { formatDay } from "../../chess/index.js";
import {
  type EventfulList,
  type HistoryEntry,
  isLatest,
  type LiveRatings,
  liveRatingOf,
  type Rank,
  type Story,
} from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Card,
  Change,
  DateText,
  dateText,
  EventLink,
  type Html,
  href,
  isolated,
  Notice,
  Pagination,
  Table,
  useSite,
} from "../ui/index.js";
import { Chart } from "./chart.js";
import { listTitle } from "./list.js";
import { EditionParameters, readPage, readQuery, readSegment } from "./parameters.js";
import { playerPage, playerPath } from "./player-frame.js";
import { glance, liveRatingsIfSoon } from "./queries.js";
import { editionQuery, figureColumns, StatusBadge, unratedMark, useRulebook } from "./rows.js";
import { Why } from "./why.js";

const HISTORY_ROWS = 12;

export async function showPlayer(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const slice = readPage(c, HISTORY_ROWS);
  const [story, live] = await Promise.all([
    glance(c, "getStory", readSegment(c, "id"), poolOf(c), readQuery(c, EditionParameters), slice),
    liveRatingsIfSoon(c),
  ]);
  const { member, latest, line, eventful, rank, why } = story;
  const liveRating = live && liveRatingOf(live, member.id);
  const ahead =
    liveRating !== undefined && liveRating !== latest?.rating ? { list: live!.list, rating: liveRating } : null;
  return playerPage(
    c,
    story,
    "",
    <>
      <div class="standing">
        <Official entry={latest} rank={rank} />
        <Live story={story} live={live} />
        {line.length > 1 && (
          <Card class="standing-chart">
            <Chart points={line} live={ahead} />
          </Card>
        )}
      </div>
      {why && <Explained why={why} story={story} />}
      {eventful.total > 0 && (
        <Card title={words.text("web.player.history")} id="history">
          <History story={story} />
        </Card>
      )}
      <Pagination page={slice.page} total={eventful.total} size={HISTORY_ROWS} anchor="history" />
    </>,
  );
}

function Official({ entry, rank }: { entry: HistoryEntry | undefined; rank: Rank | null }): Html {
  const { words, pool } = useSite();
  const rulebook = useRulebook();
  const columns = Object.entries(entry?.columns ?? {}).filter(([, value]) => value !== null);
  return (
    <section class="rating official">
      <h2>
        {words.text("web.player.official")} {entry && <StatusBadge status={entry.status} />}
      </h2>
      <p class="rating-figure">
        <strong>{entry?.rating ?? (entry ? unratedMark(rulebook) : "–")}</strong>
        <Change value={entry?.change || null} />
      </p>
      <p>{entry ? listTitle(entry, words) : words.text("web.player.unlisted")}</p>
      {entry && !isLatest(pool!, entry) && <p>{words.text("web.player.left")}</p>}
      {entry && (
        <ul class="chips">
          {rank && <li>{words.text("web.player.rank", { ...rank })}</li>}
          {[...(entry.category ? [["category", entry.category] as const] : []), ...columns].map(([name, value]) => (
            <li>
              {words.column(name)} <bdi>{value}</bdi>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Live({ story, live }: { story: Story; live: LiveRatings | undefined }): Html {
  const site = useSite();
  const { words } = site;
  const [official = null, rating = null] = [story.latest?.rating, live && liveRatingOf(live, story.member.id)];
  const count = story.upcoming;
  const isNews = count > 0 || (live !== undefined && rating !== null && rating !== official);
  return (
    <section class="rating live">
      <h2>
        {words.text("web.live.title")} <Badge tone="warn">{words.text("web.live.unofficial")}</Badge>
      </h2>
      {isNews && live && (
        <p class="rating-figure">
          <strong>{rating ?? "–"}</strong>
          <Change value={rating === null || official === null ? null : rating - official} />
        </p>
      )}
      <p>
        {isNews && !live && `${words.text("web.live.working")} `}
        {isNews && count === 0 ? words.text("web.live.differs") : words.text("web.live.events", { count })}{" "}
        {isNews && (
          <a href={href(site, playerPath(story, "/live"))} rel="nofollow">
            {words.text("web.why.link")}
          </a>
        )}
      </p>
    </section>
  );
}

function Explained({ why, story }: { why: NonNullable<Story["why"]>; story: Story }): Html {
  const site = useSite();
  const { words } = site;
  const { edition, explanation, editions: latest } = why;
  const title = words.text("web.why.title", { date: dateText(edition.list, words) });
  const carried = explanation.steps.find(({ code }) => code === "step.carried");
  const onEdition = (number: number): string =>
    `${href(site, playerPath(story), editionQuery({ ...edition, number }))}#why`;
  return (
    <Card title={title} id="why" aside={<a href={href(site, "/rules")}>{words.text("web.why.rules")}</a>}>
      {edition.number < latest && (
        <Notice tone="warn">
          {words.text("web.edition.replaced", { number: latest })}{" "}
          <a href={onEdition(latest)}>{words.text("web.edition.see-latest")}</a>
        </Notice>
      )}
      {explanation.player !== story.member.id && (
        <Notice tone="neutral">{words.text("web.why.other-record", { id: isolated(explanation.player) })}</Notice>
      )}
      <Why explanation={explanation} />
      {carried && (
        <p class="hint">
          <a href={href(site, "/list", { on: String(carried.values!.list) })}>{words.text("web.why.corrected")}</a>
        </p>
      )}
      {edition.number > 1 && (
        <p class="hint">
          {words.text("web.why.edition", { number: edition.number })}{" "}
          <a href={href(site, "/list/changes", editionQuery(edition))}>{words.text("web.changes.link")}</a>
        </p>
      )}
    </Card>
  );
}

function History({ story }: { story: Story }): Html {
  const site = useSite();
  const { words, url } = site;
  const link = ({ list }: HistoryEntry): string =>
    `${href(site, playerPath(story), { on: formatDay(list), page: url.searchParams.get("page") })}#why`;
  return (
    <Table
      label={words.text("web.player.history")}
      rows={story.eventful.items}
      rowClass={({ list }) => list === story.why?.edition.list && "current"}
      columns={[
        {
          heading: words.column("list"),
          main: true,
          cell: ({ list, status, events }) => (
            <>
              <DateText day={list} /> <StatusBadge status={status} />
              {events.map(({ id, name }) => (
                <small>
                  <EventLink id={id} name={name} />
                </small>
              ))}
            </>
          ),
        },
        ...figureColumns(words, useRulebook(), (entry: EventfulList) => entry),
        {
          heading: <span class="visually-hidden">{words.text("web.why.link")}</span>,
          numeric: true,
          cell: (entry) =>
            entry.origin !== "computed" ? (
              <small>{words.text("web.old-system")}</small>
            ) : (
              <a
                class="underlined"
                href={link(entry)}
                aria-label={words.text("web.why.title", { date: dateText(entry.list, words) })}
              >
                {words.text("web.why.link")}
              </a>
            ),
        },
      ]}
    />
  );
}

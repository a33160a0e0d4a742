import { isoDay } from "../../chess/index.js";
import { summaryOf } from "../../messages/explanation.js";
import { listMemberEvents, type MemberEvent } from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Card,
  DateRange,
  dateText,
  Empty,
  EventLink,
  type Html,
  Notice,
  Pagination,
  PlayerLink,
  Table,
  useWords,
} from "../ui/index.js";
import { Colour } from "./crosstable.js";
import { pointsText, scoreText } from "./lines.js";
import { readPage } from "./parameters.js";
import { playerPage, readProfile } from "./player-frame.js";
import { eventCount } from "./queries.js";
import { Score, Why } from "./why.js";

const EVENTS_A_PAGE = 8;

/** The lists are in order, so that their changes add up to the one that the player's page shows. */
export async function showLive(c: WebContext): Promise<Response> {
  const { words, jobs } = c.var;
  const profile = await readProfile(c);
  const { id, member } = profile.member;
  const course = member ? (await jobs.enqueue("explainLive", id, poolOf(c).name)).course : [];
  const whole = course.length > 1 && { previous: course[0]!.previous, rating: course.at(-1)!.rating };
  return playerPage(
    c,
    profile,
    "/live",
    <>
      <Notice tone="warn" title={words.text("web.live.warning-title")}>
        {words.text("web.live.warning")}
      </Notice>
      {whole && (
        <p class="why-summary">
          {summaryOf(whole, words)} {words.text("web.live.lists", { count: course.length })}
        </p>
      )}
      {course.map((explanation) => (
        <Card
          title={words.text("web.live.towards", { date: dateText(isoDay(explanation.list), words) })}
          class="unofficial"
        >
          <Why explanation={explanation} />
        </Card>
      ))}
      {course.length === 0 && <Empty title={words.text("web.live.events", { count: 0 })} />}
    </>,
  );
}

export async function showGames(c: WebContext): Promise<Response> {
  const { office, words } = c.var;
  const profile = await readProfile(c);
  const { page, offset, limit } = readPage(c, EVENTS_A_PAGE);
  const events = (await listMemberEvents(office, profile.member.id, poolOf(c).name, offset + limit)).slice(offset);
  return playerPage(
    c,
    profile,
    "/games",
    <>
      {events.length === 0 && <Empty title={words.text("web.player.no-games")} />}
      <div class="grid pairs">
        {events.map((event) => (
          <EventGames event={event} />
        ))}
      </div>
      <Pagination page={page} total={eventCount(profile)} size={limit} />
    </>,
  );
}

function EventGames({ event: { id, name, start, end, games } }: { event: MemberEvent }): Html {
  const words = useWords();
  const points = pointsText(games.reduce((sum, { halfPoints }) => sum + halfPoints, 0));
  return (
    <Card title={<EventLink id={id} name={name} />}>
      <p class="count">
        <DateRange start={start} end={end} /> ·{" "}
        {games.length === 0
          ? words.text("web.player.no-games")
          : words.text("web.player.score", { points, games: games.length })}
      </p>
      {games.length > 0 && (
        <Table
          label={name}
          rows={games}
          columns={[
            { heading: words.column("round"), class: "muted", cell: ({ round }) => round },
            {
              heading: words.column("opponent"),
              main: true,
              cell: ({ opponent, colour }) => (
                <>
                  {colour && <Colour colour={colour} />}
                  <PlayerLink id={opponent.member?.id} name={opponent.name} title={opponent.title} />
                </>
              ),
            },
            {
              heading: words.column("score"),
              numeric: true,
              cell: (game) => <Score score={scoreText(game.result, game.halfPoints)} />,
            },
          ]}
        />
      )}
    </Card>
  );
}

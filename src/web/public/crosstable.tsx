import { formatDay } from "../../chess/index.js";
import { tieBreakName } from "../../messages/tie-breaks.js";
import { type LiveRatings, liveRatingOf } from "../../office/index.js";
import { tieBreakDecimals } from "../../tournaments/index.js";
import { pointsText } from "../tournaments/parts.js";
import {
  Change,
  type Column,
  DateText,
  Figure,
  type Html,
  href,
  PlayerLink,
  playerHref,
  segment,
  Table,
  useSite,
  useWords,
} from "../ui/index.js";
import type { EventLine, EventPage, NamedGame } from "./event-page.js";
import type { Encounter } from "./lines.js";
import { unratedMark, useRulebook } from "./rows.js";

/** An all-play-all of up to this many is shown as a grid. */
const LARGEST_GRID = 24;
const MOST_ROUND_COLUMNS = 40;

export function Crosstable({ event, live }: { event: EventPage; live: LiveRatings | undefined }): Html {
  const { ratings, summed, showsPlay } = event;
  const site = useSite();
  const { words } = site;
  const mark = unratedMark(useRulebook());
  const query = ratings ? { on: formatDay(ratings.list) } : {};
  const change = ({ id, row }: EventLine): Html | null => {
    if (!row) return null;
    const text = row.previous === null && row.rating !== null ? words.text("web.event.new") : "–";
    return (
      <a href={`${playerHref(site, id!, query)}#why`}>{row.change === null ? text : <Change value={row.change} />}</a>
    );
  };
  const liveRating = ({ id = "" }: EventLine): Html | null => {
    const rating = live && liveRatingOf(live, id);
    return rating ? (
      <a href={href(site, `/players/${segment(id)}/live`)} rel="nofollow">
        {rating}
      </a>
    ) : null;
  };
  const columns: (Column<EventLine> | false)[] = [
    { heading: words.column("rank"), numeric: true, class: "muted", cell: ({ number }) => number },
    { heading: words.column("name"), class: "competitor", cell: (line) => <PlayerLink {...line} /> },
    {
      heading: words.text("web.event.points"),
      numeric: true,
      class: "strong",
      cell: ({ points }) => <Figure>{pointsText(points)}</Figure>,
    },
    ...event.tieBreaks.map(
      (code, index): Column<EventLine> => ({
        heading: <abbr title={tieBreakName(code, words)}>{code}</abbr>,
        numeric: true,
        wide: true,
        class: "muted",
        cell: ({ tieBreaks }) => tieBreaks[index]?.toFixed(tieBreakDecimals(code)),
      }),
    ),
    ratings !== null && { heading: words.text("web.event.list-change"), numeric: true, cell: change },
    ratings !== null && {
      heading: words.text("web.event.on-list"),
      wide: true,
      numeric: true,
      cell: ({ row }) => row && (row.rating ?? mark),
    },
    live !== undefined && { heading: words.text("web.event.live"), numeric: true, cell: liveRating },
    summed !== undefined && {
      heading: words.text(`web.event.sum-${summed}`),
      numeric: true,
      wide: true,
      cell: ({ sum }) => <Change value={sum} />,
    },
    ...(showsPlay ? playColumns(event, words.text("web.event.bye"), words.column("games")) : []),
  ];
  return (
    <div class="stack crosstable">
      <Table label={words.text("web.event.crosstable")} columns={columns} rows={event.lines.items} />
      <p class="hint">
        {words.text("web.event.key")} {ratings && words.text("web.event.key-change")}
      </p>
    </div>
  );
}

/** A column for each opponent in a small all-play-all, or else for each round; with no rounds, one for all the games. */
function playColumns({ details, lines, rounds }: EventPage, bye: string, games: string): Column<EventLine>[] {
  if (details.system === "round-robin" && lines.total <= LARGEST_GRID) {
    return lines.items.map(({ number }) => ({
      heading: number,
      class: "play",
      cell: (line) =>
        line.number === number ? (
          <span class="self" />
        ) : (
          <Figure>
            {line.encounters.flatMap(({ opponent, score }) => (opponent === number ? score : [])).join(" ")}
          </Figure>
        ),
    }));
  }
  const play = (encounters: readonly Encounter[]): Html[] =>
    encounters.map(({ opponent, colour, score }) => (
      <span class="encounter">
        <small>{opponent ?? bye}</small>
        {colour && <Colour colour={colour} />}
        <b>{score === "-" ? "−" : score}</b>
      </span>
    ));
  if (!rounds || rounds.length > MOST_ROUND_COLUMNS)
    return [{ heading: games, cell: ({ encounters }) => play(encounters) }];
  return rounds.map((round) => ({
    heading: round,
    class: "play",
    cell: ({ encounters }) => play(encounters.filter((one) => one.round === round)),
  }));
}

export function Colour({ colour }: { colour: "white" | "black" }): Html {
  return <span class={`colour ${colour}`} role="img" aria-label={useWords().text(`web.colour.${colour}`)} />;
}

export function resultText(result: string): string {
  return `\u2066${result.replaceAll("1/2", "½")}\u2069`;
}

/** One game a row. */
export function GameTable({
  games,
  more = false,
}: {
  games: readonly NamedGame[];
  more?: Column<NamedGame> | false;
}): Html {
  const words = useWords();
  return (
    <Table
      label={words.column("games")}
      rows={games}
      stacked={more !== false}
      columns={[
        games.some(({ round }) => round !== null) && {
          heading: words.column("round"),
          numeric: true,
          class: "muted",
          cell: ({ round }) => round,
        },
        { heading: words.column("white"), cell: ({ white }) => <PlayerLink {...white} /> },
        { heading: words.column("black"), cell: ({ black }) => <PlayerLink {...black} /> },
        { heading: words.column("result"), cell: ({ result }) => <Figure>{resultText(result)}</Figure> },
        {
          heading: words.column("date"),
          wide: true,
          class: "muted",
          cell: ({ date }) => date !== null && <DateText day={date} />,
        },
        more,
      ]}
    />
  );
}

import { oncePer } from "../../../chess/index.js";
import { paged, type TournamentView } from "../../../office/index.js";
import { type Cell, type CrosstableLine, crosstableOf } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { Colour } from "../../public/crosstable.js";
import { readPage } from "../../public/parameters.js";
import { Card, type Column, Figure, type Html, Pagination, Table, useWords } from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { Kept } from "../kept.js";
import { PlayerName, PrintButton, pointsText, SIDES } from "../parts.js";
import { eventOf } from "../request.js";

const LINES_A_PAGE = 200;

const linesOf = oncePer(crosstableOf);

function Crosstable({ view: { tournament }, lines }: { view: TournamentView; lines: readonly CrosstableLine[] }): Html {
  const words = useWords();
  const title = words.text("web.event.crosstable");
  const colours = { white: <Colour colour="white" />, black: <Colour colour="black" /> };
  const play = (cell: Cell | undefined): Html | null =>
    cell ? (
      <span class="encounter">
        <small>{"opponent" in cell ? cell.opponent : words.text("web.event.bye")}</small>
        {"opponent" in cell && colours[cell.colour]}
        <b>{"opponent" in cell ? SIDES[cell.result][0] || "…" : pointsText(cell.points)}</b>
      </span>
    ) : null;
  return (
    <Card title={title} aside={<PrintButton />} class="crosstable">
      <Table<CrosstableLine>
        label={title}
        rows={lines}
        columns={[
          { heading: words.column("rank"), numeric: true, class: "muted", cell: ({ number }) => number },
          { heading: words.column("name"), class: "competitor", cell: ({ player }) => <PlayerName player={player} /> },
          { heading: words.column("rating"), numeric: true, wide: true, cell: ({ player }) => player.rating },
          {
            heading: words.text("standings.points"),
            numeric: true,
            class: "strong",
            cell: ({ points }) => <Figure>{pointsText(points)}</Figure>,
          },
          ...tournament.rounds.map(
            (_, round): Column<CrosstableLine> => ({
              heading: round + 1,
              class: "play",
              cell: ({ cells }) => play(cells[round]),
            }),
          ),
        ]}
      />
      <p class="hint">{words.text("web.event.key")}</p>
    </Card>
  );
}

export async function showCrosstable(c: WebContext): Promise<Response> {
  const view = await eventOf(c);
  if (view.tournament.teams) throw new Failure(404);
  // Once it is filed, the event's own page is this table with the ratings beside it.
  if (view.tournament.state === "finished" && view.outcome && view.outcome.state !== "uncounted") {
    return c.redirect(`/events/${view.outcome.report}`);
  }
  const slice = readPage(c, LINES_A_PAGE);
  const { items, total } = paged(linesOf(view.tournament), slice);
  return tournamentPage(c, view, "crosstable", [
    <Kept view={view} name={`crosstable ${slice.page}`} draw={() => <Crosstable view={view} lines={items} />} />,
    <Pagination page={slice.page} total={total} size={slice.limit} />,
  ]);
}

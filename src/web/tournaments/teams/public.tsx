// What a team event shows on the pages that every event has, and its board prizes.

import type { Child } from "hono/jsx";
import { getRung, type TournamentView } from "../../../office/index.js";
import {
  asPaired,
  type BoardRanking,
  boardPrizes,
  type Contest,
  type Team,
  teamStandingsOf,
} from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import {
  Badge,
  Card,
  DateText,
  Empty,
  Figure,
  type Html,
  isolated,
  LinkButton,
  Name,
  Table,
  useWords,
} from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { actionColumn, PlayerName, PrintButton, pointsText } from "../parts.js";
import { eventOf } from "../request.js";
import { Absentees } from "../rounds.js";
import { Fixtures, TeamLink, teamPath } from "./parts.js";
import { TableLegend, TeamTable } from "./table.js";

/** A list of all the fixtures is by round beyond this many. */
export const MOST_FIXTURES = 100;

export function MatchesCard({
  view,
  round,
  paired = asPaired(view.tournament),
}: {
  view: TournamentView;
  round: number;
  paired?: Contest;
}): Html {
  const title = useWords().text("pair.round", { round });
  const { date } = view.tournament.rounds[round - 1]!;
  return (
    <Card
      title={title}
      aside={date !== null && <DateText day={date} />}
      class="pairings fixtures"
      id={`round-${round}`}
    >
      <Fixtures view={view} label={title} fixtures={view.fixtures.filter((fixture) => fixture.round === round)} />
      <Absentees tournament={paired} round={round} />
    </Card>
  );
}

export function AllMatches({ view }: { view: TournamentView }): Html {
  const paired = asPaired(view.tournament);
  return (
    <div class="groups">
      {paired.rounds.map((_, index) => (
        <MatchesCard view={view} round={index + 1} paired={paired} />
      ))}
    </div>
  );
}

export async function tableCard(c: WebContext, view: TournamentView): Promise<Html> {
  const { office, words } = c.var;
  const rung = view.season && (await getRung(office, view.season.id, view.id));
  const title = words.text("team.table");
  const shown = { table: rung?.table ?? teamStandingsOf(view.tournament), moves: rung ?? undefined };
  return (
    <>
      <Card title={title} aside={<PrintButton />} class="standings">
        <TeamTable view={view} label={title} {...shown} />
      </Card>
      <TableLegend {...shown} />
    </>
  );
}

/** By pairing number. For the controller, each team leads to what can be done about it. */
export function TeamsCard({ view, editable = false }: { view: TournamentView; editable?: boolean }): Html {
  const words = useWords();
  const teams = view.tournament.teams!;
  if (teams.length === 0) return <Empty title={words.text("team.none")} />;
  const title = words.text("running.teams");
  const name = ({ key, club, withdrawn }: Team): Child => (
    <>
      <TeamLink view={view} team={key} /> {withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
      <small class="in-line">
        {[club, view.teams.get(key)!.captain?.name].map((text) => text && <bdi>{text}</bdi>)}
      </small>
    </>
  );
  const edit = ({ key, name }: Team): Child => (
    <LinkButton href={teamPath(view, key, "/run")} small>
      {words.text("running.edit")}
      <span class="visually-hidden">{isolated(name)}</span>
    </LinkButton>
  );
  return (
    <Card title={title} id="teams">
      <Table<Team>
        label={title}
        rows={teams}
        columns={[
          { heading: words.text("pair.number"), class: "place", cell: (_, index) => index + 1 },
          { heading: words.text("standings.team"), main: true, cell: name },
          { heading: words.column("players"), numeric: true, cell: ({ roster }) => roster.length },
          editable && actionColumn(words, edit),
        ]}
      />
    </Card>
  );
}

/** Nobody wins a prize from further down. */
const MOST_RANKED = 20;

function BoardCard({ ranking: { board, rows } }: { ranking: BoardRanking }): Html {
  const words = useWords();
  const title = words.text("running.board-number", { board });
  type BoardPlace = BoardRanking["rows"][number];
  const name = ({ player, team }: BoardPlace): Child => (
    <>
      <PlayerName player={player} />
      <small>
        <Name name={team.name} />
      </small>
    </>
  );
  return (
    <Card title={title} class="standings">
      <Table<BoardPlace>
        label={title}
        rows={rows.slice(0, MOST_RANKED)}
        columns={[
          { heading: words.column("rank"), class: "place", cell: ({ rank }) => rank ?? "–" },
          { heading: words.column("name"), main: true, cell: name },
          {
            heading: words.column("score"),
            numeric: true,
            cell: ({ points, games }) => <Figure>{`${pointsText(points)}/${games}`}</Figure>,
          },
          {
            heading: "%",
            numeric: true,
            class: "strong",
            cell: ({ points, games }) => Math.round((100 * points) / games),
          },
        ]}
      />
    </Card>
  );
}

export async function showBoards(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const view = await eventOf(c);
  if (!view.tournament.teams) throw new Failure(404);
  const rankings = boardPrizes(view.tournament);
  const body = (
    <>
      <p class="muted">{words.text("team.boards-lead")}</p>
      {rankings.length === 0 && <Empty title={words.text("team.no-games")} />}
      <div class="groups">
        {rankings.map((ranking) => (
          <BoardCard ranking={ranking} />
        ))}
      </div>
    </>
  );
  return tournamentPage(c, view, "boards", body);
}

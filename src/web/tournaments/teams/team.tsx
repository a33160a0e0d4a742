// A team's public page, and its calendar.
import type { TournamentView } from "../../../office/index.js";
import { type Participant, playerOf, playerScores, type Team } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import {
  Actions,
  Badge,
  Card,
  ClubLink,
  Facts,
  Figure,
  Grid,
  type Html,
  LinkButton,
  Name,
  PlayerLink,
  Table,
  useWords,
} from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { PlayerName, pointsText } from "../parts.js";
import { calendarOf } from "./calendar.js";
import { Fixtures, teamAsked, teamPath } from "./parts.js";

/** Those who played for it from outside the roster come last, with no number. */
function Roster({ view: { tournament }, team }: { view: TournamentView; team: Team }): Html {
  const words = useWords();
  const title = words.text("team.roster");
  const scores = new Map(
    playerScores(tournament).flatMap((score) => (score.team.key === team.key ? [[score.player.key, score]] : [])),
  );
  const score = ({ key }: Participant): Html | undefined => {
    const { points, games } = scores.get(key) ?? {};
    return points === undefined ? undefined : <Figure>{`${pointsText(points)}/${games}`}</Figure>;
  };
  return (
    <Card title={title} id="roster">
      <Table<Participant>
        label={title}
        rows={Array.from(new Set([...team.roster, ...scores.keys()]), (key) => playerOf(tournament, key))}
        columns={[
          {
            heading: words.text("pair.number"),
            class: "place",
            cell: (_, index) => (index < team.roster.length ? index + 1 : "–"),
          },
          { heading: words.column("name"), main: true, cell: (player) => <PlayerName player={player} /> },
          { heading: words.column("rating"), numeric: true, cell: ({ rating }) => rating },
          { heading: words.column("score"), numeric: true, cell: score },
        ]}
      />
    </Card>
  );
}

export async function showTeam(c: WebContext): Promise<Response> {
  const { words, url } = c.var;
  const { view, team } = await teamAsked(c);
  const { captain, venue, may } = view.teams.get(team.key)!;
  const fixtures = view.fixtures.filter(({ match }) => match.home === team.key || match.away === team.key);
  const feed = teamPath(view, team.key, "/calendar.ics");
  const title = words.text("team.fixtures");
  const body = (
    <>
      <h2>
        <Name name={team.name} /> {team.withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
      </h2>
      <Facts
        items={[
          [words.column("club"), team.club && <ClubLink club={team.club} />],
          [words.text("team.captain"), captain && <PlayerLink id={captain.id} name={captain.name} />],
          [words.text("team.venue"), venue && <bdi>{venue}</bdi>],
        ]}
      />
      <Actions>
        <LinkButton href={`webcal://${url.host}${feed}?lang=${words.language}`} rel="nofollow" small>
          {words.text("team.subscribe")}
        </LinkButton>
        <LinkButton href={feed} rel="nofollow" small>
          {words.text("team.calendar")}
        </LinkButton>
        {may.changeRoster && view.tournament.state === "open" && (
          <LinkButton href={teamPath(view, team.key, "/run")} small>
            {words.text("team.change-roster")}
          </LinkButton>
        )}
      </Actions>
      <Grid>
        {fixtures.length > 0 && (
          <Card title={title} class="pairings fixtures">
            <Fixtures view={view} label={title} fixtures={fixtures.toSorted((a, b) => a.date! - b.date!)} dated />
          </Card>
        )}
        <Roster view={view} team={team} />
      </Grid>
    </>
  );
  return tournamentPage(c, view, "players", body, undefined, team.name);
}

export async function sendCalendar(c: WebContext): Promise<Response> {
  const { words, office, url } = c.var;
  const { view, team } = await teamAsked(c);
  return c.body(calendarOf(view, team.key, words, office.now(), url.hostname), 200, {
    "Content-Type": "text/calendar; charset=utf-8",
    "Content-Disposition": `attachment; filename="fixtures-${view.id}-${team.key}.ics"`,
  });
}

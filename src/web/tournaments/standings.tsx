import type { Child } from "hono/jsx";
import { blackHalfPoints, groupBy, WIN, whiteHalfPoints } from "../../chess/index.js";
import { tieBreakName } from "../../messages/tie-breaks.js";
import type { TournamentView } from "../../office/index.js";
import {
  bracketOf,
  groupLetter,
  groupStandings,
  type Participant,
  type PlayerKey,
  type Standing,
  type Standings,
  standingsOf,
  type TeamScore,
  type Tie,
  type TieBreak,
  type Tournament,
  teamScores,
  tieBreakDecimals,
} from "../../tournaments/index.js";
import { Badge, Card, Change, type Column, classes, Figure, type Html, Name, Table, useWords } from "../ui/index.js";
import { PlayerName, PrintButton, pointsText } from "./parts.js";
import { playersByKey } from "./rounds.js";

interface RankingProps {
  readonly view: TournamentView;
  readonly title: string;
  readonly table: Standings;
  /** Those who go on from a group. */
  readonly through?: ReadonlySet<PlayerKey | null>;
}

export function Ranking({ view, title, table: { rows, tieBreaks, warnings }, through }: RankingProps): Html {
  const words = useWords();
  const byHand = groupBy(view.tournament.adjustments ?? [], ({ key }) => key);
  const name = ({ player }: Standing): Child => (
    <>
      <PlayerName player={player} /> {player.withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
      {byHand.get(player.key)?.map(({ points }) => (
        <small class="in-line">
          {words.text("opens.list.adjust")} <Change value={points} />
        </small>
      ))}
      {through?.has(player.key) && <span class="visually-hidden">{words.text("running.through")}</span>}
    </>
  );
  const deciding = rows.map((row, at) => {
    const above = rows[at - 1];
    return above?.points === row.points
      ? row.tieBreaks.findIndex((figure, code) => figure !== above.tieBreaks[code])
      : 0;
  });
  const lastNeeded = Math.max(0, ...deciding);
  const figures = tieBreaks.map(
    (code, index): Column<Standing> => ({
      heading: <abbr title={tieBreakName(code, words)}>{code}</abbr>,
      numeric: true,
      class: "tie-break",
      // A phone has room only for those that were needed to separate someone.
      wide: index > lastNeeded,
      cell: (row) => row.tieBreaks[index]?.toFixed(tieBreakDecimals(code)),
    }),
  );
  const affiliation = ({ player }: Standing): Child => <bdi>{player.team ?? view.clubs.get(player.key)}</bdi>;
  return (
    <Card title={title} aside={!through && <PrintButton />} class="standings">
      {warnings.map((warning) => (
        <p class="hint">{words.say(warning)}</p>
      ))}
      <Table<Standing>
        label={title}
        rows={rows}
        rowClass={({ player }) => through?.has(player.key) && "through"}
        columns={[
          { heading: words.column("rank"), class: "place", cell: ({ rank }) => rank },
          { heading: words.column("name"), main: true, cell: name },
          !through && { heading: words.column("club"), wide: true, class: "muted", cell: affiliation },
          !through && {
            heading: words.column("rating"),
            numeric: true,
            wide: true,
            cell: ({ player }) => player.rating,
          },
          {
            heading: words.text("standings.points"),
            numeric: true,
            class: "strong",
            cell: ({ points }) => <Figure>{pointsText(points)}</Figure>,
          },
          ...figures,
        ]}
      />
    </Card>
  );
}

/** `more` are other headings and signs, each with its meaning. */
export function Legend({ codes, more = [] }: { codes: readonly TieBreak[]; more?: readonly string[][] }): Html | null {
  const words = useWords();
  const terms = [...more, ...Array.from(new Set(codes), (code) => [code, tieBreakName(code, words)])];
  if (terms.length === 0) return null;
  return (
    <dl class="legend">
      {terms.map(([term, meaning]) => (
        <div>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** With no tie, a place that is still to be filled. */
function TieBox({ tie, playerOf }: { tie: Tie | undefined; playerOf(key: PlayerKey): Participant }): Html {
  const words = useWords();
  const { players = [], games = [], winner = null } = tie ?? {};
  const played = games.filter(({ result }) => result !== "*");
  const line = (key: PlayerKey | undefined): Html => {
    if (key === undefined) return <p class="muted">{tie ? words.text("pair.bye") : words.text("running.undecided")}</p>;
    const scores = played.map(({ white, result }) => (white === key ? whiteHalfPoints : blackHalfPoints)(result) / WIN);
    return (
      <p class={classes(key === winner && "winner")}>
        <span>
          <PlayerName player={playerOf(key)} />
          {key === winner && <span class="visually-hidden"> {words.text("running.through")}</span>}
        </span>
        {scores.map((score) => (
          <Figure>{pointsText(score)}</Figure>
        ))}
      </p>
    );
  };
  return (
    <li class="tie">
      {line(players[0])}
      {line(players[1])}
      {games.at(-1)?.through !== undefined && <small>{words.text("running.by-ruling")}</small>}
    </li>
  );
}

function BracketCard({ tournament }: { tournament: Tournament }): Html | null {
  const words = useWords();
  const stages = bracketOf(tournament)?.stages;
  if (!stages) return null;
  const playerOf = playersByKey(tournament);
  const first = stages[0]!.length;
  const sizes = Array.from({ length: Math.log2(first) + 1 }, (_, stage) => first >> stage);
  return (
    <Card title={words.text("running.system.knockout")}>
      <div class="bracket">
        {sizes.map((ties, stage) => (
          <div>
            <h3>{words.text("running.stage", { ties, players: 2 * ties })}</h3>
            <ol>
              {Array.from({ length: ties }, (_, place) => (
                <TieBox tie={stages[stage]?.[place]} playerOf={playerOf} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Card>
  );
}

function TeamsCard({ tournament }: { tournament: Tournament }): Html {
  const words = useWords();
  return (
    <Card title={words.text("running.teams")}>
      <Table<TeamScore>
        label={words.text("running.teams")}
        rows={teamScores(tournament)}
        columns={[
          { heading: words.text("running.field.team"), main: true, cell: ({ team }) => <Name name={team} /> },
          {
            heading: words.text("standings.points"),
            numeric: true,
            class: "strong",
            cell: ({ points }) => <Figure>{pointsText(points)}</Figure>,
          },
        ]}
      />
    </Card>
  );
}

/** The bracket, groups, teams and table: whichever the system has. */
export function AllStandings({ view }: { view: TournamentView }): Html {
  const words = useWords();
  const { tournament } = view;
  const groups = groupStandings(tournament);
  const table = standingsOf(tournament);
  const through = new Set(tournament.rounds.flatMap(({ draw }) => draw ?? []));
  const isFinished = tournament.state === "finished";
  const title = words.text("running.standings-after", { state: tournament.state, round: tournament.rounds.length });
  const ranking = (
    <Ranking
      view={view}
      table={table}
      title={tournament.correspondence && !isFinished ? words.text("running.standings") : title}
    />
  );
  return (
    <>
      {tournament.format.system === "scheveningen" && <TeamsCard tournament={tournament} />}
      {isFinished && ranking}
      <BracketCard tournament={tournament} />
      {groups.length > 0 && (
        <div class="groups">
          {groups.map((group, index) => (
            <Ranking
              view={view}
              title={words.text("running.group", { letter: groupLetter(index) })}
              table={group}
              through={through}
            />
          ))}
        </div>
      )}
      {!isFinished && !("playOffGames" in tournament.format) && ranking}
      <Legend codes={(groups[0] ?? table).tieBreaks} />
    </>
  );
}

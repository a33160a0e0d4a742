import type { Child } from "hono/jsx";
import type { Day } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import {
  afterRound,
  type Board,
  type Contest,
  fixturesOf,
  groupLetter,
  groupStandings,
  isFixedAhead,
  matchScore,
  type Participant,
  type PlayerKey,
  pairedIn,
  pointsOf,
  type Tournament,
} from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { Card, DateText, Figure, type Html, isolated, Table, useWords } from "../ui/index.js";
import { PlayerName, PrintButton, pointsText, Score } from "./parts.js";

/** The latest, or 0 before the first. Where fixtures are made ahead, the latest whose day has come. */
export function currentRound(tournament: Tournament, today: Day): number {
  const { rounds, teams } = tournament;
  if (!teams || !isFixedAhead(tournament) || rounds.length === 0) return rounds.length;
  const begun = rounds.findLast(({ date }) => date !== null && date <= today) ?? rounds[0]!;
  // Of several rounds on one day, the first that is not over.
  const open = fixturesOf(tournament).find(
    ({ date, match }) => date === begun.date && matchScore(tournament, match).state === "open",
  );
  return open?.round ?? rounds.indexOf(begun) + 1;
}

/** The round that `?round=` asks for, or else the current one. */
export function roundAsked(c: WebContext, tournament: Tournament): number {
  const text = c.req.query("round");
  if (text === undefined) return currentRound(tournament, c.var.today);
  if (!tournament.rounds[Number(text) - 1]) throw new Failure(404);
  return Number(text);
}

export function playersByKey({ players }: Pick<Tournament, "players">): (key: PlayerKey) => Participant {
  const byKey = new Map(players.map((player) => [player.key, player]));
  return (key) => byKey.get(key)!;
}

/** The group that a board of a round is in, or null where it is in none. */
export function groupsOfRound(tournament: Tournament, round: number): (board: Board) => string | null {
  const isKnockout = tournament.rounds.slice(0, round).some(({ draw }) => draw);
  const tables = isKnockout ? [] : groupStandings(tournament);
  const groups = new Map(
    tables.flatMap(({ rows }, group) => rows.map(({ player }) => [player.key, groupLetter(group)])),
  );
  return ({ white }) => groups.get(white) ?? null;
}

export function RoundSwitch({ count, current }: { count: number; current: number }): Html | null {
  const words = useWords();
  if (count < 2) return null;
  return (
    <nav class="round-switch screen-only" aria-label={words.column("rounds")}>
      <span aria-hidden="true">{words.column("round")}</span>
      {Array.from({ length: count }, (_, index) => index + 1).map((round) => (
        <a
          href={`?round=${round}`}
          aria-current={round === current && "true"}
          aria-label={words.text("pair.round", { round })}
        >
          {round}
        </a>
      ))}
    </nav>
  );
}

/** Everyone with no board in a round, and why. */
export function Absentees({ tournament, round }: { tournament: Contest; round: number }): Html | null {
  const words = useWords();
  const paired = tournament.rounds[round - 1]!;
  const present = pairedIn(paired);
  const { system } = tournament.format;
  const isKnockout = tournament.rounds.slice(0, round).some(({ draw }) => draw);
  const rows = tournament.players.flatMap((player) => {
    const asked = player.requestedByes.find((bye) => bye.round === round)?.kind;
    const rests = !present.has(player.key) && system !== "swiss" && !isKnockout;
    const kind = paired.byes.includes(player.key) ? "pairing" : (asked ?? (rests && "rest"));
    return kind ? [{ player, kind }] : [];
  });
  if (rows.length === 0) return null;
  return (
    <ul class="absentees">
      {rows.map(({ player, kind }) => (
        <li class="in-line">
          <span>
            <PlayerName player={player} />
          </span>
          <span class="muted">
            {tournament.teamPlay ? words.text("team.absence", { kind }) : words.text("running.absence", { kind })}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RoundCard({ view: { tournament }, round }: { view: TournamentView; round: number }): Html {
  const words = useWords();
  const { boards, date } = tournament.rounds[round - 1]!;
  const title = words.text("pair.round", { round });
  const playerOf = playersByKey(tournament);
  const groupOf = groupsOfRound(tournament, round);
  const before = pointsOf(afterRound(tournament, round - 1));
  const showsPoints = round > 1 && tournament.format.system === "swiss";
  const side = (key: PlayerKey): Child => (
    <>
      <PlayerName player={playerOf(key)} />
      <small class="in-line">
        {playerOf(key).rating !== null && <Figure>{playerOf(key).rating}</Figure>}
        {showsPoints && <span>{words.text("running.points", { points: isolated(pointsText(before.get(key)!)) })}</span>}
      </small>
    </>
  );
  const result = ({ result, rated }: Board): Child => (
    <>
      <Score result={result} />
      {!rated && <small>{words.text("running.unrated")}</small>}
    </>
  );
  const aside = (
    <span class="actions muted">
      {date !== null && <DateText day={date} />}
      <PrintButton />
    </span>
  );
  return (
    <Card title={title} aside={aside} class="pairings">
      <Table<Board>
        label={title}
        rows={boards}
        columns={[
          { heading: words.text("running.board"), class: "place", cell: (_, index) => index + 1 },
          groupOf(boards[0]!) !== null && {
            heading: words.text("running.group-column"),
            class: "place",
            wide: true,
            cell: groupOf,
          },
          { heading: words.text("pair.white"), class: "white", cell: ({ white }) => side(white) },
          { heading: words.text("running.result"), class: "outcome", cell: result },
          { heading: words.text("pair.black"), class: "black", cell: ({ black }) => side(black) },
        ]}
      />
      <Absentees tournament={tournament} round={round} />
    </Card>
  );
}

// A match's page: its card for anyone, and below it what its captains and the controller can do.
import type { Child } from "hono/jsx";
import { type FixtureView, getMatchFile, type MatchFile, type TournamentView } from "../../../office/index.js";
import {
  homeColour,
  type Match,
  type MatchBoard,
  type MatchSide,
  matchScore,
  playerOf,
  SIDES,
  teamOf,
} from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { SIGN_IN_PATH } from "../../guard.js";
import { Card, DateText, Facts, Figure, type Html, Notice, Table, useWords } from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { PlayerName, Score } from "../parts.js";
import { eventOf, runnerOf, type Sent } from "../request.js";
import { MatchSteps } from "./match-steps.js";
import { hasResult, MatchBadge, TeamLink, Totals } from "./parts.js";

export interface MatchAsked {
  readonly view: TournamentView;
  readonly fixture: FixtureView;
  /** Null for anyone who has no part in it. */
  readonly file: MatchFile | null;
}

export async function matchAsked(c: WebContext): Promise<MatchAsked> {
  const view = await eventOf(c);
  const [round, number] = [Number(c.req.param("round")), Number(c.req.param("number"))];
  const fixture = view.fixtures.find((each) => each.round === round && each.number === number);
  if (!fixture) throw new Failure(404);
  return { view, fixture, file: c.var.user && (await getMatchFile(c.var.office, runnerOf(c), view.id, fixture)) };
}

function Boards({ view: { tournament }, match }: { view: TournamentView; match: Match }): Html {
  const words = useWords();
  const side = (which: MatchSide) => ({
    heading: <bdi>{teamOf(tournament, match[which]).name}</bdi>,
    class: which === "home" ? "white" : "black",
    cell({ [which]: key }: MatchBoard, index: number): Child {
      if (key === null) return <span class="muted">{words.text("match.nobody")}</span>;
      const colour = (homeColour(tournament, match, index) === "white") === (which === "home") ? "white" : "black";
      const player = playerOf(tournament, key);
      return (
        <>
          <PlayerName player={player} />
          <small class="in-line">
            <span class={`piece ${colour}-piece`} role="img" aria-label={words.text(`pair.${colour}`)} />
            <Figure>{player.rating}</Figure>
          </small>
        </>
      );
    },
  });
  const result = ({ result, ruled }: MatchBoard): Child => (
    <>
      <Score result={result} />
      {ruled && (
        <small>
          {words.text("match.ruled")} <Score result={ruled} />
        </small>
      )}
    </>
  );
  return (
    <Table<MatchBoard>
      label={words.text("match.card")}
      rows={match.boards}
      columns={[
        { heading: words.text("running.board"), class: "place", cell: (_, index) => index + 1 },
        side("home"),
        { heading: words.text("running.result"), class: "outcome", cell: result },
        side("away"),
      ]}
    />
  );
}

export async function showMatch(c: WebContext, refused?: Sent): Promise<Response> {
  const { words } = c.var;
  const asked = await matchAsked(c);
  const { view, fixture, file } = asked;
  const { tournament } = view;
  // A card that does not count yet is shown only to those who have to answer for it.
  const match = file?.card ? { ...fixture.match, forfeit: file.card.forfeit, boards: file.card.boards } : fixture.match;
  const date = file?.card?.date ?? fixture.date;
  const venue = view.teams.get(match.home)!.venue;
  const body = (
    <>
      <Card class="duel pairings" id="match">
        <h2 class="meeting">
          <TeamLink view={view} team={match.home} />
          {match.forfeit || match.boards.length > 0 ? (
            <Totals points={matchScore(tournament, match).gamePoints} />
          ) : (
            <span>–</span>
          )}
          <TeamLink view={view} team={match.away} />
        </h2>
        {match.boards.length > 0 && <Boards view={view} match={match} />}
        <Facts
          items={[
            [words.column("state"), <MatchBadge state={fixture.state} />],
            [words.column("round"), fixture.round],
            [
              words.column("date"),
              date !== null && (file?.card || fixture.state !== "postponed") && <DateText day={date} />,
            ],
            [words.text("team.venue"), venue && <bdi>{venue}</bdi>],
          ]}
        />
      </Card>
      {fixture.isQueried && <Notice>{words.text("match.queried-lead")}</Notice>}
      {!c.var.user && tournament.state === "open" && !hasResult(fixture) && (
        <p class="screen-only">
          <a href={`${SIGN_IN_PATH}?${new URLSearchParams({ next: c.var.url.pathname })}`} rel="nofollow">
            {words.text("match.sign-in")}
          </a>
        </p>
      )}
      {file && tournament.state === "open" && <MatchSteps {...asked} file={file} refused={refused} />}
    </>
  );
  const subject = SIDES.map((side) => teamOf(tournament, match[side]).name).join(" – ");
  return tournamentPage(c, view, "pairings", body, refused, subject);
}

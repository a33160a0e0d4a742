// The page for a hall's screen. It turns through the pairings and standings of each section, and so keeps itself current.

import { html } from "hono/html";
import type { Child } from "hono/jsx";
import type { TournamentView } from "../../../office/index.js";
import { asPaired, matchScore, standingsOf, type Tournament, teamStandingsOf } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Figure, type Html, Name, page, pageNumber, useSite } from "../../ui/index.js";
import { pointsText, Score, TitledName } from "../parts.js";
import { eventOf, pathOf } from "../request.js";
import { currentRound, playersByKey } from "../rounds.js";
import { Totals } from "../teams/parts.js";

const LINES_A_SCREEN = 30;
const SECONDS_A_SCREEN = 15;

/** Each line is drawn only if it is on the screen that is asked for. */
interface List {
  readonly kind: "pairings" | "standings" | "players";
  readonly lines: readonly (() => readonly Child[])[];
}

function pairingsOf(tournament: Tournament, round: number, bye: string): List {
  const { boards, matches, byes } = asPaired(tournament).rounds[round - 1]!;
  const playerOf = playersByKey(asPaired(tournament));
  const scoreOf = (index: number): Html => {
    const match = matches?.[index];
    if (!match?.boards.length) return <Score result={boards[index]!.result} />;
    return <Totals points={matchScore(tournament, match).gamePoints} />;
  };
  const name = (key: number): Html => <TitledName player={playerOf(key)} />;
  const lines = [
    ...boards.map(({ white, black }, index) => () => [index + 1, name(white), scoreOf(index), name(black)]),
    ...byes.map((key) => () => ["", name(key), "", bye]),
  ];
  return { kind: "pairings", lines };
}

function rankingOf(tournament: Tournament): List {
  const line = (rank: number, name: Html, points: number) => (): Child[] => [
    rank,
    name,
    <Figure>{pointsText(points)}</Figure>,
  ];
  const inMatchPoints = tournament.teamPlay?.primary === "match";
  const lines = tournament.teams
    ? teamStandingsOf(tournament).rows.map(({ rank, team, matchPoints, gamePoints }) =>
        line(rank, <Name name={team.name} />, inMatchPoints ? matchPoints : gamePoints),
      )
    : standingsOf(tournament).rows.map(({ rank, player, points }) =>
        line(rank, <TitledName player={player} />, points),
      );
  return { kind: "standings", lines };
}

/** While no game of a round has ended, players are looking for their boards, so the standings wait. */
function listsOf(tournament: Tournament, round: number, bye: string): List[] {
  const { players, rounds } = asPaired(tournament);
  if (rounds.length === 0) {
    return [
      {
        kind: "players",
        lines: players.map((player, index) => () => [index + 1, <TitledName player={player} />, player.rating]),
      },
    ];
  }
  if (tournament.state !== "open") return [rankingOf(tournament)];
  const isUnderWay = rounds[round - 1]!.boards.some(({ result }) => result !== "*");
  return [pairingsOf(tournament, round, bye), ...(isUnderWay ? [rankingOf(tournament)] : [])];
}

function Screen({ view, number, stays }: { view: TournamentView; number: number; stays: boolean }): Html {
  const { words, today } = useSite();
  const { tournament, sections, id } = view;
  const round = currentRound(tournament, today);
  const screens = listsOf(tournament, round, words.text("pair.bye")).flatMap(({ kind, lines }) =>
    Array.from({ length: Math.ceil(lines.length / LINES_A_SCREEN) || 1 }, (_, index) => ({
      kind,
      lines: lines.slice(index * LINES_A_SCREEN, (index + 1) * LINES_A_SCREEN),
    })),
  );
  const shown = Math.min(number, screens.length);
  const { kind, lines } = screens[shown - 1]!;
  const nextSection = sections.find((section) => section.id > id) ?? sections[0] ?? view;
  const here = pathOf(view, `/screen?page=${shown}`);
  const onward =
    shown < screens.length ? pathOf(view, `/screen?page=${shown + 1}`) : `/tournaments/${nextSection.id}/screen`;
  const next = stays ? `${here}&stay=yes` : onward;
  const titles = {
    players: words.text("running.tab.players"),
    pairings: words.text("pair.round", { round }),
    standings: words.text("running.standings-after", { state: tournament.state, round }),
  };
  return (
    <section class="hall" data-next={next} data-seconds={SECONDS_A_SCREEN}>
      {/* As an element it would be moved to the head, and apply with scripts too. */}
      <noscript>{html`<meta http-equiv="refresh" content="${SECONDS_A_SCREEN}; url=${next}">`}</noscript>
      <header>
        <h1>
          <a href={pathOf(view)}>
            <Name name={tournament.details.name} />
          </a>
        </h1>
        <h2>{titles[kind]}</h2>
        <p>
          <Figure>
            {shown}/{screens.length}
          </Figure>{" "}
          <a href={stays ? onward : `${here}&stay=yes`}>
            {stays ? words.text("opens.screen-go-on") : words.text("opens.screen-stay")}
          </a>
        </p>
      </header>
      <ol class={`hall-${kind}`}>
        {lines.map((line) => (
          <li>
            {line().map((cell) => (
              <span>{cell}</span>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}

export async function showScreen(c: WebContext): Promise<Response> {
  const view = await eventOf(c);
  const screen = (
    <Screen view={view} number={pageNumber(c.req.query("page"))} stays={c.req.query("stay") !== undefined} />
  );
  return page(c, { title: view.tournament.details.name }, screen);
}

// The arbiter's page for the rounds: results, and whatever comes next.
import { RESULTS } from "../../chess/index.js";
import { getTournamentFile, runTournament, type Step, type TournamentView } from "../../office/index.js";
import { bracketOf, isDrawn, type Tie, type Tournament } from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { Button, Card, type Html, isolated, LinkButton, Notice, useWords } from "../ui/index.js";
import { Corrections } from "./corrections.js";
import { GameResult } from "./correspondence.js";
import { Duties, tournamentPage } from "./frame.js";
import { NextCard } from "./next-step.js";
import { PrintoutLinks } from "./opens/printouts.js";
import { outcomeOf } from "./outcome.js";
import { StepForm } from "./parts.js";
import { ownTournament, pathOf, runnerOf, type Sent, wholeNumber } from "./request.js";
import { ResultsCard } from "./results.js";
import { playersByKey, RoundSwitch, roundAsked } from "./rounds.js";
import { Unsettled } from "./teams/desk.js";
import { MatchesCard } from "./teams/public.js";

function drawnTies(tournament: Tournament): Tie[] {
  const { format } = tournament;
  const ties = bracketOf(tournament)?.stages.slice(-2).flat() ?? [];
  const latest = new Set(tournament.rounds.at(-1)?.boards);
  const isOpenToRuling = (tie: Tie): boolean => tie.winner === null || latest.has(tie.games.at(-1)!);
  return "playOffGames" in format ? ties.filter((tie) => isDrawn(tie, format) && isOpenToRuling(tie)) : [];
}

function Rulings({ view: { tournament } }: { view: TournamentView }): Html | null {
  const words = useWords();
  const ties = drawnTies(tournament);
  if (ties.length === 0) return null;
  const playerOf = playersByKey(tournament);
  const games = "playOffGames" in tournament.format ? tournament.format.playOffGames : 0;
  return (
    <Card title={words.text("running.drawn.title", { count: ties.length })} id="ties">
      <p class="muted">{words.text("running.drawn.lead", { games })}</p>
      {ties.map(({ players, winner }) => (
        <StepForm do="send-through" inline>
          {players.map((key) => (
            <Button
              kind={key === winner ? "primary" : "secondary"}
              name="player"
              value={key}
              aria-pressed={String(key === winner)}
            >
              {words.text("running.drawn.send", { name: isolated(playerOf(key).name) })}
            </Button>
          ))}
        </StepForm>
      ))}
    </Card>
  );
}

function Printouts({ view, round }: { view: TournamentView; round: number }): Html {
  const words = useWords();
  return (
    <PrintoutLinks view={view} round={round}>
      <LinkButton href={pathOf(view, `/pairings?round=${round}`)} small>
        {words.text("running.print-pairings")}
      </LinkButton>
      <LinkButton href={pathOf(view, "/standings")} small>
        {words.text("running.print-standings")}
      </LinkButton>
    </PrintoutLinks>
  );
}

function Results({ view, round }: { view: TournamentView; round: number }): Html {
  const { correspondence, teams, rounds } = view.tournament;
  if (correspondence) return <GameResult view={view} />;
  return (
    <>
      <RoundSwitch count={rounds.length} current={round} />
      {teams ? <MatchesCard view={view} round={round} /> : <ResultsCard view={view} round={round} />}
    </>
  );
}

export async function showDesk(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, office } = c.var;
  const view = await ownTournament(c);
  const { tournament } = view;
  const { waiting, outdated } = await getTournamentFile(office, runnerOf(c), view.id);
  const round = refused
    ? Math.min(Number(c.req.query("round")) || Infinity, tournament.rounds.length)
    : roundAsked(c, tournament);
  const toEntries = (text: string): Html => (
    <Notice>
      <a href={pathOf(view, "/run/entries")}>{text}</a>
    </Notice>
  );
  const running = (
    <>
      <Duties view={view} />
      {waiting.length > 0 && toEntries(words.text("running.waiting", { count: waiting.length }))}
      {outdated.length > 0 && toEntries(words.text("running.outdated", { count: outdated.length }))}
      <Unsettled view={view} />
      {round > 0 && <Results view={view} round={round} />}
      <Rulings view={view} />
      <NextCard view={view} />
      {round > 0 && [
        !tournament.correspondence && <Printouts view={view} round={round} />,
        <Corrections view={view} shown={round} />,
      ]}
    </>
  );
  const finished = (
    <Card title={words.text("running.reopen.title")}>
      <p class="muted">{words.text("running.reopen.lead")}</p>
      <StepForm do="reopen">
        <Button kind="secondary">{words.text("running.reopen")}</Button>
      </StepForm>
    </Card>
  );
  const body = { open: running, finished, cancelled: <Notice>{words.text("tournament.cancelled")}</Notice> };
  return tournamentPage(c, view, "rounds", [await outcomeOf(c, view), body[tournament.state]], refused);
}

function resultStep(sent: Sent): Extract<Step, { do: "result" }> {
  const [board, ...texts] = sent.text("result").split(" ");
  const [was, result] = texts.map((text) => RESULTS.find((each) => each === text));
  if (!was || !result) throw new Failure(400);
  return { do: "result", round: sent.number("round"), board: wholeNumber(board), was, result, date: sent.day("date") };
}

function stepOf(sent: Sent): Step {
  const step = sent.choice("do", ["result", "pair", "schedule", "date", "send-through", "take-back", "reopen"]);
  switch (step) {
    case "result":
      return resultStep(sent);
    case "pair":
      return { do: step, date: sent.day("date"), keepDates: true };
    case "schedule":
      return { do: step, first: sent.requiredDay("date"), every: sent.number("every"), keepDates: true };
    case "date":
      return {
        do: step,
        round: sent.number("round"),
        date: sent.requiredDay("date"),
        along: sent.flag("along"),
        keepDates: true,
      };
    case "send-through":
      return { do: step, player: sent.number("player") };
    case "take-back":
      return { do: step, all: sent.flag("all") };
    case "reopen":
      return { do: step };
  }
}

/** Pairing and filing can take long, and so go to a worker. */
export async function takeDeskStep(c: WebContext, sent: Sent): Promise<string> {
  const { office, jobs } = c.var;
  const view = await ownTournament(c);
  const [runner, { id }] = [runnerOf(c), view];
  const anyway = sent.flag("anyway");
  if (sent.text("do") === "finish") {
    await jobs.run("finishAndFile", runner, id, { end: sent.day("date"), distinct: sent.flag("distinct"), anyway });
    return pathOf(view, "/run");
  }
  const step = { ...stepOf(sent), anyway };
  if (step.do === "pair" || view.asItGoes) await jobs.run("runTournament", runner, id, step);
  else await runTournament(office, runner, id, step);
  if (step.do === "result" && !view.tournament.correspondence)
    return pathOf(view, `/run?round=${step.round}#board-${step.board}`);
  if (step.do === "date") return pathOf(view, `/run?round=${step.round}`);
  return pathOf(view, step.do === "send-through" ? "/run#ties" : "/run");
}

// The arbiter's page for the rounds: results, and whatever comes next.
import { type Day, formatDay, formatDayOrNull, RESULTS } from "../../chess/index.js";
import {
  defaultEnd,
  getTournamentFile,
  nextRoundDate,
  runTournament,
  type Step,
  type TournamentView,
} from "../../office/index.js";
import {
  asPaired,
  bracketOf,
  isDrawn,
  isFixedAhead,
  isOver,
  obstaclesToPairing,
  type Tie,
  type Tournament,
} from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import {
  Actions,
  Button,
  Card,
  Check,
  Disclosure,
  dateText,
  Field,
  Hidden,
  type Html,
  isolated,
  LinkButton,
  Notice,
  useSite,
  useWords,
} from "../ui/index.js";
import { GameResult } from "./correspondence.js";
import { Duties, tournamentPage } from "./frame.js";
import { PrintoutLinks } from "./opens/printouts.js";
import { outcomeOf } from "./outcome.js";
import { StepForm } from "./parts.js";
import { ownTournament, pathOf, runnerOf, type Sent, wholeNumber } from "./request.js";
import { ResultsCard } from "./results.js";
import { playersByKey, RoundSwitch, roundAsked } from "./rounds.js";
import { Scheduling, Unsettled } from "./teams/desk.js";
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

function DatedStep(props: { do: "pair" | "finish"; day: Day; label: string; quiet?: boolean }): Html {
  const words = useWords();
  const { day, label, quiet } = props;
  return (
    <StepForm do={props.do} inline>
      <Field
        name="date"
        id={`${props.do}-date`}
        type="date"
        label={words.text("running.step-date", { step: props.do })}
        value={formatDay(day)}
        required
      />
      <Button kind={quiet ? "secondary" : "primary"}>{label}</Button>
    </StepForm>
  );
}

function Finishing({ view, quiet }: { view: TournamentView; quiet?: boolean }): Html {
  const label = useWords().text("running.finish", { early: String(Boolean(quiet)) });
  return (
    <DatedStep
      do="finish"
      day={defaultEnd(view.tournament, view.outcome !== null && !view.asItGoes)}
      label={label}
      quiet={quiet}
    />
  );
}

function NextCard({ view }: { view: TournamentView }): Html | null {
  const { words, today } = useSite();
  const { tournament } = view;
  const round = tournament.rounds.length + 1;
  if (isOver(tournament)) {
    // Where all is paired ahead, the end is not what comes next until the last result is in.
    const isPairedAhead = tournament.correspondence || (tournament.teams && isFixedAhead(tournament));
    if (isPairedAhead && asPaired(tournament).rounds.some(({ boards }) => boards.some(({ result }) => result === "*")))
      return null;
    return (
      <Card title={words.text("running.next.finish")} id="next">
        <p class="muted">
          {words.text("running.finish-lead", { again: String(view.outcome !== null && !view.asItGoes) })}
        </p>
        <Finishing view={view} />
      </Card>
    );
  }
  const obstacles = obstaclesToPairing(tournament);
  const isSchedule = round === 1 && tournament.teams !== undefined && isFixedAhead(tournament);
  const byRound = obstacles.length === 0 && !isSchedule && !(round === 1 && tournament.correspondence);
  return (
    <Card title={words.text("running.next.round", { round })} id="next">
      {obstacles.map((obstacle) => (
        <p class="muted">{words.say(obstacle)}</p>
      ))}
      {round === 1 && (
        <p>
          <a href={pathOf(view, "/run/entries")}>
            {tournament.teams
              ? words.text("running.teams")
              : words.text("running.to-entries", { count: tournament.players.length })}
          </a>
        </p>
      )}
      {obstacles.length === 0 && isSchedule && <Scheduling view={view} />}
      {obstacles.length === 0 && round === 1 && tournament.correspondence && (
        <DatedStep do="pair" day={tournament.details.start} label={words.text("running.start-games")} />
      )}
      {byRound && today > tournament.details.end && (
        <p class="hint">{words.text("running.past-end", { end: dateText(tournament.details.end, words) })}</p>
      )}
      {byRound && (
        <div class="actions ends">
          <DatedStep do="pair" day={nextRoundDate(tournament, today)} label={words.text("running.pair", { round })} />
          <LinkButton href={pathOf(view, "/run/pair")}>{words.text("running.by-hand")}</LinkButton>
        </div>
      )}
    </Card>
  );
}

function Redating({ view: { tournament }, round }: { view: TournamentView; round: number }): Html {
  const words = useWords();
  return (
    <StepForm do="date" inline>
      <Hidden name="round" value={round} />
      <Field
        name="date"
        id="round-date"
        type="date"
        label={words.text("running.day-of-round", { round })}
        value={formatDayOrNull(tournament.rounds[round - 1]!.date) ?? ""}
        required
      />
      {round < tournament.rounds.length && <Check name="along" label={words.text("running.along")} />}
      <Button kind="secondary">{words.text("running.correct-date")}</Button>
    </StepForm>
  );
}

function Corrections({ view, shown }: { view: TournamentView; shown: number }): Html {
  const words = useWords();
  const { tournament } = view;
  const round = tournament.rounds.length;
  return (
    <Disclosure summary={words.text("running.corrections")}>
      <div class="stack">
        {!tournament.correspondence && [
          <Redating view={view} round={shown} />,
          <Actions>
            <LinkButton href={pathOf(view, "/run/alter")}>{words.text("running.alter", { round })}</LinkButton>
            <StepForm do="take-back" inline>
              <Button kind="danger">{words.text("running.take-back", { round })}</Button>
            </StepForm>
          </Actions>,
        ]}
        {(tournament.correspondence || (tournament.teams && round > 1 && isFixedAhead(tournament))) && (
          <StepForm do="take-back" inline>
            <Button kind="danger" name="all" value="yes">
              {words.text("running.take-back-all")}
            </Button>
          </StepForm>
        )}
        {!isOver(tournament) && <Finishing view={view} quiet />}
      </div>
    </Disclosure>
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
      {round > 0 && [<Printouts view={view} round={round} />, <Corrections view={view} shown={round} />]}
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

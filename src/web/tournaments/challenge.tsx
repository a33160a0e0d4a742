import { earlier, error, formatDay, RESULTS, type Result } from "../../chess/index.js";
import { type ChallengeStep, phaseOf, runChallenge, type TournamentView } from "../../office/index.js";
import type { Participant } from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import {
  Actions,
  Button,
  Card,
  DateText,
  Facts,
  Field,
  type Html,
  LinkButton,
  Name,
  Notice,
  PageHeader,
  page,
  useSite,
} from "../ui/index.js";
import { outcomeOf } from "./outcome.js";
import { PhaseBadge, PlayerName, Refusals, Score, StepForm } from "./parts.js";
import { eventOf, pathOf, runnerOf, type Sent } from "./request.js";
import { ResultButtons, Sides } from "./results.js";

function resultOf({ tournament }: TournamentView): Result {
  return tournament.rounds[0]?.boards[0]?.result ?? "*";
}

function GameCard({ view }: { view: TournamentView }): Html {
  const { words } = useSite();
  const { players, initialColour, details, witness } = view.tournament;
  const [white, black] = initialColour === "white" ? players : players.toReversed();
  const side = (player: Participant): Html => (
    <>
      <PlayerName player={player} />
      <small>{player.rating}</small>
    </>
  );
  return (
    <Card class="duel">
      <Sides white={side(white!)} black={side(black!)} />
      {resultOf(view) !== "*" && (
        <p class="final-score">
          <Score result={resultOf(view)} />
        </p>
      )}
      <Facts
        items={[
          [words.column("date"), <DateText day={details.start} />],
          [words.text("running.challenge.challenger"), <Name name={players[0]!.name} />],
          [words.column("time_control"), details.timeControl && <bdi dir="ltr">{details.timeControl.text}</bdi>],
          [words.text("running.challenge.witness"), witness && <Name name={witness} />],
        ]}
      />
    </Card>
  );
}

function Steps({ view }: { view: TournamentView }): Html {
  const { words, today } = useSite();
  const { tournament, may, outcome } = view;
  const result = resultOf(view);
  const isOpen = tournament.state === "open";
  const action = pathOf(view, "/run");
  const lone = (step: string, label: string): Html => (
    <StepForm do={step} action={action} inline>
      <Button kind="secondary" small>
        {label}
      </Button>
    </StepForm>
  );
  return (
    <>
      {isOpen && result !== "*" && !may.confirm && (
        <Notice tone="warn">{words.text("running.challenge.awaits")}</Notice>
      )}
      {isOpen && result !== "*" && may.confirm && (
        <Card title={words.text("running.challenge.confirm-title")} class="screen-only">
          <p class="muted">{words.text("running.challenge.confirm-lead")}</p>
          <StepForm do="confirm" action={action}>
            <Button>{words.text("running.challenge.confirm")}</Button>
          </StepForm>
        </Card>
      )}
      {isOpen && may.run && (
        <Card title={words.text("running.result")} class="screen-only">
          <StepForm do="result" action={action}>
            {/* A form's first button is the one that Enter presses, and that must not be a result. */}
            <button type="submit" disabled hidden />
            <Field
              name="date"
              type="date"
              label={words.text("running.challenge.played")}
              value={formatDay(earlier(tournament.details.start, today))}
              required
            />
            <ResultButtons current={result} sends={(each) => each} />
          </StepForm>
        </Card>
      )}
      <Actions>
        {isOpen && may.run && outcome === null && lone("cancel", words.text("running.challenge.cancel"))}
        {tournament.state === "finished" && may.reopen && lone("reopen", words.text("running.reopen"))}
        {result !== "*" && (
          <LinkButton href={pathOf(view, "/trf")} rel="nofollow" small>
            {words.text("running.download")}
          </LinkButton>
        )}
      </Actions>
    </>
  );
}

export async function showChallenge(c: WebContext, refused?: Sent): Promise<Response> {
  const { words } = c.var;
  const view = await eventOf(c, "challenge");
  const title = view.tournament.details.name;
  return page(
    c,
    { title, narrow: true, status: refused ? 422 : 200 },
    <>
      <PageHeader
        title={words.text("running.challenge.title", { id: String(view.id) })}
        eyebrow={
          <a class="screen-only" href="/challenges">
            {words.text("running.challenges")}
          </a>
        }
      >
        <PhaseBadge phase={phaseOf(view.tournament)} system="challenge" />
      </PageHeader>
      <Refusals refused={refused} />
      <GameCard view={view} />
      {await outcomeOf(c, view)}
      <Steps view={view} />
    </>,
  );
}

export async function takeChallengeStep(c: WebContext, sent: Sent): Promise<string> {
  const view = await eventOf(c, "challenge");
  const { may, id } = view;
  if (!may.run && !may.confirm) throw new Failure(403, error("running.not-your-challenge"));
  const name = sent.choice("do", ["result", "confirm", "cancel", "reopen"]);
  if (name === "confirm") await c.var.jobs.run("confirmAndFile", runnerOf(c), id);
  else {
    const step: ChallengeStep =
      name === "result"
        ? { do: name, result: sent.choice("result", RESULTS), date: sent.day("date"), was: resultOf(view) }
        : { do: name };
    await runChallenge(c.var.office, runnerOf(c), id, { ...step, anyway: sent.flag("anyway") });
  }
  return pathOf(view);
}

// What the arbiter does next: pair a round, make the fixtures, or finish.
import { type Day, formatDay } from "../../chess/index.js";
import { defaultEnd, nextRoundDate, type TournamentView } from "../../office/index.js";
import { asPaired, isFixedAhead, isOver, obstaclesToPairing } from "../../tournaments/index.js";
import { Button, Card, dateText, Field, type Html, LinkButton, useSite, useWords } from "../ui/index.js";
import { StepForm } from "./parts.js";
import { pathOf } from "./request.js";
import { Scheduling } from "./teams/desk.js";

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

export function Finishing({ view, quiet }: { view: TournamentView; quiet?: boolean }): Html {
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

export function NextCard({ view }: { view: TournamentView }): Html | null {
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

// What a team event adds to the arbiter's page for the rounds.
import { formatDay } from "../../../chess/index.js";
import { type FixtureView, isHeldUp, type TournamentView } from "../../../office/index.js";
import { usualGap } from "../../../tournaments/index.js";
import { Button, Card, Field, FieldRow, type Html, useSite, useWords } from "../../ui/index.js";
import { StepForm } from "../parts.js";
import { type Division, Fixtures } from "./parts.js";

export function Unsettled({
  view,
  title,
}: {
  view: Division & { fixtures: readonly FixtureView[] };
  title?: string;
}): Html | null {
  const { words, today } = useSite();
  const fixtures = view.fixtures.filter((fixture) => isHeldUp(fixture, today));
  if (fixtures.length === 0) return null;
  const label = [title, words.text("match.unsettled")].filter(Boolean).join(" · ");
  return (
    <Card title={label} class="pairings fixtures unsettled">
      <Fixtures view={view} label={label} fixtures={fixtures} dated />
    </Card>
  );
}

export function Scheduling({ view: { tournament } }: { view: TournamentView }): Html {
  const words = useWords();
  return (
    <StepForm do="schedule">
      <p class="muted">{words.text("team.schedule-lead")}</p>
      <FieldRow>
        <Field
          name="date"
          id="first-date"
          type="date"
          label={words.text("running.day-of-round", { round: 1 })}
          value={formatDay(tournament.details.start)}
          required
        />
        <Field
          name="every"
          type="number"
          min={0}
          max={366}
          label={words.text("team.every")}
          value={usualGap(tournament)}
          required
        />
      </FieldRow>
      <Button>{words.text("team.schedule")}</Button>
    </StepForm>
  );
}

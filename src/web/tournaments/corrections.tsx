// What the arbiter can put right about the rounds.
import { formatDayOrNull } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import { isFixedAhead, isOver } from "../../tournaments/index.js";
import { Actions, Button, Check, Disclosure, Field, Hidden, type Html, LinkButton, useWords } from "../ui/index.js";
import { Finishing } from "./next-step.js";
import { StepForm } from "./parts.js";
import { pathOf } from "./request.js";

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

export function Corrections({ view, shown }: { view: TournamentView; shown: number }): Html {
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

// The last step before round 1: pairing numbers by lot, for players or teams.
import type { Step, TournamentView } from "../../office/index.js";
import { sidesOf } from "../../tournaments/index.js";
import { Actions, Button, Disclosure, Field, FieldRow, type Html, LinkButton, Name, useWords } from "../ui/index.js";
import { StepForm } from "./parts.js";
import { pathOf, type Sent } from "./request.js";

function Numbering({ view: { tournament } }: { view: TournamentView }): Html {
  const words = useWords();
  const players = sidesOf(tournament);
  return (
    <Disclosure summary={words.text("running.lots.title")}>
      <StepForm do="number">
        <p class="hint">{words.text("running.lots.lead")}</p>
        <FieldRow>
          {players.map(({ key, name }, index) => (
            <Field
              name={`place-${key}`}
              label={<Name name={name} />}
              type="number"
              min={1}
              max={players.length}
              value={index + 1}
              required
            />
          ))}
        </FieldRow>
        <Button kind="secondary">{words.text("running.lots.save")}</Button>
      </StepForm>
    </Disclosure>
  );
}

/** The foot of the page of entries, once there is a field to pair. */
export function ReadyToPair({ view }: { view: TournamentView }): Html | null {
  const words = useWords();
  const { state, rounds, teams } = view.tournament;
  if (state !== "open" || rounds.length > 0 || sidesOf(view.tournament).length < 2) return null;
  return (
    <>
      <Numbering view={view} />
      <Actions>
        <LinkButton href={pathOf(view, "/run")} kind="primary">
          {teams ? words.text("team.to-fixtures") : words.text("running.to-pairing")}
        </LinkButton>
      </Actions>
    </>
  );
}

/** Two players with one number leave a place empty, and that order is refused. */
export function numberingOf(sent: Sent): Step {
  const places = new Map(
    sent.entries.flatMap(([name, place]) =>
      name.startsWith("place-") ? [[Number(place), Number(name.slice(6))]] : [],
    ),
  );
  return { do: "number", order: [...places].sort(([a], [b]) => a - b).map(([, key]) => key) };
}

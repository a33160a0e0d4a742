// An arbiter's lists: who is kept apart, who is accelerated, and points given by hand.
import type { Child } from "hono/jsx";
import type { Span } from "../../../chess/index.js";
import type { Step, TournamentView } from "../../../office/index.js";
import {
  keysOfNumbers,
  MOST_ROUNDS,
  type PlayerKey,
  parsePoints,
  parseRounds,
  ranksByPoints,
  sideOf,
  sidesOf,
  type Tournament,
  type VirtualPoints,
} from "../../../tournaments/index.js";
import { Button, Card, type Choice, Field, FieldRow, type Html, isolated, Select, useWords } from "../../ui/index.js";
import { StepForm } from "../parts.js";
import type { Sent } from "../request.js";

const MOST_NAMED = 6;

/** The forms name people by pairing number, and items by their place in a list. */
export function listsBasis(tournament: Tournament): unknown {
  const { keptApart, acceleration, adjustments, rounds } = tournament;
  return [sidesOf(tournament).map(({ key }) => key), keptApart, acceleration, adjustments, rounds.length];
}

function virtualOf({ acceleration }: Tournament): readonly VirtualPoints[] {
  return typeof acceleration === "object" ? acceleration : [];
}

interface ListProps {
  /** Of the step that adds to it. */
  readonly kind: "apart" | "accelerate" | "adjust";
  readonly items: readonly string[];
  /** Left out once the list is fixed. */
  readonly fields?: Child;
}

function ListCard({ kind, items, fields }: ListProps): Html {
  const words = useWords();
  return (
    <Card title={words.text(`opens.list.${kind}`)}>
      <p class="muted">{words.text(`opens.list.${kind}-lead`)}</p>
      {items.map((item, index) => (
        <div class="ruling">
          <span>{item}</span>
          {fields && (
            <StepForm do={`un${kind}`} inline>
              <Button kind="secondary" small name="index" value={index}>
                {words.text("opens.list.remove")}
              </Button>
            </StepForm>
          )}
        </div>
      ))}
      {fields && (
        <StepForm do={kind}>
          <FieldRow>{fields}</FieldRow>
          <Button kind="secondary">{words.text("opens.list.add")}</Button>
        </StepForm>
      )}
    </Card>
  );
}

export function RulingCards({ view: { tournament }, sent }: { view: TournamentView; sent: Sent | undefined }): Html {
  const words = useWords();
  const { format, rounds, keptApart = [], adjustments = [], acceleration, teams, players } = tournament;
  const isSwiss = format.system === "swiss";
  const virtual = virtualOf(tournament);
  const field = (kind: string, name: string, required = true): Html => (
    <Field
      name={`${kind}-${name}`}
      label={words.text(`opens.field.${name}`)}
      value={sent?.text(`${kind}-${name}`)}
      dir={name === "note" ? "auto" : "ltr"}
      maxlength={120}
      required={required}
    />
  );
  const who = (keys: readonly PlayerKey[]): string => {
    const names = keys.slice(0, MOST_NAMED).map((key) => isolated(sideOf(tournament, key).name));
    return [...names, ...(keys.length > MOST_NAMED ? [`… (${keys.length})`] : [])].join(" · ");
  };
  const when = ([first, last]: Span): string =>
    words.text("opens.list.rounds", {
      first,
      last,
      span: last >= MOST_ROUNDS && first === 1 ? "all" : first === last ? "one" : "some",
    });
  const signed = (points: number): string => isolated(points > 0 ? `+${points}` : `−${-points}`);
  const choices = players
    .map(({ key, name }): Choice => [String(key), name])
    .sort(([, a], [, b]) => a.localeCompare(b, words.language));
  return (
    <>
      {isSwiss && (
        <ListCard
          kind="apart"
          items={keptApart.map(({ keys, rounds }) => `${who(keys)}: ${when(rounds)}`)}
          fields={[field("apart", "numbers"), field("apart", "rounds", false)]}
        />
      )}
      {isSwiss && acceleration !== "baku" && (rounds.length === 0 || virtual.length > 0) && (
        <ListCard
          kind="accelerate"
          items={virtual.map(({ keys, rounds, points }) => `${who(keys)}: ${signed(points)}, ${when(rounds)}`)}
          fields={rounds.length === 0 && ["numbers", "rounds", "points"].map((name) => field("accelerate", name))}
        />
      )}
      {!teams && ranksByPoints(tournament) && rounds.length > 0 && (
        <ListCard
          kind="adjust"
          items={adjustments.map(({ key, points, note }) => `${who([key])}: ${signed(points)} ${isolated(note)}`)}
          fields={[
            <Select
              name="adjust-key"
              label={words.column("name")}
              options={[["", ""], ...choices]}
              value={sent?.text("adjust-key")}
              required
            />,
            field("adjust", "points"),
            field("adjust", "note", false),
          ]}
        />
      )}
    </>
  );
}

export function listStepOf(tournament: Tournament, sent: Sent): Step {
  const step = sent.choice("do", ["apart", "unapart", "accelerate", "unaccelerate", "adjust", "unadjust"]);
  const { keptApart = [], rounds } = tournament;
  const virtual = virtualOf(tournament);
  const points = parsePoints(sent.text(`${step}-points`));
  const listed = () => ({
    keys: keysOfNumbers(tournament, sent.text(`${step}-numbers`)),
    rounds: parseRounds(sent.text(`${step}-rounds`)),
  });
  switch (step) {
    case "apart":
      return { do: "settings", settings: { keptApart: [...keptApart, listed()] } };
    case "unapart":
      return { do: "settings", settings: { keptApart: keptApart.toSpliced(sent.number("index"), 1) } };
    case "accelerate":
      return { do: "settings", settings: { acceleration: [...virtual, { ...listed(), points }] } };
    case "unaccelerate":
      return { do: "settings", settings: { acceleration: virtual.toSpliced(sent.number("index"), 1) } };
    case "adjust":
      return {
        do: step,
        adjustment: {
          key: sent.number("adjust-key"),
          round: rounds.length || null,
          points,
          note: sent.text("adjust-note"),
        },
      };
    case "unadjust":
      return { do: step, index: sent.number("index") };
  }
}

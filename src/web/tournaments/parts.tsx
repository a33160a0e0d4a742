import type { Child } from "hono/jsx";
import { hasErrors, type Result, type System } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import type { Phase, PublicMember } from "../../office/index.js";
import type { Participant } from "../../tournaments/index.js";
import {
  Actions,
  Badge,
  Button,
  type Choice,
  type Column,
  Field,
  Form,
  Hidden,
  type Html,
  LinkButton,
  Notice,
  OWN_FIELDS,
  type Parent,
  PlayerLink,
  ProblemList,
  QueryForm,
  Table,
  type Tone,
  useSite,
  useWords,
} from "../ui/index.js";
import type { Sent } from "./request.js";

const PHASE_TONES: Readonly<Record<Phase, Tone>> = {
  announced: "info",
  playing: "warn",
  finished: "good",
  cancelled: "neutral",
};

export function PhaseBadge({ phase, system }: { phase: Phase; system: System }): Html {
  return <Badge tone={PHASE_TONES[phase]}>{useWords().text(`running.phase.${phase}`, { system })}</Badge>;
}

export const SIDES: Readonly<Record<Result, readonly [white: string, black: string]>> = {
  "1-0": ["1", "0"],
  "1/2-1/2": ["½", "½"],
  "0-1": ["0", "1"],
  "+/-": ["+", "−"],
  "-/+": ["−", "+"],
  "-/-": ["−", "−"],
  "*": ["", ""],
  "1/2-0": ["½", "0"],
  "0-1/2": ["0", "½"],
  "0-0": ["0", "0"],
};

/** Each side's score is a box of its own, so that it stays beside its player in either direction of writing. */
export function Score({ result }: { result: Result }): Html {
  const [white, black] = SIDES[result];
  return (
    <span class="game-score">
      <span>{white}</span>
      <span>{result.includes("/-") || result === "-/+" ? ":" : "–"}</span>
      <span>{black}</span>
    </span>
  );
}

/** 2½ for 2.5. */
export function pointsText(points: number): string {
  return String(points)
    .replace(/^(-?)0\.5$/, "$1½")
    .replace(/\.5$/, "½")
    .replace("-", "−");
}

export function PlayerName({ player: { id, name, title } }: { player: Participant }): Html {
  return <PlayerLink id={id} name={name} title={title} />;
}

/** With no link, for a form or a printout. */
export function TitledName({ player: { name, title } }: { player: Pick<Participant, "name" | "title"> }): Html {
  return <PlayerLink id={null} name={name} title={title} />;
}

export function colourChoices(words: Words): Choice[] {
  return ["white", "black"].map((colour) => [colour, words.text(`pair.${colour}`)]);
}

/** A table's last column, of buttons. */
export function actionColumn<Row>(words: Words, cell: (row: Row) => Child): Column<Row> {
  return { heading: <span class="visually-hidden">{words.text("running.action")}</span>, class: "does", cell };
}

/** The script shows it; without one, the browser's own menu prints the same. */
export function PrintButton(): Html {
  return (
    <button type="button" class="button secondary small" data-print hidden>
      {useWords().text("running.print")}
    </button>
  );
}

/** One step's form. */
export function StepForm(props: Parent & { do: string; inline?: boolean; action?: string }): Html {
  return (
    <Form inline={props.inline} action={props.action}>
      <Hidden name="do" value={props.do} />
      {props.children}
    </Form>
  );
}

/** Why a form was turned down. Warnings alone can be overruled, by sending the same form again. */
export function Refusals({ refused }: { refused: Sent | undefined }): Html | null {
  if (!refused) return null;
  const { words, url } = useSite();
  const { problems, entries } = refused;
  if (hasErrors(problems)) return <ProblemList problems={problems} />;
  const overrules = problems.some(({ code }) => code === "running.looks-filed") ? "distinct" : "anyway";
  return (
    <div role="alert">
      <Notice tone="warn" title={words.text("running.confirm.title")}>
        <Form>
          <ul class="warnings">
            {problems.map((problem) => (
              <li>{words.say(problem)}</li>
            ))}
          </ul>
          {entries.map(([name, value]) => !OWN_FIELDS.includes(name) && <Hidden name={name} value={value} />)}
          <Actions>
            <Button kind="danger" name={overrules} value="yes">
              {words.text("running.confirm.yes")}
            </Button>
            <LinkButton href={url.search || "?"}>{words.text("running.confirm.no")}</LinkButton>
          </Actions>
        </Form>
      </Notice>
    </div>
  );
}

export function SearchForm({
  action,
  text,
  label,
  children,
}: Parent & { action: string; text: string; label: string }): Html {
  const words = useWords();
  return (
    <QueryForm action={action}>
      {children}
      <Field name="q" type="search" label={label} value={text} maxlength={100} autocomplete="off" dir="auto" required />
      <Button kind="secondary">{words.text("running.search")}</Button>
    </QueryForm>
  );
}

type Listed = PublicMember & { readonly rating?: number | null };

/** People of the register, each with what can be done about them. */
export function MemberTable<Row extends Listed>(props: {
  label: string;
  rows: readonly Row[];
  action(row: Row): Child;
}): Html {
  const words = useWords();
  if (props.rows.length === 0) return <p class="muted">{words.text("running.nobody-found")}</p>;
  const person = ({ id, name, title, club, member }: Row): Child => (
    <>
      <TitledName player={{ name, title }} />
      <small class="in-line">
        <bdi>{id}</bdi>
        {club && <bdi>{club}</bdi>}
        {!member && <span>{words.text("running.guest")}</span>}
      </small>
    </>
  );
  return (
    <Table<Row>
      label={props.label}
      rows={props.rows}
      columns={[
        { heading: words.column("name"), main: true, cell: person },
        "rating" in props.rows[0]! && { heading: words.column("rating"), numeric: true, cell: ({ rating }) => rating },
        actionColumn(words, props.action),
      ]}
    />
  );
}

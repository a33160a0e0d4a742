// What a match's captains and its controller can do about it.
import { formatDayOrNull } from "../../../chess/index.js";
import type { MatchFile, Step } from "../../../office/index.js";
import { SIDES, teamOf } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import {
  Button,
  Card,
  Check,
  type Choice,
  Disclosure,
  Field,
  type Html,
  isolated,
  Notice,
  Select,
  TextArea,
  useSite,
  useWords,
} from "../../ui/index.js";
import { StepForm } from "../parts.js";
import { runnerOf, type Sent } from "../request.js";
import { boardsOf, CardForm } from "./card-form.js";
import type { MatchAsked } from "./match.js";
import { hasResult, matchPath } from "./parts.js";

const FORFEITS = { "+/-": "homeForfeit", "-/+": "awayForfeit", "-/-": "neither" } as const;

interface Props extends MatchAsked {
  readonly file: MatchFile;
  readonly refused: Sent | undefined;
}

const actionOf = ({ view, fixture }: MatchAsked): string => matchPath(view, fixture, "/run");

function Remarks({ file: { card, findings, may } }: Props): Html {
  const words = useWords();
  return (
    <>
      {card?.objection && (
        <Notice tone="warn" title={words.text("match.disputed-lead")}>
          <bdi>{card.objection}</bdi>
        </Notice>
      )}
      {card?.state === "entered" && !may.answer && <Notice>{words.text("match.awaits")}</Notice>}
      {card && findings.length > 0 && (
        <Notice tone="warn" title={words.text("match.findings")}>
          <ul class="warnings">
            {findings.map((finding) => (
              <li>{words.say(finding)}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

function Answer(props: Props): Html {
  const words = useWords();
  const { file, refused } = props;
  const disputing = refused?.text("do") === "dispute";
  return (
    <Card title={file.may.rule ? words.text("match.ruling") : words.text("match.answer")} id="answer">
      <StepForm do="confirm" action={actionOf(props)}>
        <Button>{file.may.rule ? words.text("match.let-stand") : words.text("match.confirm")}</Button>
      </StepForm>
      {file.may.answer && !file.may.rule && file.card!.state === "entered" && (
        <Disclosure summary={words.text("match.is-wrong")} open={disputing}>
          <StepForm do="dispute" action={actionOf(props)}>
            <TextArea
              name="objection"
              label={words.text("match.objection")}
              value={refused?.text("objection")}
              rows={3}
              required
            />
            <Button kind="danger">{words.text("match.dispute")}</Button>
          </StepForm>
        </Disclosure>
      )}
    </Card>
  );
}

function NotPlayed(props: Props): Html {
  const words = useWords();
  const { view, fixture, file, refused } = props;
  const [home, away] = SIDES.map((side) => isolated(teamOf(view.tournament, fixture.match[side]).name)) as [
    string,
    string,
  ];
  const forfeits = Object.entries(FORFEITS).map(
    ([result, outcome]): Choice => [result, words.text("match.outcome", { outcome, home, away })],
  );
  const isOpenAt = (step: string): boolean => refused?.text("do") === step;
  return (
    <>
      {!hasResult(fixture) && !file.card && (
        <Disclosure summary={words.text("match.postpone")} open={isOpenAt("postpone")}>
          <StepForm do="postpone" action={actionOf(props)}>
            <Field
              name="date"
              id="new-date"
              type="date"
              label={words.text("match.new-date")}
              hint={words.text("match.new-date-hint")}
              value={isOpenAt("postpone") ? refused!.text("date") : (formatDayOrNull(fixture.match.date) ?? "")}
            />
            <Button kind="secondary">{words.text("match.postpone-save")}</Button>
          </StepForm>
        </Disclosure>
      )}
      <Disclosure summary={words.text("match.forfeit")} open={isOpenAt("forfeit")}>
        <StepForm do="forfeit" action={actionOf(props)}>
          <Select name="forfeit" label={words.text("running.result")} options={[["", ""], ...forfeits]} required />
          <Button kind="secondary">{words.text("match.forfeit-save")}</Button>
        </StepForm>
      </Disclosure>
      {file.may.rule && (hasResult(fixture) || file.card || fixture.match.boards.length > 0) && (
        <Disclosure summary={words.text("match.clear")}>
          <StepForm do="clear" action={actionOf(props)}>
            <Check name="sure" required label={words.text("match.clear-sure")} />
            <Button kind="danger">{words.text("match.clear-save")}</Button>
          </StepForm>
        </Disclosure>
      )}
    </>
  );
}

export function MatchSteps(props: Props): Html {
  const { words, today } = useSite();
  const { view, fixture, file, refused } = props;
  const { card, may } = file;
  const typed = refused?.text("do") === "card" ? refused : null;
  const counted = fixture.match.boards.length > 0 ? { date: fixture.date!, boards: fixture.match.boards } : null;
  const title = card || hasResult(fixture) ? words.text("match.correct") : words.text("match.enter");
  const isDue = !card && !hasResult(fixture) && (fixture.date ?? today) <= today;
  return (
    <div class="stack screen-only">
      <Remarks {...props} />
      {card && (may.answer || may.rule) && <Answer {...props} />}
      {may.enter && (
        <Card>
          <Disclosure summary={title} open={isDue || typed !== null}>
            <CardForm
              view={view}
              fixture={fixture}
              action={actionOf(props)}
              from={typed ?? card ?? counted}
              rules={may.rule}
            />
          </Disclosure>
          <NotPlayed {...props} />
        </Card>
      )}
    </div>
  );
}

function stepOf(sent: Sent, { view, fixture: { round, number } }: MatchAsked): Step {
  const step = sent.choice("do", ["card", "forfeit", "clear", "confirm", "dispute", "postpone"]);
  const terms = { round, number, anyway: sent.flag("anyway") };
  if (step === "confirm") return { do: step, ...terms };
  if (step === "dispute") return { do: step, objection: sent.text("objection"), ...terms };
  if (step === "postpone") return { do: step, date: sent.day("date") ?? null, ...terms };
  if (step === "forfeit") return { do: "card", forfeit: sent.choice("forfeit", ["+/-", "-/+", "-/-"]), ...terms };
  if (step === "clear") sent.requireTick("sure");
  const boards = step === "card" ? boardsOf(sent, view.tournament.teamPlay!.colours.length) : [];
  return { do: "card", date: sent.day("date"), boards, ...terms };
}

/** A match that comes to count is filed at once, which can take long. */
export async function takeMatchStep(c: WebContext, sent: Sent, asked: MatchAsked): Promise<string> {
  await c.var.jobs.run("runTournament", runnerOf(c), asked.view.id, stepOf(sent, asked));
  return matchPath(asked.view, asked.fixture);
}

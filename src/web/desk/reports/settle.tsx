import { CHECKS, CLAIMS, type OpenPoint, type Settlement } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Card, Disclosure, Fieldset, Form, type Html, Name, useWords } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  done,
  Filled,
  idOf,
  Radio,
  type Routes,
  type Sight,
  Submit,
  screen,
  Why,
} from "../kit/index.js";
import { DetailFields, detailsOf } from "./details.js";
import { answersOf, Doubt, EntrantLine } from "./entrants.js";
import { REPORTS_PATH, StrangerFields, strangersOf } from "./parts.js";

/** Anything open that is not about an entrant. */
function Question({ point }: { point: OpenPoint }): Html {
  const words = useWords();
  const name = point.kind === "duplicate" ? `duplicate-${point.report}` : `point-${point.kind}`;
  const option = (value: string, label: string): Html => (
    <Radio name={name} value={value} label={label} checked={value === ""} />
  );
  const isClaim = CLAIMS.some((claim) => claim === point.kind);
  return (
    <Fieldset legend={words.say(point.message)}>
      {isClaim && [
        option("confirm", words.text("staff.settle.confirm")),
        option("reject", words.text("staff.settle.reject")),
      ]}
      {point.kind === "duplicate" && [
        option("replace", words.text("staff.settle.replaces")),
        option("confirm", words.text("staff.settle.distinct")),
      ]}
      {!isClaim && point.kind !== "duplicate" && option("confirm", words.text("staff.settle.pass"))}
      {option("", words.text("staff.settle.later"))}
    </Fieldset>
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const { id, state, details, open, reported, entrants } = await jobs.run("getReportFile", idOf(c));
  const path = `${REPORTS_PATH}/${id}`;
  const points = open.filter((point) => point.kind === "entrant");
  const questions = open.filter(({ kind }) => kind !== "entrant");
  const strangers = points.filter(({ candidates }) => candidates.length === 0);
  const settled = [...entrants.entries()].filter(([, { is }]) => is !== "open");
  const needsDetails =
    state !== "held" || questions.some(({ kind }) => ["time-control", "federation", "no-witness"].includes(kind));
  return screen(
    c,
    {
      title: state === "held" ? words.text("staff.settle.title") : words.text("staff.settle.edit-title"),
      lead: words.text("staff.settle.lead"),
      back: [path, details.name],
      // Answers go by the entrants' numbers, which another version of the report may give to other people.
      form: form.isOutOfDate ? new Filled(undefined, form.problems) : form,
      narrow: true,
    },
    <Form>
      {questions.length > 0 && (
        <Card title={words.text("staff.settle.questions")} class="options">
          {questions.map((point) => (
            <Question point={point} />
          ))}
        </Card>
      )}
      {points.map((point) => point.candidates.length > 0 && <Doubt point={point} />)}
      {strangers.length > 0 && (
        <Card title={words.text("staff.settle.strangers")}>
          <StrangerFields />
          {strangers.map(({ entrant, reported }) => (
            <EntrantLine entrant={entrant} reported={reported} />
          ))}
        </Card>
      )}
      <Card>
        <Disclosure summary={words.text("staff.settle.details")} open={needsDetails}>
          <div class="stack">
            <DetailFields details={details} />
          </div>
        </Disclosure>
        {settled.length > 0 && (
          <Disclosure summary={words.text("staff.settle.settled", { count: settled.length })}>
            {settled.map(([entrant, { member }]) => (
              <EntrantLine entrant={entrant} reported={reported[entrant]!}>
                {member ? (
                  [<Name name={member.name} />, <bdi>{member.id}</bdi>]
                ) : (
                  <span>{words.text("entrant.guest")}</span>
                )}
              </EntrantLine>
            ))}
          </Disclosure>
        )}
        <Why required={state !== "held"} />
      </Card>
      <Submit cancel={path}>{words.text("staff.save")}</Submit>
    </Form>,
  );
}

function confirmationsOf(form: Filled, open: readonly OpenPoint[]): Settlement {
  const originals = open.flatMap((point) => (point.kind === "duplicate" ? point.report : []));
  const answerOn = (id: number): string => form.raw(`duplicate-${id}`);
  const confirm = [...CLAIMS, ...CHECKS].filter((kind) => form.raw(`point-${kind}`) === "confirm");
  return {
    confirm: originals.some((id) => answerOn(id) === "confirm") ? [...confirm, "duplicate"] : confirm,
    reject: CLAIMS.filter((kind) => form.raw(`point-${kind}`) === "reject"),
    replaces: originals.find((id) => answerOn(id) === "replace"),
  };
}

async function settle(c: WebContext, form: Filled): Promise<Response> {
  const { jobs } = c.var;
  const { id, open, reported, details } = await jobs.run("getReportFile", idOf(c));
  const { receipt } = await jobs.run("settleReport", actorOf(c, form), id, {
    ...confirmationsOf(form, open),
    ...strangersOf(form),
    answers: answersOf(form, reported),
    details: detailsOf(form, details),
  });
  const path = `${REPORTS_PATH}/${receipt.id}`;
  if (receipt.state === "held") return done(c, `${path}/settle`, "staff.done.partly-settled");
  return done(c, path, "staff.done.settled");
}

/** Nobody changes a version of a report that they haven't seen. */
export const REPORT_AS_SEEN: Sight = {
  basis: async (c) => (await c.var.jobs.run("getReportFile", idOf(c))).versions.length,
};

export function addSettle(routes: Routes): void {
  addForm(routes, `${REPORTS_PATH}/:id/settle`, ["officer"], show, settle, REPORT_AS_SEEN);
}

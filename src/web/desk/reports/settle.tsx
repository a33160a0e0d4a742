import { CHECKS, CLAIMS, type OpenPoint, rulebookOf, type Settlement } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import type { ReportPage } from "../../jobs/events.js";
import { readPage } from "../../public/parameters.js";
import {
  Card,
  Disclosure,
  FieldRow,
  Fieldset,
  Form,
  type Html,
  Pagination,
  PlayerLink,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  DateInput,
  done,
  Filled,
  Link,
  More,
  Radio,
  type Routes,
  Submit,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import { DetailFields, detailsOf } from "./details.js";
import { answersOf, Doubt, EntrantLine } from "./entrants.js";
import { ENTRANTS_A_PAGE, ownReport, REPORT_AS_SEEN } from "./own.js";
import { Changes, Differences, REPORTS_PATH, StrangerFields, strangersOf } from "./parts.js";

/** Anything open that is not about an entrant. */
function Question({ point, path }: { point: OpenPoint; path: string }): Html {
  const words = useWords();
  const name = point.kind === "duplicate" ? `duplicate-${point.report}` : `point-${point.kind}`;
  const option = (value: string, label: string): Html => (
    <Radio name={name} value={value} label={label} checked={value === ""} />
  );
  if (point.kind === "future") {
    return (
      <p>
        {words.say(point.message)}{" "}
        {point.game !== undefined && (
          <Link to={`${path}/games/${point.game + 1}`}>{words.text("staff.game.title")}</Link>
        )}
      </p>
    );
  }
  const isClaim = CLAIMS.some((claim) => claim === point.kind);
  return (
    <Fieldset legend={words.say(point.message)}>
      {isClaim && [
        option("confirm", words.text("staff.settle.confirm")),
        option("reject", words.text("staff.settle.reject")),
      ]}
      {point.kind === "duplicate" && [
        <Differences {...point} />,
        option("replace", words.text("staff.settle.replaces")),
        option("part", words.text("staff.settle.part")),
        option("confirm", words.text("staff.settle.distinct")),
      ]}
      {point.kind === "correction" && option("confirm", words.text("staff.settle.apply"))}
      {!isClaim &&
        !["duplicate", "correction"].includes(point.kind) &&
        option("confirm", words.text("staff.settle.pass"))}
      {option("", words.text("staff.settle.later"))}
    </Fieldset>
  );
}

/** Only a regulation that rates ended events needs to be told. */
function canBeMarked({ var: { office, pools } }: WebContext, { is, state, lists }: ReportPage): boolean {
  const fed = pools.filter(({ name }) => lists.some(({ pool }) => pool === name));
  return (state === "accepted" || is === "event") && fed.some((pool) => rulebookOf(office, pool).ratesEndedEvents);
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const report = await ownReport(c);
  const { id, state, details, open, entrants, roundDates } = report;
  const path = `${REPORTS_PATH}/${id}`;
  const points = open.filter((point) => point.kind === "entrant");
  const questions = open.filter(({ kind }) => kind !== "entrant");
  const strangers = points.filter(({ candidates }) => candidates.length === 0);
  const settled = entrants.items.filter(({ is }) => is !== "open");
  const needsDetails =
    state !== "held" ||
    questions.some(({ kind }) => ["time-control", "federation", "no-witness", "future", "undated"].includes(kind));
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
      <Changes report={report} />
      {questions.length > 0 && (
        <Card title={words.text("staff.settle.questions")} class="options">
          {questions.map((point) => (
            <Question point={point} path={path} />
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
      <More count={report.moreOpen} />
      <Card>
        <Disclosure summary={words.text("staff.settle.details")} open={needsDetails}>
          <div class="stack">
            <DetailFields details={details} />
            {canBeMarked(c, report) && (
              <Tick
                name="as-it-goes"
                label={words.text("staff.as-it-goes")}
                hint={words.text("staff.as-it-goes.hint")}
                checked={report.asItGoes !== null}
              />
            )}
          </div>
        </Disclosure>
        {roundDates.length > 0 && (
          <Disclosure
            summary={words.text("staff.round-dates")}
            open={questions.some(({ kind }) => kind === "undated" || kind === "future")}
          >
            <FieldRow>
              {roundDates.map(([round, day]) => (
                <DateInput name={`round-${round}`} label={`${words.column("round")} ${round}`} day={day} />
              ))}
            </FieldRow>
          </Disclosure>
        )}
        {settled.length > 0 && (
          <Disclosure summary={words.text("staff.settle.settled", { count: settled.length })}>
            {settled.map(({ entrant, reported, member }) => (
              <EntrantLine entrant={entrant} reported={reported}>
                {member ? (
                  [<PlayerLink id={null} name={member.name} title={member.title} />, <bdi>{member.id}</bdi>]
                ) : (
                  <span>{words.text("entrant.guest")}</span>
                )}
              </EntrantLine>
            ))}
            <Pagination page={readPage(c).page} total={entrants.total} size={ENTRANTS_A_PAGE} />
          </Disclosure>
        )}
        <Why required={state !== "held"} />
      </Card>
      <Submit cancel={path}>{words.text("staff.save")}</Submit>
    </Form>,
  );
}

function confirmationsOf(form: Filled, { open, replaces: corrected, partOf }: ReportPage): Settlement {
  const originals = open.flatMap((point) => (point.kind === "duplicate" ? point.report : []));
  const answerOn = (id: number): string => form.raw(`duplicate-${id}`);
  const replaces = corrected ?? originals.find((id) => answerOn(id) === "replace");
  const joined = originals.filter((id) => id !== replaces && ["part", "replace"].includes(answerOn(id)));
  const confirm = [...CLAIMS, ...CHECKS].filter((kind) => form.raw(`point-${kind}`) === "confirm");
  return {
    confirm: originals.some((id) => answerOn(id) === "confirm") ? [...confirm, "duplicate"] : confirm,
    reject: CLAIMS.filter((kind) => form.raw(`point-${kind}`) === "reject"),
    // What has been said of it before still holds, so that an event which is named now joins that one.
    replaces: replaces === corrected && joined.length === 0 ? undefined : replaces,
    partOf: partOf === undefined || joined.length === 0 ? joined : [partOf, ...joined],
  };
}

async function settle(c: WebContext, form: Filled): Promise<Response> {
  const { jobs } = c.var;
  const report = await ownReport(c);
  const { id, open, entrants, details, roundDates } = report;
  const isMarked = form.flag("as-it-goes");
  const { receipt } = await jobs.run("settleReport", actorOf(c, form), id, {
    ...confirmationsOf(form, report),
    ...strangersOf(form),
    answers: answersOf(form, [
      ...open.filter((point) => point.kind === "entrant"),
      ...entrants.items.filter(({ is }) => is !== "open"),
    ]),
    details: detailsOf(form, details),
    roundDates: roundDates.flatMap(([round, old]) => {
      const day = form.day(`round-${round}`);
      return day === undefined || day === old ? [] : [[round, day] as const];
    }),
    asItGoes: canBeMarked(c, report) && isMarked !== (report.asItGoes !== null) ? isMarked : undefined,
  });
  const path = `${REPORTS_PATH}/${receipt.id}`;
  if (receipt.state === "held") return done(c, `${path}/settle`, "staff.done.partly-settled");
  return done(c, path, "staff.done.settled");
}

export function addSettle(routes: Routes): void {
  addForm(routes, `${REPORTS_PATH}/:id/settle`, ["officer"], show, settle, REPORT_AS_SEEN);
}

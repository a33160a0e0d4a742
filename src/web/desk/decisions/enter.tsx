import { withArticle } from "../../../messages/explanation.js";
import { getEvent, listEvents } from "../../../office/index.js";
import type { DecisionKind } from "../../../rating/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { type Choice, dateText, FieldRow, Notice } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  Choose,
  countUpload,
  DateInput,
  done,
  Encoding,
  encodingOf,
  FileInput,
  type Filled,
  formScreen,
  Input,
  PlayerInput,
  Problems,
  type Routes,
  screen,
} from "../kit/index.js";
import { DECISIONS_PATH, kindsOf } from "./listing.js";

const EVENTS_OFFERED = 500;

function chosenKind(c: WebContext): [string, DecisionKind] {
  const found = kindsOf(c).find(([kind]) => kind === c.req.query("kind"));
  if (!found) throw new Failure(404);
  return found;
}

/** The latest events, and any older one that `?report=` names. */
async function eventsOffered(c: WebContext): Promise<Choice[]> {
  const { words, office } = c.var;
  const { reports } = await listEvents(office, { pool: poolOf(c).name, order: "latest", limit: EVENTS_OFFERED });
  const events = new Map(
    reports
      .filter(({ state }) => state === "accepted" || state === "held")
      .map(({ id, event, end }) => [String(id), `${event} (${dateText(end, words)})`]),
  );
  const asked = c.req.query("report");
  if (asked && !events.has(asked)) events.set(asked, (await getEvent(office, Number(asked))).details.name);
  return [...events];
}

/** The form asks for just what the rulebook says that this kind names. */
async function showEnter(c: WebContext, form: Filled): Promise<Response> {
  const { words, today } = c.var;
  const [kind, { about, article, names, value }] = chosenKind(c);
  const events = await eventsOffered(c);
  const valueField = { name: "value", label: words.column("value"), required: value?.parse("") === undefined };
  return formScreen(
    c,
    {
      title: words.text("staff.decisions.enter.title", { kind }),
      lead: withArticle(about, article, words),
      back: [DECISIONS_PATH, words.text("staff.decisions")],
      form,
      submit: words.text("staff.decisions.submit"),
    },
    <>
      {names !== "event" && <PlayerInput value={c.req.query("player")} required={names !== "player-or-event"} />}
      {names !== "player-by-date" && (
        <Choose
          name="report"
          value={c.req.query("report")}
          label={words.column("event")}
          options={[["", words.text("staff.none")], ...events]}
          required={names === "event" || names === "player-and-event"}
        />
      )}
      <FieldRow>
        {value?.choices && <Choose {...valueField} options={value.choices.map((choice) => [choice, choice])} />}
        {value && !value.choices && <Input {...valueField} hint={words.say(value.expects)} />}
        <DateInput name="date" label={words.column("date")} day={today} required />
      </FieldRow>
      <Input name="note" label={words.column("note")} hint={words.text("staff.why.hint")} />
    </>,
  );
}

async function enter(c: WebContext, form: Filled): Promise<Response> {
  const [player = null, value = null, note = null, report] = ["player", "value", "note", "report"].map((name) =>
    form.optional(name),
  );
  const { standing } = await c.var.jobs.run("enterDecision", actorOf(c), {
    kind: chosenKind(c)[0],
    pool: poolOf(c).name,
    date: form.requiredDay("date"),
    report: report === undefined ? undefined : Number(report),
    player,
    value,
    note,
  });
  return done(c, DECISIONS_PATH, standing === "published" ? "staff.done.decision-reaches-back" : "staff.done.decision");
}

function showImport(c: WebContext, form: Filled): Response {
  const { words } = c.var;
  return formScreen(
    c,
    {
      title: words.text("staff.decisions.import"),
      lead: words.text("staff.decisions.import.lead"),
      back: [DECISIONS_PATH, words.text("staff.decisions")],
      form,
      pooled: true,
      submit: words.text("staff.import"),
      upload: true,
    },
    <>
      <FileInput hint={words.text("staff.decisions.import.hint")} />
      <Encoding />
    </>,
  );
}

async function importFile(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const file = await form.file("file");
  await countUpload(c);
  const { counts, warnings } = await jobs.run("importDecisionFile", actorOf(c), file, poolOf(c).name, encodingOf(form));
  return screen(
    c,
    {
      title: words.text("staff.decisions.imported"),
      back: [DECISIONS_PATH, words.text("staff.decisions")],
      narrow: true,
    },
    <>
      <Notice tone="good">{words.text("staff.decisions.imported.counts", counts)}</Notice>
      <Problems problems={warnings} />
    </>,
  );
}

export function addDecisionForms(routes: Routes): void {
  addForm(routes, `${DECISIONS_PATH}/enter`, ["officer"], showEnter, enter);
  addForm(routes, `${DECISIONS_PATH}/import`, ["officer"], showImport, importFile);
}

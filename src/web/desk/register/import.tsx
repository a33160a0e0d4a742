// An import is shown first, and is done only if it still does what was shown.

import { error, Refusal } from "../../../chess/index.js";
import type { Upload } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import type { ImportView } from "../../jobs/desk-register.js";
import {
  Actions,
  Button,
  Card,
  Disclosure,
  Fieldset,
  Form,
  type Html,
  isolated,
  Name,
  Notice,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  asksEncoding,
  countUpload,
  Encoding,
  encodingOf,
  type Filled,
  Go,
  isAboutForm,
  More,
  Problems,
  Radio,
  type Routes,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import { ReportFileField, reportFilesOf } from "../reports/kept-files.js";
import { ChangeTable, Dating, datingOf, IMPORT_PATH, IMPORTS_PATH, REGISTER_PATH } from "./parts.js";

const ANSWER = "row:";

function run(
  c: WebContext,
  form: Filled,
  file: Upload,
  intent: { dryRun: true } | { effect: string },
): Promise<ImportView> {
  const answers = [...(form.data ?? [])].filter(([name]) => name.startsWith(ANSWER));
  const answered = (answer: string): string[] =>
    answers.flatMap(([name, value]) => (value === answer ? name.slice(ANSWER.length) : []));
  return c.var.jobs.run("importRegisterFile", actorOf(c, form), file, {
    ...datingOf(form),
    pool: c.var.pool?.name,
    encoding: encodingOf(form),
    findIds: form.flag("find-ids"),
    clearBlanks: form.flag("clear-blanks"),
    samePerson: answered("same"),
    leaveOut: answered("leave-out"),
    ...intent,
  });
}

function Doubts({ view: { doubts, counts } }: { view: ImportView }): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.import.doubts")}>
      <div class="stack">
        <p>{words.text("staff.import.doubts.about")}</p>
        {doubts.map(({ id, member, row }) => (
          <Fieldset
            legend={words.text("staff.import.doubt", {
              id: isolated(id),
              member: isolated(member),
              row: isolated(row),
            })}
          >
            <Radio name={ANSWER + id} value="leave-out" label={words.text("staff.import.leave-out")} />
            <Radio name={ANSWER + id} value="same" label={words.text("staff.import.same")} />
          </Fieldset>
        ))}
        <More count={counts.doubts - doubts.length} />
      </div>
    </Card>
  );
}

function Changes({ view: { counts, added, changed, warnings } }: { view: ImportView }): Html {
  const words = useWords();
  return (
    <>
      <Problems problems={warnings} />
      {changed.length > 0 && <ChangeTable members={changed} />}
      <More count={counts.changed - changed.length} />
      {added.length > 0 && (
        <Disclosure summary={words.text("staff.import.added", { count: counts.added })}>
          <Table
            label={words.text("staff.import.added", { count: counts.added })}
            rows={added}
            columns={[
              { heading: words.column("id"), cell: ({ id }) => <bdi>{id}</bdi> },
              { heading: words.column("name"), main: true, cell: ({ name, id }) => <Name name={name || id} /> },
            ]}
          />
          <More count={counts.added - added.length} />
        </Disclosure>
      )}
    </>
  );
}

function draw(c: WebContext, form: Filled, files: readonly Upload[], view?: ImportView): Response {
  const { words } = c.var;
  const isReady = view !== undefined && view.counts.open === 0;
  const isEncodingAsked = asksEncoding([...form.problems, ...(view?.warnings ?? [])]);
  const buttons = (
    <Actions>
      {isReady && (
        <Button name="effect" value={view.effect}>
          {words.text("staff.import")}
        </Button>
      )}
      <Button kind={isReady ? "secondary" : "primary"}>
        {words.text(view ? "staff.import.preview-again" : "staff.import.preview")}
      </Button>
      <Go to={REGISTER_PATH}>{words.text("staff.cancel")}</Go>
    </Actions>
  );
  return screen(
    c,
    {
      title: words.text("staff.register.import"),
      lead: !view && words.text("staff.register.import.lead"),
      back: [REGISTER_PATH, words.text("staff.register")],
      form,
      pooled: true,
      narrow: true,
    },
    <Form upload>
      {view && (
        <>
          <Notice tone={isReady ? "info" : "warn"} title={words.text("staff.import.not-yet")}>
            {words.text("staff.import.would", view.counts)}
          </Notice>
          {view.doubts.length > 0 && <Doubts view={view} />}
          {isEncodingAsked && (
            <Card>
              <Problems problems={view.warnings.filter((problem) => asksEncoding([problem]))} />
              <Encoding />
            </Card>
          )}
          {buttons}
          <Changes view={{ ...view, warnings: view.warnings.filter((problem) => !asksEncoding([problem])) }} />
        </>
      )}
      <Card>
        <div class="stack">
          <ReportFileField files={files} label={words.column("file")} hint={words.text("staff.register.import.hint")} />
          {isEncodingAsked && !view && <Encoding />}
          <Dating />
          <Disclosure
            summary={words.text("staff.more-options")}
            open={form.flag("clear-blanks") || form.flag("find-ids")}
          >
            <div class="stack">
              <Tick
                name="clear-blanks"
                label={words.text("staff.import.clear-blanks")}
                hint={words.text("staff.import.clear-blanks.hint")}
              />
              <Tick
                name="find-ids"
                label={words.text("staff.register.find-ids")}
                hint={words.text("staff.register.find-ids.hint")}
              />
              {!isEncodingAsked && <Encoding />}
              <Why />
            </div>
          </Disclosure>
          {buttons}
        </div>
      </Card>
    </Form>,
  );
}

/** With a file, it shows what importing that would do. */
async function show(c: WebContext, form: Filled): Promise<Response> {
  const files = (await reportFilesOf(form)).slice(0, 1);
  if (!files[0]) return draw(c, form, files);
  try {
    await countUpload(c);
    return draw(c, form, files, await run(c, form, files[0], { dryRun: true }));
  } catch (cause) {
    if (!isAboutForm(c, cause)) throw cause;
    return draw(c, form.with(cause.problems), files);
  }
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const [file] = await reportFilesOf(form);
  if (!file) throw new Refusal(error("staff.needs-file"));
  if (!form.flag("effect")) return show(c, form);
  await countUpload(c);
  const view = await run(c, form, file, { effect: form.text("effect") });
  const { counts } = view;
  return screen(
    c,
    { title: words.text("staff.register.imported"), back: [REGISTER_PATH, words.text("staff.register")] },
    <>
      <Notice tone="good">
        {words.text("staff.register.imported.counts", counts)}{" "}
        {counts.released > 0 && words.text("staff.register.imported.released", counts)}
      </Notice>
      <Actions>
        <Go to="/desk" kind="primary">
          {words.text("staff.to-desk")}
        </Go>
        <Go to={`${IMPORTS_PATH}/${view.id}/undo`}>{words.text("staff.import.undo")}</Go>
      </Actions>
      <Changes view={view} />
    </>,
  );
}

export function addImport(routes: Routes): void {
  addForm(routes, IMPORT_PATH, ["officer"], show, act);
}

import { isoDay } from "../../../chess/index.js";
import { listImports } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { Card, DateText, Empty, Form, type Html, Name, Notice, Table, useWords } from "../../ui/index.js";
import { actorOf, addForm, done, type Filled, Go, idOf, More, type Routes, Submit, screen, Why } from "../kit/index.js";
import { ChangeTable, IMPORTS_PATH, REGISTER_PATH } from "./parts.js";

async function showImports(c: WebContext, form?: Filled): Promise<Response> {
  const { words, office } = c.var;
  const [title, imports] = [words.text("staff.imports"), await listImports(office)];
  return screen(
    c,
    { title, back: [REGISTER_PATH, words.text("staff.register")], form },
    imports.length === 0 ? (
      <Empty title={words.text("office.unknown-import")} />
    ) : (
      <Table
        label={title}
        rows={imports}
        stacked
        columns={[
          { heading: words.column("what"), main: true, cell: ({ action }) => words.say(action) },
          { heading: words.column("when"), cell: ({ at }) => <DateText day={isoDay(at.slice(0, 10))} /> },
          { heading: words.column("who"), cell: ({ actor }) => <Name name={actor} /> },
          {
            heading: words.column("state"),
            cell: ({ id, undone }) =>
              undone ? (
                words.text("staff.import.undone")
              ) : (
                <Go to={`${IMPORTS_PATH}/${id}/undo`} small>
                  {words.text("staff.import.undo")}
                </Go>
              ),
          },
        ]}
      />
    ),
  );
}

function Members({
  title,
  some,
  count,
}: {
  title: string;
  some: readonly { id: string; name: string }[];
  count: number;
}): Html | null {
  const words = useWords();
  if (count === 0) return null;
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={some}
        columns={[
          { heading: words.column("id"), cell: ({ id }) => <bdi>{id}</bdi> },
          { heading: words.column("name"), main: true, cell: ({ name, id }) => <Name name={name || id} /> },
        ]}
      />
      <More count={count - some.length} />
    </Card>
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs, office } = c.var;
  if ((await listImports(office)).find(({ id }) => id === idOf(c))?.undone) return showImports(c, form);
  const { action, counts, restored, removed, kept } = await jobs.run("undoImport", actorOf(c), idOf(c), {
    dryRun: true,
  });
  return screen(
    c,
    {
      title: words.text("staff.import.undo"),
      lead: words.say(action),
      back: [IMPORTS_PATH, words.text("staff.imports")],
      form,
    },
    <>
      <Notice>{words.text("desk.undo-would", counts)}</Notice>
      <Card>
        <Form>
          <Why />
          <Submit cancel={IMPORTS_PATH} kind="danger">
            {words.text("staff.import.undo")}
          </Submit>
        </Form>
      </Card>
      <Members title={words.text("desk.undo-kept")} some={kept} count={counts.kept} />
      {restored.length > 0 && <ChangeTable members={restored} />}
      <More count={counts.restored - restored.length} />
      <Members title={words.text("desk.undo-removed")} some={removed} count={counts.removed} />
    </>,
  );
}

async function undo(c: WebContext, form: Filled): Promise<Response> {
  await c.var.jobs.run("undoImport", actorOf(c, form), idOf(c), {});
  return done(c, IMPORTS_PATH, "staff.done.import-undone");
}

export function addUndo(routes: Routes): void {
  routes.get(IMPORTS_PATH, allow("officer"), (c) => showImports(c));
  addForm(routes, `${IMPORTS_PATH}/:id/undo`, ["officer"], show, undo, { basis: (c) => c.var.office.version() });
}

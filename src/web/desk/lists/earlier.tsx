import { formatDay, type Problem } from "../../../chess/index.js";
import { type ListImport, listPastLists, paged } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import {
  Button,
  Card,
  DateText,
  Disclosure,
  dateText,
  Empty,
  Field,
  FieldRow,
  Form,
  type Html,
  Notice,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  countUpload,
  DateInput,
  done,
  Encoding,
  encodingOf,
  type Filled,
  Go,
  Link,
  Problems,
  type Routes,
  screen,
  Why,
} from "../kit/index.js";
import { requireFiles } from "../reports/kept-files.js";
import { EARLIER_PATH, LISTS_PATH } from "./lists.js";

function Outcome({ lists, problems }: { lists: ListImport["lists"]; problems: readonly Problem[] }): Html {
  const words = useWords();
  const changed = lists.filter(({ outcome }) => outcome !== "unchanged");
  const rows = changed.reduce((sum, list) => sum + list.rows, 0);
  return (
    <div role="status">
      <Notice tone="good">{words.text("list.imported", { count: changed.length, rows })}</Notice>
      <Problems problems={problems} />
    </div>
  );
}

function Upload(): Html {
  const words = useWords();
  return (
    <Card>
      <Form upload>
        <Field
          name="file"
          type="file"
          label={words.column("file")}
          hint={words.text("staff.earlier.hint")}
          multiple
          required
        />
        <FieldRow>
          <DateInput name="on" label={words.text("staff.list-of")} hint={words.text("staff.earlier.on.hint")} />
          <Encoding />
        </FieldRow>
        <Button name="intent" value="import">
          {words.text("staff.earlier.import")}
        </Button>
      </Form>
    </Card>
  );
}

function Removal(): Html {
  const words = useWords();
  return (
    <Disclosure summary={words.text("staff.earlier.remove")}>
      <Form>
        <DateInput name="list" label={words.text("staff.list-of")} required />
        <Why required />
        <Button name="intent" value="remove" kind="danger">
          {words.text("staff.earlier.remove")}
        </Button>
      </Form>
    </Disclosure>
  );
}

async function show(c: WebContext, form: Filled, outcome?: ListImport): Promise<Response> {
  const { words, office } = c.var;
  const { name, opening } = poolOf(c);
  const title = words.text("staff.earlier");
  const heading = { title, back: [LISTS_PATH, words.text("staff.lists")] as const, form, narrow: true, pooled: true };
  if (opening === null) return screen(c, heading, <Empty title={words.text("office.no-opening", { pool: name })} />);
  const lists = (await listPastLists(office, name)).filter(({ origin }) => origin === "imported").reverse();
  const page = pageNumber(c.req.query("page"));
  const lead = words.text("staff.earlier.lead", { opening: dateText(opening, words) });
  const actions = outcome && (
    <Go to="/desk" kind="primary">
      {words.text("staff.desk")}
    </Go>
  );
  return screen(
    c,
    { ...heading, lead, actions },
    <>
      {outcome && <Outcome lists={outcome.lists} problems={outcome.warnings} />}
      <Upload />
      {lists.length > 0 && <Removal />}
      {lists.length > 0 && (
        <Table
          label={title}
          rows={paged(lists, { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }).items}
          columns={[
            {
              heading: words.column("list"),
              cell: ({ list }) => (
                <Link to="/list" query={{ on: formatDay(list) }}>
                  <DateText day={list} />
                </Link>
              ),
            },
          ]}
        />
      )}
      <Pagination page={page} total={lists.length} />
    </>,
  );
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  const { jobs } = c.var;
  const pool = poolOf(c).name;
  if (form.choice("intent", ["import", "remove"]) === "remove") {
    await jobs.run("removeEarlierList", actorOf(c, form), pool, form.requiredDay("list"));
    return done(c, EARLIER_PATH, "staff.done.list-removed");
  }
  const [files, request] = [await form.files("file"), { pool, on: form.day("on") }];
  requireFiles(files);
  await countUpload(c);
  return show(c, form, await jobs.run("importListFiles", actorOf(c), files, encodingOf(form), request));
}

export function addEarlierLists(routes: Routes): void {
  addForm(routes, EARLIER_PATH, ["officer"], show, act);
}

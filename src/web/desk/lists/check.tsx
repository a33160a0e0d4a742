import { formatDay } from "../../../chess/index.js";
import type { ListCheck } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { dateText, FieldRow, type Html, Notice, PlayerLink, Table, useSite } from "../../ui/index.js";
import {
  addForm,
  countUpload,
  DateInput,
  Encoding,
  encodingOf,
  FileInput,
  type Filled,
  formScreen,
  Go,
  More,
  type Routes,
} from "../kit/index.js";
import { CHECK_PATH, LISTS_PATH, PUBLISH_PATH } from "./lists.js";

const MOST_SHOWN = 1000;

function Outcome({ check: { list, agreeing, discrepancies } }: { check: ListCheck }): Html {
  const { words, pool } = useSite();
  const values = { list: dateText(list, words), agreeing, differing: discrepancies.length };
  return (
    <>
      <Notice tone={discrepancies.length > 0 ? "warn" : "good"}>{words.text("staff.compare.outcome", values)}</Notice>
      {discrepancies.length === 0 && list > (pool!.lastList ?? pool!.opening ?? 0) && (
        <p>
          <Go to={PUBLISH_PATH} query={{ through: formatDay(list) }} kind="primary">
            {words.text("staff.publish")}
          </Go>
        </p>
      )}
      {discrepancies.length > 0 && (
        <Table
          label={words.column("differs")}
          rows={discrepancies.slice(0, MOST_SHOWN)}
          columns={[
            {
              heading: words.column("name"),
              main: true,
              cell: ({ kind, id, name }) => (
                <>
                  <PlayerLink id={kind === "unknown" ? null : id} name={name || (id ?? "")} />
                  <small>{words.text(`discrepancy.${kind}`)}</small>
                </>
              ),
            },
            { heading: words.column("ours"), numeric: true, cell: ({ ours }) => ours },
            { heading: words.column("theirs"), numeric: true, cell: ({ theirs }) => theirs },
            { heading: words.column("line"), numeric: true, wide: true, cell: ({ line }) => line },
          ]}
        />
      )}
      <More count={discrepancies.length - MOST_SHOWN} />
    </>
  );
}

function show(c: WebContext, form: Filled, check?: ListCheck): Response {
  const { words } = c.var;
  return formScreen(
    c,
    {
      title: words.text("staff.compare"),
      lead: words.text("staff.compare.lead"),
      back: [LISTS_PATH, words.text("staff.lists")],
      form,
      pooled: true,
      submit: words.text("staff.compare.submit"),
      upload: true,
      above: check && <Outcome check={check} />,
    },
    <>
      <FileInput hint={words.text("staff.compare.hint")} />
      <FieldRow>
        <DateInput name="on" label={words.text("staff.list-of")} hint={words.text("staff.compare.on.hint")} />
        <Encoding />
      </FieldRow>
    </>,
  );
}

export function addCheck(routes: Routes): void {
  addForm(routes, CHECK_PATH, ["officer"], show, async (c, form) => {
    const [file, query] = [await form.file("file"), { pool: poolOf(c).name, on: form.day("on") }];
    await countUpload(c);
    return show(c, form, await c.var.jobs.run("checkListFile", file, encodingOf(form), query));
  });
}

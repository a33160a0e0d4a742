import { formatDay } from "../../../chess/index.js";
import type { ListRow } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { TABLE_FORMATS } from "../../jobs/desk-lists.js";
import {
  Button,
  Change,
  Disclosure,
  dateText,
  Empty,
  Field,
  type Html,
  Notice,
  PAGE_SIZE,
  Pagination,
  PlayerLink,
  pageNumber,
  QueryForm,
  Select,
  Table,
  useWords,
} from "../../ui/index.js";
import { attachment, dayOfText, Go, Problems, type Routes, screen } from "../kit/index.js";
import { LISTS_PATH, PREVIEW_PATH, PUBLISH_PATH } from "./lists.js";

function Rows({ rows }: { rows: readonly ListRow[] }): Html {
  const words = useWords();
  if (rows.length === 0) return <Empty title={words.text("staff.preview.none")} />;
  return (
    <Table
      label={words.text("staff.preview")}
      rows={rows}
      columns={[
        {
          heading: words.column("name"),
          main: true,
          cell: ({ id, name, title }) => <PlayerLink id={id} name={name} title={title} />,
        },
        { heading: words.column("status"), wide: true, cell: ({ status }) => words.text(`status.${status}`) },
        rows.some(({ category }) => category) && {
          heading: words.column("category"),
          wide: true,
          cell: ({ category }) => category,
        },
        { heading: words.column("games"), numeric: true, cell: ({ games }) => games },
        { heading: words.column("previous"), numeric: true, wide: true, cell: ({ previous }) => previous },
        { heading: words.column("rating"), numeric: true, class: "strong", cell: ({ rating }) => rating },
        { heading: words.column("change"), numeric: true, cell: ({ change }) => <Change value={change} /> },
      ]}
    />
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, jobs } = c.var;
  const { name: pool, lastList } = poolOf(c);
  const query = { pool, on: dayOfText(c.req.query("on")) };
  const format = TABLE_FORMATS.find((known) => known === c.req.query("format"));
  if (format) {
    const { name, bytes } = await jobs.run("downloadPreview", query, format);
    return attachment(c, name, bytes);
  }
  const [page, who] = [pageNumber(c.req.query("page")), c.req.query("who")];
  const window = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, moversOnly: who === "movers" };
  const { list, rows, total, warnings } = await jobs.run("previewPage", query, window);
  const on = formatDay(list);
  const actions = (
    <>
      {(lastList === null || list > lastList) && (
        <Go to={PUBLISH_PATH} query={{ through: on }} kind="primary">
          {words.text("staff.publish")}
        </Go>
      )}
      {TABLE_FORMATS.map((format) => (
        <Go to={PREVIEW_PATH} query={{ on, format }}>
          {format.toUpperCase()}
        </Go>
      ))}
    </>
  );
  return screen(
    c,
    {
      title: words.text("staff.preview.title", { list: dateText(list, words) }),
      back: [LISTS_PATH, words.text("staff.lists")],
      actions,
      pooled: true,
    },
    <>
      <Notice tone="warn" title={words.text("staff.preview.unofficial")}>
        {words.text("staff.preview.about")}
      </Notice>
      <QueryForm action={PREVIEW_PATH}>
        <Field name="on" type="date" label={words.text("staff.list-of")} value={on} />
        <Select
          name="who"
          label={words.column("players")}
          value={who}
          options={[
            ["", words.text("web.list.everyone")],
            ["movers", words.text("staff.preview.movers")],
          ]}
        />
        <Button kind="secondary">{words.text("staff.show")}</Button>
      </QueryForm>
      {warnings.length > 0 && (
        <Disclosure summary={words.text("staff.warnings", { count: warnings.length })} open={warnings.length <= 3}>
          <Problems problems={warnings} />
        </Disclosure>
      )}
      <Rows rows={rows} />
      <Pagination page={page} total={total} />
    </>,
  );
}

export function addPreview(routes: Routes): void {
  routes.get(PREVIEW_PATH, allow("officer"), show);
}

import type { Move, RevisedList } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import {
  Card,
  Change,
  Disclosure,
  dateText,
  Empty,
  Form,
  type Html,
  hrefHere,
  Notice,
  PlayerLink,
  Table,
  useSite,
} from "../../ui/index.js";
import { actorOf, addForm, done, type Filled, Input, type Routes, Submit, screen, Why } from "../kit/index.js";
import { LogTable } from "../log.js";
import { LISTS_PATH, REVISE_PATH } from "./lists.js";

const MOVES_SHOWN = 25;

function Moves({ revised: { list, edition, moves } }: { revised: RevisedList }): Html {
  const site = useSite();
  const { words } = site;
  const title = words.text("staff.revise.edition", { list: dateText(list, words), edition });
  const shown = site.url.searchParams.get("all") === String(list) ? moves : moves.slice(0, MOVES_SHOWN);
  const who = ({ id, name, why }: Move): Html => (
    <>
      <PlayerLink id={id} name={name} />
      <small>{why.map((reason) => words.say(reason)).join("; ")}</small>
    </>
  );
  const change = ({ before, after }: Move): Html => (
    <Change value={before?.rating == null || after?.rating == null ? null : after.rating - before.rating} />
  );
  const count = words.text("staff.revise.moves", { count: moves.length });
  return (
    <Card
      title={title}
      aside={
        shown.length < moves.length ? (
          <a href={hrefHere(site, { all: list })}>{words.text("staff.revise.all", { count: moves.length })}</a>
        ) : (
          <span class="muted">{count}</span>
        )
      }
    >
      <Table
        label={title}
        rows={shown}
        columns={[
          { heading: words.column("name"), main: true, cell: who },
          { heading: words.column("before"), numeric: true, cell: ({ before }) => before?.rating },
          { heading: words.column("after"), numeric: true, class: "strong", cell: ({ after }) => after?.rating },
          { heading: words.column("change"), numeric: true, cell: change },
        ]}
      />
    </Card>
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const { lists, cause, since } = await jobs.run("previewRevision", { pool: poolOf(c).name });
  const heading = {
    title: words.text("staff.revise"),
    back: [LISTS_PATH, words.text("staff.lists")],
    form,
    narrow: true,
    pooled: true,
  } as const;
  if (lists.length === 0) {
    return screen(
      c,
      heading,
      <Empty title={words.text("staff.revise.none")}>{words.text("staff.revise.none.hint")}</Empty>,
    );
  }
  return screen(
    c,
    { ...heading, lead: words.text("staff.revise.lead") },
    <>
      {lists.map((revised) => (
        <Moves revised={revised} />
      ))}
      <Disclosure summary={words.text("staff.revise.since")}>
        <LogTable entries={since} />
      </Disclosure>
      <Card title={words.text("staff.revise.publish")}>
        <Notice title={words.text("staff.irreversible")}>{words.text("staff.revise.about")}</Notice>
        <Form>
          <Input
            name="cause"
            label={words.text("staff.revise.cause")}
            hint={words.text("staff.revise.cause.hint", { cause: cause.map((what) => words.say(what)).join(" ") })}
          />
          <Why required />
          <Submit cancel={LISTS_PATH}>{words.text("staff.revise.publish")}</Submit>
        </Form>
      </Card>
    </>,
  );
}

async function revise(c: WebContext, form: Filled): Promise<Response> {
  await c.var.jobs.run("reviseLists", actorOf(c, form), { pool: poolOf(c).name, cause: form.optional("cause") });
  return done(c, LISTS_PATH, "staff.done.revised");
}

export function addRevise(routes: Routes): void {
  addForm(routes, REVISE_PATH, ["officer"], show, revise, { basis: (c) => c.var.office.version() });
}

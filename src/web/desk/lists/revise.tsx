import { formatDay } from "../../../chess/index.js";
import type { AppealTouched, Move } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import type { RevisionPage } from "../../jobs/desk-editions.js";
import {
  Button,
  Card,
  Change,
  Disclosure,
  dateText,
  Empty,
  Field,
  Fieldset,
  Form,
  type Html,
  isolated,
  nameText,
  PAGE_SIZE,
  Pagination,
  PlayerLink,
  pageNumber,
  QueryForm,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  dayOfText,
  done,
  type Filled,
  Input,
  Radio,
  type Routes,
  Submit,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import { LogTable } from "../log.js";
import { LISTS_PATH, REVISE_PATH } from "./lists.js";

/** Past this many lists, the form opens on carrying the correction forward. */
const MOST_REPRINTED = 12;
const MOST_QUOTED = 160;

function Moves({ page: { shown, moves, count } }: { page: RevisionPage }): Html {
  const words = useWords();
  const title = words.text("web.list.title", { date: dateText(shown, words) });
  const who = ({ id, name, title: held, why }: Move): Html => (
    <>
      <PlayerLink id={id} name={name} title={held} />
      <small>{words.sayAll(why)}</small>
    </>
  );
  const change = ({ before, after }: Move): Html => (
    <Change value={before?.rating == null || after?.rating == null ? null : after.rating - before.rating} />
  );
  const aside = <span class="muted">{words.text("staff.revise.moves", { count: moves.total })}</span>;
  return (
    <Card title={title} aside={aside} id="moves">
      {count > 1 && (
        <QueryForm action={`${REVISE_PATH}#moves`}>
          <Field name="on" type="date" label={words.text("staff.revise.other-list")} value={formatDay(shown)} />
          <Button kind="secondary">{words.text("staff.show")}</Button>
        </QueryForm>
      )}
      <Table
        label={title}
        rows={moves.items}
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

function Appeals({ appeals }: { appeals: readonly AppealTouched[] }): Html | null {
  const words = useWords();
  if (appeals.length === 0) return null;
  return (
    <Fieldset legend={words.text("staff.revise.appeals")}>
      {appeals.map(({ id, playerName, claim, before, after, corrects }) => (
        <Tick
          name="appeal"
          value={String(id)}
          checked={corrects}
          label={words.text("staff.revise.appeal", {
            id: String(id),
            name: isolated(nameText(playerName, words)),
            before: String(before?.rating ?? "–"),
            after: String(after?.rating ?? "–"),
          })}
          hint={claim.slice(0, MOST_QUOTED)}
        />
      ))}
    </Fieldset>
  );
}

function Decision({ page: { count, first, cause, appeals, moves } }: { page: RevisionPage }): Html {
  const words = useWords();
  const isLong = count > MOST_REPRINTED || cause.some(({ code }) => code === "cause.rulebook");
  return (
    <Card class="options">
      <p>
        {words.text("staff.lists.to-revise", { count, list: dateText(first, words) })}{" "}
        <a href="#moves">
          {words.text("staff.revise.see")} ({moves.total})
        </a>
      </p>
      <Form>
        <Fieldset legend={words.text("staff.revise.way")}>
          <Radio
            name="way"
            value="editions"
            checked={!isLong}
            label={words.text("staff.revise.way.editions", { count })}
            hint={words.text("staff.revise.about")}
          />
          <Radio
            name="way"
            value="forward"
            checked={isLong}
            label={words.text("staff.revise.way.forward")}
            hint={words.text("staff.revise.way.forward.hint")}
          />
        </Fieldset>
        <Appeals appeals={appeals} />
        <Input
          name="cause"
          label={words.text("staff.revise.cause")}
          hint={words.text("staff.revise.cause.hint", { cause: words.sayAll(cause, " ") })}
        />
        <Why required />
        <p class="muted">{words.text("staff.irreversible")}</p>
        <Submit cancel={LISTS_PATH}>{words.text("staff.revise.publish")}</Submit>
      </Form>
    </Card>
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const number = pageNumber(c.req.query("page"));
  const slice = { offset: (number - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const page = await jobs.run("revisionPage", poolOf(c).name, dayOfText(c.req.query("on")), slice);
  const back = [LISTS_PATH, words.text("staff.lists")] as const;
  const heading = { title: words.text("staff.revise"), back, form, narrow: true, pooled: true };
  if (!page) {
    const none = <Empty title={words.text("staff.revise.none")}>{words.text("staff.revise.none.hint")}</Empty>;
    return screen(c, heading, none);
  }
  return screen(
    c,
    { ...heading, lead: words.text("staff.revise.lead") },
    <>
      <Decision page={page} />
      <Moves page={page} />
      <Pagination page={number} total={page.moves.total} anchor="moves" />
      <Disclosure summary={words.text("staff.revise.since")}>
        <LogTable entries={page.since} />
      </Disclosure>
    </>,
  );
}

async function revise(c: WebContext, form: Filled): Promise<Response> {
  const forward = form.optionalChoice("way", ["editions", "forward"]) === "forward";
  const appeals = form.all("appeal").map(Number);
  const request = { pool: poolOf(c).name, cause: form.optional("cause"), forward, appeals };
  await c.var.jobs.run("revise", actorOf(c, form), request);
  return done(c, LISTS_PATH, forward ? "staff.done.carried" : "staff.done.revised");
}

export function addRevise(routes: Routes): void {
  addForm(routes, REVISE_PATH, ["officer"], show, revise, { basis: (c) => c.var.office.version() });
}

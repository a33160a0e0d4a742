import { formatDay } from "../../../chess/index.js";
import { type Edition, listEditions, type PoolDesk } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import {
  Badge,
  Card,
  DateText,
  dateText,
  Empty,
  type Html,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  Table,
  useSite,
  useWords,
} from "../../ui/index.js";
import { Go, Link, type Routes, screen } from "../kit/index.js";

export const LISTS_PATH = "/desk/lists";
export const PREVIEW_PATH = `${LISTS_PATH}/preview`;
export const PUBLISH_PATH = `${LISTS_PATH}/publish`;
export const REVISE_PATH = `${LISTS_PATH}/revise`;
export const RETRACT_PATH = `${LISTS_PATH}/retract`;
export const EARLIER_PATH = `${LISTS_PATH}/earlier`;
export const OPENING_PATH = `${LISTS_PATH}/opening`;
export const CHECK_PATH = `${LISTS_PATH}/check`;

export async function surveyOf(c: WebContext): Promise<PoolDesk> {
  const { name } = poolOf(c);
  return (await c.var.jobs.run("getDesk")).pools.find(({ pool }) => pool === name)!;
}

/** What a pool's lists call for, in the order in which it has to be done. */
export function ListTasks({ survey: { pool, toRevise, toPublish, next } }: { survey: PoolDesk }): Html {
  const { words } = useSite();
  const [stale, due] = [toRevise[0], toPublish.at(-1)];
  return (
    <ul class="tasks">
      {stale !== undefined && (
        <li>
          <p>{words.text("staff.lists.to-revise", { count: toRevise.length, list: dateText(stale, words) })}</p>
          <Go to={REVISE_PATH} query={{ pool }} kind="primary" small>
            {words.text("staff.revise.preview")}
          </Go>
        </li>
      )}
      {due !== undefined && (
        <li>
          <p>{words.text("staff.lists.to-publish", { count: toPublish.length, list: dateText(due, words) })}</p>
          <Go to={PUBLISH_PATH} query={{ pool }} kind={stale === undefined ? "primary" : "secondary"} small>
            {words.text("staff.publish")}
          </Go>
        </li>
      )}
      {next && (
        <li>
          <p>
            {words.text("staff.lists.next", { list: dateText(next.list, words), closes: dateText(next.closes, words) })}
          </p>
          <Go to={PREVIEW_PATH} query={{ pool, on: formatDay(next.list) }} small>
            {words.text("staff.preview")}
          </Go>
        </li>
      )}
      {stale === undefined && due === undefined && !next && <li>{words.text("staff.lists.nothing-due")}</li>}
    </ul>
  );
}

export function EditionTable({ editions }: { editions: readonly Edition[] }): Html {
  const words = useWords();
  return (
    <Table
      label={words.text("staff.editions")}
      rows={editions}
      stacked
      columns={[
        {
          heading: words.column("list"),
          cell: ({ list, number }) => (
            <Link to="/list" query={{ on: formatDay(list), edition: number }}>
              <DateText day={list} />
            </Link>
          ),
        },
        {
          heading: words.column("edition"),
          cell: ({ number, retracted }) => (
            <>
              {number} {retracted && <Badge tone="warn">{words.text("web.history.retracted")}</Badge>}
            </>
          ),
        },
        { heading: words.column("published"), cell: ({ published }) => <DateText day={published} /> },
        {
          heading: words.column("appeals_until"),
          cell: ({ appealsUntil }) => appealsUntil !== null && <DateText day={appealsUntil} />,
        },
        { heading: words.column("cause"), cell: ({ cause }) => words.sayAll(cause, " ") },
      ]}
    />
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const survey = await surveyOf(c);
  const due = survey.toPublish.at(-1);
  const editions = (await listEditions(office, survey.pool)).reverse();
  const page = pageNumber(c.req.query("page"));
  const actions = (
    <>
      <Go to={PREVIEW_PATH} query={{ on: due === undefined ? null : formatDay(due) }}>
        {words.text("staff.preview")}
      </Go>
      <Go to={PUBLISH_PATH}>{words.text("staff.publish")}</Go>
      <Go to={CHECK_PATH}>{words.text("staff.compare")}</Go>
      {survey.lastList === null && <Go to={OPENING_PATH}>{words.text("staff.pool.opening")}</Go>}
      {poolOf(c).opening !== null && <Go to={EARLIER_PATH}>{words.text("staff.earlier")}</Go>}
      {survey.lastList !== null && <Go to={RETRACT_PATH}>{words.text("staff.retract")}</Go>}
    </>
  );
  return screen(
    c,
    { title: words.text("staff.lists"), actions, pooled: true },
    <>
      <Card>
        <ListTasks survey={survey} />
      </Card>
      {editions.length > 0 ? (
        <EditionTable editions={editions.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      ) : (
        <Empty title={words.text("staff.editions.none")} />
      )}
      <Pagination page={page} total={editions.length} />
    </>,
  );
}

export function addLists(routes: Routes): void {
  routes.get(LISTS_PATH, allow("officer"), show);
}

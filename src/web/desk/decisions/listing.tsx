import { withArticle } from "../../../messages/explanation.js";
import { type DecisionView, listDecisions, revokeDecision, rulebookOf } from "../../../office/index.js";
import type { DecisionKind } from "../../../rating/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import {
  Card,
  DateText,
  Empty,
  type Html,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  done,
  type Filled,
  formScreen,
  Go,
  idOf,
  Link,
  type Routes,
  screen,
  Why,
} from "../kit/index.js";
import { MemberLink } from "../register/parts.js";
import { REPORTS_PATH, State } from "../reports/parts.js";

export const DECISIONS_PATH = "/desk/decisions";

export function kindsOf(c: WebContext): [string, DecisionKind][] {
  return Object.entries(rulebookOf(c.var.office, poolOf(c)).decisions ?? {});
}

function DecisionTable({ decisions, revocable }: { decisions: readonly DecisionView[]; revocable?: boolean }): Html {
  const words = useWords();
  const what = ({ kind, value, note }: DecisionView): Html => (
    <>
      <code>{kind}</code> {value && <bdi>{value}</bdi>}
      {note && (
        <small>
          <bdi>{note}</bdi>
        </small>
      )}
    </>
  );
  const revoke = ({ id, revoked }: DecisionView): Html =>
    revoked ? (
      <State state="revoked" />
    ) : (
      <Go to={`${DECISIONS_PATH}/${id}/revoke`} small>
        {words.text("staff.revoke")}
      </Go>
    );
  return (
    <Table
      label={words.text("staff.decisions.entered")}
      rows={decisions}
      stacked
      columns={[
        { heading: words.column("kind"), cell: what },
        {
          heading: words.text("staff.player"),
          cell: ({ player, playerName, playerTitle }) =>
            player !== null && <MemberLink member={{ id: player, name: playerName!, title: playerTitle }} />,
        },
        {
          heading: words.column("event"),
          cell: ({ report, event }) => report !== null && <Link to={`${REPORTS_PATH}/${report}`}>{event}</Link>,
        },
        { heading: words.column("date"), cell: ({ date }) => <DateText day={date} /> },
        {
          heading: words.column("list"),
          cell: ({ list, lapsed }) => (lapsed ? words.text("desk.event-withdrawn") : <DateText day={list} />),
        },
        revocable === true && {
          heading: <span class="visually-hidden">{words.text("staff.action")}</span>,
          cell: revoke,
        },
      ]}
    />
  );
}

async function showAll(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const player = c.req.query("player") || undefined;
  const decisions = (await listDecisions(office, { pool: poolOf(c).name, player })).reverse();
  const page = pageNumber(c.req.query("page"));
  const kinds = kindsOf(c);
  return screen(
    c,
    {
      title: words.text("staff.decisions"),
      lead: player && words.text("staff.only-player", { player }),
      pooled: true,
      actions: kinds.length > 0 && <Go to={`${DECISIONS_PATH}/import`}>{words.text("staff.import")}</Go>,
    },
    <>
      <Card title={words.text("staff.decisions.enter")}>
        {kinds.length === 0 && <p>{words.text("staff.decisions.no-kinds")}</p>}
        <ul class="tasks">
          {kinds.map(([kind, { about, article }]) => (
            <li>
              <div>
                <h3>
                  <code>{kind}</code>
                </h3>
                <p>{withArticle(about, article, words)}</p>
              </div>
              <Go to={`${DECISIONS_PATH}/enter`} query={{ kind, player, report: c.req.query("report") }} small>
                {words.text("staff.decisions.enter-one")}
                <span class="visually-hidden"> {kind}</span>
              </Go>
            </li>
          ))}
        </ul>
      </Card>
      {decisions.length > 0 ? (
        <DecisionTable decisions={decisions.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} revocable />
      ) : (
        <Empty title={words.text("staff.decisions.none")} />
      )}
      <Pagination page={page} total={decisions.length} />
    </>,
  );
}

async function showRevoke(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const decision = (await listDecisions(office, { pool: poolOf(c).name })).find(({ id }) => id === idOf(c));
  if (!decision) throw new Failure(404);
  return formScreen(
    c,
    {
      title: words.text("staff.decisions.revoke"),
      back: [DECISIONS_PATH, words.text("staff.decisions")],
      form,
      submit: words.text("staff.revoke"),
      kind: "danger",
      above: <DecisionTable decisions={[decision]} />,
    },
    <Why required />,
  );
}

export function addDecisions(routes: Routes): void {
  routes.get(DECISIONS_PATH, allow("officer"), showAll);
  addForm(routes, `${DECISIONS_PATH}/:id/revoke`, ["officer"], showRevoke, async (c, form) => {
    await revokeDecision(c.var.office, actorOf(c, form), idOf(c));
    return done(c, DECISIONS_PATH, "staff.done.revoked");
  });
}

import { getMovingIn, type PoolDesk, type Receipt } from "../../office/index.js";
import type { WebContext } from "../env.js";
import { allow, SIGNED_IN } from "../guard.js";
import { showOwnHome } from "../members/home.js";
import { ownMembersCard } from "../members/parts.js";
import { Badge, Card, dateText, Empty, type Html, isolated, useWords } from "../ui/index.js";
import { AppealTable } from "./appeals/listing.js";
import { RequestTable } from "./appeals/requests.js";
import { atDesk, Go, Link, More, type Routes, screen } from "./kit/index.js";
import { ListTasks } from "./lists/lists.js";
import { FirstPool, MovingInSteps } from "./moving-in.js";
import { UPLOAD_PATH } from "./reports/intake.js";
import { Duty, REPORTS_PATH } from "./reports/parts.js";
import { Tasks, tasksOf } from "./waiting.js";

const MOST_SHOWN = 30;

function Count({ of: { length } }: { of: readonly unknown[] }): Html {
  return <Badge tone="warn">{length}</Badge>;
}

function Held({ receipt: { id, event, open, lists } }: { receipt: Receipt }): Html {
  const words = useWords();
  const entrants = open.filter(({ kind }) => kind === "entrant").length;
  return (
    <li>
      <div>
        <h3>
          <Link to={`${REPORTS_PATH}/${id}`}>{event}</Link>
        </h3>
        <p class="muted">
          {lists[0] && words.text("staff.home.due-on", { list: dateText(lists[0].list, words) })}{" "}
          {entrants > 0 && words.text("staff.home.entrants", { count: entrants })}{" "}
          {open.length > entrants && words.text("staff.home.points", { count: open.length - entrants })}
        </p>
      </div>
      <Go to={`${REPORTS_PATH}/${id}/settle`} small>
        {words.text("staff.settle")}
      </Go>
    </li>
  );
}

function Lists({ pools }: { pools: readonly PoolDesk[] }): Html {
  const words = useWords();
  const hasWork = ({ toRevise, toPublish }: PoolDesk): number => Number(toRevise.length + toPublish.length > 0);
  const titleOf = ({ pool }: PoolDesk): string =>
    pools.length > 1 ? words.text("staff.home.lists-of", { pool: isolated(pool) }) : words.text("staff.lists");
  return (
    <>
      {pools
        .toSorted((a, b) => hasWork(b) - hasWork(a))
        .map((survey) => (
          <Card title={titleOf(survey)}>
            <ListTasks survey={survey} />
          </Card>
        ))}
    </>
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office, jobs } = c.var;
  if (!atDesk(c)) return showOwnHome(c);
  const tasks = await tasksOf(c);
  const { pools, held, appeals, duties, requests } = await jobs.run("getDesk");
  const movingIn = await getMovingIn(office);
  // Publishing is not offered to a pool that has yet to bring its members, or the events since its opening.
  const working = pools.filter(({ pool }) => {
    const state = movingIn.find((each) => each.pool === pool);
    return !state || (state.hasMembers && (state.opening === null || state.hasReports));
  });
  const isClear = [tasks, held, appeals, requests, duties].every(({ length }) => length === 0);
  return screen(
    c,
    {
      title: words.text("staff.desk"),
      lead: words.text("staff.home.lead"),
      actions: <Go to={UPLOAD_PATH}>{words.text("staff.send-report")}</Go>,
    },
    <>
      {pools.length === 0 && <FirstPool />}
      {movingIn.map((state) => (
        <MovingInSteps state={state} />
      ))}
      <Tasks tasks={tasks} />
      {held.length > 0 && (
        <Card title={words.text("staff.home.held")} aside={<Count of={held} />}>
          <ul class="tasks">
            {held.slice(0, MOST_SHOWN).map((receipt) => (
              <Held receipt={receipt} />
            ))}
          </ul>
          <More count={held.length - MOST_SHOWN} />
        </Card>
      )}
      {appeals.length > 0 && (
        <Card title={words.text("staff.home.appeals")} aside={<Count of={appeals} />}>
          <AppealTable appeals={appeals} />
        </Card>
      )}
      {requests.length > 0 && (
        <Card title={words.text("staff.requests")} aside={<Count of={requests} />}>
          <RequestTable requests={requests.slice(0, MOST_SHOWN)} answerable />
          <More count={requests.length - MOST_SHOWN} />
        </Card>
      )}
      {duties.length > 0 && (
        <Card title={words.text("staff.duties")} aside={<Count of={duties} />}>
          <ul class="tasks">
            {duties.slice(0, MOST_SHOWN).map((duty) => (
              <Duty duty={duty} named />
            ))}
          </ul>
          <More count={duties.length - MOST_SHOWN} />
        </Card>
      )}
      <Lists pools={working} />
      {await ownMembersCard(c)}
      {isClear && working.length > 0 && (
        <Empty title={words.text("staff.home.clear")}>{words.text("staff.home.clear.about")}</Empty>
      )}
    </>,
  );
}

export function addHome(routes: Routes): void {
  routes.get("/desk", allow(...SIGNED_IN), show);
}

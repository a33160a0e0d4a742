// Where everyone but an officer arrives after signing in.

import { listOwnEvents, type OwnEvent } from "../../office/index.js";
import { REQUESTS_PATH } from "../desk/appeals/parts.js";
import { Go, Link, screen } from "../desk/kit/index.js";
import { UPLOAD_PATH } from "../desk/reports/intake.js";
import { Tasks, tasksOf } from "../desk/waiting.js";
import type { WebContext } from "../env.js";
import { runnerOf } from "../tournaments/request.js";
import { teamPath } from "../tournaments/teams/parts.js";
import { Card, Empty, type Html, isolated, Name, useWords } from "../ui/index.js";
import { INVITATIONS_PATH } from "./invitations.js";
import { ownMembersCard } from "./parts.js";

function OwnEvents({ events }: { events: readonly OwnEvent[] }): Html | null {
  const words = useWords();
  if (events.length === 0) return null;
  return (
    <Card title={words.text("own.events")} id="events">
      <ul class="tasks">
        {events.map(({ id, name, team }) => (
          <li>
            <p>
              <Link to={team ? teamPath({ id }, team.key) : `/tournaments/${id}/run`}>
                <Name name={team ? `${isolated(team.name)} · ${isolated(name)}` : name} />
              </Link>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export async function showOwnHome(c: WebContext): Promise<Response> {
  const { office, words, user } = c.var;
  const tasks = await tasksOf(c);
  const actions = (
    <>
      {user!.role === "arbiter" && <Go to={UPLOAD_PATH}>{words.text("staff.send-report")}</Go>}
      {user!.role === "arbiter" && <Go to="/tournaments/new">{words.text("running.new", { kind: "tournaments" })}</Go>}
      {user!.role === "club" && <Go to={REQUESTS_PATH}>{words.text("staff.requests")}</Go>}
      {user!.role === "club" && <Go to={INVITATIONS_PATH}>{words.text("own.accounts")}</Go>}
    </>
  );
  return screen(
    c,
    { title: words.text("own.home"), actions, narrow: true },
    <>
      {tasks.length > 0 ? <Tasks tasks={tasks} /> : <Empty title={words.text("staff.home.clear")} />}
      <OwnEvents events={await listOwnEvents(office, runnerOf(c))} />
      {await ownMembersCard(c)}
    </>,
  );
}

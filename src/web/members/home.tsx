// Where everyone but an officer arrives after signing in.
import { APPEALS_PATH, REQUESTS_PATH } from "../desk/appeals/parts.js";
import { Go, screen } from "../desk/kit/index.js";
import { UPLOAD_PATH } from "../desk/reports/intake.js";
import { Tasks, tasksOf } from "../desk/waiting.js";
import type { WebContext } from "../env.js";
import { Empty } from "../ui/index.js";
import { INVITATIONS_PATH } from "./invitations.js";
import { ownMembersCard } from "./parts.js";

export async function showOwnHome(c: WebContext): Promise<Response> {
  const { words, user } = c.var;
  const tasks = await tasksOf(c);
  const actions = (
    <>
      {user!.role === "arbiter" && <Go to={UPLOAD_PATH}>{words.text("staff.send-report")}</Go>}
      {user!.role === "club" && <Go to={APPEALS_PATH}>{words.text("staff.appeals")}</Go>}
      {user!.role === "club" && <Go to={REQUESTS_PATH}>{words.text("staff.requests")}</Go>}
      {user!.role === "club" && <Go to={INVITATIONS_PATH}>{words.text("own.accounts")}</Go>}
    </>
  );
  return screen(
    c,
    { title: words.text("own.home"), actions, narrow: true },
    <>
      {tasks.length > 0 ? <Tasks tasks={tasks} /> : <Empty title={words.text("staff.home.clear")} />}
      {await ownMembersCard(c)}
    </>,
  );
}

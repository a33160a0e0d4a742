// What waits for whoever has signed in. Each part of the site adds its own source of tasks here.

import { type Message, message } from "../../chess/index.js";
import { listAwaitedSteps, listWaitingMatches } from "../../office/index.js";
import { calendarTasks } from "../calendar/parts.js";
import type { WebContext } from "../env.js";
import { vouchingTasks } from "../members/invitations.js";
import { runnerOf } from "../tournaments/request.js";
import { matchPath } from "../tournaments/teams/parts.js";
import { Badge, Card, type Html, isolated, useWords } from "../ui/index.js";
import { Link, More } from "./kit/index.js";
import { erasureTasks } from "./register/anonymise.js";

export interface Task {
  readonly what: Message;
  /** Where it is done. */
  readonly path: string;
}

async function tournamentTasks(c: WebContext): Promise<Task[]> {
  return (await listAwaitedSteps(c.var.office, runnerOf(c))).map(({ id, name, step }) => ({
    what: message(`own.task.${step}`, { name: isolated(name) }),
    path: step === "entries" ? `/tournaments/${id}/run/entries#requests` : `/challenges/${id}`,
  }));
}

async function matchTasks(c: WebContext): Promise<Task[]> {
  return (await listWaitingMatches(c.var.office, runnerOf(c))).map((match) => ({
    what: message("match.waits", { to: match.to, home: isolated(match.home), away: isolated(match.away) }),
    path: matchPath({ id: match.tournament }, match),
  }));
}

const SOURCES: readonly ((c: WebContext) => Promise<Task[]>)[] = [
  erasureTasks,
  tournamentTasks,
  matchTasks,
  calendarTasks,
  vouchingTasks,
];

export async function tasksOf(c: WebContext): Promise<Task[]> {
  return (await Promise.all(SOURCES.map((source) => source(c)))).flat();
}

const MOST_SHOWN = 30;

export function Tasks({ tasks }: { tasks: readonly Task[] }): Html | null {
  const words = useWords();
  if (tasks.length === 0) return null;
  return (
    <Card title={words.text("own.waiting")} aside={<Badge tone="warn">{tasks.length}</Badge>} id="waiting">
      <ul class="tasks">
        {tasks.slice(0, MOST_SHOWN).map(({ what, path }) => (
          <li>
            <p>
              <Link to={path}>{words.say(what)}</Link>
            </p>
          </li>
        ))}
      </ul>
      <More count={tasks.length - MOST_SHOWN} />
    </Card>
  );
}

import { HTTPException } from "hono/http-exception";
import { error, type Problem, Refusal } from "../chess/index.js";
import { problemJson } from "../json/index.js";
import type { WebContext } from "./env.js";
import { page } from "./ui/layout.js";
import { ProblemList } from "./ui/notices.js";
import { LinkButton, PageHeader } from "./ui/parts.js";

export const API_PATH = "/api/v1";

const FAILURES = {
  400: error("web.failure.bad-request"),
  401: error("web.failure.not-signed-in"),
  403: error("web.failure.forbidden"),
  404: error("web.failure.not-found"),
  409: error("office.done-already"),
  413: error("web.failure.too-large"),
  421: error("web.failure.wrong-host"),
  422: error("web.failure.refused"),
  429: error("web.failure.too-often"),
  500: error("web.failure.fault"),
  503: error("web.failure.busy"),
} as const;

export type FailureStatus = keyof typeof FAILURES;

/** A refusal with a status of its own. With no problems given, it says what the status means. */
export class Failure extends Refusal {
  constructor(
    readonly status: FailureStatus,
    problems: Problem | readonly Problem[] = FAILURES[status],
  ) {
    super(problems);
  }
}

const NOT_THERE =
  /^office\.(unknown-(pool|player|club|report|edition|appeal|decision)|no-list-then|not-on-list|nothing-)|^calendar\.unknown/;
const UNAVAILABLE = /^office\.(busy|database-failed|not-a-database|missing)$/;
const RETRY_AFTER_SECONDS = "10";

export function wantsJson(c: WebContext): boolean {
  return c.req.path.startsWith(`${API_PATH}/`);
}

/** What a visitor is told. The database's address and any fault of ours go only to the host's log. */
function failureOf(cause: Error, isReading: boolean, log: (cause: Error) => void): Failure {
  if (cause instanceof Failure) return cause;
  if (cause instanceof HTTPException && cause.status < 500)
    return new Failure(cause.status in FAILURES ? (cause.status as FailureStatus) : 400);
  if (cause instanceof Refusal && !UNAVAILABLE.test(cause.message))
    return isReading && NOT_THERE.test(cause.message) ? new Failure(404) : new Failure(422, cause.problems);
  log(cause);
  return new Failure(cause instanceof Refusal ? 503 : 500);
}

export function answerError(cause: Error, c: WebContext, log: (cause: Error) => void): Response {
  const { status, problems } = failureOf(cause, c.req.method === "GET", log);
  if (status === 503) c.header("Retry-After", RETRY_AFTER_SECONDS);
  if (wantsJson(c)) return c.json({ problems: problems.map((problem) => problemJson(problem, c.var.words)) }, status);
  const { words } = c.var;
  const title = words.text("web.failure.title", { status: String(status) });
  return page(
    c,
    { title, status, narrow: true },
    <>
      <PageHeader title={title} />
      <ProblemList problems={problems} />
      <p>
        <LinkButton href="/">{words.text("web.failure.home")}</LinkButton>
      </p>
    </>,
  );
}

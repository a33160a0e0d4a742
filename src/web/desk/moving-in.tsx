import type { Child } from "hono/jsx";
import type { MovingIn } from "../../office/index.js";
import { Badge, Card, dateText, type Html, isolated, type Query, useSite, useWords } from "../ui/index.js";
import { POOLS_PATH } from "./admin/parts.js";
import { Go } from "./kit/index.js";
import { CHECK_PATH, EARLIER_PATH } from "./lists/lists.js";
import { IMPORT_PATH } from "./register/parts.js";
import { UPLOAD_PATH } from "./reports/intake.js";

interface Step {
  readonly text: string;
  readonly isDone: boolean;
  readonly to: string;
  readonly query?: Query;
  readonly label: string;
}

function Steps({ title, pool, steps }: { title: string; pool?: string; steps: readonly Step[] }): Html {
  const words = useWords();
  // A step that was left out on purpose doesn't hold up the later ones.
  const next = steps[steps.findLastIndex(({ isDone }) => isDone) + 1];
  const item = (step: Step): Child => (
    <li>
      <p>
        {step.isDone && <Badge tone="good">{words.text("staff.moving.done")}</Badge>} {step.text}
      </p>
      <Go to={step.to} query={{ pool, ...step.query }} kind={step === next ? "primary" : "secondary"} small>
        {step.label}
      </Go>
    </li>
  );
  return (
    <Card title={title}>
      <ol class="tasks">{steps.map(item)}</ol>
    </Card>
  );
}

export function FirstPool(): Html {
  const words = useWords();
  const step = { text: words.text("staff.home.start.pool"), to: POOLS_PATH, label: words.text("staff.pools") };
  return <Steps title={words.text("staff.home.start")} steps={[{ ...step, isDone: false }]} />;
}

/** A pool with no opening date may have no old system, and is led no further than its members. */
export function MovingInSteps({ state }: { state: MovingIn }): Html | null {
  const { words, pools } = useSite();
  const { pool, opening, hasMembers, hasOpeningRatings, earlierLists, hasReports } = state;
  const register = { to: IMPORT_PATH, label: words.text("staff.register.import") };
  if (opening === null) {
    const step = { ...register, text: words.text("staff.home.start.register"), isDone: false };
    return hasMembers || pool !== pools[0]!.name ? null : (
      <Steps title={words.text("staff.home.start")} pool={pool} steps={[step]} />
    );
  }
  const values = { opening: dateText(opening, words) };
  const steps = [
    { ...register, text: words.text("staff.moving.register", values), isDone: hasOpeningRatings },
    {
      text: words.text("staff.moving.lists", { count: earlierLists }),
      isDone: earlierLists > 0,
      to: EARLIER_PATH,
      label: words.text("staff.earlier.import"),
    },
    {
      text: words.text("staff.moving.reports", values),
      isDone: hasReports,
      to: UPLOAD_PATH,
      query: { history: "yes" },
      label: words.text("staff.moving.send"),
    },
    { text: words.text("staff.moving.compare"), isDone: false, to: CHECK_PATH, label: words.text("staff.compare") },
  ];
  const title = pools.length > 1 ? words.text("staff.moving.of", { pool: isolated(pool) }) : words.text("staff.moving");
  return <Steps title={title} pool={pool} steps={steps} />;
}

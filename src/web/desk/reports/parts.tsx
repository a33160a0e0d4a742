import { entrantLabel } from "../../../chess/index.js";
import { noteText, withArticle } from "../../../messages/explanation.js";
import type { EventDuty, OpenPoint, RatedPlacement, Receipt, SendOptions, Uncounted } from "../../../office/index.js";
import { reasonMessage } from "../../../rating/index.js";
import {
  Actions,
  Badge,
  Button,
  dateText,
  Form,
  type Html,
  isolated,
  LinkButton,
  Notice,
  type Tone,
  useSite,
  useWords,
} from "../../ui/index.js";
import { Choose, type Filled, Link, More, Tick } from "../kit/index.js";

export const REPORTS_PATH = "/desk/reports";

const TONES: Readonly<Record<string, Tone>> = {
  accepted: "good",
  upheld: "good",
  granted: "good",
  held: "warn",
  open: "warn",
  rejected: "bad",
  declined: "bad",
};

/** The state of a report, an appeal, a request or a decision. */
export function State({ state }: { state: string }): Html {
  return <Badge tone={TONES[state] ?? "neutral"}>{useWords().text(`state.${state}`)}</Badge>;
}

const MOST_LISTS_SHOWN = 12;

/** Whether an event will count, and on which list of each pool. */
export function Destinations({
  lists,
}: {
  lists: readonly (Receipt["lists"][number] & Partial<RatedPlacement>)[];
}): Html {
  const { words, pools } = useSite();
  return (
    <>
      {lists.slice(-MOST_LISTS_SHOWN).map(({ pool, list: day, standing, excluded, counted }) => {
        const list = dateText(day, words);
        const title = pools.length > 1 && <bdi>{pool}</bdi>;
        if (standing === "before-opening") {
          return (
            <Notice tone="neutral" title={title}>
              {words.text("staff.goes.before-opening", { list })}
            </Notice>
          );
        }
        if (excluded) {
          const why = withArticle(reasonMessage(excluded), excluded.article, words);
          return (
            <Notice tone="warn" title={title}>
              {words.text("staff.goes.excluded", { why })}
            </Notice>
          );
        }
        if (counted) {
          return (
            <Notice tone="good" title={title}>
              {words.text(`web.event.${counted}`, { date: list })}
            </Notice>
          );
        }
        return (
          <Notice title={title}>
            {standing === "published"
              ? words.text("staff.goes.published", { list })
              : words.text("staff.goes.upcoming", { list })}
          </Notice>
        );
      })}
    </>
  );
}

const MOST_REASONS_SHOWN = 20;
const MOST_NAMES_SHOWN = 10;

export function UncountedGames({ uncounted }: { uncounted: readonly Uncounted[] }): Html | null {
  const { words, pools } = useSite();
  if (uncounted.length === 0) return null;
  const line = ({ pool, reason, names }: Uncounted): Html => {
    const why = withArticle(reasonMessage(reason), reason.article, words);
    return (
      <li>
        {pools.length > 1 && `${isolated(pool)} · `}
        {names.length > MOST_NAMES_SHOWN
          ? words.text("staff.uncounted.many", { count: names.length, why })
          : words.text("staff.uncounted.named", { names: names.map(isolated).join("; "), why })}
      </li>
    );
  };
  return (
    <Notice tone="warn" title={words.text("staff.uncounted")}>
      <ul class="points">{uncounted.slice(0, MOST_REASONS_SHOWN).map(line)}</ul>
      <More count={uncounted.length - MOST_REASONS_SHOWN} />
    </Notice>
  );
}

/** What a report says otherwise than the office has it. */
export function Differences({ added, differences }: Pick<Receipt, "added" | "differences">): Html {
  const words = useWords();
  return (
    <ul class="points">
      {added > 0 && <li>{words.text("desk.adds", { count: added })}</li>}
      {differences.map((difference) => (
        <li>{words.say(difference)}</li>
      ))}
      {added + differences.length === 0 && <li>{words.text("desk.no-difference")}</li>}
    </ul>
  );
}

/** For an instalment or a correction. */
export function Changes({
  report,
}: {
  report: Pick<Receipt, "is" | "eventId" | "added" | "differences">;
}): Html | null {
  const words = useWords();
  if (report.is !== "instalment" && report.is !== "correction") return null;
  return (
    <Notice title={words.text(`desk.is.${report.is}`, { id: String(report.eventId) })}>
      <Differences {...report} />
    </Notice>
  );
}

const MOST_OPEN_NAMED = 40;

/** What holds a report. It names no candidate, so a sender may read it. */
export function OpenPoints({ open }: { open: readonly OpenPoint[] }): Html | null {
  const words = useWords();
  if (open.length === 0) return null;
  const entrants = open.filter((point) => point.kind === "entrant");
  const named = (isKnown: boolean) => {
    const some = entrants.filter(({ candidates }) => candidates.length > 0 === isKnown);
    const names = some.slice(0, MOST_OPEN_NAMED).map(({ reported }) => isolated(entrantLabel(reported)));
    return { count: some.length, names: [...names, ...(some.length > names.length ? ["…"] : [])].join("; ") };
  };
  const [unknown, doubtful] = [named(false), named(true)];
  return (
    <Notice tone="warn" title={words.text("staff.open.title")}>
      <ul class="points">
        {open.map(
          (point) =>
            point.kind !== "entrant" && (
              <li>
                {words.say(point.message)}
                {point.kind === "duplicate" && <Differences {...point} />}
              </li>
            ),
        )}
        {unknown.count > 0 && <li>{words.text("staff.open.unknown", unknown)}</li>}
        {doubtful.count > 0 && <li>{words.text("staff.open.doubtful", doubtful)}</li>}
      </ul>
    </Notice>
  );
}

export function Duty({ duty, named = false }: { duty: EventDuty; named?: boolean }): Html {
  const { words, today } = useSite();
  const { report, event, due, fee, sendsTrf, done, code } = duty;
  const path = `${REPORTS_PATH}/${report}`;
  return (
    <li>
      <div>
        {named && (
          <h3>
            <Link to={path}>{event}</Link>
          </h3>
        )}
        <p>
          {noteText(duty, words)}. {due !== null && words.text("inspect.due", { due: dateText(due, words) })}{" "}
          {fee && words.text("inspect.fee", fee)}{" "}
          {!done && due !== null && due < today && <Badge tone="bad">{words.text("staff.duty.overdue")}</Badge>}
        </p>
      </div>
      {done ? (
        <Badge tone="good">{words.text("staff.duty.met")}</Badge>
      ) : (
        <Actions>
          {sendsTrf && (
            <LinkButton href={`${path}/fide`} small>
              {words.text("staff.duty.trf")}
            </LinkButton>
          )}
          <Form action={`${path}/duties`} inline>
            <Button name="code" value={code} kind="secondary" small>
              {words.text("staff.duty.done")}
            </Button>
          </Form>
        </Actions>
      )}
    </li>
  );
}

export function StrangerFields(): Html {
  const words = useWords();
  return (
    <>
      <Choose
        name="strangers"
        label={words.text("staff.strangers")}
        options={[
          ["", words.text("staff.strangers.each")],
          ["guests", words.text("staff.strangers.guests")],
          ["members", words.text("staff.strangers.members")],
        ]}
      />
      <Tick name="with-ratings" label={words.text("staff.strangers.with-ratings")} />
    </>
  );
}

export function strangersOf(form: Filled): Pick<SendOptions, "strangers" | "withRatings"> {
  return { strangers: form.optionalChoice("strangers", ["guests", "members"]), withRatings: form.flag("with-ratings") };
}

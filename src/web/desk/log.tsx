import { type LogEntry, readLog } from "../../office/index.js";
import type { WebContext } from "../env.js";
import { allow } from "../guard.js";
import {
  Button,
  Empty,
  Field,
  type Html,
  hrefHere,
  LinkButton,
  Name,
  PAGE_SIZE,
  QueryForm,
  Table,
  TimeText,
  useWords,
} from "../ui/index.js";
import { Link, type Routes, screen } from "./kit/index.js";
import { memberPath } from "./register/parts.js";
import { REPORTS_PATH } from "./reports/parts.js";

export const LOG_PATH = "/desk/log";

/** `brief` leaves out what the entries are about, on the page of that very thing. */
export function LogTable({ entries, brief = false }: { entries: readonly LogEntry[]; brief?: boolean }): Html {
  const words = useWords();
  const about = ({ report, member }: LogEntry): Html => (
    <>
      {report !== null && (
        <Link to={`${REPORTS_PATH}/${report}`}>{words.text("staff.report-number", { id: String(report) })}</Link>
      )}
      {report !== null && member !== null && ", "}
      {member !== null && <Link to={memberPath(member)}>{words.text("staff.member-number", { id: member })}</Link>}
    </>
  );
  const what = ({ action, why }: LogEntry): Html => (
    <>
      {words.say(action)}
      {why && (
        <small>
          <bdi>{why}</bdi>
        </small>
      )}
    </>
  );
  return (
    <Table
      label={words.text("staff.log.entries")}
      rows={entries}
      stacked
      columns={[
        { heading: words.column("what"), main: true, cell: what },
        !brief && { heading: words.text("staff.log.about"), cell: about },
        { heading: words.column("who"), cell: ({ actor }) => <Name name={actor} /> },
        {
          heading: words.text("staff.log.when"),
          cell: ({ at }) => <TimeText at={at} />,
        },
      ]}
    />
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const { player, report, before } = c.req.query();
  const numberOf = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);
  const found = await readLog(office, {
    member: player || undefined,
    report: numberOf(report),
    before: numberOf(before),
    limit: PAGE_SIZE + 1,
  });
  const entries = found.slice(0, PAGE_SIZE);
  return screen(
    c,
    { title: words.text("staff.log"), lead: words.text("staff.log.lead") },
    <>
      <QueryForm action={LOG_PATH}>
        <Field name="player" label={words.text("staff.player")} value={player} />
        <Field name="report" label={words.text("staff.log.report")} value={report} inputmode="numeric" />
        <Button kind="secondary">{words.text("staff.show")}</Button>
      </QueryForm>
      {entries.length > 0 ? <LogTable entries={entries} /> : <Empty title={words.text("staff.log.none")} />}
      {found.length > entries.length && (
        <p>
          <LinkButton href={hrefHere(c.var, { before: entries.at(-1)!.id })}>
            {words.text("staff.log.older")}
          </LinkButton>
        </p>
      )}
    </>,
  );
}

export function addLog(routes: Routes): void {
  routes.get(LOG_PATH, allow("officer"), show);
}

import { entrantLabel } from "../../../chess/index.js";
import type { DerivedTable } from "../../../office/index.js";
import { registrationCard } from "../../calendar/parts.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import type { ReportPage } from "../../jobs/events.js";
import { Instalments } from "../../public/instalments.js";
import { readPage } from "../../public/parameters.js";
import {
  Actions,
  Badge,
  Card,
  DateRange,
  DateText,
  Facts,
  type Html,
  Name,
  Notice,
  Pagination,
  Table,
  useSite,
  useWords,
} from "../../ui/index.js";
import { DECISIONS_PATH } from "../decisions/listing.js";
import { atDesk, Go, Link, Problems, type Routes, screen } from "../kit/index.js";
import { LOG_PATH, LogTable } from "../log.js";
import { MemberLink } from "../register/parts.js";
import { wasTyped } from "./intake.js";
import { ENTRANTS_A_PAGE, ownReport } from "./own.js";
import { Changes, Destinations, Duty, OpenPoints, REPORTS_PATH, State } from "./parts.js";

/** With whether each of its lists has rated it. */
function destinationsOf({ id, lists, instalments }: ReportPage): Parameters<typeof Destinations>[0]["lists"] {
  const own = instalments.filter(({ report }) => report === id).flatMap((instalment) => instalment.lists);
  return lists.map((placement) => {
    const alike = own.filter(({ pool, list }) => pool === placement.pool && list === placement.list);
    return { ...placement, counted: alike.every(({ counted }) => counted) ? (alike.at(-1)?.counted ?? null) : null };
  });
}

function Summary({ report, isOfficer }: { report: ReportPage; isOfficer: boolean }): Html {
  const words = useWords();
  const { id, eventId, state, details, entrants, gameCount, received, sender, instalments, open } = report;
  const reported = instalments.findLast((instalment) => instalment.report === id)?.reported ?? received;
  return (
    <Card>
      <Facts
        items={[
          [words.column("report"), id],
          [words.column("state"), <State state={state} />],
          [words.column("dates"), <DateRange start={details.start} end={details.end} />],
          [words.column("players"), entrants.total],
          [words.column("games"), gameCount],
          [words.column("time_control"), details.timeControl && <bdi>{details.timeControl.text}</bdi>],
          [words.column("system"), details.system && words.text(`system.${details.system}`)],
          [words.text("staff.detail.reported"), <DateText day={reported} />],
          [words.column("sender"), isOfficer && <Name name={sender} />],
        ]}
      />
      {(state === "held" || state === "accepted") && <Destinations lists={destinationsOf(report)} />}
      {state === "applied" && (
        <Notice tone="good">{words.text("staff.report.applied", { id: String(eventId) })}</Notice>
      )}
      <Problems problems={report.warnings} />
      <Changes report={report} />
      <OpenPoints open={open} />
    </Card>
  );
}

function Entrants({ report: { entrants }, page }: { report: ReportPage; page: number }): Html {
  const words = useWords();
  const title = words.text("staff.who-is-who");
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={entrants.items}
        columns={[
          {
            heading: words.text("staff.in-report"),
            cell: ({ reported }) => <Name name={entrantLabel(reported)} />,
          },
          { heading: words.column("rating"), wide: true, cell: ({ rating }) => rating },
          {
            heading: words.text("staff.in-register"),
            cell: ({ member, is }) =>
              member ? (
                <MemberLink member={member} />
              ) : (
                <Badge tone={is === "open" ? "warn" : "neutral"}>{words.text(`entrant.${is}`)}</Badge>
              ),
          },
        ]}
      />
      <Pagination page={page} total={entrants.total} size={ENTRANTS_A_PAGE} />
    </Card>
  );
}

function Files({ report: { id, versions }, tables }: { report: ReportPage; tables: readonly DerivedTable[] }): Html {
  const words = useWords();
  const path = `${REPORTS_PATH}/${id}`;
  return (
    <Card title={words.text("staff.files")}>
      <Actions>
        <Go to={`${path}/fide`} small>
          {words.text("staff.duty.trf")}
        </Go>
        {tables.map(({ name, title }) => (
          <Link to={`${path}/table`} query={{ name }}>
            {words.say(title)}
          </Link>
        ))}
      </Actions>
      <Table
        label={words.text("staff.files.versions")}
        rows={versions}
        columns={[
          { heading: words.text("staff.files.version"), cell: ({ number }) => number },
          {
            heading: words.text("staff.files.as-sent"),
            main: true,
            cell: ({ number, file }) =>
              file === null ? (
                words.text("staff.files.erased")
              ) : (
                <Link to={`${path}/file`} query={{ version: number }}>
                  {file}
                </Link>
              ),
          },
          { heading: words.column("state"), cell: ({ state }) => <State state={state} /> },
        ]}
      />
    </Card>
  );
}

function OfficersActions({ report: { id, eventId, state, lists } }: { report: ReportPage }): Html {
  const { words, uses } = useSite();
  const path = `${REPORTS_PATH}/${id}`;
  return (
    <>
      <Go to={`${path}/settle`} kind={state === "held" ? "primary" : "secondary"}>
        {state === "held" ? words.text("staff.settle") : words.text("staff.edit")}
      </Go>
      <Go to={`${path}/games`}>{words.text("staff.games")}</Go>
      {uses.decisions && (
        <Go to={DECISIONS_PATH} query={{ report: state === "held" ? id : eventId, pool: lists[0]?.pool }}>
          {words.text("staff.decisions")}
        </Go>
      )}
      <Go to={`${path}/replace`}>{words.text("staff.replace")}</Go>
      {state === "accepted" && <Go to={`${path}/join`}>{words.text("staff.join")}</Go>}
      <Go to={`${path}/withdraw`} kind="danger">
        {words.text("staff.withdraw")}
      </Go>
    </>
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, jobs } = c.var;
  const isOfficer = atDesk(c);
  const report = await ownReport(c);
  const { id, state, lists } = report;
  const isLive = state === "held" || state === "accepted";
  const duties = isOfficer && state === "accepted" ? await jobs.run("listDuties", id) : [];
  const tables = isOfficer ? await jobs.run("getEventTables", id) : [];
  const actions = (
    <>
      {isLive &&
        (isOfficer ? (
          <OfficersActions report={report} />
        ) : (
          <Go to={`${REPORTS_PATH}/${id}/${wasTyped(report) ? "retype" : "replace"}`}>{words.text("staff.correct")}</Go>
        ))}
      <Go to={`/events/${state === "held" ? id : report.eventId}`} query={{ pool: lists[0]?.pool }}>
        {words.text("staff.public-page")}
      </Go>
    </>
  );
  return screen(
    c,
    { title: report.details.name, back: [REPORTS_PATH, words.text("staff.reports")], actions },
    <>
      <Summary report={report} isOfficer={isOfficer} />
      {state === "accepted" && (
        <Instalments
          event={{ ...report, id: report.eventId }}
          pool={c.var.pool?.name}
          more={
            isOfficer && {
              heading: words.column("report"),
              cell: (one) => <Link to={`${REPORTS_PATH}/${one.report}`}>{one.report}</Link>,
            }
          }
        />
      )}
      {isLive && (await registrationCard(c, id, isOfficer))}
      {duties.length > 0 && (
        <Card title={words.text("staff.duties")}>
          <ul class="tasks">
            {duties.map((duty) => (
              <Duty duty={duty} />
            ))}
          </ul>
        </Card>
      )}
      {isOfficer && (
        <>
          <Entrants report={report} page={readPage(c).page} />
          <Files report={report} tables={tables} />
          <Card
            title={words.text("staff.log")}
            aside={
              <Link to={LOG_PATH} query={{ report: id }}>
                {words.text("staff.log.all")}
              </Link>
            }
          >
            <LogTable entries={report.log} brief />
          </Card>
        </>
      )}
    </>,
  );
}

export function addReport(routes: Routes): void {
  routes.get(`${REPORTS_PATH}/:id`, allow("officer", "arbiter"), show);
}

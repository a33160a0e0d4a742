import { entrantLabel } from "../../../chess/index.js";
import { type DerivedTable, getEventTables, hasSent, listDuties, type ReportFile } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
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
  Table,
  useWords,
} from "../../ui/index.js";
import { DECISIONS_PATH } from "../decisions/listing.js";
import { atDesk, Go, idOf, Link, type Routes, screen, senderOf } from "../kit/index.js";
import { LOG_PATH, LogTable } from "../log.js";
import { MemberLink } from "../register/parts.js";
import { Destinations, Duty, OpenPoints, REPORTS_PATH, State } from "./parts.js";

/** Another's report is, for an arbiter, not there. */
async function ownReportId(c: WebContext): Promise<number> {
  const id = idOf(c);
  if (!atDesk(c) && !(await hasSent(c.var.office, senderOf(c).id, id))) throw new Failure(404);
  return id;
}

function Summary({ report, isOfficer }: { report: ReportFile; isOfficer: boolean }): Html {
  const words = useWords();
  const { state, details, entrants, games, received, sender, lists, open, replaces } = report;
  return (
    <Card>
      <Facts
        items={[
          [words.column("state"), <State state={state} />],
          [words.column("dates"), <DateRange start={details.start} end={details.end} />],
          [words.column("players"), entrants.length],
          [words.column("games"), games.length],
          [words.column("time_control"), details.timeControl && <bdi>{details.timeControl.text}</bdi>],
          [words.column("system"), details.system && words.text(`system.${details.system}`)],
          [words.text("staff.detail.reported"), <DateText day={details.reported ?? received} />],
          [words.column("sender"), isOfficer && <Name name={sender} />],
        ]}
      />
      {(state === "held" || state === "accepted") && <Destinations lists={lists} />}
      {replaces !== null && state === "held" && (
        <Notice>{words.text("staff.report.corrects", { id: String(replaces) })}</Notice>
      )}
      <OpenPoints open={open} />
    </Card>
  );
}

function Entrants({ report: { reported, entrants } }: { report: ReportFile }): Html {
  const words = useWords();
  const title = words.text("staff.who-is-who");
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={entrants}
        columns={[
          {
            heading: words.text("staff.in-report"),
            cell: (_, index) => <Name name={entrantLabel(reported[index]!)} />,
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
    </Card>
  );
}

function Files({ report: { id, versions }, tables }: { report: ReportFile; tables: readonly DerivedTable[] }): Html {
  const words = useWords();
  const path = `${REPORTS_PATH}/${id}`;
  return (
    <Card title={words.text("staff.files")}>
      <Actions>
        <Go to={`${path}/trf`} small>
          {words.text("staff.duty.trf")}
        </Go>
        <Go to={`${path}/trf`} query={{ version: 26 }} small>
          {words.text("staff.files.trf26")}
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

function Changes({ report: { id, state, lists } }: { report: ReportFile }): Html {
  const words = useWords();
  const path = `${REPORTS_PATH}/${id}`;
  return (
    <>
      <Go to={`${path}/settle`} kind={state === "held" ? "primary" : "secondary"}>
        {state === "held" ? words.text("staff.settle") : words.text("staff.edit")}
      </Go>
      <Go to={DECISIONS_PATH} query={{ report: id, pool: lists[0]?.pool }}>
        {words.text("staff.decisions")}
      </Go>
      <Go to={`${path}/replace`}>{words.text("staff.replace")}</Go>
      <Go to={`${path}/withdraw`} kind="danger">
        {words.text("staff.withdraw")}
      </Go>
    </>
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office, jobs } = c.var;
  const id = await ownReportId(c);
  const isOfficer = atDesk(c);
  const report = await jobs.run("getReportFile", id);
  const isLive = report.state === "held" || report.state === "accepted";
  const duties = isOfficer && report.state === "accepted" ? await listDuties(office, id) : [];
  const tables = isOfficer ? await getEventTables(office, id) : [];
  const actions = (
    <>
      {isOfficer && isLive && <Changes report={report} />}
      <Go to={`/events/${id}`} query={{ pool: report.lists[0]?.pool }}>
        {words.text("staff.public-page")}
      </Go>
    </>
  );
  return screen(
    c,
    { title: report.details.name, back: [REPORTS_PATH, words.text("staff.reports")], actions },
    <>
      <Summary report={report} isOfficer={isOfficer} />
      {duties.length > 0 && (
        <Card title={words.text("staff.duties")}>
          <ul class="tasks">
            {duties.map((duty) => (
              <Duty duty={duty} />
            ))}
          </ul>
        </Card>
      )}
      {isOfficer ? (
        <>
          <Entrants report={report} />
          <Files report={report} tables={tables} />
          <Card
            title={words.text("staff.log")}
            aside={
              <Link to={LOG_PATH} query={{ report: id }}>
                {words.text("staff.log.all")}
              </Link>
            }
          >
            <LogTable entries={report.log.filter(({ member }) => member === null)} brief />
          </Card>
        </>
      ) : (
        isLive && <p class="muted">{words.text("staff.report.correct-hint")}</p>
      )}
    </>,
  );
}

export function addReport(routes: Routes): void {
  routes.get(`${REPORTS_PATH}/:id`, allow("officer", "arbiter"), show);
}

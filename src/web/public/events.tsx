import { listEvents, type Placement, type ReportState, type ReportSummary } from "../../office/index.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  DateRange,
  DateText,
  Empty,
  EventLink,
  type Html,
  href,
  PageHeader,
  Pagination,
  page,
  Table,
  Tabs,
  useSite,
  useWords,
} from "../ui/index.js";
import { EventParameters, readPage, readQuery } from "./parameters.js";

export function StateBadge({ state, placement }: { state: ReportState; placement: Placement | undefined }): Html {
  const words = useWords();
  if (state === "held") return <Badge tone="warn">{words.text("web.state.held")}</Badge>;
  if (state !== "accepted" || placement?.standing === "before-opening")
    return <Badge>{words.text(`state.${state}`)}</Badge>;
  if (placement?.standing === "upcoming") return <Badge tone="info">{words.text("web.state.upcoming")}</Badge>;
  return <Badge tone="good">{words.text("state.accepted")}</Badge>;
}

export function EventsTable({ reports }: { reports: readonly ReportSummary[] }): Html {
  const { words, pool } = useSite();
  const placed = ({ lists }: ReportSummary): Placement | undefined => lists.findLast((on) => on.pool === pool?.name);
  return (
    <Table
      label={words.text("web.nav.events")}
      rows={reports}
      columns={[
        {
          heading: words.text("web.event"),
          main: true,
          cell: ({ id, event, start, end }) => (
            <>
              <EventLink id={id} name={event} />
              <small class="phone-only">
                <DateRange start={start} end={end} />
              </small>
            </>
          ),
        },
        {
          heading: words.column("dates"),
          wide: true,
          class: "muted",
          cell: ({ start, end }) => <DateRange start={start} end={end} />,
        },
        { heading: words.column("players"), numeric: true, wide: true, cell: ({ entrants }) => entrants },
        {
          heading: words.column("list"),
          numeric: true,
          wide: true,
          class: "muted",
          cell: (report) => report.state === "accepted" && placed(report) && <DateText day={placed(report)!.list} />,
        },
        {
          heading: words.text("web.event.state"),
          numeric: true,
          cell: (report) => <StateBadge state={report.state} placement={placed(report)} />,
        },
      ]}
    />
  );
}

export async function showEvents(c: WebContext): Promise<Response> {
  const { office, words, pool } = c.var;
  const query = readQuery(c, EventParameters);
  const { page: number, ...slice } = readPage(c);
  const { reports, total } = await listEvents(office, { ...query, ...slice, pool: pool?.name, order: "latest" });
  const title = words.text("web.nav.events");
  const tab = (state: typeof query.state, label: string) => ({
    label,
    href: href(c.var, "/events", { state }),
    current: state === query.state,
  });
  return page(
    c,
    { title, pooled: true },
    <>
      <PageHeader title={title} lead={words.text("web.events.lead")} />
      <Tabs
        label={words.text("web.event.state")}
        tabs={[
          tab(undefined, words.text("web.events.all")),
          tab("accepted", words.text("web.events.accepted")),
          tab("held", words.text("web.events.held")),
          tab("withdrawn", words.text("web.events.withdrawn")),
        ]}
      />
      {reports.length === 0 ? <Empty title={words.text("web.events.none")} /> : <EventsTable reports={reports} />}
      <Pagination page={number} total={total} />
    </>,
  );
}

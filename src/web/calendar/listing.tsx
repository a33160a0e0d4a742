import { isOfficer, listCalendar, mayAmend, type Registration } from "../../office/index.js";
import { Go, Link, screen } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { readPage } from "../public/parameters.js";
import { Badge, DateRange, Empty, type Html, href, Name, Pagination, Table, Tabs, useSite } from "../ui/index.js";
import { CALENDAR_PATH, POLICY_PATH, REGISTRATIONS_PATH, requireCalendar } from "./parts.js";

const TONES = { registered: "info", reported: "good", cancelled: "neutral" } as const;

function Title({ registration: { name, tournament, events, pool } }: { registration: Registration }): Html {
  const [only, another] = events;
  if (tournament !== null) return <Link to={`/tournaments/${tournament}`}>{name}</Link>;
  const link = (id: number, text: string): Html => (
    <Link to={`/events/${id}`} query={{ pool }}>
      {text}
    </Link>
  );
  if (only && !another) return link(only.id, name);
  return (
    <>
      <Name name={name} />
      {events.map((section) => (
        <div>{link(section.id, section.name)}</div>
      ))}
    </>
  );
}

function Entries({ registrations }: { registrations: readonly Registration[] }): Html {
  const { words, user, pools } = useSite();
  const isOwn = (registration: Registration): boolean =>
    user !== null && user.role !== "member" && mayAmend(user, registration);
  return (
    <Table
      label={words.text("calendar.title")}
      rows={registrations}
      stacked
      columns={[
        { heading: words.column("event"), main: true, cell: (registration) => <Title registration={registration} /> },
        { heading: words.column("dates"), cell: ({ start, end }) => <DateRange start={start} end={end} /> },
        { heading: words.column("city"), cell: ({ city }) => city && <Name name={city} /> },
        { heading: words.column("organiser"), cell: ({ club }) => club && <Name name={club} /> },
        pools.length > 1 && { heading: words.column("pool"), cell: ({ pool }) => <Name name={pool} /> },
        {
          heading: words.column("state"),
          cell: ({ state }) => <Badge tone={TONES[state]}>{words.text("calendar.state", { state })}</Badge>,
        },
        registrations.some(isOwn) && {
          heading: <span class="visually-hidden">{words.text("staff.action")}</span>,
          cell: (registration) =>
            isOwn(registration) && (
              <Go to={`${REGISTRATIONS_PATH}/${registration.id}`} small>
                {words.text("staff.edit")}
              </Go>
            ),
        },
      ]}
    />
  );
}

export async function showCalendar(c: WebContext): Promise<Response> {
  requireCalendar(c);
  const { office, words, user } = c.var;
  const when = c.req.query("when") === "past" ? "past" : "coming";
  const { page, ...slice } = readPage(c);
  const { registrations, total } = await listCalendar(office, { when, ...slice });
  const title = words.text("calendar.title");
  const actions = user && user.role !== "member" && (
    <>
      <Go to={`${REGISTRATIONS_PATH}/new`} kind="primary">
        {words.text("calendar.register")}
      </Go>
      {isOfficer(user) && <Go to={POLICY_PATH}>{words.text("calendar.settings")}</Go>}
    </>
  );
  const tabs = (["coming", "past"] as const).map((each) => ({
    label: words.text("calendar.when", { when: each }),
    href: href(c.var, CALENDAR_PATH, { when: each === "past" ? each : null }),
    current: each === when,
  }));
  return screen(
    c,
    { title, lead: words.text("calendar.lead"), actions },
    <>
      <Tabs label={title} tabs={tabs} />
      {total === 0 ? <Empty title={words.text("calendar.none")} /> : <Entries registrations={registrations} />}
      <Pagination page={page} total={total} />
    </>,
  );
}

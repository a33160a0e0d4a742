import { formatDay } from "../../chess/index.js";
import type { EventView, InstalmentView, RatedPlacement } from "../../office/index.js";
import {
  Badge,
  Card,
  type Column,
  DateText,
  dateText,
  Figure,
  type Html,
  href,
  Table,
  useSite,
  useWords,
} from "../ui/index.js";

/** A table with a date of reporting on each row can make any number. */
const MOST_SHOWN = 100;

function Standing({ placement: { counted, standing } }: { placement: RatedPlacement }): Html {
  const words = useWords();
  if (counted) return <Badge tone="good">{words.text("web.state.rated")}</Badge>;
  if (standing === "upcoming") return <Badge tone="info">{words.text("web.state.upcoming")}</Badge>;
  return <Badge>{words.text("state.accepted")}</Badge>;
}

interface InstalmentsProps {
  readonly event: Pick<EventView, "id" | "instalments" | "asItGoes">;
  readonly pool: string | undefined;
  readonly more?: Column<InstalmentView> | false;
}

/** Nothing for an event that came whole. */
export function Instalments({
  event: { id, instalments, asItGoes },
  pool,
  more = false,
}: InstalmentsProps): Html | null {
  const site = useSite();
  const { words } = site;
  if (instalments.length < 2 && !instalments[0]?.inPlay) return null;
  const placed = ({ lists }: InstalmentView): RatedPlacement => lists.find((on) => on.pool === pool) ?? lists[0]!;
  const list = (instalment: InstalmentView): Html => {
    const { list: day, counted } = placed(instalment);
    const date = <DateText day={day} />;
    return counted === "rated" ? <a href={href(site, `/events/${id}`, { on: formatDay(day) })}>{date}</a> : date;
  };
  const title = words.text("web.event.instalments");
  return (
    <Card title={title}>
      {asItGoes !== null && (
        <p class="hint">{words.text("web.event.as-it-goes", { date: dateText(asItGoes, words) })}</p>
      )}
      <Table
        label={title}
        rows={instalments.slice(-MOST_SHOWN)}
        stacked
        columns={[
          {
            heading: words.text("web.event.reported"),
            main: true,
            cell: ({ reported }) => <DateText day={reported} />,
          },
          instalments.some(({ rounds }) => rounds) && {
            heading: words.column("rounds"),
            cell: ({ rounds }) => rounds && <Figure>{[...new Set(rounds)].join("–")}</Figure>,
          },
          { heading: words.column("games"), numeric: true, cell: ({ games }) => games },
          { heading: words.column("list"), cell: list },
          { heading: words.text("web.event.state"), cell: (instalment) => <Standing placement={placed(instalment)} /> },
          more,
        ]}
      />
      {instalments.length > MOST_SHOWN && (
        <p class="muted">{words.text("staff.more", { count: instalments.length - MOST_SHOWN })}</p>
      )}
    </Card>
  );
}

import type { SentEvent } from "../../jobs/desk-reports.js";
import { Badge, Card, DateRange, Disclosure, Facts, Figure, type Html, Name, Table, useWords } from "../../ui/index.js";
import { More, Problems } from "../kit/index.js";
import { Changes, Destinations, OpenPoints, UncountedGames } from "./parts.js";

const MOST_ENTRANTS_OPEN = 40;

/** Open at once where the report names someone otherwise than the register does, as by an id alone. */
function WhoIsWho({ event: { entrants, players } }: { event: SentEvent }): Html | null {
  const words = useWords();
  if (entrants.length === 0) return null;
  const title = words.text("staff.who-is-who");
  return (
    <Disclosure
      summary={title}
      open={entrants.length <= MOST_ENTRANTS_OPEN && entrants.some(({ reported, name }) => reported !== name)}
    >
      <Table
        label={title}
        rows={entrants}
        columns={[
          { heading: words.text("staff.in-report"), cell: ({ reported }) => <Name name={reported} /> },
          {
            heading: words.text("staff.in-register"),
            cell: ({ id, name, is }) =>
              id === null ? (
                <Badge tone={is === "open" ? "warn" : "neutral"}>{words.text(`entrant.${is}`)}</Badge>
              ) : (
                <Name name={name} />
              ),
          },
          { heading: words.column("id"), cell: ({ id }) => <bdi>{id}</bdi> },
        ]}
      />
      <More count={players - entrants.length} />
    </Disclosure>
  );
}

export function Finding({ event }: { event: SentEvent }): Html {
  const words = useWords();
  const { state, copy, details, players, games, open, lists, uncounted } = event;
  const verdict =
    state === "held" ? (
      <Badge tone="warn">{words.text("staff.check.held")}</Badge>
    ) : (
      <Badge tone="good">{words.text("staff.check.accepted")}</Badge>
    );
  return (
    <Card title={<Name name={event.event} />} aside={copy ? <Badge>{words.text("staff.check.copy")}</Badge> : verdict}>
      <Facts
        items={[
          [words.column("dates"), <DateRange start={details.start} end={details.end} />],
          [words.column("players"), <Figure>{players}</Figure>],
          [words.column("games"), <Figure>{games}</Figure>],
          [words.column("time_control"), details.timeControl && <bdi>{details.timeControl.text}</bdi>],
        ]}
      />
      <Changes report={event} />
      <Destinations lists={lists} />
      <Problems problems={event.warnings} />
      <UncountedGames uncounted={uncounted} />
      <OpenPoints open={open} />
      <WhoIsWho event={event} />
    </Card>
  );
}

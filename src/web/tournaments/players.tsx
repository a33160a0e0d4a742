import type { Child } from "hono/jsx";
import type { TournamentView } from "../../office/index.js";
import type { Participant } from "../../tournaments/index.js";
import { Badge, Card, Empty, type Html, isolated, LinkButton, Table, useWords } from "../ui/index.js";
import { actionColumn, PlayerName, PrintButton } from "./parts.js";
import { pathOf } from "./request.js";

/** By pairing number. For the arbiter, each player leads to what can be done about them. */
export function PlayersCard({ view, editable = false }: { view: TournamentView; editable?: boolean }): Html {
  const words = useWords();
  const { players } = view.tournament;
  if (players.length === 0) return <Empty title={words.text("running.no-players")} />;
  const title = words.text("running.player-count", { count: players.length });
  const name = (player: Participant): Child => (
    <>
      <PlayerName player={player} /> {player.withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
      <small class="in-line">
        {player.id === null && <span>{words.text("running.guest")}</span>}
        {[player.team ?? view.clubs.get(player.key)].map((text) => text && <bdi>{text}</bdi>)}
        {player.requestedByes.map((bye) => (
          <span>{words.text("running.bye-in", { ...bye })}</span>
        ))}
      </small>
    </>
  );
  const edit = ({ key, name }: Participant): Child => (
    <LinkButton href={pathOf(view, `/run/entries/${key}`)} small>
      {words.text("running.edit")}
      <span class="visually-hidden">{isolated(name)}</span>
    </LinkButton>
  );
  return (
    <Card title={title} aside={<PrintButton />} id="players">
      <Table<Participant>
        label={title}
        rows={players}
        columns={[
          { heading: words.text("pair.number"), class: "place", cell: (_, index) => index + 1 },
          { heading: words.column("name"), main: true, cell: name },
          { heading: words.column("rating"), numeric: true, cell: ({ rating }) => rating },
          editable && actionColumn(words, edit),
        ]}
      />
    </Card>
  );
}

// What an arbiter prints for a round: pairings by name, and result slips.

import type { TournamentView } from "../../../office/index.js";
import { pairingNumbers } from "../../../office/index.js";
import { type Board, type PlayerKey, type Seat, seatsByName } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { Actions, Card, type Html, LinkButton, Name, type Parent, Table, useWords } from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { Kept } from "../kept.js";
import { PrintButton, TitledName } from "../parts.js";
import { eventOf, pathOf } from "../request.js";
import { playersByKey, RoundSwitch, roundAsked } from "../rounds.js";

interface RoundProps {
  readonly view: TournamentView;
  readonly round: number;
}

export function PrintoutLinks({ view, round, children }: RoundProps & Parent): Html {
  const words = useWords();
  const link = (path: string, label: string): Html => (
    <LinkButton href={pathOf(view, path)} rel="nofollow" small>
      {label}
    </LinkButton>
  );
  const isIndividual = !view.tournament.teams;
  return (
    <Actions>
      {children}
      {isIndividual && link(`/pairings/names?round=${round}`, words.text("opens.by-name"))}
      {isIndividual && view.may.run && link(`/pairings/slips?round=${round}`, words.text("opens.slips"))}
      {view.tournament.state === "open" && link("/screen", words.text("opens.screen"))}
    </Actions>
  );
}

function SeatTable({ seats, label }: { seats: readonly Seat[]; label: string }): Html {
  const words = useWords();
  return (
    <Table<Seat>
      label={label}
      rows={seats}
      columns={[
        { heading: words.column("name"), class: "strong", cell: ({ player }) => <TitledName player={player} /> },
        { heading: words.text("pair.board"), numeric: true, class: "strong", cell: ({ board }) => board },
        {
          heading: words.text("opens.colour"),
          cell: (seat) => seat.board !== null && words.text(`pair.${seat.colour}`),
        },
        {
          heading: words.column("opponent"),
          cell: (seat) =>
            seat.board === null ? (
              words.text("running.absence", { kind: seat.bye })
            ) : (
              <TitledName player={seat.opponent} />
            ),
        },
      ]}
    />
  );
}

function ByName({ view, round }: RoundProps): Html {
  const words = useWords();
  const title = `${words.text("pair.round", { round })}: ${words.text("opens.by-name")}`;
  return (
    <Card title={title} aside={<PrintButton />}>
      <SeatTable seats={seatsByName(view.tournament, round, words.language)} label={title} />
    </Card>
  );
}

function Slips({ view: { tournament }, round }: RoundProps): Html {
  const words = useWords();
  const playerOf = playersByKey(tournament);
  const numberOf = pairingNumbers(tournament);
  const [score, signature] = [words.text("running.result"), words.text("opens.signature")];
  const side = (key: PlayerKey, colour: string): Html => (
    <div>
      <small>{colour}</small>
      <b>
        {numberOf(key)}. <TitledName player={playerOf(key)} />
      </b>
      <span class="blank">{score}</span>
      <span class="blank">{signature}</span>
    </div>
  );
  const slip = ({ white, black }: Board, index: number): Html => (
    <li class="slip">
      <p class="in-line">
        <b>{words.text("running.board-number", { board: index + 1 })}</b>
        <span>{words.text("pair.round", { round })}</span>
        <Name name={tournament.details.name} />
      </p>
      {side(white, words.text("pair.white"))}
      {side(black, words.text("pair.black"))}
    </li>
  );
  return (
    <Card title={words.text("opens.slips")} aside={<PrintButton />} class="slips">
      <ol>{tournament.rounds[round - 1]!.boards.map(slip)}</ol>
    </Card>
  );
}

export async function showPrintout(c: WebContext, kind: "names" | "slips"): Promise<Response> {
  const view = await eventOf(c);
  const round = roundAsked(c, view.tournament);
  if (round === 0 || view.tournament.teams) throw new Failure(404);
  const Printout = kind === "names" ? ByName : Slips;
  return tournamentPage(c, view, "pairings", [
    <RoundSwitch count={view.tournament.rounds.length} current={round} />,
    <Kept view={view} name={`${kind} ${round}`} draw={() => <Printout view={view} round={round} />} />,
  ]);
}

// Pairing a round by hand, or altering the latest.

import type { Child } from "hono/jsx";
import { error, formatDay, Refusal } from "../../chess/index.js";
import { nextRoundDate, pairingNumbers, runTournament } from "../../office/index.js";
import {
  afterRound,
  asPaired,
  historiesOf,
  type Pair,
  type Pairing,
  type Participant,
  type PlayerKey,
  pointsOf,
  type Tournament,
} from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Button,
  Card,
  type Choice,
  Field,
  Figure,
  Grid,
  Hidden,
  type Html,
  Select,
  Table,
  useWords,
} from "../ui/index.js";
import { tournamentPage } from "./frame.js";
import { pointsText, StepForm, TitledName } from "./parts.js";
import { ownTournament, pathOf, runnerOf, type Sent, wholeNumber } from "./request.js";

type Mode = "pair" | "alter";

/** In a larger field, a list of everyone for each seat would make the page huge, so numbers are typed. */
const MOST_LISTED = 64;

/** Who may meet whom: each player's points, and their opponents so far with the colour that they had. */
function Encounters({ before, points }: { before: Tournament; points: ReadonlyMap<PlayerKey, number> }): Html {
  const words = useWords();
  const histories = historiesOf(before);
  const numberOf = pairingNumbers(before);
  const round = before.rounds.length + 1;
  const name = ({ withdrawn, requestedByes, ...player }: Participant): Child => (
    <>
      <TitledName player={player} /> {withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
      {requestedByes.map((bye) => bye.round === round && <small>{words.text("running.bye-in", { ...bye })}</small>)}
    </>
  );
  const met = ({ key }: Participant): Child => (
    <span class="met">
      {histories.get(key)!.map((record) => {
        if (record?.kind !== "game") return <span>–</span>;
        return (
          <span class={record.colour}>
            {numberOf(record.opponent)}
            <span class="visually-hidden"> {words.text(`pair.${record.colour}`)}</span>
          </span>
        );
      })}
    </span>
  );
  return (
    <Card title={words.text("running.players")}>
      {round > 1 && <p class="hint">{words.text("running.met-hint")}</p>}
      <Table<Participant>
        label={words.text("running.players")}
        rows={before.players}
        columns={[
          { heading: words.text("pair.number"), class: "place", cell: (_, index) => index + 1 },
          { heading: words.column("name"), cell: name },
          {
            heading: words.text("standings.points"),
            numeric: true,
            cell: ({ key }) => <Figure>{pointsText(points.get(key)!)}</Figure>,
          },
          round > 1 && { heading: words.text("running.met"), cell: met },
        ]}
      />
    </Card>
  );
}

function Seats({ tournament, mode, sent }: { tournament: Tournament; mode: Mode; sent: Sent | undefined }): Html {
  const words = useWords();
  const { players, rounds, format, teamPlay } = tournament;
  const numberOf = pairingNumbers(tournament);
  const present = mode === "alter" ? rounds.at(-1) : undefined;
  const options: Choice[] = [
    ["", ""],
    ...players.map(({ name }, index): Choice => [String(index + 1), `${index + 1}. ${name}`]),
  ];
  const seat = (name: string, label: string, key: PlayerKey | undefined): Html => {
    const value = sent?.text(name) ?? (key === undefined ? "" : String(numberOf(key)));
    if (players.length <= MOST_LISTED) return <Select name={name} label={label} value={value} options={options} />;
    return <Field name={name} label={label} value={value} type="number" min={1} max={players.length} />;
  };
  return (
    <>
      {Array.from({ length: Math.floor(players.length / 2) }, (_, index) => (
        <div class="seats">
          {seat(
            `white-${index}`,
            words.text(teamPlay ? "team.seat" : "running.seat.white", { board: index + 1, side: "home" }),
            present?.boards[index]?.white,
          )}
          {seat(
            `black-${index}`,
            words.text(teamPlay ? "team.seat" : "running.seat.black", { board: index + 1, side: "away" }),
            present?.boards[index]?.black,
          )}
        </div>
      ))}
      {format.system === "swiss" && seat("bye", words.text("running.seat.bye"), present?.byes[0])}
    </>
  );
}

/** Numbers are read by the order that the form was drawn with, which a late entry may since have changed. */
function pairingOf(sent: Sent): Pairing {
  const keys = sent.text("order").split(" ").map(wholeNumber);
  const keyAt = (name: string): PlayerKey | null => {
    if (!sent.flag(name)) return null;
    const key = keys[Number(sent.text(name)) - 1];
    if (key === undefined) throw new Refusal(error("tournament.no-such-player"));
    return key;
  };
  const pairs: Pair[] = [];
  for (let index = 0; index < keys.length / 2; index++) {
    const [white, black] = [keyAt(`white-${index}`), keyAt(`black-${index}`)];
    if (white !== null && black !== null) pairs.push([white, black]);
    else if (white !== black) throw new Refusal(error("running.half-a-board", { board: index + 1 }));
  }
  return { pairs, bye: keyAt("bye") };
}

export function byHand(mode: Mode) {
  async function show(c: WebContext, refused?: Sent): Promise<Response> {
    const { words, today } = c.var;
    const view = await ownTournament(c);
    const { teams: _teams, ...whole } = view.tournament;
    const tournament = { ...whole, ...asPaired(view.tournament) };
    const before = mode === "alter" ? afterRound(tournament, Math.max(0, tournament.rounds.length - 1)) : tournament;
    const round = before.rounds.length + 1;
    const order = tournament.players.map(({ key }) => key).join(" ");
    const isSame = refused?.text("order") === order && !refused.isOutOfDate;
    const sent = isSame ? refused : undefined;
    const date = sent?.text("date") ?? formatDay(nextRoundDate(view.tournament, today));
    const title =
      mode === "alter" ? words.text("running.alter", { round }) : words.text("running.by-hand.title", { round });
    const body = (
      <Grid>
        <Card title={title}>
          <p class="muted">{words.text("running.by-hand.lead")}</p>
          <StepForm do={mode}>
            <Hidden name="order" value={order} />
            <Seats tournament={tournament} mode={mode} sent={sent} />
            {mode === "pair" && (
              <Field
                name="date"
                type="date"
                label={words.text("running.step-date", { step: mode })}
                value={date}
                required
              />
            )}
            <Button>{words.text("running.by-hand.save")}</Button>
          </StepForm>
        </Card>
        <Encounters before={before} points={pointsOf(afterRound(view.tournament, round - 1))} />
      </Grid>
    );
    return tournamentPage(c, view, "rounds", body, refused);
  }
  async function save(c: WebContext, sent: Sent): Promise<string> {
    const view = await ownTournament(c);
    const terms = { anyway: sent.flag("anyway"), date: sent.day("date"), keepDates: true };
    await runTournament(c.var.office, runnerOf(c), view.id, { do: mode, pairing: pairingOf(sent), ...terms });
    return pathOf(view, "/run");
  }
  return { show, save };
}

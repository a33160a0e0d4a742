// The match card as a captain fills it in. Results are asked by team, since a card doesn't put White first.
import { earlier, error, formatDay, PENALTY_RESULTS, RESULTS, Refusal, type Result } from "../../../chess/index.js";
import type { CardBoard, FixtureView, Seat, TournamentView } from "../../../office/index.js";
import { type Card, homeColour, type MatchSide, playerOf, SIDES, teamOf } from "../../../tournaments/index.js";
import { Button, type Choice, Field, type Html, isolated, Select, useSite } from "../../ui/index.js";
import { StepForm } from "../parts.js";
import { Sent } from "../request.js";

const NOBODY = "nobody";
const OTHER = "other";

/** In the order offered, with their codes in messages. */
const OUTCOMES: Readonly<Partial<Record<Result, string>>> = {
  "1-0": "home",
  "1/2-1/2": "draw",
  "0-1": "away",
  "+/-": "homeForfeit",
  "-/+": "awayForfeit",
  "-/-": "neither",
};

/** As the form would send it. */
function sentOf({ date, boards }: Pick<Card, "date" | "boards">): Sent {
  const cells = boards.flatMap(({ home, away, result, ruled }, index) =>
    Object.entries({ home: home ?? NOBODY, away: away ?? NOBODY, result, ruled }).map(([name, value]) => [
      `${name}-${index + 1}`,
      value,
    ]),
  );
  return Sent.of({ date: formatDay(date), ...Object.fromEntries(cells) });
}

interface CardFormProps {
  readonly view: TournamentView;
  readonly fixture: FixtureView;
  readonly action: string;
  /** What it opens with: a form that was refused, or else the card that there is. */
  readonly from: Sent | Pick<Card, "date" | "boards"> | null;
  /** The controller may leave results for later, and count a board otherwise than it ended. */
  readonly rules: boolean;
}

export function CardForm({ view: { tournament }, fixture, action, from, rules }: CardFormProps): Html {
  const { words, today } = useSite();
  const { match } = fixture;
  const form =
    from instanceof Sent ? from : sentOf(from ?? { date: earlier(fixture.date ?? today, today), boards: [] });
  const [home, away] = SIDES.map((side) => isolated(teamOf(tournament, match[side]).name)) as [string, string];
  const results: Choice[] = [
    ["", ""],
    ...Object.entries(OUTCOMES).map(
      ([result, outcome]): Choice => [result, words.text("match.outcome", { outcome, home, away })],
    ),
    ...PENALTY_RESULTS.map((result): Choice => {
      const [ofHome = "", ofAway = ""] = result.replace("1/2", "½").split("-");
      return [result, `${home} ${ofHome}, ${away} ${ofAway}`];
    }),
  ];
  const seat = (side: MatchSide, board: number): Html => {
    const name = `${side}-${board}`;
    const { roster, name: team } = teamOf(tournament, match[side]);
    const chosen = tournament.players.find(({ key }) => String(key) === form.text(name))?.key;
    const players = Array.from(
      new Set([...roster, ...(chosen ? [chosen] : [])]),
      (key, place): Choice => [
        String(key),
        `${place < roster.length ? `${place + 1}. ` : ""}${playerOf(tournament, key).name}`,
      ],
    );
    const isWhite = (homeColour(tournament, match, board - 1) === "white") === (side === "home");
    return (
      <div class="seat">
        <Select
          name={name}
          label={`${isolated(team)} · ${words.text(isWhite ? "pair.white" : "pair.black")}`}
          options={[
            ["", ""],
            ...players,
            [OTHER, words.text("match.someone-else")],
            [NOBODY, words.text("match.nobody")],
          ]}
          value={form.text(name)}
          required
        />
        <Field
          name={`${name}-${OTHER}`}
          label={words.text("running.add.search")}
          value={form.text(`${name}-${OTHER}`)}
          dir="auto"
          maxlength={120}
          autocomplete="off"
        />
      </div>
    );
  };
  const outcome = (name: string, label: string): Html => (
    <Select name={name} label={label} options={results} value={form.text(name)} />
  );
  return (
    <StepForm do="card" action={action}>
      <Field
        name="date"
        type="date"
        label={words.text("running.challenge.played")}
        value={form.text("date")}
        required
      />
      <div class="boards">
        {tournament.teamPlay!.colours.map((_, index) => (
          <fieldset class="card-board">
            <legend>{words.text("running.board-number", { board: index + 1 })}</legend>
            {SIDES.map((side) => seat(side, index + 1))}
            {outcome(`result-${index + 1}`, words.text("running.result"))}
            {rules && outcome(`ruled-${index + 1}`, words.text("match.ruled"))}
          </fieldset>
        ))}
      </div>
      {rules && <p class="hint">{words.text("match.ruled-hint")}</p>}
      <Button>{rules ? words.text("match.save") : words.text("match.send")}</Button>
    </StepForm>
  );
}

export function boardsOf(sent: Sent, count: number): CardBoard[] {
  return Array.from({ length: count }, (_, index) => {
    const board = index + 1;
    const seat = (side: MatchSide): Seat => {
      const name = `${side}-${board}`;
      if (sent.text(name) === NOBODY) return null;
      const given =
        sent.text(name) === OTHER ? sent.optional(`${name}-${OTHER}`) : sent.optional(name) && sent.number(name);
      if (!given) throw new Refusal(error("match.needs-seat", { board }));
      return given;
    };
    const ruled = sent.optionalChoice(`ruled-${board}`, RESULTS);
    return {
      home: seat("home"),
      away: seat("away"),
      result: sent.optionalChoice(`result-${board}`, RESULTS) ?? "*",
      ...(ruled && { ruled }),
    };
  });
}

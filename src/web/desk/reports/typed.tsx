// Typed results become a table of games, which is checked and kept like any file.
import { entrantLabel, error, PENALTY_RESULTS, type Problem, Refusal } from "../../../chess/index.js";
import { writeCsvForExcel, writtenResult } from "../../../formats/index.js";
import type { Upload } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { resultText } from "../../public/crosstable.js";
import type { Named, NamedGame } from "../../public/event-page.js";
import { Button, Card, type Choice, type Html, useWords } from "../../ui/index.js";
import { addForm, Choose, DateInput, type Filled, Input, type Routes } from "../kit/index.js";
import { DetailFields } from "./details.js";
import { type Findings, intakeScreen, TYPED_FILE, TYPED_PATH, takeIn } from "./intake.js";
import { CORRECTION_AS_SEEN, correctedReport, MOST_TYPED_ROWS } from "./own.js";
import { REPORTS_PATH } from "./parts.js";

const OFFERED = ["1-0", "1/2-1/2", "0-1", "+/-", "-/+", "-/-", ...PENALTY_RESULTS] as const;
const CELLS = ["white", "black", "result", "round", "date"] as const;
const EVENT_CELLS = ["event", "start", "end"] as const;
const ROWS_AT_A_TIME = 6;

function rowsSent(form: Filled): number[] {
  const rows: number[] = [];
  for (let row = 1; row <= MOST_TYPED_ROWS && form.all(`white-${row}`).length > 0; row++) rows.push(row);
  return rows;
}

function Game({ row, game, side }: { row: number; game: NamedGame | undefined; side(player: Named): string }): Html {
  const words = useWords();
  const results = OFFERED.map((result): Choice => [writtenResult(result), resultText(result)]);
  return (
    <fieldset class="game">
      <legend>{words.text("staff.typed.line", { row })}</legend>
      <Input name={`white-${row}`} label={words.column("white")} value={game && side(game.white)} />
      <Input name={`black-${row}`} label={words.column("black")} value={game && side(game.black)} />
      <Choose
        name={`result-${row}`}
        label={words.column("result")}
        options={[["", ""], ...results]}
        value={game && writtenResult(game.result)}
      />
      <Input name={`round-${row}`} label={words.column("round")} inputmode="numeric" value={game?.round ?? ""} />
      <DateInput name={`date-${row}`} label={words.column("date")} day={game?.date} />
    </fieldset>
  );
}

/** A correction opens with the report's games, and its players as they were typed. */
async function show(c: WebContext, form: Filled, findings?: Findings): Promise<Response> {
  const { words } = c.var;
  const corrected = await correctedReport(c);
  const games = corrected?.games.items ?? [];
  const typed = new Map(corrected?.entrants.items.map(({ member, reported }) => [member?.id, entrantLabel(reported)]));
  const side = ({ id, name }: Named): string => (id === undefined ? name : (typed.get(id) ?? id));
  const sent = form.isSent ? rowsSent(form).length : games.length;
  const count = Math.min(MOST_TYPED_ROWS, sent + (sent === 0 || form.raw("intent") === "more" ? ROWS_AT_A_TIME : 0));
  return intakeScreen(
    c,
    form,
    findings,
    <>
      <Card title={words.column("event")}>
        <DetailFields typed details={corrected && { ...corrected.details, reported: null }} />
      </Card>
      <Card title={words.column("games")}>
        <p class="hint">{words.text("staff.typed.hint")}</p>
        {Array.from({ length: count }, (_, index) => (
          <Game row={index + 1} game={games[index]} side={side} />
        ))}
        {count < MOST_TYPED_ROWS && (
          <p id="more">
            <Button name="intent" value="more" kind="secondary" formaction="#more" formnovalidate small>
              {words.text("staff.typed.more")}
            </Button>
          </p>
        )}
      </Card>
    </>,
    corrected,
  );
}

/** The file, and the form's row for each of its games. */
function tableOf(form: Filled): { file: Upload; rows: number[] } {
  const rows = rowsSent(form).filter((row) => ["white", "black", "result"].some((cell) => form.text(`${cell}-${row}`)));
  if (rows.length === 0) throw new Refusal(error("staff.typed.none"));
  const event = EVENT_CELLS.map((cell) => form.text(cell));
  const games = rows.map((row) => [...event, ...CELLS.map((cell) => form.text(`${cell}-${row}`))]);
  const bytes = writeCsvForExcel({ columns: [...EVENT_CELLS, ...CELLS], rows: games });
  return { file: { name: TYPED_FILE, bytes }, rows };
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  if (form.raw("intent") === "more") return show(c, form);
  const { file, rows } = tableOf(form);
  const onForm = (problems: readonly Problem[]): Problem[] =>
    problems.map((problem) => ({ ...problem, file: null, line: rows[(problem.line ?? 0) - 2] ?? null }));
  const outcome = await takeIn(c, form, [file]).catch((cause) => {
    throw cause instanceof Refusal && cause.problems.some((problem) => problem.file === file.name)
      ? new Refusal(onForm(cause.problems))
      : cause;
  });
  return outcome instanceof Response ? outcome : show(c, form, { ...outcome, problems: onForm(outcome.problems) });
}

export function addTyped(routes: Routes): void {
  addForm(routes, TYPED_PATH, ["officer", "arbiter"], show, act);
  addForm(routes, `${REPORTS_PATH}/:id/retype`, ["officer", "arbiter"], show, act, CORRECTION_AS_SEEN);
}

// Typed results become a table of games, which is checked and kept like any file.
import { error, PENALTY_RESULTS, type Problem, Refusal } from "../../../chess/index.js";
import { writeCsvForExcel, writtenResult } from "../../../formats/index.js";
import type { Upload } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Button, Card, type Choice, type Html, useWords } from "../../ui/index.js";
import { addForm, Choose, DateInput, type Filled, Input, type Routes } from "../kit/index.js";
import { DetailFields } from "./details.js";
import { type Findings, intakeScreen, TYPED_PATH, takeIn } from "./intake.js";

const OFFERED = ["1-0", "1/2-1/2", "0-1", "+/-", "-/+", "-/-", ...PENALTY_RESULTS] as const;
const CELLS = ["white", "black", "result", "round", "date"] as const;
const EVENT_CELLS = ["event", "start", "end"] as const;
const ROWS_AT_A_TIME = 6;
const MOST_ROWS = 300;

function rowsSent(form: Filled): number[] {
  const rows: number[] = [];
  for (let row = 1; row <= MOST_ROWS && form.all(`white-${row}`).length > 0; row++) rows.push(row);
  return rows;
}

function Game({ row }: { row: number }): Html {
  const words = useWords();
  const results = OFFERED.map(
    (result): Choice => [writtenResult(result), `\u2066${result.replaceAll("1/2", "½")}\u2069`],
  );
  return (
    <fieldset class="game">
      <legend>{words.text("staff.typed.line", { row })}</legend>
      <Input name={`white-${row}`} label={words.text("staff.typed.white")} />
      <Input name={`black-${row}`} label={words.text("staff.typed.black")} />
      <Choose name={`result-${row}`} label={words.text("staff.typed.result")} options={[["", ""], ...results]} />
      <Input name={`round-${row}`} label={words.column("round")} inputmode="numeric" />
      <DateInput name={`date-${row}`} label={words.column("date")} />
    </fieldset>
  );
}

function show(c: WebContext, form: Filled, findings?: Findings): Response {
  const { words } = c.var;
  const sent = rowsSent(form).length;
  const count = Math.min(MOST_ROWS, sent + (sent === 0 || form.raw("intent") === "more" ? ROWS_AT_A_TIME : 0));
  return intakeScreen(
    c,
    form,
    findings,
    <>
      <Card title={words.column("event")}>
        <DetailFields typed />
      </Card>
      <Card title={words.column("games")}>
        <p class="hint">{words.text("staff.typed.hint")}</p>
        {Array.from({ length: count }, (_, index) => (
          <Game row={index + 1} />
        ))}
        {count < MOST_ROWS && (
          <p id="more">
            <Button name="intent" value="more" kind="secondary" formaction="#more" formnovalidate small>
              {words.text("staff.typed.more")}
            </Button>
          </p>
        )}
      </Card>
    </>,
  );
}

/** The file, and the form's row for each of its games. */
function tableOf(form: Filled): { file: Upload; rows: number[] } {
  const rows = rowsSent(form).filter((row) => ["white", "black", "result"].some((cell) => form.text(`${cell}-${row}`)));
  if (rows.length === 0) throw new Refusal(error("staff.typed.none"));
  const event = EVENT_CELLS.map((cell) => form.text(cell));
  const games = rows.map((row) => [...event, ...CELLS.map((cell) => form.text(`${cell}-${row}`))]);
  const bytes = writeCsvForExcel({ columns: [...EVENT_CELLS, ...CELLS], rows: games });
  return { file: { name: "typed-results.csv", bytes }, rows };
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
}

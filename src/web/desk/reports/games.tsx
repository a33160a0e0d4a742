// An officer corrects one game, with no file.
import { error, RESULTS, Refusal } from "../../../chess/index.js";
import type { GameEdit } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import type { ReportPage } from "../../jobs/events.js";
import { GameTable, resultText } from "../../public/crosstable.js";
import type { Named, NamedGame } from "../../public/event-page.js";
import { readPage } from "../../public/parameters.js";
import { Button, type Choice, Empty, Field, FieldRow, PAGE_SIZE, Pagination, QueryForm } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  Choose,
  DateInput,
  done,
  Filled,
  formScreen,
  Go,
  Input,
  type Routes,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import { ownReport, REPORT_AS_SEEN } from "./own.js";
import { REPORTS_PATH } from "./parts.js";

async function showGames(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const player = c.req.query("player")?.trim() || undefined;
  const { page, ...slice } = readPage(c);
  const { id, details, games, gameCount } = await ownReport(c, { ...slice, player });
  const path = `${REPORTS_PATH}/${id}`;
  const correct = ({ game }: NamedGame) => (
    <Go to={`${path}/games/${game + 1}`} small>
      {words.text("staff.game.correct")}
    </Go>
  );
  return screen(
    c,
    { title: words.text("staff.games"), lead: words.text("staff.games.lead"), back: [path, details.name] },
    <>
      {gameCount > PAGE_SIZE && (
        <QueryForm action={`${path}/games`}>
          <Field name="player" type="search" label={words.text("staff.player")} value={player} />
          <Button kind="secondary">{words.text("web.search")}</Button>
        </QueryForm>
      )}
      {games.total === 0 ? (
        <Empty title={words.text("web.player.no-games")} />
      ) : (
        <GameTable games={games.items} more={{ heading: "", cell: correct }} />
      )}
      <Pagination page={page} total={games.total} />
    </>,
  );
}

async function gameOf(c: WebContext): Promise<[ReportPage, NamedGame]> {
  const number = c.req.param("game") ?? "";
  if (!/^[1-9]\d{0,8}$/.test(number)) throw new Failure(404);
  const report = await ownReport(c, { offset: Number(number) - 1, limit: 1 });
  const [game] = report.games.items;
  if (!game) throw new Failure(404);
  return [report, game];
}

async function showGame(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const [{ id, state, details }, { white, black, result, round, date }] = await gameOf(c);
  const side = (name: string, label: string, { name: value }: Named) => (
    <Input {...{ name, label, value }} hint={words.text("staff.player.hint")} required />
  );
  return formScreen(
    c,
    {
      title: words.text("staff.game.title"),
      lead: words.text("staff.games.lead"),
      back: [`${REPORTS_PATH}/${id}/games`, details.name],
      // In another version of the event, this number may be another game's.
      form: form.isOutOfDate ? new Filled(undefined, form.problems) : form,
      submit: words.text("staff.save"),
    },
    <>
      <FieldRow>
        {side("white", words.column("white"), white)}
        {side("black", words.column("black"), black)}
      </FieldRow>
      <FieldRow>
        <Choose
          name="result"
          label={words.column("result")}
          value={result}
          options={RESULTS.map((one): Choice => [one, resultText(one)])}
        />
        <Input name="round" label={words.column("round")} value={round ?? ""} inputmode="numeric" />
        <DateInput name="date" label={words.column("date")} day={date} />
      </FieldRow>
      <Tick name="remove" label={words.text("staff.game.remove")} />
      <Why required={state !== "held"} />
    </>,
  );
}

function roundOf(form: Filled): number | null {
  const text = form.text("round");
  if (text === "" || /^[1-9]\d{0,8}$/.test(text)) return Number(text) || null;
  throw new Refusal(error("office.not-a-round", { text }));
}

async function correctGame(c: WebContext, form: Filled): Promise<Response> {
  const [{ id }, old] = await gameOf(c);
  const side = (name: "white" | "black"): string | undefined =>
    form.text(name) === old[name].name ? undefined : form.optional(name);
  const edit: GameEdit = {
    game: old.game,
    white: side("white"),
    black: side("black"),
    result: form.choice("result", RESULTS),
    round: roundOf(form),
    date: form.day("date") ?? null,
    remove: form.flag("remove"),
  };
  const { receipt } = await c.var.jobs.run("settleReport", actorOf(c, form), id, { games: [edit] });
  return done(c, `${REPORTS_PATH}/${receipt.id}/games`, "staff.done.game");
}

export function addGames(routes: Routes): void {
  const path = `${REPORTS_PATH}/:id/games`;
  routes.get(path, allow("officer"), showGames);
  addForm(routes, `${path}/:game`, ["officer"], showGame, correctGame, REPORT_AS_SEEN);
}

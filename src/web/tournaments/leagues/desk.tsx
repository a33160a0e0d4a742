// The controller's page for a season.

import { addMonths, error, formatDay } from "../../../chess/index.js";
import { addDivision, changeSeason, type Rung, type SeasonView } from "../../../office/index.js";
import { teamOf } from "../../../tournaments/index.js";
import type { Values } from "../../desk/kit/sight.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import {
  Button,
  Card,
  type Choice,
  Disclosure,
  Field,
  Grid,
  type Html,
  isolated,
  LinkButton,
  Name,
  page,
  Select,
  Table,
  useSite,
  useWords,
} from "../../ui/index.js";
import { actionColumn, Refusals, StepForm } from "../parts.js";
import { runnerOf, Sent, wholeNumber } from "../request.js";
import { ownersFor } from "../settings.js";
import { Unsettled } from "../teams/desk.js";
import { SeasonFields } from "./new.js";
import { SeasonHeader, seasonAsked } from "./season.js";

export async function ownSeason(c: WebContext): Promise<SeasonView> {
  const season = await seasonAsked(c);
  if (!season.mayRun) throw new Failure(403, error("running.not-yours"));
  return season;
}

export async function seasonValues(c: WebContext): Promise<Values> {
  const { name, movers, controller } = await ownSeason(c);
  return { name, movers, controller };
}

interface Props {
  readonly season: SeasonView;
  /** The refused form, if it was for this step. */
  sentAs(step: string): Sent | undefined;
}

function Divisions({ season: { divisions }, sentAs }: Props): Html {
  const words = useWords();
  const title = words.text("league.divisions");
  const unpaired = divisions.filter(({ tournament }) => tournament.rounds.length === 0);
  const teams = unpaired.flatMap(({ id, name, tournament }) =>
    tournament.teams!.map((team): Choice => [`${id} ${team.key}`, `${isolated(team.name)} (${isolated(name)})`]),
  );
  const run = ({ id, name, tournament }: Rung): Html => (
    <LinkButton href={`/tournaments/${id}/run${tournament.rounds.length === 0 ? "/entries" : ""}`} small>
      {tournament.rounds.length === 0 ? words.text("running.teams") : words.text("team.fixtures")}
      <span class="visually-hidden">{isolated(name)}</span>
    </LinkButton>
  );
  return (
    <Card title={title} id="divisions">
      <Table<Rung>
        label={title}
        rows={divisions}
        columns={[
          { heading: words.column("name"), main: true, cell: ({ name }) => <Name name={name} /> },
          { heading: words.text("running.teams"), numeric: true, cell: ({ table }) => table.rows.length },
          actionColumn(words, run),
        ]}
      />
      <Disclosure summary={words.text("league.add-division")} open={sentAs("division") !== undefined}>
        <StepForm do="division">
          <Field
            name="division"
            label={words.column("name")}
            value={sentAs("division")?.text("division")}
            maxlength={36}
            dir="auto"
            required
          />
          <Button kind="secondary">{words.text("running.save")}</Button>
        </StepForm>
      </Disclosure>
      {unpaired.length > 1 && teams.length > 0 && (
        <Disclosure summary={words.text("league.move")} open={sentAs("move") !== undefined}>
          <StepForm do="move">
            <Select name="team" label={words.text("standings.team")} options={teams} />
            <Select
              name="to"
              label={words.text("league.move-to")}
              options={unpaired.map(({ id, name }): Choice => [String(id), name])}
            />
            <Button kind="secondary">{words.text("running.save")}</Button>
          </StepForm>
        </Disclosure>
      )}
    </Card>
  );
}

function NextSeason({ season, sentAs }: Props): Html {
  const { words, today } = useSite();
  const { next, divisions, start } = season;
  const sent = sentAs("next");
  const moves = divisions.flatMap((division, tier) =>
    (["up", "down"] as const).flatMap((way) =>
      division[way].flatMap((key) => {
        const { name, withdrawn } = teamOf(division.tournament, key);
        const to = isolated(divisions[way === "up" ? tier - 1 : tier + 1]!.name);
        return withdrawn ? [] : <li>{words.text("league.moves", { way, team: isolated(name), to })}</li>;
      }),
    ),
  );
  return (
    <Card title={words.text("league.next")} id="next">
      {next ? (
        <a href={`/leagues/${next.id}/run`}>
          <Name name={next.name} />
        </a>
      ) : (
        <Disclosure
          summary={words.text("league.start-next")}
          open={sent !== undefined || divisions.every(({ tournament }) => tournament.state === "finished")}
        >
          <StepForm do="next">
            <p class="muted">{words.text("league.next-lead")}</p>
            <ul class="warnings">{moves}</ul>
            <Field
              name="next-name"
              label={words.text("league.name")}
              value={sent?.text("next-name")}
              maxlength={80}
              dir="auto"
              required
            />
            <Field
              name="start"
              type="date"
              label={words.text("running.field.start")}
              value={sent?.text("start") ?? formatDay(addMonths(start ?? today, 12))}
              required
            />
            <Button>{words.text("league.start-next")}</Button>
          </StepForm>
        </Disclosure>
      )}
    </Card>
  );
}

export async function showSeasonDesk(c: WebContext, refused?: Sent): Promise<Response> {
  const { words } = c.var;
  const season = await ownSeason(c);
  const sentAs = (step: string): Sent | undefined => (refused?.text("do") === step ? refused : undefined);
  return page(
    c,
    { title: `${words.text("league.run")} · ${season.name}`, status: refused ? 422 : 200 },
    <>
      <SeasonHeader season={season} isDesk />
      <Refusals refused={refused} />
      {season.divisions.map((division) => (
        <Unsettled view={division} title={division.name} />
      ))}
      <Grid>
        <Divisions season={season} sentAs={sentAs} />
        <div class="stack">
          <Card title={words.text("running.tab.settings")}>
            <StepForm do="settings">
              <SeasonFields form={sentAs("settings") ?? Sent.of(await seasonValues(c))} owners={await ownersFor(c)} />
              <Button kind="secondary">{words.text("running.save")}</Button>
            </StepForm>
          </Card>
          <NextSeason season={season} sentAs={sentAs} />
        </div>
      </Grid>
    </>,
  );
}

export async function takeSeasonStep(c: WebContext, sent: Sent): Promise<string> {
  const { office, jobs } = c.var;
  const [{ id }, runner] = [await ownSeason(c), runnerOf(c)];
  const step = sent.choice("do", ["settings", "division", "move", "next"]);
  if (step === "next") {
    const fields = { name: sent.text("next-name"), start: sent.requiredDay("start"), anyway: sent.flag("anyway") };
    return `/leagues/${await jobs.run("startNextSeason", runner, id, fields)}/run`;
  }
  if (step === "division") await addDivision(office, runner, id, sent.text("division"));
  else if (step === "move") {
    const [from, team] = sent.text("team").split(" ");
    await jobs.run("moveTeam", runner, id, { from: wholeNumber(from), team: wholeNumber(team), to: sent.number("to") });
  } else {
    const settings = {
      name: sent.text("name"),
      movers: Number(sent.text("movers")),
      controller: sent.clearable("controller"),
    };
    await changeSeason(office, runner, id, settings);
  }
  return `/leagues/${id}/run`;
}

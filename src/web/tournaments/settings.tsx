// Announcing a tournament, changing its settings, and its log.

import { formatDay, type Message } from "../../chess/index.js";
import {
  announceTournament,
  getTournamentFile,
  isOfficer,
  listAccounts,
  listSteps,
  mayOrganise,
  STAFF_ROLES,
  type Step,
  type StepTaken,
} from "../../office/index.js";
import { poolOf } from "../context.js";
import type { Values } from "../desk/kit/sight.js";
import type { WebContext } from "../env.js";
import {
  Actions,
  Button,
  Card,
  Check,
  type Choice,
  Disclosure,
  Form,
  Grid,
  href,
  isolated,
  LinkButton,
  Name,
  PageHeader,
  page,
  Table,
} from "../ui/index.js";
import { tournamentPage } from "./frame.js";
import { Refusals, StepForm } from "./parts.js";
import { ownTournament, pathOf, runnerOf, Sent } from "./request.js";
import { SettingsFields, settingsOf, valuesOf } from "./settings-form.js";

/** For an officer: the accounts that could run an event. */
export async function ownersFor(c: WebContext): Promise<Choice[] | null> {
  if (!isOfficer(runnerOf(c))) return null;
  const accounts = (await listAccounts(c.var.office, { roles: STAFF_ROLES })).filter(mayOrganise);
  return [["", c.var.words.text("running.no-owner")], ...accounts.map(({ name }): Choice => [name, name])];
}

export async function showNew(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, today, pools } = c.var;
  const { name } = poolOf(c);
  const title = words.text("running.new", { kind: "tournaments" });
  const form = refused ?? Sent.of({ start: formatDay(today), system: "swiss" });
  const league = isOfficer(runnerOf(c)) && (
    <Actions>
      <LinkButton href={href(c.var, "/leagues/new")} small>
        {words.text("league.new")}
      </LinkButton>
    </Actions>
  );
  return page(
    c,
    { title, narrow: true, pooled: true, status: refused ? 422 : 200 },
    <>
      <PageHeader
        title={title}
        eyebrow={pools.length > 1 && <Name name={name} />}
        lead={words.text("running.new-lead")}
      />
      <Refusals refused={refused} />
      <Card>
        <Form>
          <SettingsFields form={form} owners={await ownersFor(c)} league={league} />
          <Button>{words.text("running.create")}</Button>
        </Form>
      </Card>
    </>,
  );
}

export async function create(c: WebContext, sent: Sent): Promise<string> {
  const { office, today } = c.var;
  const settings = settingsOf(sent);
  const id = await announceTournament(office, runnerOf(c), {
    ...settings,
    start: settings.start ?? today,
    anyway: sent.flag("anyway"),
    pool: poolOf(c).name,
  });
  return `/tournaments/${id}/run/entries`;
}

export async function settingValues(c: WebContext): Promise<Values> {
  const { id, tournament, asItGoes } = await ownTournament(c);
  return valuesOf(tournament, { ...(await getTournamentFile(c.var.office, runnerOf(c), id)), asItGoes });
}

export async function showSettings(c: WebContext, refused?: Sent): Promise<Response> {
  const { words } = c.var;
  const view = await ownTournament(c);
  const { tournament, outcome } = view;
  const form = refused?.flag("system") ? refused : Sent.of(await settingValues(c));
  const owners = await ownersFor(c);
  const isOpen = tournament.state === "open";
  const download = (path: string, label: string) => (
    <LinkButton href={pathOf(view, path)} small>
      {label}
    </LinkButton>
  );
  const body = (
    <Grid>
      {isOpen && (
        <Card title={words.text("running.tab.settings")}>
          <StepForm do="settings">
            <SettingsFields form={form} started={tournament.rounds.length > 0} owners={owners} />
            <Button>{words.text("running.save")}</Button>
          </StepForm>
        </Card>
      )}
      <div class="stack">
        <Disclosure summary={words.text("opens.options")}>
          <p class="muted">{words.text("opens.options-lead")}</p>
          <Actions>{download("/run/options", words.text("running.edit"))}</Actions>
        </Disclosure>
        <Card title={words.text("running.export.title")}>
          <p class="muted">{words.text("running.export.lead")}</p>
          <Actions>
            {download("/trf", "TRF16")}
            {download("/trf?version=26", "TRF26")}
            {download("/run/fide", words.text("staff.duty.trf"))}
          </Actions>
        </Card>
        {isOpen && outcome === null && (
          <Card title={words.text("running.cancel.title")}>
            <StepForm do="cancel">
              <Check name="sure" required label={words.text("running.cancel.sure")} />
              <Button kind="danger">{words.text("running.cancel")}</Button>
            </StepForm>
          </Card>
        )}
      </div>
    </Grid>
  );
  return tournamentPage(c, view, "settings", body, refused);
}

export async function saveSettings(c: WebContext, sent: Sent): Promise<string> {
  const view = await ownTournament(c);
  const step: Step =
    sent.choice("do", ["settings", "cancel"]) === "cancel"
      ? { do: "cancel", anyway: sent.flag("anyway") }
      : { do: "settings", settings: settingsOf(sent) };
  await c.var.jobs.run("runTournament", runnerOf(c), view.id, step);
  return pathOf(view, "/run");
}

/** A Hebrew name would otherwise turn the result after it around. */
function withNamesApart({ code, values = {} }: Message): Message {
  const apart = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && name !== "kind" ? isolated(value) : value,
  ]);
  return { code, values: Object.fromEntries(apart) };
}

export async function showLog(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const view = await ownTournament(c);
  const times = new Intl.DateTimeFormat(words.language === "en" ? "en-GB" : words.language, {
    dateStyle: "short",
    timeStyle: "medium",
  });
  const body = (
    <Table<StepTaken>
      label={words.text("running.tab.log")}
      rows={await listSteps(office, view.id)}
      stacked
      columns={[
        { heading: words.column("what"), main: true, cell: ({ action }) => words.say(withNamesApart(action)) },
        { heading: words.column("who"), cell: ({ actor }) => <Name name={actor} /> },
        { heading: words.column("when"), cell: ({ at }) => <time datetime={at}>{times.format(new Date(at))}</time> },
      ]}
    />
  );
  return tournamentPage(c, view, "log", body);
}

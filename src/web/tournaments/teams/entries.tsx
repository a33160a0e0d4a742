// The controller's page for which teams play, and for points given or taken by hand.
import {
  listClubRecords,
  type Step,
  type TeamSettings,
  type TournamentView,
  takesEntries,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import {
  Button,
  Card,
  type Choice,
  Disclosure,
  Field,
  FieldRow,
  Grid,
  type Html,
  Select,
  useWords,
} from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { ReadyToPair } from "../numbering.js";
import { StepForm } from "../parts.js";
import { pathOf, runnerOf, Sent } from "../request.js";
import { teamPath } from "./parts.js";
import { TeamsCard } from "./public.js";
import { AdjustmentText } from "./table.js";

export async function teamFields({ var: { words, office } }: WebContext, form: Sent): Promise<Html> {
  const clubs = (await listClubRecords(office)).map(({ name }): Choice => [name, name]);
  const field = (name: string, label: string, more: object = {}): Html => (
    <Field name={name} label={label} value={form.text(name)} maxlength={120} dir="auto" autocomplete="off" {...more} />
  );
  return (
    <>
      {field("team-name", words.text("running.field.name"), { required: true })}
      <Select name="club" label={words.column("club")} options={[["", ""], ...clubs]} value={form.text("club")} />
      {field("captain", words.text("team.captain"), { hint: words.text("team.captain-hint") })}
      {field("venue", words.text("team.venue"))}
    </>
  );
}

export function teamSettingsOf(sent: Sent): TeamSettings {
  const [club, captain, venue] = ["club", "captain", "venue"].map((name) => sent.clearable(name));
  return { name: sent.text("team-name"), club, captain, venue };
}

function Deductions({ view, form }: { view: TournamentView; form: Sent }): Html {
  const words = useWords();
  const { teams = [], adjustments = [] } = view.tournament;
  const amount = (name: string, label: string): Html => (
    <Field name={name} label={label} type="number" step="0.5" value={form.text(name)} />
  );
  return (
    <Card title={words.text("team.deductions")} id="deductions">
      {adjustments.map((adjustment, index) => (
        <StepForm do="unadjust" inline>
          <AdjustmentText view={view} adjustment={adjustment} />
          <Button kind="secondary" small name="index" value={index}>
            {words.text("team.undo")}
          </Button>
        </StepForm>
      ))}
      <Disclosure summary={words.text("team.deduct")} open={form.text("do") === "deduct"}>
        <StepForm do="deduct">
          <Select
            name="team"
            label={words.text("standings.team")}
            options={[["", ""], ...teams.map(({ key, name }): Choice => [String(key), name])]}
            value={form.text("team")}
            required
          />
          <FieldRow>
            {amount("match-points", words.text("standings.match-points"))}
            {amount("game-points", words.text("standings.game-points"))}
          </FieldRow>
          <Field
            name="note"
            label={words.column("why")}
            hint={words.text("team.deduct-hint")}
            value={form.text("note")}
            maxlength={120}
            dir="auto"
            required
          />
          <Button kind="danger">{words.text("team.deduct-save")}</Button>
        </StepForm>
      </Disclosure>
    </Card>
  );
}

export async function showTeamEntries(c: WebContext, view: TournamentView, refused?: Sent): Promise<Response> {
  const { words } = c.var;
  const { state, rounds } = view.tournament;
  const form = refused ?? Sent.of({});
  const isOpen = state === "open";
  const body = (
    <>
      <Grid>
        <TeamsCard view={view} editable={isOpen} />
        {takesEntries(view.tournament) && (
          <Card title={words.text("team.add")} id="add">
            <StepForm do="enter-team">
              {await teamFields(c, form)}
              <Button>{words.text("team.enter")}</Button>
            </StepForm>
          </Card>
        )}
        {isOpen && rounds.length > 0 && <Deductions view={view} form={form} />}
      </Grid>
      <ReadyToPair view={view} />
    </>
  );
  return tournamentPage(c, view, "entries", body, refused);
}

export const TEAM_ENTRY_STEPS = ["enter-team", "deduct", "unadjust"] as const;

function stepOf(sent: Sent): Step {
  const step = sent.choice("do", TEAM_ENTRY_STEPS);
  if (step === "enter-team") return { do: step, settings: teamSettingsOf(sent) };
  if (step === "unadjust") return { do: step, index: sent.number("index") };
  // Typed with a minus or without, it is taken off.
  const taken = (name: string): number => 0 - Math.abs(Number(sent.text(name)));
  const adjustment = { key: sent.number("team"), matchPoints: taken("match-points"), points: taken("game-points") };
  return { do: "adjust", adjustment: { ...adjustment, note: sent.text("note") }, anyway: sent.flag("anyway") };
}

export async function takeTeamEntryStep(c: WebContext, view: TournamentView, sent: Sent): Promise<string> {
  const step = stepOf(sent);
  const { lastKey } = await c.var.jobs.run("runTournament", runnerOf(c), view.id, step);
  return step.do === "enter-team" ? teamPath(view, lastKey, "/run") : pathOf(view, "/run/entries#deductions");
}

// The arbiter's page for what only a large or unusual event needs.
import {
  addSection,
  getTournamentFile,
  isOfficer,
  optionSteps,
  type Step,
  type TournamentView,
} from "../../../office/index.js";
import {
  categoriesText,
  limitsText,
  parseCategories,
  parseLimits,
  parseScoring,
  ranksByPoints,
  SHARINGS,
  scoringText,
} from "../../../tournaments/index.js";
import type { Sight, Values } from "../../desk/kit/sight.js";
import type { WebContext } from "../../env.js";
import {
  Button,
  Card,
  Check,
  type Choice,
  Field,
  FieldRow,
  Fieldset,
  Grid,
  type Html,
  Notice,
  Select,
  TextArea,
  useWords,
} from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { StepForm } from "../parts.js";
import { ownTournament, pathOf, runnerOf, Sent } from "../request.js";
import { listStepOf, listsBasis, RulingCards } from "./rulings.js";

async function optionValues(c: WebContext): Promise<Values> {
  const { id, tournament, open } = await ownTournament(c);
  const { arbiters } = await getTournamentFile(c.var.office, runnerOf(c), id);
  return {
    scoring: scoringText(tournament.scoring),
    baku: tournament.acceleration === "baku",
    section: open.section,
    limits: limitsText(open.limits),
    arbiters: arbiters.join("\n"),
    categories: categoriesText(open.categories),
    sharing: open.sharing,
    "one-prize": open.onePrize,
    currency: open.currency,
  };
}

export const OPTIONS: Sight = {
  fields: optionValues,
  basis: async (c) => listsBasis((await ownTournament(c)).tournament),
  needsBasis: (form) => !["options", "section"].includes(form.raw("do")),
};

/** Which controls the page has, and so which a form that comes back may change. */
function offered({ tournament }: TournamentView): Record<"scoring" | "baku" | "players", boolean> {
  const { state, format, rounds, acceleration, teams } = tournament;
  return {
    scoring: state === "open" && ranksByPoints(tournament),
    baku: state === "open" && format.system === "swiss" && rounds.length === 0 && typeof acceleration !== "object",
    players: !teams,
  };
}

function OptionsCard({
  view,
  form,
  choosesArbiters,
}: {
  view: TournamentView;
  form: Sent;
  choosesArbiters: boolean;
}): Html {
  const words = useWords();
  const has = offered(view);
  const about = (name: string) => ({
    name,
    label: words.text(`opens.field.${name}`),
    hint: words.text(`opens.hint.${name}`),
  });
  const sharings = SHARINGS.map((sharing): Choice => [sharing, words.text(`opens.sharing.${sharing}`)]);
  return (
    <Card title={words.text("opens.options")}>
      <StepForm do="options">
        {has.scoring && <Field {...about("scoring")} value={form.text("scoring")} dir="ltr" />}
        {has.baku && <Check {...about("baku")} checked={form.flag("baku")} />}
        {view.sections.length > 0 && (
          <Field name="section" label={words.text("opens.field.section")} value={form.text("section")} dir="auto" />
        )}
        {has.players && <Field {...about("limits")} value={form.text("limits")} dir="ltr" />}
        {choosesArbiters && <TextArea {...about("arbiters")} value={form.text("arbiters")} rows={2} />}
        {has.players && (
          <Fieldset legend={words.text("opens.prizes")}>
            <TextArea {...about("categories")} value={form.text("categories")} rows={5} />
            <FieldRow>
              <Select
                name="sharing"
                label={words.text("opens.field.sharing")}
                options={sharings}
                value={form.text("sharing")}
              />
              <Field
                name="currency"
                label={words.text("opens.field.currency")}
                value={form.text("currency")}
                maxlength={8}
              />
            </FieldRow>
            <Check {...about("one-prize")} checked={form.flag("one-prize")} />
          </Fieldset>
        )}
        <Button>{words.text("running.save")}</Button>
      </StepForm>
    </Card>
  );
}

function NewSectionCard({ sent }: { sent: Sent | undefined }): Html {
  const words = useWords();
  const label = words.text("opens.add-section");
  return (
    <Card title={label}>
      <p class="muted">{words.text("opens.add-section-lead")}</p>
      <StepForm do="section">
        <FieldRow>
          <Field name="new-name" label={words.text("opens.field.section")} value={sent?.text("new-name")} dir="auto" />
          <Field
            name="new-limits"
            label={words.text("opens.field.limits")}
            value={sent?.text("new-limits")}
            dir="ltr"
          />
        </FieldRow>
        <Button kind="secondary">{label}</Button>
      </StepForm>
    </Card>
  );
}

export async function showOptions(c: WebContext, refused?: Sent): Promise<Response> {
  const view = await ownTournament(c);
  const runner = runnerOf(c);
  const { owner } = await getTournamentFile(c.var.office, runner, view.id);
  const form = refused?.text("do") === "options" ? refused : Sent.of(await optionValues(c));
  const isOpen = view.tournament.state === "open";
  const body = (
    <>
      {c.req.query("saved") && !refused && (
        <div role="status">
          <Notice tone="good">{c.var.words.text("opens.saved")}</Notice>
        </div>
      )}
      <Grid>
        <OptionsCard view={view} form={form} choosesArbiters={isOfficer(runner) || owner === runner.name} />
        <div class="stack rulings">
          {isOpen && offered(view).players && <NewSectionCard sent={refused} />}
          {isOpen && <RulingCards view={view} sent={refused} />}
        </div>
      </Grid>
    </>
  );
  return tournamentPage(c, view, "settings", body, refused);
}

function changesOf(view: TournamentView, sent: Sent, before: Values): Step[] {
  const has = offered(view);
  const changed = (name: string): string | undefined =>
    sent.has(name) && sent.text(name) !== String(before[name] ?? "") ? sent.text(name) : undefined;
  const ifChanged = <Value,>(name: string, read: (text: string) => Value): Value | undefined =>
    changed(name) === undefined ? undefined : read(sent.text(name));
  const ticked = (name: string, isOffered: boolean): boolean | undefined =>
    isOffered && sent.flag(name) !== before[name] ? sent.flag(name) : undefined;
  const baku = ticked("baku", has.baku);
  const settings = {
    scoring: ifChanged("scoring", parseScoring),
    acceleration: baku === undefined ? undefined : baku ? ("baku" as const) : null,
  };
  const terms = {
    section: ifChanged("section", (text) => text || null),
    limits: ifChanged("limits", parseLimits),
    arbiters: ifChanged("arbiters", (text) => text.split("\n").flatMap((name) => name.trim() || [])),
    categories: ifChanged("categories", parseCategories),
    sharing: ifChanged("sharing", () => sent.choice("sharing", SHARINGS)),
    onePrize: ticked("one-prize", has.players),
    currency: ifChanged("currency", (text) => text || null),
  };
  return optionSteps(settings, terms);
}

export async function saveOptions(c: WebContext, sent: Sent): Promise<string> {
  const { office } = c.var;
  const view = await ownTournament(c);
  if (sent.text("do") === "section") {
    const section = { name: sent.text("new-name"), limits: parseLimits(sent.text("new-limits")) };
    return `/tournaments/${await addSection(office, runnerOf(c), view.id, section)}/run/entries`;
  }
  const steps =
    sent.text("do") === "options" ? changesOf(view, sent, await optionValues(c)) : [listStepOf(view.tournament, sent)];
  await c.var.jobs.run("runTournament", runnerOf(c), view.id, ...steps);
  return pathOf(view, "/run/options?saved=yes");
}

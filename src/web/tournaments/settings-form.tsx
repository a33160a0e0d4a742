import type { Child } from "hono/jsx";
import { formatDay, SYSTEMS, type System } from "../../chess/index.js";
import type { EventSettings } from "../../office/index.js";
import { type FormatChoice, PAIRING_SYSTEMS, type Tournament } from "../../tournaments/index.js";
import type { Values } from "../desk/kit/sight.js";
import {
  Check,
  type Choice,
  Disclosure,
  Field,
  FieldRow,
  Fieldset,
  Hidden,
  type Html,
  Select,
  useWords,
} from "../ui/index.js";
import { colourChoices } from "./parts.js";
import type { Sent } from "./request.js";
import { TeamTerms, teamTermsOf, teamTermValues } from "./teams/terms.js";

const CHOICES = SYSTEMS.filter((system) => system !== "challenge");

function usualTieBreaks(system: System, teamPlay: object | null | undefined): readonly string[] {
  const { defaultTieBreaks, teamTieBreaks = [] } = PAIRING_SYSTEMS[system];
  return teamPlay ? teamTieBreaks : defaultTieBreaks;
}

/** A tournament's settings as its form would send them. Each system has fields of its own for its options. */
export function valuesOf(
  { details, format, tieBreaks, initialColour, teamPlay, correspondence = false }: Tournament,
  { owner, takesRequests, asItGoes }: { owner: string | null; takesRequests: boolean; asItGoes: boolean },
): Values {
  const options = Object.entries(format).map(([option, value]) => [`${format.system}-${option}`, value]);
  const isDefault = tieBreaks.join() === usualTieBreaks(format.system, teamPlay).join();
  return {
    deputies: "",
    ...details,
    ...Object.fromEntries(options),
    ...teamTermValues(teamPlay),
    correspondence,
    "as-it-goes": asItGoes,
    owner,
    requests: takesRequests,
    start: formatDay(details.start),
    end: formatDay(details.end),
    "time-control": details.timeControl?.text,
    system: format.system,
    "tie-breaks": isDefault ? "" : tieBreaks.join(", "),
    colour: initialColour,
  };
}

export function settingsOf(sent: Sent): EventSettings & { name: string; format: FormatChoice } {
  const system = sent.choice("system", CHOICES);
  const { ranges } = PAIRING_SYSTEMS[system];
  const teamPlay = teamTermsOf(sent);
  const given = Object.keys(ranges).filter((option) => sent.text(`${system}-${option}`) !== "");
  const options = Object.fromEntries(given.map((option) => [option, Number(sent.text(`${system}-${option}`))]));
  const codes = sent
    .text("tie-breaks")
    .split(/[\s,;]+/)
    .filter(Boolean);
  return {
    name: sent.text("name"),
    start: sent.day("start"),
    end: sent.day("end") ?? sent.day("start"),
    city: sent.clearable("city"),
    arbiter: sent.clearable("arbiter"),
    deputies: sent.clearable("deputies"),
    timeControl: sent.timeControl(),
    format: { ...options, system, playOffsRated: sent.flag(`${system}-playOffsRated`) } as FormatChoice,
    tieBreaks: codes.length > 0 ? codes : usualTieBreaks(system, teamPlay),
    teamPlay,
    correspondence: sent.flag("correspondence"),
    asItGoes: sent.has("owner") ? sent.flag("as-it-goes") : undefined,
    initialColour: sent.text("colour") === "black" ? "black" : "white",
    takesRequests: sent.flag("requests"),
    owner: sent.clearable("owner"),
    class: sent.clearable("class"),
    type: sent.clearable("type"),
  };
}

/** The stylesheet shows only the chosen system's options. */
function SystemChoice({ system, form }: { system: System; form: Sent }): Html {
  const words = useWords();
  const { ranges, defaults } = PAIRING_SYSTEMS[system];
  const standard: Readonly<Record<string, unknown>> = { ...defaults };
  const rated = `${system}-playOffsRated`;
  return (
    <div class="system">
      <Check
        type="radio"
        name="system"
        value={system}
        checked={form.text("system") === system}
        label={words.text(`running.system.${system}`)}
        hint={words.text(`running.about.${system}`)}
      />
      <div class="system-options">
        <FieldRow>
          {Object.entries(ranges).map(([option, range]) => (
            <Field
              name={`${system}-${option}`}
              label={words.text(`running.option.${option}`, { system })}
              type="number"
              min={range![0]}
              max={range![1]}
              value={form.text(`${system}-${option}`) || String(standard[option])}
            />
          ))}
        </FieldRow>
        {"playOffsRated" in defaults && (
          <Check name={rated} checked={form.flag(rated)} label={words.text("running.option.playOffsRated")} />
        )}
      </div>
    </div>
  );
}

interface SettingsProps {
  readonly form: Sent;
  /** Once round 1 is paired, the system stays. */
  readonly started?: boolean;
  /** For an officer: the accounts that could run it. */
  readonly owners: Choice[] | null;
  /** The way to start a league instead. */
  readonly league?: Child;
}

export function SettingsFields({ form, started, owners, league }: SettingsProps): Html {
  const words = useWords();
  const field = (name: string, attributes: object = {}): Html => (
    <Field
      name={name}
      label={words.text(`running.field.${name}`)}
      value={form.text(name)}
      maxlength={120}
      dir="auto"
      {...attributes}
    />
  );
  const tick = (name: string): Html => (
    <Check
      name={name}
      checked={form.flag(name)}
      label={words.text(`running.field.${name}`)}
      hint={words.text(`running.hint.${name}`)}
    />
  );

  return (
    <>
      {field("name", { label: words.text("running.field.event-name"), required: true })}
      <FieldRow>
        {field("start", { type: "date", required: true, maxlength: undefined, dir: undefined })}
        {field("end", { type: "date", maxlength: undefined, dir: undefined })}
      </FieldRow>
      <FieldRow>
        {field("time-control", { hint: words.text("running.hint.time-control") })}
        {field("city")}
        {field("arbiter")}
        {field("deputies")}
      </FieldRow>
      <Fieldset legend={words.column("system")}>
        {CHOICES.filter((system) => !started || system === form.text("system")).map((system) => (
          <SystemChoice system={system} form={form} />
        ))}
      </Fieldset>
      {!form.flag("boards") && tick("requests")}
      <Disclosure
        summary={words.text("running.teams-or-correspondence")}
        open={form.flag("boards") || form.flag("correspondence")}
      >
        <div class="form">
          {league}
          <TeamTerms form={form} />
          {tick("correspondence")}
          {owners && tick("as-it-goes")}
        </div>
      </Disclosure>
      <Disclosure summary={words.text("running.more-settings")}>
        <div class="form">
          {field("tie-breaks", { hint: words.text("running.hint.tie-breaks") })}
          {started ? (
            <Hidden name="colour" value={form.text("colour")} />
          ) : (
            <Select
              name="colour"
              label={words.text("running.field.colour")}
              options={colourChoices(words)}
              value={form.text("colour")}
            />
          )}
          {owners && (
            <>
              <Select
                name="owner"
                label={words.text("running.field.owner")}
                options={owners}
                value={form.text("owner")}
              />
              <FieldRow>
                {field("class", { hint: words.text("running.hint.class") })}
                {field("type", { hint: words.text("running.hint.class") })}
              </FieldRow>
            </>
          )}
        </div>
      </Disclosure>
    </>
  );
}

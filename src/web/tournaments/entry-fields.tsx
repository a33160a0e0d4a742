// What is asked about one entry, wherever a guest is entered or an entry corrected.

import { Refusal } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import { guestWarnings } from "../../office/index.js";
import type { WebContext } from "../env.js";
import { Button, type Choice, Disclosure, Field, FieldRow, type Html, Select, useWords } from "../ui/index.js";
import { StepForm } from "./parts.js";
import type { Sent } from "./request.js";

type EntryField = "name" | "rating" | "title" | "federation" | "fide-id" | "team" | "born" | "sex";

/** A member's name, federation and FIDE id are the register's, and only a Scheveningen has teams. */
export function EntryFields(props: { view: TournamentView; guest: boolean; value(name: EntryField): string }): Html {
  const words = useWords();
  const { open, sections } = props.view;
  const asksAge = [open, ...open.categories, ...sections].some(({ limits }) => limits.age ?? limits.women);
  const sexes = ["f", "m"].map((sex): Choice => [sex, words.text(`staff.sex.${sex}`)]);
  const field = (name: EntryField, attributes: object): Html => (
    <Field
      name={name}
      label={name === "born" ? words.text("opens.field.born") : words.text(`running.field.${name}`)}
      value={props.value(name)}
      autocomplete="off"
      {...attributes}
    />
  );
  return (
    <>
      {props.guest && field("name", { required: true, maxlength: 120, dir: "auto" })}
      <FieldRow>
        {field("rating", { type: "number", min: 1, max: 4000 })}
        {field("title", { maxlength: 3 })}
        {props.guest && field("federation", { maxlength: 3 })}
        {props.guest && field("fide-id", { inputmode: "numeric", maxlength: 11 })}
      </FieldRow>
      {props.guest && asksAge && (
        <FieldRow>
          {field("born", { inputmode: "numeric", maxlength: 4 })}
          <Select name="sex" label={words.column("sex")} options={[["", ""], ...sexes]} value={props.value("sex")} />
        </FieldRow>
      )}
      {props.view.tournament.format.system === "scheveningen" && field("team", { maxlength: 120, dir: "auto" })}
    </>
  );
}

export function entryFieldsOf(sent: Sent) {
  return {
    rating: sent.text("rating") ? Number(sent.text("rating")) : null,
    title: sent.clearable("title"),
    federation: sent.clearable("federation"),
    fideId: sent.clearable("fide-id"),
    team: sent.clearable("team"),
    born: sent.clearable("born"),
    sex: sent.has("sex") ? (sent.optionalChoice("sex", ["f", "m"]) ?? null) : undefined,
  };
}

/** `sent` is this form, if it was refused. */
export function GuestForm({ view, sent }: { view: TournamentView; sent: Sent | undefined }): Html {
  const words = useWords();
  return (
    <Disclosure summary={words.text("running.add.guest")} open={sent !== undefined}>
      <StepForm do="enter-guest">
        <p class="hint">{words.text("running.add.guest-hint")}</p>
        <EntryFields view={view} guest value={(name) => sent?.text(name) ?? ""} />
        <Button kind="secondary">{words.text("running.add.enter-guest")}</Button>
      </StepForm>
    </Disclosure>
  );
}

/** The guest of a form, who takes a confirmation if the register has their name. */
export async function guestOf(c: WebContext, { id }: TournamentView, sent: Sent) {
  const name = sent.text("name");
  const warnings = sent.flag("anyway")
    ? []
    : guestWarnings(name, await c.var.jobs.ask("searchEntrables", id, name.slice(0, 120)));
  if (warnings.length > 0) throw new Refusal(warnings);
  return { name, ...entryFieldsOf(sent) };
}

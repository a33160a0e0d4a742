// The site's form controls, each showing what was typed once the form has been sent, and until then its `value`.
import { type Day, error, formatDay, type Problem, Refusal } from "../../../chess/index.js";
import { CODE_PAGES, isKnownEncoding } from "../../../formats/index.js";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "../../../office/index.js";
import { Check, Field, FieldRow, type Html, Select, TextArea, useWords } from "../../ui/index.js";
import type { Filled } from "./filled.js";
import { useFilled } from "./screen.js";

type PropsOf<Component extends (props: never) => unknown> = Parameters<Component>[0];

function useShown(name: string, initial: unknown): string {
  const form = useFilled();
  // On a page of several forms, another may have been sent.
  return form.has(name) ? form.raw(name) : String(initial ?? "");
}

export function Input(props: PropsOf<typeof Field>): Html {
  return <Field dir="auto" {...props} value={useShown(props.name, props.value)} />;
}

export function DateInput({ day, ...props }: PropsOf<typeof Field> & { day?: Day | null | undefined }): Html {
  return <Field {...props} type="date" value={useShown(props.name, day == null ? props.value : formatDay(day))} />;
}

export function Lines(props: PropsOf<typeof TextArea>): Html {
  return <TextArea {...props} value={useShown(props.name, props.value)} />;
}

export function Choose(props: PropsOf<typeof Select>): Html {
  return <Select {...props} value={useShown(props.name, props.value)} />;
}

export function Tick(props: PropsOf<typeof Check>): Html {
  const form = useFilled();
  return (
    <Check {...props} checked={form.isSent ? form.all(props.name).includes(props.value ?? "yes") : !!props.checked} />
  );
}

export function Radio(props: PropsOf<typeof Check>): Html {
  return <Tick {...props} type="radio" />;
}

/** The reason for the log. */
export function Why({ required = false }: { required?: boolean }): Html {
  const words = useWords();
  const label = required ? words.text("staff.why") : words.text("staff.why.optional");
  return <Input name="why" label={label} hint={words.text("staff.why.hint")} required={required} />;
}

/** A member, by whatever the officer knows them. */
export function PlayerInput(props: Partial<PropsOf<typeof Field>>): Html {
  const words = useWords();
  return <Input name="player" label={words.text("staff.player")} hint={words.text("staff.player.hint")} {...props} />;
}

export function FileInput({ hint }: { hint: string }): Html {
  return <Field name="file" type="file" label={useWords().column("file")} hint={hint} required />;
}

const ENCODINGS = ["utf-8", "utf-16le", ...CODE_PAGES];

export function Encoding(): Html {
  const words = useWords();
  return (
    <Choose
      name="encoding"
      label={words.text("staff.encoding")}
      hint={words.text("staff.encoding.hint")}
      options={[["", words.text("staff.encoding.automatic")], ...ENCODINGS.map((name) => [name, name] as const)]}
    />
  );
}

/** Whether a file's letters rest on a code page, so that the choice of another belongs in plain sight. */
export function asksEncoding(problems: readonly Problem[]): boolean {
  return problems.some(({ code }) => code === "text.code-page" || code === "text.no-country");
}

export function encodingOf(form: Pick<Filled, "optional">): string | undefined {
  const encoding = form.optional("encoding");
  if (encoding === undefined || isKnownEncoding(encoding)) return encoding;
  throw new Refusal(error("staff.unknown-encoding", { encoding }));
}

/** A password is never sent back to the browser. */
export function NewPassword(): Html {
  const words = useWords();
  const common = {
    type: "password",
    autocomplete: "new-password",
    maxlength: LONGEST_PASSWORD,
    required: true,
  } as const;
  return (
    <FieldRow>
      <Field
        name="password"
        label={words.text("staff.new-password")}
        hint={words.text("staff.new-password.hint", { least: SHORTEST_PASSWORD })}
        minlength={SHORTEST_PASSWORD}
        {...common}
      />
      <Field name="again" label={words.text("staff.new-password.again")} {...common} />
    </FieldRow>
  );
}

export function newPasswordOf(form: Filled): string {
  if (form.raw("password") === form.raw("again")) return form.raw("password");
  throw new Refusal(error("staff.passwords-differ"));
}

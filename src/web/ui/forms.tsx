import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { ButtonKind } from "./parts.js";
import { classes, type Html, type Parent, useSite } from "./site.js";

export const CSRF_FIELD = "csrf";
export const KEY_FIELD = "once";
export const SAW_FIELD = "saw";

/** What every `Form` adds by itself. */
export const OWN_FIELDS: readonly string[] = [CSRF_FIELD, KEY_FIELD, SAW_FIELD];

interface FormProps extends Parent {
  readonly action?: string | undefined;
  /** Set it for a form with a file. */
  readonly upload?: boolean;
  /** On one line, as for a lone button. */
  readonly inline?: boolean;
}

/** A form that changes something. It carries the CSRF token, a one-time key, and what its page shows. */
export function Form({ action, upload, inline, children }: FormProps): Html {
  const { csrf, saw, url } = useSite();
  return (
    <form
      method="post"
      // With no address a browser would keep the page's fragment, and scroll past the answer.
      action={action ?? url.pathname + url.search}
      enctype={upload ? "multipart/form-data" : undefined}
      class={inline ? "inline" : "form"}
    >
      <Hidden name={CSRF_FIELD} value={csrf} />
      <Hidden name={KEY_FIELD} value={crypto.randomUUID()} />
      <Hidden name={SAW_FIELD} value={saw || null} />
      {children}
    </form>
  );
}

/** A form that only asks, and stays in the request's pool. */
export function QueryForm({
  action,
  class: style = "filters",
  children,
}: Parent & { action: string; class?: string }): Html {
  const { pool, pools } = useSite();
  return (
    <form action={action} class={style}>
      {pool !== pools[0] && <Hidden name="pool" value={pool?.name} />}
      {children}
    </form>
  );
}

export function Hidden({ name, value }: { name: string; value: string | number | null | undefined }): Html | null {
  return value == null ? null : <input type="hidden" name={name} value={value} />;
}

interface Labelled {
  readonly name: string;
  readonly label: Child;
  readonly hint?: Child;
  readonly error?: string | null | undefined;
  /** Needed only where one page has two fields of the same name. */
  readonly id?: string;
}

/** Draws the label, hint and error around a control, and gives it the attributes that tie them to it. */
function labelled(props: Labelled & { readonly options?: readonly Choice[] }, control: (ties: object) => Child): Html {
  const { name, label, hint, options, id = `field-${name}` } = props;
  const { conflicts, words } = useSite();
  const theirs = options?.find(([value]) => value === conflicts.get(name))?.[1] ?? conflicts.get(name);
  const error = theirs === undefined ? props.error : words.text("staff.conflict.field", { theirs: theirs || "—" });
  const described = classes(Boolean(hint) && `${id}-hint`, error && `${id}-error`);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, name, "aria-describedby": described, "aria-invalid": error ? "true" : undefined })}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {error && (
        <p class="field-error" id={`${id}-error`}>
          {error}
        </p>
      )}
    </div>
  );
}

/** Any other attribute, such as `type`, `value` or `required`, goes to the input. */
export function Field(props: Labelled & JSX.IntrinsicElements["input"]): Html {
  const { label: _label, hint: _hint, error: _error, ...input } = props;
  return labelled(props, (ties) => <input type="text" {...input} {...ties} />);
}

export function TextArea(props: Labelled & { value?: string; rows?: number; required?: boolean }): Html {
  const { value, rows = 4, required } = props;
  return labelled(props, (ties) => (
    <textarea rows={rows} required={required} dir="auto" {...ties}>
      {value}
    </textarea>
  ));
}

export type Choice = readonly [value: string, label: string];

interface ChoiceProps extends Labelled {
  readonly options: readonly Choice[];
  readonly value?: string | null | undefined;
  readonly required?: boolean;
}

export function Select(props: ChoiceProps): Html {
  return labelled(props, (ties) => (
    <select required={props.required} {...ties}>
      {props.options.map(([value, label]) => (
        <option value={value} selected={value === props.value}>
          {label}
        </option>
      ))}
    </select>
  ));
}

interface CheckProps extends Pick<Labelled, "name" | "label" | "hint"> {
  readonly type?: "checkbox" | "radio";
  readonly value?: string;
  readonly checked?: boolean;
  readonly required?: boolean;
}

/** A checkbox, or one radio button of a `Fieldset`. */
export function Check({ label, hint, type = "checkbox", value = "yes", ...input }: CheckProps): Html {
  return (
    <label class="check">
      <input type={type} value={value} {...input} />
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}

export function Fieldset({ legend, children }: Parent & { legend: Child }): Html {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: Parent): Html {
  return <div class="field-row">{children}</div>;
}

type ButtonProps = Parent & { kind?: ButtonKind; small?: boolean } & JSX.IntrinsicElements["button"];

export function Button({ kind = "primary", small, children, ...button }: ButtonProps): Html {
  return (
    <button type="submit" class={classes("button", kind, small && "small")} {...button}>
      {children}
    </button>
  );
}

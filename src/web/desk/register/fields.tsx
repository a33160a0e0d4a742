// A member's fields on a page, each by its type in the table of fields.
import { CHOICES, columnOf, type Day, type FieldType, type MemberField, specOf } from "../../../chess/index.js";
import type { Words } from "../../../messages/index.js";
import type { MemberFields } from "../../../office/index.js";
import { type Choice, DateText, Facts, type Html, useWords } from "../../ui/index.js";
import { CLUB_NAMES } from "../clubs/parts.js";
import { Choose, DateInput, Input, Lines } from "../kit/index.js";

function isChoice(type: FieldType): type is keyof typeof CHOICES {
  return Object.hasOwn(CHOICES, type);
}

function choiceText(type: FieldType, value: string, words: Words): string {
  if (type === "sex") return words.text(`staff.sex.${value}`);
  if (type === "status") return words.text(`status.${value}`);
  return type === "history" ? words.text(`staff.history.${value}`) : value;
}

const INPUT_MODES: Partial<Record<FieldType, "numeric" | "decimal" | "email">> = {
  "fide-id": "numeric",
  rating: "numeric",
  count: "numeric",
  factor: "numeric",
  "decimal-rating": "decimal",
  email: "email",
};

/** `cell` is its value as a register's file has it. */
export function FieldInput({ field, cell }: { field: MemberField; cell: string | number | null | undefined }): Html {
  const words = useWords();
  const [name, { type }] = [columnOf(field), specOf(field)];
  const hint = `staff.member.${name}.hint`;
  const props = {
    name,
    label: words.column(name),
    value: String(cell ?? ""),
    ...(words.has(hint) && { hint: words.text(hint) }),
  };
  if (isChoice(type)) {
    const options = CHOICES[type].map((value): Choice => [value, choiceText(type, value, words)]);
    return <Choose {...props} options={[["", words.text("staff.detail.unsaid")], ...options]} />;
  }
  if (type === "yes-no") {
    return (
      <Choose
        {...props}
        options={[
          ["yes", words.text("staff.yes")],
          ["no", words.text("staff.member.guest")],
        ]}
      />
    );
  }
  if (type.endsWith("-day")) return <DateInput {...props} />;
  if (field === "note") return <Lines {...props} rows={2} />;
  if (field === "club") return <Input {...props} list={CLUB_NAMES} />;
  const inputmode = INPUT_MODES[type];
  return <Input {...props} {...(inputmode && { inputmode })} required={type === "name"} />;
}

function FieldValue({
  field,
  value,
}: {
  field: MemberField;
  value: string | number | readonly string[] | false;
}): Html {
  const [words, { type }] = [useWords(), specOf(field)];
  if (value === false) return <>{words.text("entrant.guest")}</>;
  if (type.endsWith("-day")) return <DateText day={value as Day} />;
  return <bdi>{typeof value === "object" ? value.join("; ") : choiceText(type, String(value), words)}</bdi>;
}

/** Those of these fields that aren't blank. */
export function FieldFacts({
  values,
  fields,
}: {
  values: MemberFields & { id?: string };
  fields: readonly MemberField[];
}): Html {
  const words = useWords();
  const items = fields.flatMap((field) => {
    const value = values[field];
    if (value == null || value === true || (typeof value === "object" && value.length === 0)) return [];
    return [[words.column(columnOf(field)), <FieldValue field={field} value={value} />] as const];
  });
  return <Facts items={[[words.column("id"), values.id && <bdi>{values.id}</bdi>], ...items]} />;
}

import { type EventDetails, formatDay, message, type Problem, Refusal, SYSTEMS } from "../../../chess/index.js";
import { parseEventOptions } from "../../../formats/index.js";
import { type Choice, Disclosure, FieldRow, type Html, type Parent, useWords } from "../../ui/index.js";
import { Choose, DateInput, type Filled, Input } from "../kit/index.js";

/** An event's details by their columns, with the words for each. */
const DETAILS = {
  event: ["name", message("staff.detail.event")],
  start: ["start", message("staff.detail.start")],
  end: ["end", message("staff.detail.end")],
  time_control: ["timeControl", message("staff.detail.time-control")],
  system: ["system", message("staff.detail.system")],
  abroad: ["abroad", message("staff.detail.abroad")],
  recorded: ["recorded", message("staff.detail.recorded")],
  reported: ["reported", message("staff.detail.reported")],
  announced: ["announced", message("staff.detail.announced")],
  class: ["class", message("staff.detail.class")],
  type: ["type", message("staff.detail.type")],
  witness: ["witness", message("staff.detail.witness")],
  previous_edition: ["previousEdition", message("staff.detail.previous-edition")],
  city: ["city", message("staff.detail.city")],
  federation: ["federation", message("staff.detail.federation")],
  arbiter: ["arbiter", message("staff.detail.arbiter")],
  deputies: ["deputies", message("staff.detail.deputies")],
} as const;

type Column = keyof typeof DETAILS;

function textOf(details: EventDetails | undefined, column: Column): string {
  const value = details?.[DETAILS[column][0]] ?? "";
  if (typeof value === "object") return value.text;
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? formatDay(value) : value;
}

interface DetailProps extends Parent {
  /** What the report says now. */
  readonly details?: EventDetails | undefined;
  /** True where no file gives the name and the dates. */
  readonly typed?: boolean;
  /** True where it is known to be abroad. */
  readonly abroad?: boolean;
}

/** Its children are more options that few people need. */
export function DetailFields({ details, typed = false, abroad = false, children }: DetailProps): Html {
  const words = useWords();
  const field = (name: Column) => ({ name, label: words.say(DETAILS[name][1]), value: textOf(details, name) });
  const unsaid: Choice = ["", words.text("staff.detail.unsaid")];
  const yesNo: Choice[] = [unsaid, ["yes", words.text("staff.yes")], ["no", words.text("staff.no")]];
  const systems = SYSTEMS.map((system): Choice => [system, words.text(`system.${system}`)]);
  return (
    <>
      {(typed || details) && <Input {...field("event")} required />}
      <FieldRow>
        <DateInput {...field("start")} required={typed} />
        <DateInput {...field("end")} />
        <Input {...field("time_control")} hint={words.text("staff.detail.time-control.hint")} />
      </FieldRow>
      <FieldRow>
        <Choose {...field("system")} options={[unsaid, ...systems]} />
        {!abroad && <Choose {...field("abroad")} options={yesNo} />}
      </FieldRow>
      <Disclosure summary={words.text("staff.detail.more")}>
        <div class="stack">
          <FieldRow>
            <DateInput {...field("reported")} />
            <DateInput {...field("announced")} />
            <Choose {...field("recorded")} options={yesNo} />
          </FieldRow>
          <FieldRow>
            <Input {...field("type")} />
            <Input {...field("class")} />
            <Input {...field("witness")} />
            <Input {...field("previous_edition")} />
          </FieldRow>
          <FieldRow>
            <Input {...field("city")} />
            <Input {...field("federation")} />
            <Input {...field("arbiter")} />
            <Input {...field("deputies")} />
          </FieldRow>
          {children}
        </div>
      </Disclosure>
    </>
  );
}

/** The details that were filled in; given the current ones, only those that differ, where a blank clears. */
export function detailsOf(form: Pick<Filled, "all" | "text">, current?: EventDetails): Partial<EventDetails> {
  const details: Partial<EventDetails> = {};
  const problems: Problem[] = [];
  for (const column of Object.keys(DETAILS) as Column[]) {
    const [field, label] = DETAILS[column];
    const text = form.text(column);
    if (form.all(column).length === 0 || text === textOf(current, column)) continue;
    if (text === "") {
      if (!["name", "start", "end", "reported"].includes(field)) Object.assign(details, { [field]: null });
      continue;
    }
    const read = parseEventOptions([`${column}=${text}`]);
    Object.assign(details, read.value);
    for (const problem of read.problems) problems.push({ ...problem, values: { ...problem.values, column: label } });
  }
  if (problems.length > 0) throw new Refusal(problems);
  return details;
}

export const DETAIL_COLUMNS = Object.keys(DETAILS);

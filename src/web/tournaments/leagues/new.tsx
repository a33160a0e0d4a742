import { addMonths, formatDay } from "../../../chess/index.js";
import { MOST_MOVERS, startLeague, USUAL_MONTHS } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import {
  Button,
  Card,
  type Choice,
  Field,
  FieldRow,
  Form,
  type Html,
  Name,
  PageHeader,
  page,
  Select,
  TextArea,
  useWords,
} from "../../ui/index.js";
import { Refusals } from "../parts.js";
import { runnerOf, Sent } from "../request.js";
import { ownersFor } from "../settings.js";
import { TeamTerms, teamTermsOf } from "../teams/terms.js";

/** What can be changed of a season at any time. `owners` are the accounts that an officer can make its controller. */
export function SeasonFields({ form, owners }: { form: Sent; owners: Choice[] | null }): Html {
  const words = useWords();

  return (
    <>
      <Field
        name="name"
        label={words.text("league.name")}
        hint={words.text("league.name-hint")}
        value={form.text("name")}
        maxlength={80}
        dir="auto"
        required
      />
      <FieldRow>
        <Field
          name="movers"
          type="number"
          min={0}
          max={MOST_MOVERS}
          label={words.text("league.movers")}
          value={form.text("movers")}
          required
        />
        {owners && (
          <Select
            name="controller"
            label={words.text("league.controller")}
            options={owners}
            value={form.text("controller")}
          />
        )}
      </FieldRow>
    </>
  );
}

export async function showNewLeague(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, today, pools } = c.var;
  const { name } = poolOf(c);
  const title = words.text("league.new");
  const dates = { start: formatDay(today), end: formatDay(addMonths(today, USUAL_MONTHS)) };
  const form =
    refused ?? Sent.of({ ...dates, movers: 2, boards: 4, cycles: 2, divisions: words.text("league.first-division") });
  const cycles = ["1", "2"].map((count): Choice => [count, words.text("league.cycles", { count })]);
  return page(
    c,
    { title, narrow: true, pooled: true, status: refused ? 422 : 200 },
    <>
      <PageHeader
        title={title}
        eyebrow={pools.length > 1 && <Name name={name} />}
        lead={words.text("league.new-lead")}
      />
      <Refusals refused={refused} />
      <Card>
        <Form>
          <SeasonFields form={form} owners={await ownersFor(c)} />
          <TextArea
            name="divisions"
            label={words.text("league.divisions")}
            hint={words.text("league.divisions-hint")}
            value={form.text("divisions")}
            rows={3}
            required
          />
          <FieldRow>
            {["start", "end"].map((field) => (
              <Field
                name={field}
                type="date"
                label={words.text(`running.field.${field}`)}
                value={form.text(field)}
                required
              />
            ))}
          </FieldRow>
          <FieldRow>
            <Select name="cycles" label={words.text("league.meetings")} options={cycles} value={form.text("cycles")} />
            <Field
              name="time-control"
              label={words.text("running.field.time-control")}
              hint={words.text("running.hint.time-control")}
              value={form.text("time-control")}
            />
          </FieldRow>
          <TeamTerms form={form} required />
          <Button>{words.text("league.create")}</Button>
        </Form>
      </Card>
    </>,
  );
}

export async function createLeague(c: WebContext, sent: Sent): Promise<string> {
  const id = await startLeague(c.var.office, runnerOf(c), {
    pool: poolOf(c).name,
    name: sent.text("name"),
    movers: Number(sent.text("movers")),
    controller: sent.clearable("controller"),
    divisions: sent
      .text("divisions")
      .split("\n")
      .filter((line) => line.trim()),
    start: sent.requiredDay("start"),
    end: sent.requiredDay("end"),
    cycles: Number(sent.choice("cycles", ["1", "2"])),
    timeControl: sent.timeControl(),
    teamPlay: teamTermsOf(sent) ?? {},
  });
  return `/leagues/${id}/run`;
}

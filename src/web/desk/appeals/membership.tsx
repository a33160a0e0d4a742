// A club's forms for a transfer and for licences.
import { addMonths, dayOf, yearOf } from "../../../chess/index.js";
import { listRequests, usesLicences } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { dateText, Fieldset, isolated, Name } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  DateInput,
  done,
  type Filled,
  formScreen,
  type Heading,
  PlayerInput,
  type Routes,
  Tick,
} from "../kit/index.js";
import { clubOf, REQUESTS_PATH } from "./parts.js";

function headingOf(
  c: WebContext,
  form: Filled,
  title: string,
  lead: string,
): Heading & { back: [string, string]; submit: string } {
  const { words } = c.var;
  return {
    title,
    lead,
    back: [REQUESTS_PATH, words.text("staff.requests")],
    form,
    submit: words.text("staff.request.submit"),
  };
}

function showTransfer(c: WebContext, form: Filled): Response {
  const { words, office } = c.var;
  const lead = words.text("staff.request.transfer.lead", { club: isolated(clubOf(c)!) });
  return formScreen(
    c,
    headingOf(c, form, words.text("staff.request.transfer"), lead),
    <>
      <PlayerInput required />
      <DateInput name="from" label={words.column("from")} day={office.today()} required />
    </>,
  );
}

async function showLicences(c: WebContext, form: Filled): Promise<Response> {
  const { words, office, jobs } = c.var;
  if (!(await usesLicences(office))) throw new Failure(404);
  const [club, today] = [clubOf(c)!, office.today()];
  const open = await listRequests(office, { club, state: "open" });
  const asked = new Set(open.flatMap(({ kind, player }) => (kind === "licence" ? player : [])));
  const members = (await jobs.ask("listOwnPlayers", club)).filter(({ id }) => !asked.has(id));
  // Late in a year, it is the next one that clubs renew for.
  const yearsEnd = dayOf(yearOf(addMonths(today, 3)), 12, 31);
  return formScreen(
    c,
    headingOf(c, form, words.text("staff.request.licences"), words.text("staff.request.licences.lead")),
    <>
      <DateInput name="until" label={words.column("licensed_until")} day={yearsEnd} required />
      <Fieldset legend={words.column("members")}>
        {members.map(({ id, name, licensedUntil: until }) => (
          <Tick
            name="player"
            value={id}
            label={<Name name={id === name ? name : `${name} (${id})`} />}
            hint={
              until === null
                ? words.text("staff.licence.none")
                : words.text(until < today ? "staff.licence.ended" : "staff.licence.until", {
                    day: dateText(until, words),
                  })
            }
          />
        ))}
      </Fieldset>
    </>,
  );
}

export function addMembershipRequests(routes: Routes): void {
  addForm(routes, `${REQUESTS_PATH}/transfer`, ["club"], showTransfer, async (c, form) => {
    const request = { club: clubOf(c)!, player: form.text("player"), from: form.requiredDay("from") };
    await c.var.jobs.run("askForTransfer", actorOf(c), request);
    return done(c, REQUESTS_PATH, "staff.done.request");
  });
  addForm(routes, `${REQUESTS_PATH}/licences`, ["club"], showLicences, async (c, form) => {
    const request = { club: clubOf(c)!, players: form.all("player"), until: form.requiredDay("until") };
    await c.var.jobs.run("askForLicences", actorOf(c), request);
    return done(c, REQUESTS_PATH, "staff.done.request");
  });
}

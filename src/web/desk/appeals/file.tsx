import { error, formatDay, Refusal } from "../../../chess/index.js";
import { describeRulebook } from "../../../messages/rulebook.js";
import { appealRulesOf, listEditions, rulebookOf, settingsOn } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { Card, type Choice, dateText, Empty, FieldRow, Form, Notice } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  Choose,
  countUpload,
  DateInput,
  done,
  type Filled,
  Input,
  Lines,
  PlayerInput,
  type Routes,
  Submit,
  screen,
  Tick,
} from "../kit/index.js";
import { APPEALS_PATH, clubOf, OwnPlayer } from "./parts.js";

/** The latest first. A club is offered only those whose time for appeals has not run out. */
async function listsToAppeal(c: WebContext): Promise<Choice[]> {
  const { words, office, today } = c.var;
  const standing = (await listEditions(office, poolOf(c).name)).filter(({ retracted }) => !retracted);
  const latest = new Map(standing.map((edition) => [edition.list, edition]));
  return [...latest.values()]
    .filter(({ appealsUntil }) => clubOf(c) === undefined || appealsUntil === null || today <= appealsUntil)
    .reverse()
    .map(({ list: day, appealsUntil: until }) => {
      const list = dateText(day, words);
      return [
        formatDay(day),
        until === null ? list : words.text("staff.appeal.list-until", { list, until: dateText(until, words) }),
      ];
    });
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, office, jobs, today } = c.var;
  const [pool, club, player] = [poolOf(c), clubOf(c), c.req.query("player")];
  const { fee, needsEvidence } = appealRulesOf(office, pool);
  const { appeals } = describeRulebook(rulebookOf(office, pool), settingsOn(office, pool, today), words);
  const lists = await listsToAppeal(c);
  const players = club === undefined ? undefined : await jobs.ask("listOwnPlayers", club);
  return screen(
    c,
    {
      title: words.text("staff.appeal.file"),
      back: [APPEALS_PATH, words.text("staff.appeals")],
      form,
      narrow: true,
      pooled: true,
    },
    <>
      <Notice>{appeals.join(" ")}</Notice>
      {lists.length === 0 ? (
        <Empty title={words.text("staff.appeal.no-list")} />
      ) : (
        <Card>
          <Form>
            {players ? <OwnPlayer players={players} value={player} /> : <PlayerInput value={player} required />}
            <Choose name="on" label={words.text("staff.appeal.list")} options={lists} />
            <Lines name="claim" label={words.text("staff.appeal.claim")} required />
            <Lines
              name="evidence"
              label={words.column("evidence")}
              hint={words.text("staff.appeal.evidence.hint")}
              required={needsEvidence && club !== undefined}
            />
            {club === undefined && (
              <FieldRow>
                <Input name="club" label={words.text("staff.appeal.club")} />
                <Input name="filed-by" label={words.text("staff.appeal.filed-by")} />
                <DateInput name="filed" label={words.text("staff.detail.reported")} day={today} />
              </FieldRow>
            )}
            {fee && club !== undefined && (
              <Tick
                name="sure"
                label={words.text("staff.appeal.fee", { amount: fee.amount, currency: fee.currency })}
                required
              />
            )}
            <Submit cancel={APPEALS_PATH}>{words.text("staff.appeal.submit")}</Submit>
          </Form>
        </Card>
      )}
    </>,
  );
}

/** A club files for its own players, in its own name and as of today. */
async function partiesOfClub(c: WebContext, form: Filled, club: string): Promise<{ club: string }> {
  const players = await c.var.jobs.ask("listOwnPlayers", club);
  if (!players.some(({ id }) => id === form.text("player")))
    throw new Refusal(error("request.not-own-player", { club }));
  if (appealRulesOf(c.var.office, poolOf(c)).fee) form.requireTick("sure");
  await countUpload(c);
  return { club };
}

async function file(c: WebContext, form: Filled): Promise<Response> {
  const club = clubOf(c);
  const parties =
    club === undefined
      ? { club: form.optional("club"), filedBy: form.optional("filed-by"), filed: form.day("filed") }
      : await partiesOfClub(c, form, club);
  const { id } = await c.var.jobs.run("fileAppeal", actorOf(c), {
    ...parties,
    pool: poolOf(c).name,
    on: form.day("on"),
    player: form.text("player"),
    claim: form.text("claim"),
    evidence: form.optional("evidence"),
  });
  return done(c, `${APPEALS_PATH}/${id}`, "staff.done.appeal");
}

export function addAppealForm(routes: Routes): void {
  addForm(routes, `${APPEALS_PATH}/file`, ["officer", "club"], show, file);
}

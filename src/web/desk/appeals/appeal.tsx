import { Refusal } from "../../../chess/index.js";
import { movedText } from "../../../messages/notices.js";
import {
  type Appeal,
  type Correction,
  decideAppeal,
  escalateAppeal,
  getAppeal,
  listEditions,
  nameCorrection,
} from "../../../office/index.js";
import { APPEAL_GROUNDS } from "../../../rating/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import {
  Actions,
  Button,
  Card,
  dateText,
  Fieldset,
  Form,
  type Html,
  isolated,
  nameText,
  useWords,
} from "../../ui/index.js";
import { DECISIONS_PATH } from "../decisions/listing.js";
import {
  actorOf,
  addForm,
  atDesk,
  Choose,
  done,
  type Filled,
  Go,
  idOf,
  Lines,
  Radio,
  type Routes,
  screen,
  Tick,
} from "../kit/index.js";
import { REVISE_PATH } from "../lists/lists.js";
import { memberPath } from "../register/parts.js";
import { REPORTS_PATH } from "../reports/parts.js";
import { Case, Course } from "./case.js";
import { mayRead } from "./listing.js";
import { APPEALS_PATH } from "./parts.js";

const OUTCOMES = ["upheld", "rejected", "dismissed"] as const;

/** Another club's appeal is not there. */
async function appealOf(c: WebContext): Promise<Appeal> {
  const appeal = await getAppeal(c.var.office, idOf(c)).catch((cause) => {
    if (cause instanceof Refusal && cause.message === "office.unknown-appeal") return undefined;
    throw cause;
  });
  if (!appeal || !mayRead(c, appeal)) throw new Failure(404);
  return appeal;
}

function Verdict(): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.appeal.decide")} class="options">
      <Form>
        <Fieldset legend={words.text("staff.appeal.outcome")}>
          <Radio name="outcome" value="upheld" label={words.text("staff.appeal.uphold")} required />
          <Radio name="outcome" value="rejected" label={words.text("staff.appeal.reject")} />
          <Radio name="outcome" value="dismissed" label={words.text("staff.appeal.dismiss")} />
        </Fieldset>
        <Choose
          name="ground"
          label={words.text("staff.appeal.ground")}
          hint={words.text("staff.appeal.ground.hint")}
          options={[
            ["", words.text("staff.detail.unsaid")],
            ...APPEAL_GROUNDS.map((ground) => [ground, words.text(`staff.ground.${ground}`)] as const),
          ]}
        />
        <Lines name="why" label={words.text("staff.reasons")} hint={words.text("staff.reasons.hint")} required />
        <Tick name="sure" label={words.text("staff.appeal.sure")} required />
        <Button name="intent" value="decide">
          {words.text("staff.appeal.decide")}
        </Button>
      </Form>
    </Card>
  );
}

function Remedies({ appeal: { player, pool } }: { appeal: Appeal }): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.appeal.remedy")}>
      <p>{words.text("staff.appeal.remedy.about")}</p>
      <Actions>
        <Go to={REPORTS_PATH} query={{ player }}>
          {words.text("staff.reports")}
        </Go>
        <Go to={memberPath(player)}>{words.text("staff.register")}</Go>
        <Go to={DECISIONS_PATH} query={{ player, pool }}>
          {words.text("staff.decisions")}
        </Go>
        <Go to={REVISE_PATH} query={{ pool }} kind="primary">
          {words.text("staff.revise.preview")}
        </Go>
      </Actions>
    </Card>
  );
}

function WasItThat({ moved }: { moved: Correction }): Html {
  const words = useWords();
  return (
    <Card>
      <Form>
        <p>{movedText(moved, words, (day) => dateText(day, words))}</p>
        <Button name="intent" value="corrected" kind="secondary">
          {words.text("staff.appeal.name-edition")}
        </Button>
      </Form>
    </Card>
  );
}

/** For when a revision was not tied to the appeal, or the wrong one was. */
function WhichEdition({ appeal, latest }: { appeal: Appeal; latest: number }): Html {
  const words = useWords();
  const numbers = Array.from({ length: latest - appeal.edition }, (_, at) => String(latest - at));
  return (
    <Card>
      <Form>
        <Choose
          name="edition"
          label={words.text("staff.appeal.which-edition")}
          value={String(appeal.correction?.edition ?? latest)}
          options={numbers.map((number) => [number, number] as const)}
        />
        <Button name="intent" value="corrected" kind="secondary">
          {words.text("staff.appeal.name-edition")}
        </Button>
      </Form>
    </Card>
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const appeal = await appealOf(c);
  const { id, playerName, playerTitle, state, steps, correction, moved, canEscalate } = appeal;
  const latest = (await listEditions(c.var.office, appeal.pool)).findLast(({ list }) => list === appeal.list)!.number;
  const offered = (correction ?? moved)?.edition ? 1 : 0;
  const hasOtherEditions = latest - appeal.edition > offered;
  const name = isolated(`${playerTitle ?? ""} ${nameText(playerName, words)}`.trim());
  const title = words.text("staff.appeal.title", { id: String(id), name });
  return screen(
    c,
    { title, back: [APPEALS_PATH, words.text("staff.appeals")], form, narrow: true },
    <>
      <Case appeal={appeal} />
      {steps.length > 0 && <Course appeal={appeal} />}
      {atDesk(c) && state === "open" && <Verdict />}
      {atDesk(c) && state === "upheld" && moved && <WasItThat moved={moved} />}
      {atDesk(c) && state === "upheld" && !correction && <Remedies appeal={appeal} />}
      {atDesk(c) && state === "upheld" && hasOtherEditions && <WhichEdition appeal={appeal} latest={latest} />}
      {canEscalate && (
        <Card title={words.text("staff.appeal.escalate")}>
          <Form>
            <Lines name="why" label={words.text("staff.reasons")} required />
            <Button name="intent" value="escalate" kind="secondary">
              {words.text("staff.appeal.escalate")}
            </Button>
          </Form>
        </Card>
      )}
    </>,
  );
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  const { office } = c.var;
  const { id } = await appealOf(c);
  const path = `${APPEALS_PATH}/${id}`;
  const intent = form.choice("intent", ["decide", "escalate", "corrected"]);
  if (intent === "escalate") {
    await escalateAppeal(office, actorOf(c, form), id);
    return done(c, path, "staff.done.escalated");
  }
  if (!atDesk(c)) throw new Failure(403);
  if (intent === "corrected") {
    const edition = form.optional("edition");
    await nameCorrection(office, actorOf(c), id, edition === undefined ? undefined : Number(edition));
    return done(c, path, "staff.done.appeal-corrected");
  }
  form.requireTick("sure");
  const verdict = { outcome: form.choice("outcome", OUTCOMES), ground: form.optionalChoice("ground", APPEAL_GROUNDS) };
  await decideAppeal(office, actorOf(c, form), id, verdict);
  return done(c, path, "staff.done.decided");
}

export function addAppeal(routes: Routes): void {
  addForm(routes, `${APPEALS_PATH}/:id`, ["officer", "club"], show, act, {
    basis: async (c) => {
      const { steps, correction, moved } = await appealOf(c);
      return JSON.stringify([steps.length, correction, moved]);
    },
  });
}

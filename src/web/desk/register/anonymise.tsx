import { message } from "../../../chess/index.js";
import { type DoubtfulText, listUnfinishedErasures } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Card, Fieldset, Form, type Html, isolated, Notice, nameText, useWords } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  atDesk,
  done,
  type Filled,
  isAboutForm,
  type Routes,
  Submit,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import type { Task } from "../waiting.js";
import { MEMBER_ROUTE, MemberFacts, memberOf, memberPath } from "./parts.js";

const LONGEST_QUOTE = 400;

function Doubts({ doubts }: { doubts: readonly DoubtfulText[] }): Html {
  const words = useWords();
  return (
    <Fieldset legend={words.text("staff.anonymise.doubts")}>
      <p class="hint">{words.text("staff.anonymise.doubts.hint")}</p>
      <input type="hidden" name="shown" value={doubts.map(({ key }) => key).join(" ")} />
      {doubts.map(({ key, text, places }) => (
        <Tick
          hint={places.map((place) => words.say(place)).join(" ")}
          name="also"
          value={key}
          label={<bdi>{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</bdi>}
        />
      ))}
    </Fieldset>
  );
}

async function show(c: WebContext, sent: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const member = await memberOf(c);
  const path = memberPath(member.id);
  let form = sent;
  const preview = await jobs.run("previewErasure", actorOf(c), member.id, { also: sent.all("also") }).catch((cause) => {
    if (!isAboutForm(c, cause)) throw cause;
    form = sent.with(cause.problems);
    return null;
  });
  return screen(
    c,
    { title: words.text("staff.anonymise.title"), back: [path, nameText(member.name, words)], form, narrow: true },
    <>
      <Notice tone="warn" title={words.text("staff.irreversible")}>
        {words.text("staff.anonymise.about")}{" "}
        {preview && words.text("desk.anonymise-effect", { uploads: preview.uploads, accounts: preview.accounts })}
      </Notice>
      <Card>
        <MemberFacts member={member} />
        {preview && (
          <Form>
            {preview.doubts.length > 0 && <Doubts doubts={preview.doubts} />}
            <Why required />
            <Tick name="sure" label={words.text("staff.anonymise.sure")} required />
            <Submit cancel={path} kind="danger">
              {words.text("staff.anonymise")}
            </Submit>
          </Form>
        )}
      </Card>
    </>,
  );
}

async function anonymise(c: WebContext, form: Filled): Promise<Response> {
  form.requireTick("sure");
  const player = (await memberOf(c)).id;
  const answers = { also: form.all("also"), shown: form.all("shown").join(" ").split(" ") };
  const { id, purged } = await c.var.jobs.run("anonymiseMember", actorOf(c, form), player, answers);
  // The member's page says so for as long as it is unfinished.
  return purged ? done(c, memberPath(id), "staff.done.anonymised") : c.redirect(memberPath(id), 303);
}

export async function erasureTasks(c: WebContext): Promise<Task[]> {
  const unfinished = atDesk(c) ? await listUnfinishedErasures(c.var.office) : [];
  return unfinished.map((id) => ({
    what: message("staff.anonymise.unfinished", { id: isolated(id) }),
    path: `${memberPath(id)}/anonymise`,
  }));
}

export function addAnonymise(routes: Routes): void {
  addForm(routes, `${MEMBER_ROUTE}/anonymise`, ["officer"], show, anonymise, { basis: memberOf });
}

import { MEMBER_FIELDS } from "../../../chess/index.js";
import { getMemberFile, type MemberFile, readLog } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { invitationPath } from "../../members/invitations.js";
import {
  Actions,
  Button,
  Card,
  ClubLink,
  DateText,
  Form,
  type Html,
  LinkButton,
  Name,
  Notice,
  nameText,
  playerHref,
  Table,
  useWords,
} from "../../ui/index.js";
import { DECISIONS_PATH } from "../decisions/listing.js";
import { actorOf, addForm, done, type Filled, Go, Link, type Routes, Submit, screen, Tick, Why } from "../kit/index.js";
import { LOG_PATH, LogTable } from "../log.js";
import { REPORTS_PATH } from "../reports/parts.js";
import { FieldFacts } from "./fields.js";
import { MERGE_PATH } from "./merge.js";
import { MemberFacts, memberPath, REGISTER_PATH } from "./parts.js";

export const MEMBER_ROUTE = "/desk/members/:player";

export function memberOf(c: WebContext): Promise<MemberFile> {
  return getMemberFile(c.var.office, c.req.param("player")!);
}

function Merged({ member }: { member: MemberFile }): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.member.merged")}>
      <ul class="tasks">
        {member.merged.map(({ id, name }) => (
          <li>
            <p>
              <Name name={name} />{" "}
              <span class="traits">
                <bdi>{id}</bdi>
              </span>
            </p>
            <Form action={`${memberPath(id)}/unmerge`} inline>
              <Button kind="secondary" small>
                {words.text("staff.member.unmerge")}
              </Button>
            </Form>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function ClubHistory({ member }: { member: MemberFile }): Html {
  const words = useWords();
  const title = words.text("staff.member.clubs");
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={member.clubs.toReversed()}
        columns={[
          {
            heading: words.column("club"),
            main: true,
            cell: ({ club }) => (club === null ? "—" : <ClubLink club={club} />),
          },
          { heading: words.column("from"), cell: ({ from }) => from !== null && <DateText day={from} /> },
        ]}
      />
    </Card>
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const member = await memberOf(c);
  const { id, name, anonymous, merged, openings } = member;
  const entries = await readLog(office, { member: id, limit: 10 });
  const path = memberPath(id);
  const actions = (
    <>
      {!anonymous && (
        <Go to={`${path}/edit`} kind="primary">
          {words.text("staff.edit")}
        </Go>
      )}
      {member.member && <LinkButton href={playerHref(c.var, id)}>{words.text("staff.public-page")}</LinkButton>}
    </>
  );
  return screen(
    c,
    { title: nameText(name, words), back: [REGISTER_PATH, words.text("staff.register")], actions },
    <>
      <Card>
        <MemberFacts member={member} />
        <Actions>
          <Go to={REPORTS_PATH} query={{ player: id }} small>
            {words.text("staff.reports")}
          </Go>
          <Go to={DECISIONS_PATH} query={{ player: id }} small>
            {words.text("staff.decisions")}
          </Go>
          {!anonymous && (
            <Go to={MERGE_PATH} query={{ keep: id }} small>
              {words.text("staff.member.merge")}
            </Go>
          )}
          {member.member && !anonymous && (
            <Go to={invitationPath(id)} small>
              {words.column("account")}
            </Go>
          )}
          <Go to={`${path}/copy`} small>
            {words.text("own.copy")}
          </Go>
          <Go to={`${path}/anonymise`} kind="danger" small>
            {words.text("staff.anonymise")}
          </Go>
        </Actions>
      </Card>
      {Object.entries(openings).map(([pool, opening]) => (
        <Card title={words.text("staff.member.opening", { pool })}>
          <FieldFacts values={opening} fields={MEMBER_FIELDS} />
        </Card>
      ))}
      {member.clubs.length > 0 && <ClubHistory member={member} />}
      {merged.length > 0 && <Merged member={member} />}
      {entries.length > 0 && (
        <Card
          title={words.text("staff.log")}
          aside={
            <Link to={LOG_PATH} query={{ player: id }}>
              {words.text("staff.log.all")}
            </Link>
          }
        >
          <LogTable entries={entries} brief />
        </Card>
      )}
    </>,
  );
}

async function showAnonymise(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const member = await memberOf(c);
  const path = memberPath(member.id);
  return screen(
    c,
    { title: words.text("staff.anonymise.title"), back: [path, nameText(member.name, words)], form, narrow: true },
    <>
      <Notice tone="warn" title={words.text("staff.irreversible")}>
        {words.text("staff.anonymise.about")}
      </Notice>
      <Card>
        <MemberFacts member={member} />
        <Form>
          <Why required />
          <Tick name="sure" label={words.text("staff.anonymise.sure")} required />
          <Submit cancel={path} kind="danger">
            {words.text("staff.anonymise")}
          </Submit>
        </Form>
      </Card>
    </>,
  );
}

async function anonymise(c: WebContext, form: Filled): Promise<Response> {
  form.requireTick("sure");
  const { id, purged } = await c.var.jobs.run("anonymiseMember", actorOf(c, form), (await memberOf(c)).id);
  if (purged) return done(c, memberPath(id), "staff.done.anonymised");
  return done(c, memberPath(id), "staff.done.not-purged");
}

export function addMember(routes: Routes): void {
  routes.get(MEMBER_ROUTE, allow("officer"), show);
  addForm(routes, `${MEMBER_ROUTE}/anonymise`, ["officer"], showAnonymise, anonymise, { basis: memberOf });
  routes.post(`${MEMBER_ROUTE}/unmerge`, allow("officer"), async (c) => {
    const [kept] = await c.var.jobs.run("unmergeMember", actorOf(c), c.req.param("player"));
    return done(c, memberPath(kept!.id), "staff.done.unmerged");
  });
}

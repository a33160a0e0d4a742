import { type Day, error, formatDay, MEMBER_FIELDS, Refusal } from "../../../chess/index.js";
import { listUnfinishedErasures, type MemberFile, readLog } from "../../../office/index.js";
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
  useSite,
  useWords,
} from "../../ui/index.js";
import { DECISIONS_PATH } from "../decisions/listing.js";
import { actorOf, done, Filled, Go, Link, type Routes, screen } from "../kit/index.js";
import { LOG_PATH, LogTable } from "../log.js";
import { REPORTS_PATH } from "../reports/parts.js";
import { FieldFacts } from "./fields.js";
import { MERGE_PATH } from "./merge.js";
import { MEMBER_ROUTE, MemberFacts, memberOf, memberPath, REGISTER_PATH } from "./parts.js";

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
  const { words, today } = useSite();
  const title = words.text("staff.member.clubs");
  const isAhead = (from: Day | null): from is Day => from !== null && from > today;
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
          member.clubs.some(({ from }) => isAhead(from)) && {
            heading: <span class="visually-hidden">{words.text("staff.member.cancel-transfer")}</span>,
            cell: ({ from }) =>
              isAhead(from) && (
                <Form action={`${memberPath(member.id)}/cancel-transfer`} inline>
                  <Button kind="secondary" name="from" value={formatDay(from)} small>
                    {words.text("staff.member.cancel-transfer")}
                  </Button>
                </Form>
              ),
          },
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
      {anonymous && (await listUnfinishedErasures(office)).includes(id) && (
        <Notice tone="bad">{words.text("staff.anonymise.unfinished", { id })}</Notice>
      )}
      <Card>
        <MemberFacts member={member} />
        <Actions>
          <Go to={REPORTS_PATH} query={{ player: id }} small>
            {words.text("staff.reports")}
          </Go>
          {c.var.uses.decisions && (
            <Go to={DECISIONS_PATH} query={{ player: id }} small>
              {words.text("staff.decisions")}
            </Go>
          )}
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

/** The member stays in the club that they were to leave. */
async function cancelTransfer(c: WebContext): Promise<Response> {
  const { id, clubs } = await memberOf(c);
  const from = new Filled(await c.req.formData()).requiredDay("from");
  const stay = clubs[clubs.findIndex((spell) => spell.from === from) - 1];
  if (!stay || from <= c.var.office.today()) throw new Refusal(error("staff.out-of-date"));
  await c.var.jobs.run("editMember", actorOf(c), id, { club: stay.club }, { from });
  return done(c, memberPath(id), "staff.done.saved");
}

export function addMember(routes: Routes): void {
  routes.post(`${MEMBER_ROUTE}/cancel-transfer`, allow("officer"), cancelTransfer);
  routes.get(MEMBER_ROUTE, allow("officer"), show);
  routes.post(`${MEMBER_ROUTE}/unmerge`, allow("officer"), async (c) => {
    const [kept] = await c.var.jobs.run("unmergeMember", actorOf(c), c.req.param("player"));
    return done(c, memberPath(kept!.id), "staff.done.unmerged");
  });
}

import { browseRegister, type PrivateMember, type PublicMember } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { TABLE_FORMATS } from "../../jobs/desk-lists.js";
import {
  Actions,
  Button,
  Card,
  Empty,
  Field,
  Grid,
  type Html,
  Name,
  Notice,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  QueryForm,
  Table,
  useWords,
} from "../../ui/index.js";
import { CLUBS_PATH } from "../clubs/parts.js";
import { attachment, Go, type Routes, screen } from "../kit/index.js";
import { MERGE_PATH } from "./merge.js";
import { IMPORT_PATH, IMPORTS_PATH, MemberFacts, MemberLink, REGISTER_PATH } from "./parts.js";

const DUPLICATES_PATH = `${REGISTER_PATH}/duplicates`;
const DOWNLOAD_PATH = `${REGISTER_PATH}/download`;
/** Few, so that what stands below them is still found on a phone. */
const MEMBERS_A_PAGE = 20;

function Found({ members }: { members: readonly PublicMember[] }): Html {
  const words = useWords();
  if (members.length === 0) return <Empty title={words.text("staff.register.not-found")} />;
  return (
    <Table
      label={words.text("staff.register.found")}
      rows={members}
      columns={[
        members.some(({ id, name }) => id !== name) && {
          heading: words.column("id"),
          cell: ({ id }) => <bdi>{id}</bdi>,
        },
        { heading: words.column("name"), cell: (member) => <MemberLink member={member} /> },
        members.some(({ club }) => club) && {
          heading: words.column("club"),
          cell: ({ club }) => club && <Name name={club} />,
        },
        members.some(({ fideId }) => fideId) && {
          heading: words.column("fide_id"),
          wide: true,
          cell: ({ fideId }) => fideId,
        },
      ]}
    />
  );
}

async function showRegister(c: WebContext): Promise<Response> {
  const { words, jobs, office, uses } = c.var;
  const text = c.req.query("q")?.trim().slice(0, 200);
  const page = pageNumber(c.req.query("page"));
  const { members, total } = text
    ? { members: await jobs.ask("searchMembers", text, PAGE_SIZE), total: 0 }
    : await browseRegister(office, (page - 1) * MEMBERS_A_PAGE, MEMBERS_A_PAGE);
  const actions = (
    <>
      <Go to={`${REGISTER_PATH}/add`} kind="primary">
        {words.text("staff.member.add")}
      </Go>
      <Go to={IMPORT_PATH}>{words.text("staff.import")}</Go>
      {uses.clubs && <Go to={CLUBS_PATH}>{words.text("web.nav.clubs")}</Go>}
    </>
  );
  return screen(
    c,
    { title: words.text("staff.register"), actions },
    <>
      <QueryForm action={REGISTER_PATH}>
        <Field name="q" type="search" label={words.text("staff.register.search")} value={text} dir="auto" />
        <Button>{words.text("staff.search")}</Button>
      </QueryForm>
      {(text || total > 0) && <Found members={members} />}
      <Pagination page={page} total={total} size={MEMBERS_A_PAGE} />
      <Grid>
        <Card title={words.text("staff.register.twice")}>
          <p>{words.text("staff.register.twice.about")}</p>
          <Actions>
            <Go to={DUPLICATES_PATH}>{words.text("staff.duplicates")}</Go>
            <Go to={MERGE_PATH}>{words.text("staff.merge")}</Go>
          </Actions>
        </Card>
        <Card title={words.text("staff.imports")}>
          <p>{words.text("staff.imports.about")}</p>
          <Actions>
            <Go to={IMPORTS_PATH}>{words.text("staff.imports")}</Go>
          </Actions>
        </Card>
        <Card title={words.text("staff.register.download")}>
          <p>{words.text("staff.register.download.about")}</p>
          <Actions>
            {TABLE_FORMATS.map((format) => (
              <Go to={DOWNLOAD_PATH} query={{ format }}>
                {format.toUpperCase()}
              </Go>
            ))}
          </Actions>
        </Card>
      </Grid>
    </>,
  );
}

function Twin({ member, other }: { member: PrivateMember; other: PrivateMember }): Html {
  const words = useWords();
  return (
    <div class="stack">
      <h2>
        <MemberLink member={member} />
      </h2>
      <MemberFacts member={member} />
      <p>
        <Go to={MERGE_PATH} query={{ keep: member.id, other: other.id }} small>
          {words.text("staff.merge.keep-this")}
        </Go>
      </p>
    </div>
  );
}

async function showDuplicates(c: WebContext): Promise<Response> {
  const { words, jobs } = c.var;
  const pairs = await jobs.run("listLikelyDuplicates");
  const page = pageNumber(c.req.query("page"));
  return screen(
    c,
    { title: words.text("staff.duplicates"), back: [REGISTER_PATH, words.text("staff.register")] },
    <>
      {pairs.length === 0 && <Empty title={words.text("staff.duplicates.none")} />}
      {pairs.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ first, second, evidence }) => (
        <Card>
          <Notice>{evidence.map((item) => words.say(item)).join("; ")}</Notice>
          <Grid>
            <Twin member={first} other={second} />
            <Twin member={second} other={first} />
          </Grid>
        </Card>
      ))}
      <Pagination page={page} total={pairs.length} />
    </>,
  );
}

export function addRegister(routes: Routes): void {
  routes.get(REGISTER_PATH, allow("officer"), showRegister);
  routes.get(DUPLICATES_PATH, allow("officer"), showDuplicates);
  routes.get(DOWNLOAD_PATH, allow("officer"), async (c) => {
    const { name, bytes } = await c.var.jobs.run("downloadRegister", c.req.query("format") === "xlsx" ? "xlsx" : "csv");
    return attachment(c, name, bytes);
  });
}

import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { Button, Empty, Field, Name, PAGE_SIZE, Pagination, pageNumber, QueryForm, Table } from "../../ui/index.js";
import { Go, Link, type Routes, screen } from "../kit/index.js";
import { REGISTER_PATH } from "../register/parts.js";
import { CLUBS_PATH, clubPath } from "./parts.js";

async function show(c: WebContext): Promise<Response> {
  const { words, jobs } = c.var;
  const [text, page] = [c.req.query("q")?.trim().slice(0, 200), pageNumber(c.req.query("page"))];
  const clubs = await jobs.ask("listClubs", text);
  const title = words.text("web.nav.clubs");
  const actions = (
    <>
      <Go to={`${CLUBS_PATH}/add`} kind="primary">
        {words.text("staff.clubs.add")}
      </Go>
      <Go to={`${CLUBS_PATH}/merge`}>{words.text("staff.clubs.merge")}</Go>
    </>
  );
  return screen(
    c,
    { title, back: [REGISTER_PATH, words.text("staff.register")], actions },
    <>
      <QueryForm action={CLUBS_PATH}>
        <Field name="q" type="search" label={words.text("web.search.clubs")} value={text} dir="auto" />
        <Button>{words.text("staff.search")}</Button>
      </QueryForm>
      {clubs.length === 0 ? (
        <Empty title={words.text("web.clubs.none")} />
      ) : (
        <Table
          label={title}
          rows={clubs.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          columns={[
            { heading: words.column("club"), main: true, cell: (club) => <Link to={clubPath(club)}>{club.name}</Link> },
            {
              heading: words.column("aliases"),
              wide: true,
              class: "muted",
              cell: ({ spellings }) => spellings.length > 0 && <Name name={spellings.join("; ")} />,
            },
            { heading: words.column("members"), numeric: true, cell: ({ members }) => members },
          ]}
        />
      )}
      <Pagination page={page} total={clubs.length} />
    </>,
  );
}

export function addClubList(routes: Routes): void {
  routes.get(CLUBS_PATH, allow("officer"), show);
}

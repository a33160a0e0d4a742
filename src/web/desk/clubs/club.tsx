import type { ClubFile } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { statementPath } from "../../ledger/parts.js";
import {
  Actions,
  Button,
  Card,
  Disclosure,
  FieldRow,
  Form,
  Hidden,
  type Html,
  Name,
  segment,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  done,
  type Filled,
  Go,
  Input,
  idOf,
  PlayerInput,
  type Routes,
  screen,
} from "../kit/index.js";
import { MemberLink } from "../register/parts.js";
import { CLUBS_PATH, ClubFacts, clubPath } from "./parts.js";

function Officials({ club: { officials } }: { club: ClubFile }): Html {
  const words = useWords();
  return (
    <Table
      label={words.text("staff.clubs.officials")}
      rows={officials}
      stacked
      columns={[
        {
          heading: words.column("name"),
          main: true,
          cell: ({ player, name }) =>
            player === null ? <Name name={name} /> : <MemberLink member={{ id: player, name }} />,
        },
        { heading: words.column("role"), cell: ({ role }) => <Name name={role} /> },
        { heading: words.column("contact"), cell: ({ contact }) => contact && <Name name={contact} /> },
        {
          heading: <span class="visually-hidden">{words.text("staff.clubs.official.remove")}</span>,
          cell: ({ id }) => (
            <Form inline>
              <Hidden name="remove" value={id} />
              <Button kind="secondary" small>
                {words.text("staff.clubs.official.remove")}
              </Button>
            </Form>
          ),
        },
      ]}
    />
  );
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs } = c.var;
  const club = await jobs.ask("getClubFile", idOf(c));
  const actions = (
    <>
      <Go to={`${clubPath(club)}/edit`} kind="primary">
        {words.text("staff.edit")}
      </Go>
      {c.var.uses.statements && <Go to={statementPath(club.id)}>{words.text("statement.title")}</Go>}
      <Go to={`/clubs/${segment(club.name)}`}>{words.text("staff.public-page")}</Go>
    </>
  );
  return screen(
    c,
    { title: club.name, back: [CLUBS_PATH, words.text("web.nav.clubs")], actions, form },
    <>
      <Card>
        <ClubFacts club={{ ...club, officials: [] }} />
        <Actions>
          <Go to={`${CLUBS_PATH}/merge`} query={{ keep: club.name }} small>
            {words.text("staff.clubs.merge")}
          </Go>
        </Actions>
      </Card>
      <Card title={words.text("staff.clubs.officials")}>
        {club.officials.length > 0 && <Officials club={club} />}
        <Disclosure summary={words.text("staff.clubs.official.add")} open={form.has("role")}>
          <Form>
            <Input
              name="role"
              label={words.column("role")}
              hint={words.text("staff.clubs.official.role.hint")}
              required
            />
            <FieldRow>
              <PlayerInput />
              <Input name="name" label={words.column("name")} hint={words.text("staff.clubs.official.name.hint")} />
            </FieldRow>
            <Input name="contact" label={words.column("contact")} />
            <Actions>
              <Button>{words.text("staff.save")}</Button>
            </Actions>
          </Form>
        </Disclosure>
      </Card>
    </>,
  );
}

async function changeOfficials(c: WebContext, form: Filled): Promise<Response> {
  const { jobs } = c.var;
  const official = {
    role: form.text("role"),
    player: form.text("player"),
    name: form.text("name"),
    contact: form.text("contact"),
  };
  const club = form.has("remove")
    ? await jobs.run("removeOfficial", actorOf(c), idOf(c), Number(form.text("remove")))
    : await jobs.run("addOfficial", actorOf(c), idOf(c), official);
  return done(c, clubPath(club), "staff.done.saved");
}

export function addClub(routes: Routes): void {
  addForm(routes, `${CLUBS_PATH}/:id`, ["officer"], show, changeOfficials, {
    basis: async (c) => (await c.var.jobs.ask("getClubFile", idOf(c))).officials,
    needsBasis: (form) => form.has("remove"),
  });
}

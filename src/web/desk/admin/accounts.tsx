import {
  type Account,
  type AccountFields,
  countAccounts,
  getAccount,
  hasMailServer,
  inviteAccount,
  listAccounts,
  ROLES,
  STAFF_ROLES,
  updateAccount,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import {
  Badge,
  Card,
  FieldRow,
  Fieldset,
  Form,
  type Html,
  Name,
  PAGE_SIZE,
  Pagination,
  pageNumber,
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
  Link,
  PlayerInput,
  Radio,
  type Routes,
  Submit,
  screen,
  Tick,
} from "../kit/index.js";
import { addAccess } from "./access.js";
import { ACCOUNTS_PATH, AccountState, adminScreen, EmailInput, showInvitation } from "./parts.js";

async function showAll(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const [members, page] = [await countAccounts(office, "member"), pageNumber(c.req.query("page"))];
  const slice = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const staff = page === 1 ? await listAccounts(office, { roles: STAFF_ROLES }) : [];
  const rows = [...staff, ...(await listAccounts(office, { roles: ["member"], slice }))];
  const roleOf = ({ role, master }: Account): Html => (
    <>
      {words.text(`account.role.${role}`)} {master && <Badge tone="info">{words.text("account.master")}</Badge>}
    </>
  );
  return adminScreen(
    c,
    {
      actions: (
        <Go to={`${ACCOUNTS_PATH}/add`} kind="primary">
          {words.text("staff.account.add")}
        </Go>
      ),
    },
    <>
      <Table
        label={words.text("staff.accounts")}
        rows={rows}
        stacked
        columns={[
          {
            heading: words.column("account"),
            main: true,
            cell: ({ id, name }) => <Link to={`${ACCOUNTS_PATH}/${id}`}>{name}</Link>,
          },
          { heading: words.column("role"), cell: roleOf },
          { heading: words.column("club"), cell: ({ club }) => club && <Name name={club} /> },
          {
            heading: words.column("state"),
            cell: ({ state }) => <AccountState state={state} />,
          },
        ]}
      />
      <Pagination page={page} total={members} />
    </>,
  );
}

function Fields({ account, clubs, hasMail }: { account?: Account; clubs: readonly string[]; hasMail: boolean }): Html {
  const words = useWords();
  return (
    <Card class="options">
      <Form>
        <Input
          name="name"
          label={words.text("staff.account-name")}
          hint={words.text("staff.account-name.hint")}
          value={account?.name}
          autocomplete="off"
          required
        />
        {(hasMail || account?.email) && <EmailInput value={account?.email} />}
        <Fieldset legend={words.column("role")}>
          {/* A member is invited from their page in the register. */}
          {(account?.player || account?.wards.length ? ROLES : STAFF_ROLES).map((role) => (
            <Radio
              name="role"
              value={role}
              label={words.text(`account.role.${role}`)}
              hint={words.text(`staff.role.${role}`)}
              checked={role === account?.role}
              required
            />
          ))}
        </Fieldset>
        <FieldRow>
          <Input
            name="club"
            label={words.text("staff.club")}
            hint={words.text("staff.account.club.hint")}
            value={account?.club ?? ""}
            list="clubs"
          />
          <PlayerInput label={words.text("staff.linked-member")} value={account?.player ?? ""} />
        </FieldRow>
        <datalist id="clubs">
          {clubs.map((club) => (
            <option value={club} />
          ))}
        </datalist>
        <Tick
          name="master"
          label={words.text("account.master")}
          hint={words.text("staff.account.master.hint")}
          checked={account?.master ?? false}
        />
        <Submit cancel={ACCOUNTS_PATH}>{account ? words.text("staff.save") : words.text("staff.account.add")}</Submit>
      </Form>
    </Card>
  );
}

async function clubNames(c: WebContext): Promise<string[]> {
  return (await c.var.jobs.ask("listClubs")).map(({ name }) => name);
}

function fieldsOf(form: Filled): AccountFields {
  return {
    name: form.text("name"),
    role: form.choice("role", ROLES),
    club: form.text("club"),
    player: form.text("player"),
    master: form.flag("master"),
    email: form.has("email") ? form.text("email") : undefined,
  };
}

async function showAdd(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  return screen(
    c,
    {
      title: words.text("staff.account.add"),
      lead: words.text("staff.account.add.lead"),
      back: [ACCOUNTS_PATH, words.text("staff.accounts")],
      form,
      narrow: true,
    },
    <Fields clubs={await clubNames(c)} hasMail={await hasMailServer(c.var.office)} />,
  );
}

async function showOne(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const account = await getAccount(office, idOf(c));
  const { id, name, state } = account;
  return screen(
    c,
    {
      title: name,
      back: [ACCOUNTS_PATH, words.text("staff.accounts")],
      actions: (
        <Go to={`${ACCOUNTS_PATH}/${id}/access`}>
          {state === "disabled" ? words.text("staff.account.enable") : words.text("staff.account.access")}
        </Go>
      ),
      form,
      narrow: true,
    },
    <Fields account={account} clubs={await clubNames(c)} hasMail={await hasMailServer(c.var.office)} />,
  );
}

export function addAccounts(routes: Routes): void {
  routes.get(ACCOUNTS_PATH, allow("administrator"), showAll);
  addForm(routes, `${ACCOUNTS_PATH}/add`, ["administrator"], showAdd, async (c, form) =>
    showInvitation(c, await inviteAccount(c.var.office, actorOf(c), fieldsOf(form))),
  );
  addForm(
    routes,
    `${ACCOUNTS_PATH}/:id`,
    ["administrator"],
    showOne,
    async (c, form) => {
      await updateAccount(c.var.office, actorOf(c), idOf(c), fieldsOf(form));
      return done(c, ACCOUNTS_PATH, "staff.done.saved");
    },
    { fields: async (c) => ({ ...(await getAccount(c.var.office, idOf(c))) }) },
  );
  addAccess(routes);
}

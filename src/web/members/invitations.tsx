// An officer or a club gives a member an account, or a child's guardian one.
import { message } from "../../chess/index.js";
import {
  ACCESS_STEPS,
  type Account,
  accessStepsFor,
  addWard,
  changeMemberAccess,
  getMemberAccess,
  hasMailServer,
  inviteMember,
  listUnvouched,
  type MemberAccess,
} from "../../office/index.js";
import { AccountState, EmailInput, showInvitation } from "../desk/admin/parts.js";
import { atDesk, done, type Filled, Go, type Heading, Input, screen, Tick } from "../desk/kit/index.js";
import { memberPath } from "../desk/register/parts.js";
import type { Task } from "../desk/waiting.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Button,
  Card,
  Form,
  Hidden,
  type Html,
  isolated,
  Name,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  segment,
  Table,
  useSite,
} from "../ui/index.js";

export const INVITATIONS_PATH = "/desk/invitations";

export function invitationPath(id: string): string {
  return `${INVITATIONS_PATH}/${segment(id)}`;
}

export async function vouchingTasks(c: WebContext): Promise<Task[]> {
  if (!atDesk(c)) return [];
  return (await listUnvouched(c.var.office)).map(({ name, player }) => ({
    what: message("own.task.vouch", { name: isolated(name) }),
    path: invitationPath(player),
  }));
}

export async function showClubMembers(c: WebContext): Promise<Response> {
  const { words, jobs, user } = c.var;
  const members = await jobs.ask("listOwnPlayers", user!.club ?? "");
  const [title, page] = [words.text("own.accounts"), pageNumber(c.req.query("page"))];
  return screen(
    c,
    { title, lead: words.text("own.accounts.lead"), back: ["/desk", words.text("own.home")], narrow: true },
    <>
      <Table
        label={title}
        rows={members.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        columns={[
          { heading: words.column("name"), main: true, cell: ({ name }) => <Name name={name} /> },
          { heading: words.column("id"), cell: ({ id }) => <bdi>{id}</bdi> },
          {
            heading: words.text("staff.action"),
            cell: ({ id }) => (
              <Go to={invitationPath(id)} small>
                {words.column("account")}
              </Go>
            ),
          },
        ]}
      />
      <Pagination page={page} total={members.length} />
    </>,
  );
}

export function accessOf(c: WebContext): Promise<MemberAccess> {
  return getMemberAccess(c.var.office, c.var.user!, c.req.param("player")!);
}

function Holder({ account, access }: { account: Account; access: MemberAccess }): Html {
  const { words, user } = useSite();
  const steps = accessStepsFor(user!, account, access);
  return (
    <li>
      <p>
        <Name name={account.name} /> <AccountState state={account.state} />{" "}
        {account.player !== access.id && <Badge>{words.text("own.guardian")}</Badge>}
      </p>
      {steps.includes("vouch") && (
        <p class="muted">
          {words.text("own.unvouched.officer")} <bdi>{account.email}</bdi>
        </p>
      )}
      {steps.length > 0 && (
        <Form inline>
          <Hidden name="account" value={account.id} />
          {steps.map((step) => (
            <Button name="intent" value={step} kind="secondary" small>
              {words.text(`own.access.${step}`)}
            </Button>
          ))}
        </Form>
      )}
    </li>
  );
}

function Inviting({ access: { name, isChild }, hasMail }: { access: MemberAccess; hasMail: boolean }): Html {
  const { words, user } = useSite();
  const about = isChild ? words.text("own.invite.child") : words.text("own.invite.about");
  return (
    <>
      <Card title={isChild ? words.text("own.invite.guardian") : words.text("own.invite")}>
        <p>{user!.role === "club" ? words.text("own.invite.by-club") : about}</p>
        <Form>
          <Input
            name="name"
            label={words.text("staff.account-name")}
            hint={words.text("staff.account-name.hint")}
            value={isChild ? "" : name}
            autocomplete="off"
            required
          />
          {hasMail && <EmailInput />}
          {isChild === null && <Tick name="guardian" label={words.text("own.invite.is-guardian")} />}
          <Button name="intent" value="invite">
            {words.text("own.invite.submit")}
          </Button>
        </Form>
      </Card>
      {isChild !== false && (
        <Card title={words.text("own.invite.known")}>
          <Form>
            <Input name="known" label={words.text("own.invite.known.name")} autocomplete="off" required />
            <Button name="intent" value="ward" kind="secondary">
              {words.text("own.invite.known.submit")}
            </Button>
          </Form>
        </Card>
      )}
    </>
  );
}

function backFrom(c: WebContext, { id, name }: MemberAccess): NonNullable<Heading["back"]> {
  return atDesk(c) ? [memberPath(id), name] : [INVITATIONS_PATH, c.var.words.text("own.accounts")];
}

export async function showAccess(c: WebContext, form: Filled): Promise<Response> {
  const access = await accessOf(c);
  const { id, name, accounts } = access;
  const hasOwn = accounts.some(({ player, state }) => player === id && state !== "disabled");
  return screen(
    c,
    { title: name, back: backFrom(c, access), form, narrow: true },
    <>
      {accounts.length > 0 && (
        <Card title={c.var.words.text("staff.accounts")}>
          <ul class="tasks">
            {accounts.map((account) => (
              <Holder account={account} access={access} />
            ))}
          </ul>
        </Card>
      )}
      {!hasOwn && <Inviting access={access} hasMail={await hasMailServer(c.var.office)} />}
    </>,
  );
}

export async function changeAccess(c: WebContext, form: Filled): Promise<Response> {
  const [{ office }, user, access] = [c.var, c.var.user!, await accessOf(c)];
  const { id: player, isChild } = access;
  const step = form.choice("intent", ["invite", "ward", ...ACCESS_STEPS]);
  const invitation =
    step === "invite"
      ? await inviteMember(office, user, {
          player,
          name: form.text("name"),
          email: form.text("email"),
          guardian: isChild ?? form.flag("guardian"),
        })
      : step === "ward"
        ? await addWard(office, user, player, form.text("known"))
        : await changeMemberAccess(office, user, { player, account: Number(form.text("account")), step });
  if (invitation) return showInvitation(c, invitation, backFrom(c, access));
  return done(c, invitationPath(player), "staff.done.saved");
}

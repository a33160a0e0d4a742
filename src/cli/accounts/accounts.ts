import { message } from "../../chess/index.js";
import {
  type Account,
  type AccountFields,
  type Invitation,
  inviteAccount,
  LINK_DAYS,
  listAccounts,
  membersOf,
  resetAccount,
  setAccountDisabled,
  updateAccount,
  vouchForAccount,
} from "../../office/index.js";
import type { Context } from "../context.js";
import { warningOfNewClubs } from "../office/clubs.js";
import type { OfficeOptions } from "../office/options.js";
import { printTable, respond } from "../office/print.js";
import { withOffice } from "../office/session.js";

function printInvitation(context: Context, options: OfficeOptions, { account, token }: Invitation): void {
  const link = `/welcome/${token}`;
  respond(context, options, { ...account, link }, () => context.io.out(`${link}\n`));
  context.tell(message("account.link-printed", { name: account.name, days: LINK_DAYS }));
}

type AccountOptions = OfficeOptions & Omit<AccountFields, "name"> & { readonly ward?: string[] };

function fieldsOf({ role, club, player, master, email, language, ward }: AccountOptions): Omit<AccountFields, "name"> {
  return { role, club, player, master, email, language, wards: ward };
}

export async function add(context: Context, name: string, options: AccountOptions): Promise<void> {
  const invitation = await warningOfNewClubs(context, options, (office, actor) =>
    inviteAccount(office, actor, { name, ...fieldsOf(options) }),
  );
  printInvitation(context, options, invitation);
}

export async function edit(context: Context, name: string, options: AccountOptions): Promise<void> {
  const account = await warningOfNewClubs(context, options, (office, actor) =>
    updateAccount(office, actor, name, fieldsOf(options)),
  );
  respond(context, options, account, () => printAccounts(context, [account]));
}

export async function reset(context: Context, name: string, options: OfficeOptions): Promise<void> {
  const invitation = await withOffice(context, options, (office, actor) =>
    resetAccount(office, actor, name, { evenLastAdministrator: true }),
  );
  printInvitation(context, options, invitation);
}

export async function vouch(context: Context, name: string, options: OfficeOptions): Promise<void> {
  const account = await withOffice(context, options, (office, actor) => vouchForAccount(office, actor, name));
  respond(context, options, account, () => context.print(message("log.account-vouched", { id: String(account.id) })));
}

function printAccounts(context: Context, accounts: readonly Account[]): void {
  const { words } = context;
  const rows = accounts.map((account) => {
    const { id, name, role, state, club, master, email } = account;
    const standing = [words.text(`account.role.${role}`), master ? words.text("account.master") : []].flat();
    return [
      id,
      name,
      standing.join(", "),
      words.text(`account.state.${state}`),
      club,
      membersOf(account).join(", "),
      email,
    ];
  });
  printTable(context, ["id", "account", "role", "state", "club", "player", "email"], rows);
  if (rows.length === 0) context.tell(message("account.none"));
}

export async function list(context: Context, options: OfficeOptions): Promise<void> {
  const accounts = await withOffice(context, options, (office) => listAccounts(office));
  respond(context, options, accounts, () => printAccounts(context, accounts));
}

export async function setDisabled(
  context: Context,
  name: string,
  disabled: boolean,
  options: OfficeOptions,
): Promise<void> {
  const account = await withOffice(context, options, (office, actor) =>
    setAccountDisabled(office, actor, name, disabled),
  );
  const values = { name: account.name };
  respond(context, options, account, () =>
    context.print(disabled ? message("account.disabled", values) : message("account.enabled", values)),
  );
}

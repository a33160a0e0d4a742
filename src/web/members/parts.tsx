import { error } from "../../chess/index.js";
import { getMember, getMemberFile, isVouchedFor, type MemberFile, membersOf } from "../../office/index.js";
import { Go } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { Card, type Html, Name, segment } from "../ui/index.js";

export const OWN_ROUTE = "/me/:player";

export function ownPath(id: string, rest = ""): string {
  return `/me/${segment(id)}${rest}`;
}

/** The member that the path names. Whatever the account's role, it finds only its own and its wards. */
export function ownMember(c: WebContext): Promise<MemberFile> {
  const id = c.req.param("player")!.trim();
  if (!membersOf(c.var.user!).includes(id)) throw new Failure(404);
  return getMemberFile(c.var.office, id);
}

/** As `ownMember`, for what is private. */
export async function vouchedMember(c: WebContext): Promise<MemberFile> {
  const member = await ownMember(c);
  if (!(await isVouchedFor(c.var.office, c.var.user!.id, member.id))) throw new Failure(403, error("own.unvouched"));
  return member;
}

/** A way to the page of each member that the account acts for. */
export async function ownMembersCard(c: WebContext): Promise<Html | null> {
  const { office, user, words } = c.var;
  const members = await Promise.all(membersOf(user!).map((id) => getMember(office, id)));
  if (members.length === 0) return null;
  return (
    <Card title={words.text("own.members")}>
      <ul class="tasks">
        {members.map(({ id, name }) => (
          <li>
            <h3>
              <Name name={name} />
            </h3>
            <Go to={ownPath(id)} small>
              {words.text("own.open")}
            </Go>
          </li>
        ))}
      </ul>
    </Card>
  );
}

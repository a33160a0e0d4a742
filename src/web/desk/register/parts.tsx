import { columnOf, MEMBER_FIELDS } from "../../../chess/index.js";
import {
  getMemberFile,
  type MemberChange,
  type MemberFile,
  type PrivateMember,
  type PublicMember,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import {
  ChessTitle,
  Disclosure,
  Fieldset,
  type Html,
  Name,
  nameText,
  segment,
  Table,
  useSite,
  useWords,
} from "../../ui/index.js";
import { DateInput, type Filled, Link, Radio } from "../kit/index.js";
import { FieldFacts } from "./fields.js";

export const REGISTER_PATH = "/desk/register";
export const IMPORT_PATH = `${REGISTER_PATH}/import`;
export const IMPORTS_PATH = `${REGISTER_PATH}/imports`;

export function memberPath(id: string): string {
  return `/desk/members/${segment(id)}`;
}

export const MEMBER_ROUTE = "/desk/members/:player";

export function memberOf(c: WebContext): Promise<MemberFile> {
  return getMemberFile(c.var.office, c.req.param("player")!);
}

export function MemberLink({
  member: { id, name, title },
}: {
  member: Pick<PublicMember, "id" | "name"> & Partial<PublicMember>;
}): Html {
  return (
    <>
      <ChessTitle title={title} />
      <Link to={memberPath(id)}>{nameText(name, useWords())}</Link>
    </>
  );
}

const FACTS = MEMBER_FIELDS.filter((field) => field !== "name");

export function MemberFacts({ member }: { member: PrivateMember }): Html {
  return <FieldFacts values={member} fields={FACTS} />;
}

/** Whether a change to the register holds from a day on, or has always held. */
export function Dating(): Html {
  const { words, pools } = useSite();
  const title = words.text("staff.dating");
  // It seldom matters while there is no published list to protect.
  const isFolded = pools.every(({ lastList }) => lastList === null);
  const fields = (
    <Fieldset legend={isFolded ? <span class="visually-hidden">{title}</span> : title}>
      <Radio
        name="dating"
        value="from"
        label={words.text("staff.dating.from")}
        hint={words.text("staff.dating.from.hint")}
        checked
      />
      <Radio
        name="dating"
        value="correction"
        label={words.text("staff.dating.correction")}
        hint={words.text("staff.dating.correction.hint")}
      />
      <DateInput name="from" label={words.text("staff.dating.day")} />
    </Fieldset>
  );
  return isFolded ? <Disclosure summary={title}>{fields}</Disclosure> : fields;
}

export function datingOf(form: Filled) {
  return { from: form.day("from"), correction: form.raw("dating") === "correction" };
}

export function ChangeTable({ members }: { members: readonly Pick<MemberChange, "id" | "name" | "changes">[] }): Html {
  const words = useWords();
  return (
    <Table
      label={words.text("staff.changes")}
      rows={members.flatMap((member) => member.changes.map((change) => ({ member, ...change })))}
      stacked
      columns={[
        { heading: words.column("name"), main: true, cell: ({ member }) => <MemberLink member={member} /> },
        { heading: words.column("field"), cell: ({ field }) => words.column(columnOf(field)) },
        { heading: words.column("before"), cell: ({ before }) => before && <Name name={before} /> },
        { heading: words.column("after"), cell: ({ after }) => after && <Name name={after} /> },
      ]}
    />
  );
}

import { BLANK_FIELDS, columnOf, fieldsWhere, MEMBER_FIELDS, type MemberField } from "../../../chess/index.js";
import {
  type ClubRecord,
  fieldsOfCells,
  hasMailServer,
  listClubRecords,
  type MemberFile,
  memberCells,
  usesLicences,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Card, Disclosure, FieldRow, Form, type Html, useSite } from "../../ui/index.js";
import { ClubNames } from "../clubs/parts.js";
import { actorOf, addForm, done, type Filled, Input, type Routes, Submit, screen, Why } from "../kit/index.js";
import { FieldInput } from "./fields.js";
import { Dating, datingOf, MEMBER_ROUTE, memberOf, memberPath, REGISTER_PATH } from "./parts.js";

type Cells = Readonly<Record<string, string>>;

function textsOf(cells: ReturnType<typeof memberCells>): Cells {
  return Object.fromEntries(Object.entries(cells).map(([column, cell]) => [column, String(cell ?? "")]));
}

/** With what they open with in the request's pool. */
function cellsOf(c: WebContext, member: MemberFile): Cells {
  return textsOf(memberCells({ ...BLANK_FIELDS, ...member, ...member.openings[c.var.pool?.name ?? ""] }));
}

const ROWS: readonly (readonly MemberField[])[] = [
  ["born", "sex"],
  ["club", "federation"],
  ["member", "registered", "left"],
];
const RATINGS: readonly MemberField[] = ["fideId", "title", ...fieldsWhere({ holds: "dated" })];
const OPENING = fieldsWhere({ holds: "opening" });
const PLACED = new Set(["name", ...ROWS.flat(), ...RATINGS, ...OPENING]);
const OTHERS = MEMBER_FIELDS.filter((field) => !PLACED.has(field));

const NEW_MEMBER = textsOf(memberCells({ ...BLANK_FIELDS, id: "" }));

interface FieldsProps {
  readonly cells: Cells;
  readonly clubs: readonly ClubRecord[];
  /** The fields that the office has no use for, which are shown only where they are filled in. */
  readonly unused: readonly MemberField[];
  readonly cancel: string;
}

async function usesOf({ var: { office } }: WebContext): Promise<Pick<FieldsProps, "clubs" | "unused">> {
  const unused: MemberField[] = [];
  if (!(await usesLicences(office))) unused.push("licensedUntil");
  if (!(await hasMailServer(office))) unused.push("email");
  return { clubs: await listClubRecords(office), unused };
}

function Fields({ cells, clubs, unused, cancel }: FieldsProps): Html {
  const { words, pool } = useSite();
  const inputs = (fields: readonly MemberField[]): Html[] =>
    fields.map((field) => <FieldInput field={field} cell={cells[columnOf(field)]} />);
  return (
    <Form>
      <Card>
        {inputs(["name"])}
        {cells === NEW_MEMBER && (
          <Input name="id" label={words.column("id")} hint={words.text("staff.member.id.hint")} />
        )}
        {ROWS.map((row) => (
          <FieldRow>{inputs(row)}</FieldRow>
        ))}
        <ClubNames clubs={clubs} />
        {inputs(OTHERS.filter((field) => cells[columnOf(field)] || !unused.includes(field)))}
      </Card>
      <Card>
        <Disclosure summary={words.text("staff.member.ratings")} open={RATINGS.some((field) => cells[columnOf(field)])}>
          <FieldRow>{inputs(RATINGS)}</FieldRow>
        </Disclosure>
        {pool && (
          <Disclosure summary={words.text("staff.member.opening", { pool: pool.name })}>
            <FieldRow>{inputs(OPENING)}</FieldRow>
          </Disclosure>
        )}
      </Card>
      <Card>
        <Dating />
        <Why />
      </Card>
      <Submit cancel={cancel}>{words.text("staff.save")}</Submit>
    </Form>
  );
}

async function showAdd(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  return screen(
    c,
    {
      title: words.text("staff.member.add"),
      back: [REGISTER_PATH, words.text("staff.register")],
      form,
      narrow: true,
      pooled: true,
    },
    <Fields cells={NEW_MEMBER} {...(await usesOf(c))} cancel={REGISTER_PATH} />,
  );
}

async function add(c: WebContext, form: Filled): Promise<Response> {
  const { jobs, pool } = c.var;
  const fields = { ...(await fieldsOfCells(form.changes())), id: form.optional("id"), name: form.text("name") };
  const { id, warnings } = await jobs.run("createMember", actorOf(c, form), fields, {
    ...datingOf(form),
    pool: pool?.name,
  });
  if (warnings[0]?.code === "office.namesake") return done(c, memberPath(id), "staff.done.namesake-added");
  return done(c, memberPath(id), warnings.length > 0 ? "staff.done.saved-new-club" : "staff.done.member-added");
}

async function showEdit(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const member = await memberOf(c);
  const path = memberPath(member.id);
  return screen(
    c,
    {
      title: words.text("staff.member.edit"),
      back: [path, member.name || member.id],
      form,
      narrow: true,
      pooled: true,
    },
    <Fields cells={cellsOf(c, member)} {...(await usesOf(c))} cancel={path} />,
  );
}

async function edit(c: WebContext, form: Filled): Promise<Response> {
  const { jobs, pool } = c.var;
  const member = await memberOf(c);
  const fields = await fieldsOfCells(form.changes());
  const { changes, warnings } = await jobs.run("editMember", actorOf(c, form), member.id, fields, {
    ...datingOf(form),
    pool: pool?.name,
  });
  if (warnings.length > 0) return done(c, memberPath(member.id), "staff.done.saved-new-club");
  return done(c, memberPath(member.id), changes.length > 0 ? "staff.done.saved" : "staff.done.unchanged");
}

export function addMemberForms(routes: Routes): void {
  addForm(routes, `${REGISTER_PATH}/add`, ["officer"], showAdd, add, { fields: () => NEW_MEMBER });
  addForm(routes, `${MEMBER_ROUTE}/edit`, ["officer"], showEdit, edit, {
    fields: async (c) => cellsOf(c, await memberOf(c)),
  });
}

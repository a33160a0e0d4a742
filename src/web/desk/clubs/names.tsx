// Adding a club, and changing its names.
import { type ClubFields, createClub } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { actorOf, addForm, done, type Filled, formScreen, Input, idOf, Lines, type Routes, Why } from "../kit/index.js";
import { CLUBS_PATH, clubPath } from "./parts.js";

interface Names extends Record<string, string> {
  readonly name: string;
  readonly spellings: string;
}

async function namesOf(c: WebContext): Promise<Names> {
  const { name, spellings } = await c.var.jobs.ask("getClubFile", idOf(c));
  return { name, spellings: spellings.join("\n") };
}

function show(c: WebContext, form: Filled, names?: Names): Response {
  const { words } = c.var;
  return formScreen(
    c,
    {
      title: words.text(names ? "staff.clubs.edit" : "staff.clubs.add"),
      back: names ? [clubPath({ id: idOf(c) }), names.name] : [CLUBS_PATH, words.text("web.nav.clubs")],
      form,
      submit: words.text("staff.save"),
    },
    <>
      <Input name="name" label={words.column("name")} value={names?.name} maxlength={200} required />
      <Lines
        name="spellings"
        label={words.column("aliases")}
        hint={words.text("staff.clubs.spellings.hint")}
        value={names?.spellings ?? ""}
      />
      <Why />
    </>,
  );
}

function fieldsOf(form: Filled): ClubFields & { name: string } {
  return { name: form.text("name"), spellings: form.text("spellings").split("\n") };
}

export function addClubForms(routes: Routes): void {
  addForm(routes, `${CLUBS_PATH}/add`, ["officer"], show, async (c, form) =>
    done(c, clubPath(await createClub(c.var.office, actorOf(c, form), fieldsOf(form))), "staff.done.saved"),
  );
  addForm(
    routes,
    `${CLUBS_PATH}/:id/edit`,
    ["officer"],
    async (c, form) => show(c, form, await namesOf(c)),
    async (c, form) => {
      const club = await c.var.jobs.run("editClub", actorOf(c, form), idOf(c), fieldsOf(form));
      return done(c, clubPath(club), "staff.done.saved");
    },
    { fields: namesOf },
  );
}

import { error, type Refusal } from "../../../chess/index.js";
import { type ClubFile, listClubRecords } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Button, Card, FieldRow, Form, Grid, Hidden, isolated, Name, Notice, QueryForm } from "../../ui/index.js";
import { actorOf, addForm, done, Filled, Input, isAboutForm, type Routes, Submit, screen, Why } from "../kit/index.js";
import { CLUB_NAMES, CLUBS_PATH, ClubFacts, ClubNames, clubPath } from "./parts.js";

const MERGE_PATH = `${CLUBS_PATH}/merge`;

/** The two that the address names, or why it names no two. */
async function pairOf(c: WebContext): Promise<[ClubFile, ClubFile] | Refusal["problems"]> {
  const { keep, other } = c.req.query();
  if (!keep || !other) return [];
  try {
    const pair = await Promise.all([c.var.jobs.ask("getClubFile", keep), c.var.jobs.ask("getClubFile", other)]);
    return pair[0].id === pair[1].id ? [error("clubs.same-club", { club: pair[0].name })] : pair;
  } catch (cause) {
    if (isAboutForm(c, cause)) return cause.problems;
    throw cause;
  }
}

function isPair(found: Awaited<ReturnType<typeof pairOf>>): found is [ClubFile, ClubFile] {
  return found.length === 2 && "spellings" in found[0];
}

/** Asks for the two, and then shows both before anything is done. */
async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const heading = { title: words.text("staff.clubs.merge"), back: [CLUBS_PATH, words.text("web.nav.clubs")] } as const;
  const [keepLabel, otherLabel] = [words.text("staff.merge.keep"), words.text("staff.merge.other")];
  const found = await pairOf(c);
  if (!isPair(found)) {
    return screen(
      c,
      { ...heading, form: new Filled(undefined, found), narrow: true },
      <Card>
        <QueryForm action={MERGE_PATH} class="form">
          <FieldRow>
            <Input name="keep" label={keepLabel} value={c.req.query("keep")} list={CLUB_NAMES} required />
            <Input name="other" label={otherLabel} value={c.req.query("other")} list={CLUB_NAMES} required />
          </FieldRow>
          <ClubNames clubs={await listClubRecords(office)} />
          <Button>{words.text("staff.continue")}</Button>
        </QueryForm>
      </Card>,
    );
  }
  const [keep, other] = found;
  return screen(
    c,
    { ...heading, form },
    <>
      <Notice tone="warn" title={words.text("staff.irreversible")}>
        {words.text("clubs.merge-effect", {
          keep: isolated(keep.name),
          other: isolated(other.name),
          members: other.members,
        })}
      </Notice>
      <Grid>
        {found.map((club) => (
          <Card
            title={<Name name={club.name} />}
            aside={<span class="muted">{club === keep ? keepLabel : otherLabel}</span>}
          >
            <ClubFacts club={club} />
          </Card>
        ))}
      </Grid>
      <Card>
        <Form>
          <Hidden name="keep" value={keep.id} />
          <Hidden name="other" value={other.id} />
          <Why />
          <Submit cancel={CLUBS_PATH} kind="danger">
            {words.text("staff.merge.submit")}
          </Submit>
        </Form>
      </Card>
    </>,
  );
}

async function merge(c: WebContext, form: Filled): Promise<Response> {
  const club = await c.var.jobs.run(
    "mergeClubs",
    actorOf(c, form),
    Number(form.text("keep")),
    Number(form.text("other")),
  );
  return done(c, clubPath(club), "staff.done.clubs-merged");
}

export function addClubMerge(routes: Routes): void {
  addForm(routes, MERGE_PATH, ["officer"], show, merge, { basis: pairOf });
}

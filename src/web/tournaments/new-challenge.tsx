import { formatDay } from "../../chess/index.js";
import { challengeMember, getMember, type PublicMember, speaksFor } from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Button,
  Card,
  Facts,
  Field,
  FieldRow,
  Form,
  Hidden,
  type Html,
  href,
  isolated,
  LinkButton,
  PageHeader,
  page,
  Select,
  useSite,
} from "../ui/index.js";
import { colourChoices, MemberTable, Refusals, SearchForm, TitledName } from "./parts.js";
import { runnerOf, type Sent, searchText } from "./request.js";

const PATH = "/challenges/new";

function Terms({
  challenger,
  challenged,
  sent,
}: {
  challenger: string;
  challenged: string;
  sent: Sent | undefined;
}): Html {
  const { words, today } = useSite();

  return (
    <Form>
      <Hidden name="challenger" value={challenger} />
      <Hidden name="challenged" value={challenged} />
      <FieldRow>
        <Select
          name="colour"
          label={words.text("running.challenge.colour")}
          options={colourChoices(words)}
          value={sent?.text("colour")}
        />
        <Field
          name="date"
          type="date"
          label={words.column("date")}
          value={sent?.text("date") ?? formatDay(today)}
          required
        />
        <Field
          name="time-control"
          label={words.text("running.field.time-control")}
          hint={words.text("running.hint.time-control")}
          value={sent?.text("time-control")}
        />
      </FieldRow>
      <Button>{words.text("running.challenge.issue")}</Button>
    </Form>
  );
}

/** The two members are picked in turn, and kept in the address. Someone who is a member starts as the challenger. */
export async function showNewChallenge(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, office, jobs } = c.var;
  const runner = runnerOf(c);
  const chosen = (id: string | null | undefined): Promise<PublicMember> | null => (id ? getMember(office, id) : null);
  const challenger = await chosen(c.req.query("challenger") ?? (c.req.query("other") ? null : runner.player));
  const challenged = challenger && (await chosen(c.req.query("challenged")));
  const side = challenger ? "challenged" : "challenger";
  const text = searchText(c);
  const isEligible = (person: PublicMember): boolean =>
    person.member && !person.anonymous && (challenger ? person.id !== challenger.id : speaksFor(runner, person));
  const found = text && !challenged ? (await jobs.ask("searchMembers", text)).filter(isEligible) : null;
  const pick = ({ id, name }: PublicMember): Html => (
    <LinkButton href={href(c.var, PATH, { challenger: challenger?.id, [side]: id })} small>
      {words.text("running.choose")}
      <span class="visually-hidden">{isolated(name)}</span>
    </LinkButton>
  );
  const title = words.text("running.new", { kind: "challenges" });
  const label = words.text("running.challenge.search", { side });
  return page(
    c,
    { title, narrow: true, pooled: true, status: refused ? 422 : 200 },
    <>
      <PageHeader title={title} lead={words.text("running.lead", { kind: "challenges" })} />
      <Refusals refused={refused} />
      <Card>
        {challenger && (
          <div class="card-head">
            <Facts
              items={[
                [words.text("running.challenge.challenger"), <TitledName player={challenger} />],
                [words.text("running.challenge.challenged"), challenged && <TitledName player={challenged} />],
              ]}
            />
            <a href={href(c.var, PATH, { other: "yes" })}>{words.text("running.challenge.others")}</a>
          </div>
        )}
        {challenged ? (
          <Terms challenger={challenger.id} challenged={challenged.id} sent={refused} />
        ) : (
          <SearchForm action={PATH} text={text} label={label}>
            {challenger ? <Hidden name="challenger" value={challenger.id} /> : <Hidden name="other" value="yes" />}
          </SearchForm>
        )}
        {found && <MemberTable label={label} rows={found} action={pick} />}
      </Card>
    </>,
  );
}

export async function issueChallenge(c: WebContext, sent: Sent): Promise<string> {
  const id = await challengeMember(c.var.office, runnerOf(c), {
    pool: poolOf(c).name,
    challenger: sent.text("challenger"),
    challenged: sent.text("challenged"),
    colour: sent.choice("colour", ["white", "black"]),
    date: sent.day("date"),
    timeControl: sent.timeControl(),
    anyway: sent.flag("anyway"),
  });
  return `/challenges/${id}`;
}

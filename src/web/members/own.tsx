// A member's own page, which their guardian has for a child.
import {
  fieldsOfCells,
  isVouchedFor,
  listOwnEntries,
  listOwnRequests,
  listPoolsTakingFideRating,
  type MemberFile,
  type OwnEntry,
  requestEntry,
  takeEntryBack,
  takesRequests,
  usesChallenges,
} from "../../office/index.js";
import { RequestTable } from "../desk/appeals/requests.js";
import { actorOf, done, type Filled, formScreen, Go, Input, Link, screen } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { runnerOf, wholeNumber } from "../tournaments/request.js";
import {
  Actions,
  Badge,
  Button,
  Card,
  DateText,
  Facts,
  Form,
  Hidden,
  type Html,
  LinkButton,
  Name,
  Notice,
  playerHref,
  useWords,
} from "../ui/index.js";
import { ownMember, ownPath, vouchedMember } from "./parts.js";

const TONES = { waiting: "warn", declined: "neutral", entered: "good", playing: "good" } as const;

function Entry({ entry: { id, name, start, state } }: { entry: OwnEntry }): Html {
  const words = useWords();
  const mayAsk = state === "open" || state === "declined";
  return (
    <li>
      <div>
        <h3>
          <Link to={`/tournaments/${id}`}>{name}</Link>
        </h3>
        <p class="muted">
          <DateText day={start} />{" "}
          {state !== "open" && <Badge tone={TONES[state]}>{words.text(`own.entry.${state}`)}</Badge>}
        </p>
      </div>
      {state !== "playing" && (
        <Form inline>
          <Hidden name="tournament" value={id} />
          <Button name="intent" value={mayAsk ? "ask" : "leave"} kind={mayAsk ? "primary" : "secondary"} small>
            {mayAsk ? words.text("running.ask.button") : words.text("own.entry.leave")}
          </Button>
        </Form>
      )}
    </li>
  );
}

function Details({ member: { id, club, licensedUntil, email, contact } }: { member: MemberFile }): Html {
  const words = useWords();
  return (
    <Card title={words.text("own.details")}>
      <Facts
        items={[
          [words.column("id"), <bdi>{id}</bdi>],
          [words.column("club"), club && <Name name={club} />],
          [words.column("licensed_until"), licensedUntil !== null && <DateText day={licensedUntil} />],
          [words.column("email"), email && <bdi>{email}</bdi>],
          [words.column("contact"), contact && <bdi>{contact}</bdi>],
        ]}
      />
      <Actions>
        <Go to={ownPath(id, "/contact")} small>
          {words.text("own.contact")}
        </Go>
        <Go to={ownPath(id, "/copy")} small>
          {words.text("own.copy")}
        </Go>
      </Actions>
    </Card>
  );
}

export async function showOwn(c: WebContext, form: Filled): Promise<Response> {
  const { office, words, pools } = c.var;
  const member = await ownMember(c);
  const { id, name } = member;
  const isVouched = await isVouchedFor(office, c.var.user!.id, id);
  const entries = await listOwnEntries(office, id);
  // Another club's request, and an officer's reasons, are private too.
  const requests = (await listOwnRequests(office, id)).flatMap((request) =>
    isVouched ? request : request.club === null ? { ...request, reasons: null } : [],
  );
  const asking = [
    ...(await listPoolsTakingFideRating(office, id)).map((pool) => (
      <Go to={ownPath(id, "/fide-rating")} query={{ pool }} small>
        {words.text("own.fide-rating")} {pools.length > 1 && <bdi>({pool})</bdi>}
      </Go>
    )),
    pools.some((pool) => takesRequests(office, pool)) && (
      <Go to={ownPath(id, "/abroad")} small>
        {words.text("staff.request.file")}
      </Go>
    ),
  ].filter(Boolean);
  const actions = (
    <>
      <LinkButton href={playerHref(c.var, id)}>{words.text("staff.public-page")}</LinkButton>
      {(await usesChallenges(office)) && (
        <Go to="/challenges/new" query={{ challenger: id }}>
          {words.text("running.new", { kind: "challenges" })}
        </Go>
      )}
    </>
  );
  return screen(
    c,
    { title: name, back: ["/desk", words.text("own.home")], actions, form, narrow: true },
    <>
      {entries.length > 0 && (
        <Card title={words.text("running.tournaments")}>
          <ul class="tasks">
            {entries.map((entry) => (
              <Entry entry={entry} />
            ))}
          </ul>
        </Card>
      )}
      {asking.length + requests.length > 0 && (
        <Card title={words.text("staff.requests")}>
          {requests.length > 0 && <RequestTable requests={requests.toReversed()} answerable={false} />}
          <Actions>{asking}</Actions>
        </Card>
      )}
      {isVouched ? <Details member={member} /> : <Notice tone="info">{words.text("own.unvouched")}</Notice>}
    </>,
  );
}

export async function changeEntry(c: WebContext, form: Filled): Promise<Response> {
  const { office } = c.var;
  const [{ id }, tournament] = [await ownMember(c), wholeNumber(form.text("tournament"))];
  if (form.choice("intent", ["ask", "leave"]) === "ask") await requestEntry(office, tournament, id);
  else await takeEntryBack(office, runnerOf(c), tournament, id);
  return done(c, ownPath(id), "staff.done.saved");
}

export async function contactOf(c: WebContext): Promise<{ email: string | null; contact: string | null }> {
  const { email, contact } = await vouchedMember(c);
  return { email, contact };
}

export async function showContact(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const { id, name, email, contact } = await vouchedMember(c);
  return formScreen(
    c,
    {
      title: words.text("own.contact"),
      lead: words.text("own.contact.lead"),
      back: [ownPath(id), name],
      form,
      submit: words.text("staff.save"),
    },
    <>
      <Input name="email" label={words.column("email")} value={email ?? ""} inputmode="email" dir="ltr" />
      <Input name="contact" label={words.column("contact")} value={contact ?? ""} />
    </>,
  );
}

/** Only the fields of `contactOf` can be among the form's changes. */
export async function saveContact(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await vouchedMember(c);
  const { changes } = await c.var.jobs.run("editMember", actorOf(c), id, await fieldsOfCells(form.changes()));
  return done(c, ownPath(id), changes.length > 0 ? "staff.done.saved" : "staff.done.unchanged");
}

// The arbiter's page for who plays.
import {
  type Entrable,
  getTournamentFile,
  runTournament,
  type Step,
  type TournamentView,
  takesEntries,
} from "../../office/index.js";
import { describeLimits, sidesOf } from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import {
  Actions,
  Badge,
  Button,
  Card,
  type Choice,
  Disclosure,
  Field,
  FieldRow,
  Grid,
  Hidden,
  type Html,
  isolated,
  LinkButton,
  Name,
  Notice,
  ProblemList,
  Select,
  useWords,
} from "../ui/index.js";
import { Duties, tournamentPage } from "./frame.js";
import { MemberTable, SearchForm, StepForm } from "./parts.js";
import { PlayersCard } from "./players.js";
import { ownTournament, pathOf, runnerOf, type Sent, searchText } from "./request.js";
import { showTeamEntries, TEAM_ENTRY_STEPS, takeTeamEntryStep } from "./teams/entries.js";

type EntryField = "name" | "rating" | "title" | "federation" | "fide-id" | "team" | "born" | "sex";

/** A member's name, federation and FIDE id are the register's, and only a Scheveningen has teams. */
export function EntryFields(props: { view: TournamentView; guest: boolean; value(name: EntryField): string }): Html {
  const words = useWords();
  const { open, sections } = props.view;
  const asksAge = [open, ...open.categories, ...sections].some(({ limits }) => limits.age ?? limits.women);
  const sexes = ["f", "m"].map((sex): Choice => [sex, words.text(`staff.sex.${sex}`)]);
  const field = (name: EntryField, attributes: object): Html => (
    <Field
      name={name}
      label={name === "born" ? words.text("opens.field.born") : words.text(`running.field.${name}`)}
      value={props.value(name)}
      autocomplete="off"
      {...attributes}
    />
  );
  return (
    <>
      {props.guest && field("name", { required: true, maxlength: 120, dir: "auto" })}
      <FieldRow>
        {field("rating", { type: "number", min: 1, max: 4000 })}
        {field("title", { maxlength: 3 })}
        {props.guest && field("federation", { maxlength: 3 })}
        {props.guest && field("fide-id", { inputmode: "numeric", maxlength: 11 })}
      </FieldRow>
      {props.guest && asksAge && (
        <FieldRow>
          {field("born", { inputmode: "numeric", maxlength: 4 })}
          <Select name="sex" label={words.column("sex")} options={[["", ""], ...sexes]} value={props.value("sex")} />
        </FieldRow>
      )}
      {props.view.tournament.format.system === "scheveningen" && field("team", { maxlength: 120, dir: "auto" })}
    </>
  );
}

export function entryFieldsOf(sent: Sent) {
  return {
    rating: sent.text("rating") ? Number(sent.text("rating")) : null,
    title: sent.clearable("title"),
    federation: sent.clearable("federation"),
    fideId: sent.clearable("fide-id"),
    team: sent.clearable("team"),
    born: sent.clearable("born"),
    sex: sent.has("sex") ? (sent.optionalChoice("sex", ["f", "m"]) ?? null) : undefined,
  };
}

function MemberButton(props: {
  do: "enter" | "decline";
  member: Entrable;
  label: string;
  team?: string | undefined;
}): Html {
  const { member, label } = props;
  return (
    <StepForm do={props.do} inline>
      <Hidden name="team" value={props.team} />
      <Button small kind={props.do === "enter" ? "primary" : "secondary"} name="member" value={member.id}>
        {label}
        <span class="visually-hidden">{isolated(member.name)}</span>
      </Button>
    </StepForm>
  );
}

function Requests({ waiting, isLate }: { waiting: readonly Entrable[]; isLate: boolean }): Html {
  const words = useWords();
  const title = words.text("running.waiting", { count: waiting.length });
  const answer = (member: Entrable): Html => (
    <Actions>
      {!isLate && <MemberButton do="enter" member={member} label={words.text("running.accept")} />}
      <MemberButton do="decline" member={member} label={words.text("running.decline")} />
    </Actions>
  );
  return (
    <Card title={title} id="requests">
      <p class="hint">{isLate ? words.text("running.waiting-late") : words.text("running.waiting-hint")}</p>
      <MemberTable label={title} rows={waiting} action={answer} />
    </Card>
  );
}

export function Numbering({ view: { tournament } }: { view: TournamentView }): Html {
  const words = useWords();
  const players = sidesOf(tournament);
  return (
    <Disclosure summary={words.text("running.lots.title")}>
      <StepForm do="number">
        <p class="hint">{words.text("running.lots.lead")}</p>
        <FieldRow>
          {players.map(({ key, name }, index) => (
            <Field
              name={`place-${key}`}
              label={<Name name={name} />}
              type="number"
              min={1}
              max={players.length}
              value={index + 1}
              required
            />
          ))}
        </FieldRow>
        <Button kind="secondary">{words.text("running.lots.save")}</Button>
      </StepForm>
    </Disclosure>
  );
}

function Adding(props: {
  view: TournamentView;
  text: string;
  team: string | undefined;
  found: Entrable[] | null;
  sent: Sent | undefined;
}): Html {
  const words = useWords();
  const { view, text, team, found, sent } = props;
  const title = words.text("running.add.title", { late: String(view.tournament.rounds.length > 0) });
  const enter = (member: Entrable): Html =>
    member.entered ? (
      <Badge tone="good">{words.text("running.entered")}</Badge>
    ) : (
      <MemberButton do="enter" member={member} label={words.text("running.enter")} team={team} />
    );
  return (
    <Card title={title} id="add">
      <SearchForm action={pathOf(view, "/run/entries#add")} text={text} label={words.text("running.add.search")}>
        {view.tournament.format.system === "scheveningen" && (
          <Field
            name="team"
            id="search-team"
            label={words.text("running.field.team")}
            value={team}
            maxlength={120}
            required
          />
        )}
      </SearchForm>
      {found && <MemberTable label={title} rows={found} action={enter} />}
      <Disclosure summary={words.text("running.add.guest")} open={sent !== undefined}>
        <StepForm do="enter-guest">
          <p class="hint">{words.text("running.add.guest-hint")}</p>
          <EntryFields view={view} guest value={(name) => sent?.text(name) ?? ""} />
          <Button kind="secondary">{words.text("running.add.enter-guest")}</Button>
        </StepForm>
      </Disclosure>
      {view.tournament.format.system !== "scheveningen" && (
        <p>
          <a href={pathOf(view, "/run/import")}>{words.text("opens.import.title")}</a>
        </p>
      )}
    </Card>
  );
}

export async function showEntries(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, office, jobs } = c.var;
  const view = await ownTournament(c);
  if (view.tournament.teams) return showTeamEntries(c, view, refused);
  const { state, rounds, players } = view.tournament;
  const { waiting, outdated, outside, warnings } = await getTournamentFile(office, runnerOf(c), view.id);
  const isOpen = state === "open";
  const isLate = !takesEntries(view.tournament);
  const text = searchText(c);
  const found = !isLate && text ? await jobs.ask("searchEntrables", view.id, text) : null;
  const guest = refused?.text("do") === "enter-guest" ? refused : undefined;
  const last = players.find(({ key }) => String(key) === c.req.query("entered"));
  const body = (
    <>
      <Duties view={view} />
      {isOpen && <ProblemList problems={warnings} />}
      {isOpen && outdated.length > 0 && (
        <Notice tone="warn">
          <StepForm do="refresh-ratings">
            <p>{words.text("running.outdated", { count: outdated.length })}</p>
            <Button kind="secondary">{words.text("running.refresh")}</Button>
          </StepForm>
        </Notice>
      )}
      {isOpen && outside.length > 0 && (
        <Notice tone="warn">
          {words.text("opens.outside", {
            limits: describeLimits(view.open.limits),
            names: outside.map(({ name }) => isolated(name)),
          })}
        </Notice>
      )}
      {isOpen && waiting.length > 0 && <Requests waiting={waiting} isLate={isLate} />}
      {last && !refused && (
        <div role="status">
          <Notice tone="good">{words.text("running.has-entered", { name: isolated(last.name) })}</Notice>
        </div>
      )}
      <Grid>
        {!isLate && <Adding view={view} text={text} team={c.req.query("team")} found={found} sent={guest} />}
        <PlayersCard view={view} editable={isOpen} />
      </Grid>
      {isOpen && rounds.length === 0 && players.length > 1 && (
        <>
          <Numbering view={view} />
          <Actions>
            <LinkButton href={pathOf(view, "/run")} kind="primary">
              {words.text("running.to-pairing")}
            </LinkButton>
          </Actions>
        </>
      )}
    </>
  );
  return tournamentPage(c, view, "entries", body, refused);
}

function stepOf(sent: Sent): Step {
  const step = sent.choice("do", ["enter", "decline", "enter-guest", "number", "refresh-ratings"]);
  const anyway = sent.flag("anyway");
  if (step === "enter" || step === "decline")
    return { do: step, member: sent.text("member"), team: sent.clearable("team"), anyway };
  if (step === "enter-guest") return { do: step, guest: { name: sent.text("name"), ...entryFieldsOf(sent) }, anyway };
  if (step === "refresh-ratings") return { do: step };
  // Two players with one number leave a place empty, and that order is refused.
  const places = new Map(
    sent.entries.flatMap(([name, place]) =>
      name.startsWith("place-") ? [[Number(place), Number(name.slice(6))]] : [],
    ),
  );
  return { do: step, order: [...places].sort(([a], [b]) => a - b).map(([, key]) => key) };
}

export async function takeEntryStep(c: WebContext, sent: Sent): Promise<string> {
  const view = await ownTournament(c);
  if (sent.optionalChoice("do", TEAM_ENTRY_STEPS)) return takeTeamEntryStep(c, view, sent);
  const step = stepOf(sent);
  const { lastKey } = await runTournament(c.var.office, runnerOf(c), view.id, step);
  const query = new URLSearchParams(step.do.startsWith("enter") ? { entered: String(lastKey) } : {});
  if (sent.text("team")) query.set("team", sent.text("team"));
  return pathOf(view, `/run/entries?${query}`);
}

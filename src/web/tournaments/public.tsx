import { error, Refusal } from "../../chess/index.js";
import {
  countAttempt,
  type Entrable,
  exportTournament,
  membersOf,
  requestEntry,
  TooOften,
  type TournamentView,
} from "../../office/index.js";
import { isFixedAhead } from "../../tournaments/index.js";
import { issueCsrfToken } from "../auth/csrf.js";
import { networkOf } from "../auth/session.js";
import { attachment } from "../desk/kit/routes.js";
import type { User, WebContext } from "../env.js";
import { Failure } from "../errors.js";
import {
  Actions,
  Badge,
  Button,
  Card,
  Empty,
  Form,
  type Html,
  isolated,
  LinkButton,
  Notice,
  useSite,
  useWords,
} from "../ui/index.js";
import { GamesCard } from "./correspondence.js";
import { Duties, EventFacts, tournamentPage } from "./frame.js";
import { Kept } from "./kept.js";
import { PrintoutLinks } from "./opens/printouts.js";
import { outcomeOf } from "./outcome.js";
import { MemberTable, SearchForm } from "./parts.js";
import { PlayersCard } from "./players.js";
import { eventOf, pathOf, type Sent, searchText } from "./request.js";
import { currentRound, RoundCard, RoundSwitch, roundAsked } from "./rounds.js";
import { AllStandings } from "./standings.js";
import { AllMatches, MatchesCard, MOST_FIXTURES, TeamsCard, tableCard } from "./teams/public.js";

/** A family or a club may ask from one address, but nobody can fill the arbiter's queue from it. */
const REQUESTS_AN_HOUR = 20;

/** Anyone may ask in a member's name, but a member who has signed in acts only for their own. */
function mayAskFor(user: User | null, id: string): boolean {
  return user?.role !== "member" || membersOf(user).includes(id);
}

function EntryCard({ view, text, found }: { view: TournamentView; text: string; found: Entrable[] | null }): Html {
  const { words, user } = useSite();
  const title = words.text("running.ask.title");
  const action = ({ id, name, entered }: Entrable): Html =>
    entered ? (
      <Badge tone="good">{words.text("running.entered")}</Badge>
    ) : (
      <Form action={pathOf(view, "/entry")} inline>
        <Button small name="member" value={id} aria-label={words.text("running.ask.for", { name: isolated(name) })}>
          {words.text("running.ask.button")}
        </Button>
      </Form>
    );
  return (
    <Card title={title} id="entry" class="screen-only">
      <p class="muted">{words.text("running.ask.lead")}</p>
      <SearchForm action={pathOf(view, "#entry")} text={text} label={words.text("running.ask.search")} />
      {found && (
        <MemberTable
          label={title}
          rows={found.filter(({ id, member }) => member && mayAskFor(user, id))}
          action={action}
        />
      )}
    </Card>
  );
}

function entriesOf(view: TournamentView): Html {
  return view.tournament.teams ? (
    <TeamsCard view={view} />
  ) : (
    <Kept view={view} name="players" draw={() => <PlayersCard view={view} />} />
  );
}

function playOf(view: TournamentView, round: number): Html {
  if (view.tournament.correspondence) return <GamesCard view={view} />;
  if (view.tournament.teams) return <MatchesCard view={view} round={round} />;
  return <Kept view={view} name={`round ${round}`} draw={() => <RoundCard view={view} round={round} />} />;
}

async function standingsOf(c: WebContext, view: TournamentView): Promise<Html> {
  return view.tournament.teams ? (
    tableCard(c, view)
  ) : (
    <Kept view={view} name="standings" draw={() => <AllStandings view={view} />} />
  );
}

export async function showOverview(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, jobs } = c.var;
  const view = await eventOf(c);
  const { rounds, state, teams } = view.tournament;
  const round = currentRound(view.tournament, c.var.today);
  const text = searchText(c);
  const found = view.takesRequests && text ? await jobs.ask("searchEntrables", view.id, text) : null;
  if (found) issueCsrfToken(c);
  const entry = view.takesRequests && <EntryCard view={view} text={text} found={found} />;
  const body = (
    <>
      {c.req.query("asked") && (
        <div role="status">
          <Notice tone="good">{words.text("running.ask.done")}</Notice>
        </div>
      )}
      <EventFacts view={view} />
      <Duties view={view} />
      {await outcomeOf(c, view)}
      {rounds.length === 0 && [entry, entriesOf(view)]}
      {rounds.length > 0 && state === "open" && !teams && playOf(view, round)}
      {rounds.length > 0 && [await standingsOf(c, view), entry]}
      {rounds.length > 0 && state === "open" && teams && (
        <div class="groups">{[round, round + 1].map((shown) => shown <= rounds.length && playOf(view, shown))}</div>
      )}
      {rounds.length > 0 && (
        <Actions>
          <LinkButton href={pathOf(view, "/trf")} rel="nofollow" small>
            {words.text("running.download")}
          </LinkButton>
        </Actions>
      )}
    </>
  );
  return tournamentPage(c, view, "overview", body, refused);
}

export async function askForEntry(c: WebContext, sent: Sent): Promise<string> {
  const { office, client, user } = c.var;
  const view = await eventOf(c);
  if (!mayAskFor(user, sent.text("member"))) throw new Refusal(error("own.not-yours"));
  await countAttempt(office, [
    { bucket: `entry from ${networkOf(client ?? "")}`, most: REQUESTS_AN_HOUR, minutes: 60 },
  ]).catch((cause) => {
    throw cause instanceof TooOften ? new Failure(429, cause.problems) : cause;
  });
  await requestEntry(office, view.id, sent.text("member"));
  return pathOf(view, "?asked=yes");
}

function NotStarted(): Html {
  return <Empty title={useWords().text("running.not-started")} />;
}

export async function showPairings(c: WebContext): Promise<Response> {
  const view = await eventOf(c);
  const { tournament, fixtures } = view;
  const round = roundAsked(c, tournament);
  const showsAll = fixtures.length > 0 && fixtures.length <= MOST_FIXTURES && isFixedAhead(tournament);
  if (showsAll && c.req.query("round") === undefined) {
    return tournamentPage(c, view, "pairings", <AllMatches view={view} />);
  }
  const body = [
    !tournament.correspondence && <RoundSwitch count={tournament.rounds.length} current={round} />,
    round > 0 ? playOf(view, round) : <NotStarted />,
    round > 0 && !tournament.correspondence && <PrintoutLinks view={view} round={round} />,
  ];
  return tournamentPage(c, view, "pairings", body);
}

export async function showStandings(c: WebContext): Promise<Response> {
  const view = await eventOf(c);
  return tournamentPage(
    c,
    view,
    "standings",
    view.tournament.rounds.length > 0 ? await standingsOf(c, view) : <NotStarted />,
  );
}

export async function showPlayers(c: WebContext): Promise<Response> {
  const view = await eventOf(c);
  return tournamentPage(c, view, "players", entriesOf(view));
}

export async function sendTrf(c: WebContext, { id }: TournamentView, births = false): Promise<Response> {
  const version = c.req.query("version") === "26" ? 26 : 16;
  const { name, bytes } = await exportTournament(c.var.office, id, { version, births });
  return attachment(c, name, bytes);
}

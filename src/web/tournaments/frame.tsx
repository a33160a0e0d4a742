// What the pages of one event share: its header, tabs and notices.
import type { Child } from "hono/jsx";
import { phaseOf, plannedRounds, type TournamentView } from "../../office/index.js";
import { describeLimits, limitsText, scoringText } from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  DateRange,
  dateText,
  Facts,
  type Html,
  LinkButton,
  Name,
  Notice,
  PageHeader,
  page,
  Tabs,
  useSite,
} from "../ui/index.js";
import { SectionSwitch } from "./opens/sections.js";
import { PhaseBadge, Refusals } from "./parts.js";
import { pathOf, type Sent } from "./request.js";

const PUBLIC_TABS = {
  overview: "",
  pairings: "/pairings",
  standings: "/standings",
  crosstable: "/crosstable",
  prizes: "/prizes",
  players: "/players",
  boards: "/boards",
} as const;
const DESK_TABS = { rounds: "/run", entries: "/run/entries", settings: "/run/settings", log: "/run/log" } as const;

type Tab = keyof typeof PUBLIC_TABS | keyof typeof DESK_TABS;

/** What a team event calls its tabs. */
const TEAM_LABELS: Readonly<Partial<Record<Tab, string>>> = {
  pairings: "team.fixtures",
  standings: "team.table",
  players: "running.teams",
  entries: "running.teams",
  boards: "team.board-prizes",
};

function hasTab({ tournament: { teams, rounds }, open }: TournamentView, tab: Tab): boolean {
  if (tab === "crosstable") return !teams && rounds.length > 0;
  if (tab === "prizes") return open.categories.length > 0;
  return tab !== "boards" || teams !== undefined;
}

/** `subject` is what the page is about, where that is only a part of its tab. */
export function tournamentPage(
  c: WebContext,
  view: TournamentView,
  tab: Tab,
  body: Child,
  refused?: Sent,
  subject?: string,
): Response {
  const { words } = c.var;
  const { details, format, teams, correspondence } = view.tournament;
  const labelOf = (name: Tab): string => words.text((teams && TEAM_LABELS[name]) ?? `running.tab.${name}`);
  const isDesk = tab in DESK_TABS;
  const paths: Partial<Record<Tab, string>> = isDesk ? DESK_TABS : PUBLIC_TABS;
  const tabs = Object.entries(paths)
    .filter(([name]) => hasTab(view, name as Tab))
    .map(([name, path]) => ({ href: pathOf(view, path), label: labelOf(name as Tab), current: name === tab }));
  const lead = (
    <span class="in-line">
      <span>{words.text(`running.system.${format.system}`)}</span>
      {correspondence && <span>{words.text("running.field.correspondence")}</span>}
      <DateRange start={details.start} end={details.end} />
      {details.city && <bdi>{details.city}</bdi>}
      <PhaseBadge phase={phaseOf(view.tournament)} system={format.system} />
    </span>
  );
  const title = tab === "overview" ? details.name : `${subject ?? labelOf(tab)} · ${details.name}`;
  return page(
    c,
    { title, status: refused ? 422 : 200 },
    <>
      <PageHeader
        title={<Name name={details.name} />}
        eyebrow={
          <a class="screen-only" href={view.season ? `/leagues/${view.season.id}` : "/tournaments"}>
            {view.season ? <Name name={view.season.name} /> : words.text("running.tournaments")}
          </a>
        }
        lead={lead}
      >
        {view.may.run && (
          <LinkButton href={pathOf(view, isDesk ? "" : "/run")} kind={isDesk ? "secondary" : "primary"} small>
            {isDesk ? words.text("running.public-page") : words.text("running.run")}
          </LinkButton>
        )}
      </PageHeader>
      <SectionSwitch view={view} path={tab === "prizes" ? "" : paths[tab]!} />
      <Tabs label={words.text("running.tabs")} tabs={tabs} />
      <Refusals refused={refused} />
      {body}
    </>,
  );
}

export function EventFacts({ view }: { view: TournamentView }): Html {
  const { words, pools } = useSite();
  const { details, players, teams, teamPlay, correspondence, scoring } = view.tournament;
  return (
    <Facts
      items={[
        teams ? [words.text("running.teams"), teams.length] : [words.column("players"), players.length],
        [words.text("team.boards"), teamPlay?.colours.length],
        [words.column("rounds"), !correspondence && plannedRounds(view.tournament)],
        [words.column("time_control"), details.timeControl && <bdi dir="ltr">{details.timeControl.text}</bdi>],
        [words.text("running.field.arbiter"), details.arbiter && <Name name={details.arbiter} />],
        [
          words.text("opens.field.limits"),
          limitsText(view.open.limits) !== "" && words.say(describeLimits(view.open.limits)),
        ],
        [words.text("opens.field.scoring"), scoring && <bdi dir="ltr">{scoringText(scoring)}</bdi>],
        [words.column("pool"), pools.length > 1 && <Name name={view.pool} />],
      ]}
    />
  );
}

/** What the rulebook asks of the organiser. */
export function Duties({ view: { duties, tournament } }: { view: TournamentView }): Html | null {
  const { words, today } = useSite();
  if (duties.length === 0 || tournament.state !== "open") return null;
  return (
    <Notice title={words.text("running.duties")}>
      <ul class="warnings">
        {duties.map((duty) => (
          <li>
            {words.say(duty)}{" "}
            {duty.due !== null && (
              <Badge tone={duty.due < today ? "warn" : "info"}>
                {words.text("running.due", { date: dateText(duty.due, words) })}
              </Badge>
            )}{" "}
            {duty.article && <small>{words.text("running.article", { article: duty.article })}</small>}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

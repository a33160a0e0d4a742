import type { Child } from "hono/jsx";
import type { FixtureView, MatchState, TournamentView } from "../../../office/index.js";
import { type MatchPlace, matchScore, type Team, type TeamKey, teamOf } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { Badge, DateText, Figure, type Html, Name, Table, type Tone, useWords } from "../../ui/index.js";
import { pointsText } from "../parts.js";
import { eventOf } from "../request.js";

/** All that a list of matches needs of its event. */
export type Division = Pick<TournamentView, "id" | "tournament">;

export function teamPath({ id }: Pick<Division, "id">, team: TeamKey, rest = ""): string {
  return `/tournaments/${id}/teams/${team}${rest}`;
}

export function matchPath({ id }: Pick<Division, "id">, { round, number }: MatchPlace, rest = ""): string {
  return `/tournaments/${id}/matches/${round}/${number}${rest}`;
}

/** The event and the team that the path names. */
export async function teamAsked(c: WebContext): Promise<{ view: TournamentView; team: Team }> {
  const view = await eventOf(c);
  const team = view.tournament.teams?.find(({ key }) => String(key) === c.req.param("key"));
  if (!team) throw new Failure(404);
  return { view, team };
}

export function TeamLink({ view, team }: { view: Division; team: TeamKey }): Html {
  return (
    <a href={teamPath(view, team)}>
      <Name name={teamOf(view.tournament, team).name} />
    </a>
  );
}

/** As `Score`, of two totals. */
export function Totals({ points: [home, away] }: { points: readonly [number, number] }): Html {
  return (
    <span class="game-score">
      <Figure>{pointsText(home)}</Figure>
      <span>–</span>
      <Figure>{pointsText(away)}</Figure>
    </span>
  );
}

const TONES: Readonly<Record<MatchState, Tone>> = {
  scheduled: "neutral",
  postponed: "warn",
  unconfirmed: "info",
  disputed: "bad",
  played: "good",
  forfeited: "neutral",
};

export function MatchBadge({ state }: { state: MatchState }): Html {
  return <Badge tone={TONES[state]}>{useWords().text("match.state", { state })}</Badge>;
}

export function hasResult({ state }: FixtureView): boolean {
  return state === "played" || state === "forfeited";
}

interface FixturesProps {
  readonly view: Division;
  readonly label: string;
  readonly fixtures: readonly FixtureView[];
  /** Otherwise only those that are not on their round's day show theirs. */
  readonly dated?: boolean;
}

/** Each leads to its card. */
export function Fixtures({ view, label, fixtures, dated }: FixturesProps): Html {
  const words = useWords();
  const outcome = (fixture: FixtureView): Child => {
    const { match, date, state } = fixture;
    const showsDate = date !== null && state !== "postponed" && (dated || match.date !== null);
    return (
      <>
        <a class="to-card" href={matchPath(view, fixture)}>
          {hasResult(fixture) ? (
            <Totals points={matchScore(view.tournament, match).gamePoints} />
          ) : (
            words.text("match.card")
          )}
        </a>
        {showsDate && (
          <small>
            <DateText day={date} />
          </small>
        )}
        {state !== "scheduled" && state !== "played" && <small>{words.text("match.state", { state })}</small>}
        {fixture.isQueried && <small>{words.text("match.queried")}</small>}
      </>
    );
  };
  return (
    <Table<FixtureView>
      label={label}
      rows={fixtures}
      columns={[
        {
          heading: words.text("match.home"),
          class: "white",
          cell: ({ match }) => <TeamLink view={view} team={match.home} />,
        },
        { heading: words.text("running.result"), class: "outcome", cell: outcome },
        {
          heading: words.text("match.away"),
          class: "black",
          cell: ({ match }) => <TeamLink view={view} team={match.away} />,
        },
      ]}
    />
  );
}

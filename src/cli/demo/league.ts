// A league in mid-season, with something waiting for a captain and for the controller.
import { addDays, groupBy, yearOf } from "../../chess/index.js";
import { parseTimeControl } from "../../formats/index.js";
import {
  type Account,
  atTerminal,
  getSeason,
  getTournament,
  runTournament,
  type Step,
  startLeague,
} from "../../office/index.js";
import { alternatingColours, type Fixture, playerOf, type Tournament, teamOf } from "../../tournaments/index.js";
import { CIRCUITS, resultBetween } from "./events.js";
import type { Story } from "./story.js";

const BOARDS = 4;
const ROSTER = 6;
const DAYS_APART = 7;
const ROUNDS_PAST = 4;
const OFFICER = atTerminal({ name: "demo" });

/** The first division has each club's best players, and the second the next. `captain` leads their club's first team. */
export async function beginLeague(story: Story, controller: Account, captain: string): Promise<void> {
  const { office, today, people } = story;
  const { pool, timeControl } = CIRCUITS.find(({ rules }) => rules === "gr-eso")!;
  const start = addDays(today, -1 - DAYS_APART * (ROUNDS_PAST - 1));
  const id = await startLeague(office, OFFICER, {
    pool,
    name: `Coast League ${yearOf(start)}`,
    divisions: ["Premier", "Reserves"],
    start,
    end: addDays(start, 100),
    cycles: 2,
    movers: 1,
    controller: controller.name,
    timeControl: parseTimeControl(timeControl!, "minutes"),
    teamPlay: { colours: alternatingColours(BOARDS, "black") },
  });
  const members = people.filter(
    ({ club, registered, left }) => club !== null && (registered ?? start) <= start && left === null,
  );
  const clubs = groupBy(
    members.toSorted((a, b) => b.strength - a.strength),
    ({ club }) => club!,
  );
  for (const [tier, division] of (await getSeason(office, id)).divisions.entries()) {
    const teams = [...clubs].map(([club, ranked]): Step => {
      const players = ranked.slice(tier * ROSTER, (tier + 1) * ROSTER).map((person) => person.id);
      const leads = tier === 0 && ranked.some((person) => person.id === captain);
      return {
        do: "enter-team",
        settings: { name: tier === 0 ? club : `${club} 2`, club, captain: leads ? captain : players[0] },
        players,
      };
    });
    await runTournament(office, controller, division.id, ...teams, { do: "schedule", every: DAYS_APART });
    await playSoFar(story, controller, division.id, tier === 0 ? captain : null);
  }
}

function cardOf(
  { people, chance }: Story,
  tournament: Tournament,
  { round, number, match }: Fixture,
): Step & { do: "card" } {
  const personOf = (key: number) => people.find(({ id }) => id === playerOf(tournament, key).id)!;
  const lineUp = (team: number): number[] =>
    teamOf(tournament, team).roster.toSpliced(Math.floor(ROSTER * chance()), 1);
  const [homes, aways] = [lineUp(match.home), lineUp(match.away)];
  const boards = homes.slice(0, BOARDS).map((home, board) => {
    const away = aways[board]!;
    return { home, away, result: resultBetween(personOf(home), personOf(away), chance) };
  });
  return { do: "card", round, number, boards, anyway: true };
}

/** Of the latest round, the captain's match waits for their confirmation and another is disputed. One before is postponed. */
async function playSoFar(story: Story, controller: Account, id: number, captain: string | null): Promise<void> {
  const { tournament, fixtures, teams } = await getTournament(story.office, id);
  const own = [...teams].find(([, team]) => team.captain?.id === captain)?.[0];
  const past = fixtures.filter(({ round }) => round <= ROUNDS_PAST);
  const awaited = past.findLast(({ match }) => match.home === own || match.away === own);
  const disputed = awaited && past.findLast((fixture) => fixture !== awaited);
  const steps = past.flatMap((fixture, index): Step | Step[] => {
    const { round, number, match } = fixture;
    if (index === 2) return { do: "postpone", round, number, date: null };
    const card = cardOf(story, tournament, fixture);
    if (fixture === awaited) return { ...card, team: match.home === own ? match.away : match.home };
    if (fixture !== disputed) return card;
    return [
      { ...card, team: match.home },
      { do: "dispute", round, number, objection: "Our scoresheet has another result on board 2." },
    ];
  });
  await runTournament(story.office, controller, id, ...steps);
}

// An account for each role, and something for each to try.

import { addDays, addMonths, birthYear, createEvent, yearOf } from "../../chess/index.js";
import { parseTimeControl } from "../../formats/index.js";
import {
  type Account,
  announceTournament,
  challengeMember,
  createAccount,
  fileAppeal,
  listEditions,
  ROLES,
  type Role,
  runChallenge,
  runTournament,
  sendReports,
} from "../../office/index.js";
import { CIRCUITS, drawField, playEvent, resultBetween, submissionOf } from "./events.js";
import { beginLeague } from "./league.js";
import type { InventedMember } from "./people.js";
import type { Story } from "./story.js";
import { keepYear } from "./year.js";

const CLUB = "Harbour Knights";
const FIRST = CIRCUITS[0]!;

export async function leaveWork(story: Story, password: string): Promise<void> {
  const { officer, arbiter, club, member } = await addAccounts(story, password);
  const members = story.people.filter((person) => person.club === CLUB);
  await sendDoubtfulReport(story, arbiter);
  await beginTournaments(story, arbiter);
  await beginLeague(story, arbiter, member.player!);
  await appeal(story, club, members[0]!);
  await keepYear(story, officer, club);
  await playChallenge(story, club, members[1]!, members.at(-1)!);
}

/** Each is named after its role. */
async function addAccounts({ office, today, people }: Story, password: string): Promise<Record<Role, Account>> {
  const accounts = {} as Record<Role, Account>;
  const adult = people.find(({ club, born }) => club === CLUB && birthYear(born!) < yearOf(today) - 20)!;
  for (const role of ROLES) {
    const player = role === "member" ? adult.id : null;
    const fields = { name: role, role, club: role === "club" ? CLUB : null, master: role === "arbiter", password };
    accounts[role] = await createAccount(office, { name: "demo" }, { ...fields, player, email: `${role}@example.org` });
  }
  return accounts;
}

async function sendDoubtfulReport({ office, today, people, chance }: Story, arbiter: Account): Promise<void> {
  const event = playEvent({ ...FIRST, title: "Weekender" }, 3, addDays(today, -6), people, chance);
  const first = event.entrants[0]!;
  const entrants = event.entrants.with(0, { ...first, id: null, name: first.name.replace(/(, .).*/, "$1.") });
  await sendReports(office, arbiter, [submissionOf(createEvent({ ...event, entrants }))], { pools: [FIRST.pool] });
}

/** One takes entries, and one is under way. */
async function beginTournaments({ office, today, people, chance }: Story, arbiter: Account): Promise<void> {
  const swiss = {
    pool: FIRST.pool,
    timeControl: parseTimeControl("90+30", "minutes"),
    format: { system: "swiss", rounds: 5 },
  } as const;
  const coming = { name: "Next Month’s Open", start: addMonths(today, 1), takesRequests: true };
  await announceTournament(office, arbiter, { ...swiss, ...coming });
  const current = { name: "This Week’s Swiss", start: addDays(today, -2), end: addDays(today, 2) };
  const id = await announceTournament(office, arbiter, { ...swiss, ...current });
  const field = drawField(people, 12, chance);
  await runTournament(office, arbiter, id, ...field.map((person) => ({ do: "enter", member: person.id }) as const));
  for (const round of [1, 2]) {
    const date = addDays(today, round - 3);
    const { rounds, players } = await runTournament(office, arbiter, id, { do: "pair", date });
    const personOf = new Map(players.map((player) => [player.key, field.find((person) => person.id === player.id)!]));
    const results = rounds.at(-1)!.boards.map(({ white, black }, index) => {
      const result = resultBetween(personOf.get(white)!, personOf.get(black)!, chance);
      return { do: "result", round, board: index + 1, result } as const;
    });
    await runTournament(office, arbiter, id, ...results);
  }
}

/** Against the latest list that is open to appeal, as the one corrected today is. */
async function appeal({ office, today }: Story, club: Account, { id }: InventedMember): Promise<void> {
  const editions = await listEditions(office, FIRST.pool);
  const open = editions.findLast(({ appealsUntil }) => appealsUntil === null || appealsUntil >= today);
  if (!open) return;
  await fileAppeal(office, club, {
    pool: FIRST.pool,
    on: open.list,
    player: id,
    club: CLUB,
    claim: "Our club championship, which this player won, is missing from the list.",
    evidence: "The arbiter’s signed crosstable, and the message with which it was sent.",
  });
}

/** It waits for the arbiter, who is a Master, to confirm it. */
async function playChallenge(
  { office }: Story,
  club: Account,
  challenger: InventedMember,
  challenged: InventedMember,
): Promise<void> {
  const { pool, timeControl } = CIRCUITS.find(({ rules }) => rules === "it-lot")!;
  const id = await challengeMember(office, club, {
    pool,
    challenger: challenger.id,
    challenged: challenged.id,
    timeControl: parseTimeControl(timeControl!, "minutes"),
  });
  await runChallenge(office, club, id, { do: "result", result: "1-0" });
}

// The offices that the website is measured on: a federation with its lists, and one of everything that has a page.
import { copyFileSync, existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { addDays, type Day, formatDay } from "../../src/chess/index.js";
import { parseTimeControl, sourceOfBytes } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { takeSteps } from "../../src/office/tournaments/steps.js";
import { loadTournament, saveTournament } from "../../src/office/tournaments/stored.js";
import { enterResult, MOST_PLAYERS, pairNextRound } from "../../src/tournaments/index.js";
import { FIRST_DAY, federationFiles, inventedName, inventPlayers, randomNumbers, type Shape } from "../federation.js";
import { clockOn, RATEBOOK, runNode } from "../measure.js";

export type SiteShape = Shape & { readonly days: number; readonly rules: "fide" | "club" };

export const PASSWORD = "four unrelated words here";
export const ROLES = ["administrator", "club", "member"] as const;

/** The tournaments' ids, in the order in which they are made. */
export const [OPEN, FINISHED, CHALLENGE, DIVISION] = [1, 2, 3, 4];
export const DIVISIONS = 4;

const [ROUNDS, TEAMS, BOARDS, ACCOUNTS] = [9, 16, 8, 2000];
const CLUB = "Club 1";
const HOST = api.atTerminal({ name: "host" });
const timeControl = parseTimeControl("90+30", "minutes");
const random = randomNumbers(4);
const anyResult = () => (["1-0", "0-1", "1/2-1/2"] as const)[Math.floor(3 * random())]!;

export const memberId = (index: number): string => String(1_000_001 + index);

/** A child can have no account. */
export const ADULT = inventPlayers(50).find(({ born }) => Number(born) < 2000)!.id;

/** Just after the last game, with two lists that could be published. */
export const todayOf = ({ days }: SiteShape): Day => addDays(FIRST_DAY, days + 20);

async function playSwiss(office: api.Office, players: number, rounds: number): Promise<number> {
  const start = addDays(office.today(), -ROUNDS);
  const format = { system: "swiss", rounds } as const;
  const id = await api.announceTournament(office, HOST, { name: `Open of ${players}`, start, format, timeControl });
  const rows = Array.from({ length: players }, (_, index) => `${memberId(index)},"${inventedName(index)}"\n`);
  await api.enterFile(office, HOST, id, sourceOfBytes("entries.csv", Buffer.from(`id,name\n${rows.join("")}`)), {});
  // In one write, since a step for each result would take minutes.
  await office.writeAside(async (session) => {
    const stored = await loadTournament(session, id);
    let { tournament } = stored;
    for (let round = 1; round <= ROUNDS; round++) {
      tournament = pairNextRound(tournament, addDays(start, round - 1));
      for (let board = 1; board <= players / 2; board++)
        tournament = enterResult(tournament, { round, board, result: anyResult() });
    }
    await saveTournament(session, { ...stored, tournament });
  });
  return id;
}

async function playDivision(office: api.Office, id: number): Promise<void> {
  const entries = Array.from({ length: TEAMS }, (_, team): api.Step => {
    const first = ((id - DIVISION) * TEAMS + team) * BOARDS;
    const players = Array.from({ length: BOARDS }, (_, board) => memberId(first + board));
    return { do: "enter-team", settings: { name: `Team ${team + 1}` }, players };
  });
  const { teams, rounds } = await takeSteps(office, HOST, id, ...entries, { do: "schedule", every: 1 });
  const rosters = new Map(teams!.map(({ key, roster }) => [key, roster]));
  const cards = rounds.slice(0, -1).flatMap(({ matches }, round) =>
    matches!.map(({ home, away }, number): api.Step => {
      const boards = rosters
        .get(home)!
        .map((player, board) => ({ home: player, away: rosters.get(away)![board]!, result: anyResult() }));
      return { do: "card", round: round + 1, number: number + 1, boards, anyway: true };
    }),
  );
  await takeSteps(office, HOST, id, ...cards.slice(0, -1));
  await api.runTournament(office, HOST, id, cards.at(-1)!);
}

async function addAccounts(office: api.Office): Promise<void> {
  for (const role of ROLES) {
    const links = { club: role === "club" ? CLUB : null, player: role === "member" ? ADULT : null };
    await api.createAccount(office, HOST, { name: role, role, ...links, password: PASSWORD });
  }
}

async function furnish(office: api.Office): Promise<void> {
  const today = office.today();
  await playSwiss(office, MOST_PLAYERS, ROUNDS + 2);
  await api.finishAndFile(office, HOST, await playSwiss(office, 1000, ROUNDS), { distinct: true, anyway: true });
  await api.challengeMember(office, HOST, { challenger: memberId(0), challenged: memberId(1) });
  await api.startLeague(office, HOST, {
    name: "League",
    divisions: Array.from({ length: DIVISIONS }, (_, index) => `Division ${index + 1}`),
    start: addDays(today, -TEAMS),
    end: today,
    timeControl,
    teamPlay: { colours: Array.from({ length: BOARDS }, (_, board) => (board % 2 ? "black" : "white")) },
  });
  for (let index = 0; index < DIVISIONS; index++) await playDivision(office, DIVISION + index);

  const [club, player] = [CLUB, ADULT];
  for (let index = 1; index <= ACCOUNTS; index++)
    await api.inviteAccount(office, HOST, { name: `club-${index}`, role: "club", club });
  await api.askForTransfer(office, HOST, { player: memberId(99), club });
  await api.fileAppeal(office, HOST, { player, club, claim: "A game is missing." });
}

const open = (file: string, shape: SiteShape): Promise<api.Office> =>
  api.openOffice(file, { clock: () => new Date(`${formatDay(todayOf(shape))}T12:00`) });

/** A copy to measure on, with the features in use whose pages would otherwise be out of sight. */
export async function copyOffice(shape: SiteShape, file: string): Promise<void> {
  copyFileSync(await officeFile(shape), file);
  const office = await open(file, shape);
  await api.registerEvent(office, HOST, { name: "Next Open", start: addDays(office.today(), 60), club: CLUB });
  await api.setPrice(office, HOST, { item: "game", amount: "0.1", currency: "EUR", from: FIRST_DAY, correction: true });
  await api.recordPayment(office, HOST, CLUB, { amount: "30" });
  await office.close();
}

/** Made once, and kept beside the federation's files. */
async function officeFile(shape: SiteShape): Promise<string> {
  const { players, games } = federationFiles(shape);
  const [file, today] = [join(dirname(players), "site.db"), todayOf(shape)];
  if (existsSync(file)) return file;
  const draft = `${file}.${process.pid}`;
  const run = (...args: string[]): unknown => runNode([...clockOn(today), RATEBOOK, ...args, "--db", draft]);
  run("init", "--rules", shape.rules);
  run("players", "import", players);
  run("reports", "add", games, "--history", "--guests", "--distinct");
  run("lists", "publish", formatDay(addDays(today, -62)), "--anyway");
  const office = await open(draft, shape);
  await addAccounts(office);
  if (shape.players >= MOST_PLAYERS) await furnish(office);
  await office.close();
  renameSync(draft, file);
  return file;
}

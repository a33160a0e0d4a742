// A site with invented members and an account of each role, for the tests of the signed-in pages.
import { accepted, isoDay } from "../../src/chess/index.js";
import { readRegisterTable, readReport, sourceOfBytes, writeCsv } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { openSite } from "../support/web.js";

export const PASSWORD = "four unrelated words here";
export const ROLES = ["administrator", "officer", "arbiter", "club", "member"];

const HOST = { name: "host" };

export const csv = (columns, rows) => writeCsv({ columns: columns.split(" "), rows });
export const fileOf = (text, name = "report.csv") => new File([text], name);

/** `mark` is added to every name and text, to see where they end up. */
export function playersCsv(mark = "") {
  const rows = [
    ["1", "Alma Arden", 1980, "f", "Rooks", 1500],
    ["2", "Boris Belk", 1975, "m", "Rooks", 1550],
    ["3", "Cleo Corvin", 1990, "f", "Knights", 1700],
    ["4", "Dario Dunst", 1985, "m", "Knights", 1600],
    ["5", "Elena Marsh", 1992, "f", "Rooks", 1450],
    ["6", "Elena Marsh", 1961, "f", "Knights", 1820],
    ["7", "Felix Okoro", 2001, "m", "Rooks", 1400],
    ["8", "Okoro, Felix", 2001, "m", "Rooks", null],
  ];
  return csv(
    "id name born sex club rating",
    rows.map(([id, name, born, sex, club, rating]) => [id, name + mark, born, sex, club + mark, rating]),
  );
}

/** Each game is [white, black, result], and has a round of its own. */
export function reportCsv(name, day, games, columns = {}) {
  const details = { event: name, start: day, end: day, time_control: "90+30", ...columns };
  return csv(
    `${Object.keys(details).join(" ")} round white black result`,
    games.map((game, round) => [...Object.values(details), round + 1, ...game]),
  );
}

async function submissionOf(text, name) {
  const bytes = Buffer.from(text);
  return { file: { name, bytes }, events: accepted(await readReport(sourceOfBytes(name, bytes))) };
}

/** A visitor who also sends forms as a browser would: with the token of the page that they last opened. */
export function formUser(site) {
  const visitor = site.visitor();
  const tokenOn = async (path) => (await visitor.get(path)).all('[name="csrf"]')[0]?.getAttribute("value");
  return {
    ...visitor,
    token: async () => (await tokenOn("/account")) ?? (await tokenOn("/sign-in")),
    async send(path, fields = {}, headers = {}) {
      return visitor.post(path, { csrf: await this.token(), ...fields }, headers);
    },
    /** Sends a form that must succeed, and gives the page that it leads to. */
    async submit(path, fields = {}) {
      const answer = await this.send(path, fields);
      if (answer.status !== 303) throw new Error(`${path} answered ${answer.status}: ${answer.text()}`);
      return visitor.get(answer.location);
    },
  };
}

export async function signedIn(site, name, password = PASSWORD) {
  const user = formUser(site);
  const { status } = await user.send("/sign-in", { name, password });
  if (status !== 303) throw new Error(`${name} could not sign in: ${status}`);
  return user;
}

/** Accounts are named after their roles, the club's is that of the Rooks, and the member's is member 1's. */
export async function openStaffedSite({ rules = "gr-eso", mark = "", ...options } = {}) {
  const site = await openSite({ today: "2025-07-10", ...options });
  const { office } = site;
  await api.createPool(office, HOST, { rules, opening: isoDay("2025-01-01") });
  const players = await readRegisterTable(sourceOfBytes("players.csv", Buffer.from(playersCsv(mark))));
  await api.importPlayers(office, HOST, accepted(players));
  const accounts = {};
  for (const role of ROLES) {
    const fields = { name: role + mark, role, club: role === "club" ? `Rooks${mark}` : null, password: PASSWORD };
    if (role === "member") fields.player = "1";
    accounts[role] = await api.createAccount(office, HOST, fields);
  }
  return Object.assign(site, {
    accounts,
    as: (role) => signedIn(site, role + mark),
    async addReport(text, sender = undefined) {
      const submissions = [await submissionOf(text, `report${mark}.csv`)];
      const receipts = sender
        ? api.sendReports(office, sender, submissions)
        : api.addReports(office, HOST, submissions, { from: "officer", history: true });
      return (await receipts)[0];
    },
    publish: (through = "2025-07-01") => api.publishLists(office, HOST, { through: isoDay(through), anyway: true }),
  });
}

/** One of everything, each with the id 1: a report and a list, a decision, an appeal and a request. Report 2 is held. */
export async function openBusySite({ mark = "", ...options } = {}) {
  const site = await openStaffedSite({ mark, ...options });
  const { office, accounts } = site;
  const actor = { name: `officer${mark}`, why: `The scoresheet shows it${mark}` };
  await api.nameOffice(office, actor, `Invented Chess Federation${mark}`);
  site.today = "2025-05-06";
  const games = [
    ["1", "3", "0-1"],
    ["2", "4", "1/2-1/2"],
    ["1", "4", "0-1"],
  ];
  await site.addReport(reportCsv(`Spring Open${mark}`, "2025-05-04", games), accounts.arbiter);
  site.today = "2025-07-10";
  await site.publish();
  const doubtful = [
    [`Elena Marsh${mark}`, "3", "1-0"],
    [`Ingrid Vasquez${mark}`, "2", "0-1"],
  ];
  const claims = { reported: "2025-07-07", witness: `Master Hale${mark}`, city: `Harbour${mark}` };
  await site.addReport(reportCsv(`Harbour Weekend${mark}`, "2025-07-06", doubtful, claims), accounts.arbiter);
  const abroad = await site.addReport(
    reportCsv(`Alpine Cup${mark}`, "2025-07-03", [["2", "6", "1-0"]], { abroad: "yes" }),
  );
  const club = `Rooks${mark}`;
  await api.askToCountAbroad(office, accounts.club, { club, player: "2", report: abroad.id });
  await api.enterDecision(office, actor, {
    kind: "points",
    player: "1",
    value: "5",
    report: 1,
    note: `Fair play${mark}`,
  });
  await api.fileAppeal(office, accounts.club, {
    player: "1",
    club,
    claim: `She won her first game, which the report has as a loss.${mark}`,
    evidence: `The signed scoresheet of round 1.${mark}`,
  });
  await api.createToken(office, accounts.administrator, `Pairing laptop${mark}`);
  return site;
}

/** A page of each kind that an administrator of the busy site can open. */
export const OFFICE_PAGES = `
  /account /desk /desk/log
  /desk/reports /desk/reports/upload /desk/reports/typed /desk/reports/1 /desk/reports/2
  /desk/reports/1/settle /desk/reports/2/settle /desk/reports/1/replace /desk/reports/1/withdraw /desk/reports/1/join
  /desk/register?q=elena /desk/register/add /desk/register/import /desk/register/duplicates
  /desk/register/merge /desk/register/merge?keep=7&other=8
  /desk/members/1 /desk/members/1/edit /desk/members/1/anonymise
  /desk/decisions /desk/decisions/enter?kind=points /desk/decisions/import /desk/decisions/1/revoke
  /desk/lists /desk/lists/preview /desk/lists/publish /desk/lists/revise /desk/lists/check
  /desk/lists/retract /desk/lists/earlier /desk/lists/opening
  /desk/appeals /desk/appeals/file /desk/appeals/1 /desk/requests /desk/requests/1
  /desk/accounts /desk/accounts/add /desk/accounts/4 /desk/accounts/4/access
  /desk/pools /desk/pools/add /desk/pools/add?rules=il-icf /desk/pools/settings /desk/office`
  .trim()
  .split(/\s+/);

export const PAGES = {
  administrator: OFFICE_PAGES,
  arbiter: ["/desk/reports", "/desk/reports/upload", "/desk/reports/2"],
  club: ["/desk/appeals", "/desk/appeals/file", "/desk/appeals/1", "/desk/requests", "/desk/requests/file"],
};

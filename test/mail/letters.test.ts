import { expect, it } from "vitest";
import * as api from "../../src/office/index.js";
import { newOffice, OFFICER, PLAYERS, reportCsv, submissionOf } from "../office/support.js";
import * as league from "../running/league.js";
import { newClub } from "../running/support.js";

const PASSWORD = "a long enough password";

async function addAccount({ office }, name, role, fields = {}) {
  const email = `${name}@example.org`;
  return api.createAccount(office, OFFICER, { name, role, email, password: PASSWORD, ...fields });
}

/** What has come into the outbox since the last look. */
async function posted({ office }) {
  const letters = [];
  await api.deliverMail(office, async ({ account, kind, path }) => {
    letters.push(`${account} ${kind} ${path}`);
    return { outcome: "sent" };
  });
  return letters;
}

it("tells an arbiter that a report is accepted or held, and the officers that one is held", async () => {
  const desk = await newOffice("sqlite");
  const arbiter = await addAccount(desk, "ann", "arbiter");
  const officer = await addAccount(desk, "olga", "officer");
  const send = async (sender, ...report) =>
    api.sendReports(desk.office, sender, [await submissionOf(reportCsv(...report))]);
  await send(arbiter, "Cup", "2025-03-01", ["1 2 1-0"]);
  await send(arbiter, "Cup", "2025-03-01", ["1 2 1-0"]);
  await send(officer, "Shield", "2025-02-01", ["3 4 1-0"]);
  expect(await posted(desk)).toEqual(["ann report-accepted /desk/reports/1"]);

  await send(arbiter, "Open", "2025-03-05", ["3 Edda_Ferro 1-0"]);
  expect(await posted(desk)).toEqual(["ann report-held /desk/reports/3", "olga report-to-review /desk/reports/3"]);
  await desk.importPlayers(`${PLAYERS}\n5,Edda Ferro,1990,f,Rooks,1400`);
  expect(await posted(desk)).toEqual(["ann report-accepted /desk/reports/3"]);
});

it("tells only those who asked of a new rating, once for each change, and a club of its appeal", async () => {
  const desk = await newOffice("sqlite", { players: `${PLAYERS}\n5,Edda Ferro,2015,f,Rooks,1700` });
  const follow = ({ id, email }) =>
    api.changeAddress(desk.office, id, { email, language: null, password: "", follows: true });
  await follow(await addAccount(desk, "alma", "member", { player: "1", wards: ["5"] }));
  await addAccount(desk, "boris", "member", { player: "2" });
  await follow(await addAccount(desk, "cleo", "member", { player: "3" }));
  await addAccount(desk, "rooks", "club", { club: "Rooks" });
  await addAccount(desk, "knights", "club", { club: "Knights" });
  await desk.add(reportCsv("Cup", "2025-03-01", ["1 2 1-0", "5 2 1-0"]));
  await desk.publish("2025-07-01");
  const { letters } = await api.listOutbox(desk.office, 0, 9);
  expect(letters.at(-1).values).toMatchObject({ name: "Alma Arden", old: "1500", rating: "1515" });
  const why = (id) => `alma new-rating /players/${id}?pool=gr-eso&on=2025-07-01#why`;
  expect(await posted(desk)).toEqual([why(1), why(5)]);

  const appeal = { player: "2", club: "Rooks", claim: "It was a draw", evidence: "The scoresheet" };
  const { id } = await api.fileAppeal(desk.office, OFFICER, appeal);
  await api.decideAppeal(desk.office, OFFICER, id, { outcome: "upheld" });
  await desk.replace(1, reportCsv("Cup", "2025-03-01", ["1 2 1/2-1/2", "5 2 1-0"]));
  await desk.revise();
  expect(await posted(desk)).toEqual(["rooks appeal-decided /desk/appeals/1", why(1)]);
  await desk.publish("2026-01-01");
  expect(await posted(desk)).toEqual([]);
});

it("asks the other team's captain and club to confirm a card", async () => {
  const desk = await newClub("sqlite", { players: league.PLAYERS });
  const [division] = await league.newLeague(desk.office);
  const home = await addAccount(desk, "home", "member", { player: "11" });
  await addAccount(desk, "away", "member", { player: "21" });
  for (const club of ["Rooks", "Knights", "Pawns"]) await addAccount(desk, club, "club", { club });
  await division.by(home, league.card(await division.place("Rooks", "Knights"), "11 1-0 21", "12 0-1 22"));
  expect(await posted(desk)).toEqual(
    ["Knights", "away"].map((name) => `${name} card-to-confirm /tournaments/${division.id}/matches/1/1`),
  );
});

it("asks the Masters who didn't play it to confirm a challenge", async () => {
  const desk = await newClub("sqlite");
  const alma = await addAccount(desk, "alma", "member", { player: "1" });
  await addAccount(desk, "boris", "member", { player: "2", master: true });
  await addAccount(desk, "cleo", "member", { player: "3", master: true });
  const id = await api.challengeMember(desk.office, alma, { challenger: "1", challenged: "2" });
  await api.runChallenge(desk.office, alma, id, { do: "result", result: "1-0" });
  expect(await posted(desk)).toEqual([`cleo challenge-to-confirm /challenges/${id}`]);
});

import { expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { ENGLISH } from "../../src/messages/index.js";
import * as api from "../../src/office/index.js";
import { newOffice, OFFICER, reportCsv } from "./support.js";

const LICENSED = `id,name,rating,licensed_until,left
1,Alma Arden,1500,2025,
2,Boris Belk,1500,2025-02-28,
3,Cleo Corvin,1700,,
4,Dario Dunst,1900,,2024-06-30`;
const SPRING = reportCsv("Spring", "2025-03-02", ["1 2 1-0", "3 4 0-1"]);
const said = (warnings) => warnings.map((warning) => ENGLISH.say(warning));

it("names a report's players who have no licence or have left, and moves no rating for a licence", async () => {
  const [licensing, plain] = [
    await newOffice("sqlite", { players: LICENSED }),
    await newOffice("sqlite", { players: LICENSED.replace("licensed_until", "remarks") }),
  ];
  const receipt = await licensing.add(SPRING);
  expect([receipt.state, ...said(receipt.warnings)]).toEqual([
    "accepted",
    expect.stringContaining("Dario Dunst (4), who left on 2024-06-30"),
    expect.stringMatching(
      /^2 players have no licence on 2025-03-02: Boris Belk \(2\) \(ended on 2025-02-28\).*Cleo Corvin \(3\)\./,
    ),
  ]);
  expect((await plain.add(SPRING)).warnings.map(({ code }) => code)).toEqual(["register.not-members"]);
  for (const { publish } of [licensing, plain]) await publish("2025-07-01");
  expect(await licensing.ratings()).toEqual(await plain.ratings());

  await licensing.importPlayers("id,licensed_until\n2,2025\n3,2025");
  const { warnings, entrants } = await api.getReportFile(licensing.office, 1);
  expect([warnings.map(({ code }) => code), entrants.at(-1).is]).toEqual([["register.not-members"], "guest"]);
});

it("names those entered in a tournament who have none, under their titles", async () => {
  const { office } = await newOffice("sqlite", { players: LICENSED });
  await api.editMember(office, OFFICER, "2", { title: "FM" });
  const runner = api.atTerminal(OFFICER);
  const id = await api.announceTournament(office, runner, {
    name: "Cup",
    start: isoDay("2025-03-15"),
    format: { system: "round-robin" },
  });
  for (const member of ["1", "2"]) await api.runTournament(office, runner, id, { do: "enter", member });
  expect(said((await api.getTournamentFile(office, runner, id)).warnings)).toEqual([
    expect.stringContaining("time control"),
    expect.stringMatching(/^One player .* 2025-03-15: Boris Belk/),
  ]);
  expect((await api.getTournament(office, id)).tournament.players.map(({ title }) => title)).toEqual(["FM", null]);
});

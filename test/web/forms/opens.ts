import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";

const OFFICER = api.atTerminal({ name: "host" });
const OPTIONS = "/tournaments/:/run/options";
const step = (name) => `[name="do"][value="${name}"]`;

async function swiss({ office, today }) {
  await api.announceTournament(office, OFFICER, { name: "Open", start: isoDay(today), format: { system: "swiss" } });
  await api.runTournament(office, OFFICER, 1, ...["1", "2"].map((member) => ({ do: "enter", member })));
}

export default [
  {
    route: OPTIONS,
    prepare: swiss,
    press: step("options"),
    type: { limits: "U1600" },
    other: { scoring: "3-1-0" },
    rival: { limits: "U1800" },
  },
  { route: OPTIONS, prepare: swiss, press: step("section"), type: { "new-name": "B" } },
  { route: OPTIONS, prepare: swiss, press: step("apart"), type: { "apart-numbers": "1, 2" } },
  {
    route: "/tournaments/:/run/import",
    prepare: swiss,
    type: { "file-name": "entries.csv", content: Buffer.from("id\n3\n").toString("base64") },
    stale: "harmless",
  },
];

import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";

const OFFICER = api.atTerminal({ name: "host" });
const PAIR = { do: "pair" };
const result = (board) => ({ do: "result", round: 1, board, result: "1-0" });
const step = (name) => `[name="do"][value="${name}"]`;

/** A Swiss of one round between four members, after these steps. */
const swiss =
  (...steps) =>
  async ({ office, today }) => {
    const format = { system: "swiss", rounds: 1 };
    await api.announceTournament(office, OFFICER, {
      name: "Evening",
      start: isoDay(today),
      format,
      takesRequests: true,
    });
    const entries = ["1", "2", "3", "4"].map((member) => ({ do: "enter", member }));
    await api.runTournament(office, OFFICER, 1, ...entries, ...steps);
  };

const challenge = ({ office }) => api.challengeMember(office, OFFICER, { challenger: "1", challenged: "2" });

async function playedChallenge(site) {
  await challenge(site);
  await api.runChallenge(site.office, OFFICER, 1, { do: "result", result: "1-0" });
  await api.updateAccount(site.office, OFFICER, 1, { name: "administrator", role: "administrator", master: true });
}

const RUN = "/tournaments/:/run";
const SEATS = { "white-0": "1", "black-0": "2", "white-1": "3", "black-1": "4" };

export default [
  { route: "/tournaments/new", type: { name: "Evening" } },
  {
    route: "/tournaments/:/entry",
    page: "/tournaments/1?q=5",
    as: "stranger",
    prepare: swiss(),
    press: 'button[name="member"]',
    stale: "harmless",
  },
  { route: RUN, prepare: swiss(), press: step("pair") },
  { route: RUN, prepare: swiss(PAIR), press: '[value="1 * 1-0"]', stale: "harmless" },
  { route: RUN, prepare: swiss(PAIR), press: step("take-back") },
  { route: RUN, prepare: swiss(PAIR, result(1), result(2)), press: step("finish") },
  { route: `${RUN}/pair`, prepare: swiss(), type: SEATS },
  { route: `${RUN}/alter`, prepare: swiss(PAIR), type: SEATS },
  { route: `${RUN}/entries`, page: "/tournaments/1/run/entries?q=5", prepare: swiss(), press: 'button[name="member"]' },
  {
    route: `${RUN}/entries/:`,
    prepare: swiss(),
    press: step("correct"),
    type: { rating: "1510" },
    other: { title: "FM" },
    rival: { rating: "1520" },
  },
  {
    route: `${RUN}/settings`,
    prepare: swiss(),
    type: { city: "Harbour" },
    other: { arbiter: "Dana Reyes" },
    rival: { city: "Quay" },
  },
  { route: "/challenges/new", page: "/challenges/new?challenger=1&challenged=2" },
  { route: "/challenges/:/run", page: "/challenges/1", prepare: challenge, press: 'button[value$="1-0"]' },
  { route: "/challenges/:/run", page: "/challenges/1", prepare: playedChallenge, press: step("confirm") },
];

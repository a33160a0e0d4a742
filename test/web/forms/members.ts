import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";
import { fileOf, reportCsv } from "../staff.js";

const OFFICER = api.atTerminal({ name: "host" });

async function announce({ office, today }) {
  const settings = { name: "Evening", start: isoDay(today), format: { system: "swiss" }, takesRequests: true };
  await api.announceTournament(office, OFFICER, settings);
}

async function enter(site) {
  await announce(site);
  await api.runTournament(site.office, OFFICER, 1, { do: "enter", member: "1" });
}

export default [
  { route: "/me/:", as: "member", prepare: announce, press: '[value="ask"]', stale: "harmless" },
  { route: "/me/:", as: "member", prepare: enter, press: '[value="leave"]', stale: "harmless" },
  {
    route: "/me/:/contact",
    as: "member",
    type: { contact: "By post" },
    other: { email: "alma@example.org" },
    rival: { contact: "By phone" },
  },
  {
    route: "/me/:/abroad",
    as: "member",
    type: { file: fileOf(reportCsv("Lake Open", "2025-07-08", [["1", "4", "1-0"]])) },
  },
  {
    route: "/me/:/fide-rating",
    page: "/me/8/fide-rating",
    as: "member",
    prepare: ({ office, accounts: { member } }) =>
      api.updateAccount(office, OFFICER, member.id, { ...member, player: "8" }),
    type: { rating: "1650" },
  },
  { route: "/desk/invitations/:", page: "/desk/invitations/2", as: "club", press: '[value="invite"]' },
  { route: "/desk/invitations/:", as: "officer", press: '[value="reset"]' },
  {
    route: "/account",
    as: "member",
    prepare: ({ office }) => api.noteMailServer(office),
    press: '[value="address"]',
    type: { language: "el" },
    other: {},
    rival: { language: "pl" },
  },
];

import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";

const HOST = { name: "host" };

export default [
  { route: "/desk/clubs/add", type: { name: "Bishops" } },
  { route: "/desk/clubs/merge", page: "/desk/clubs/merge?keep=Rooks&other=Knights" },
  {
    route: "/desk/clubs/:/edit",
    type: { name: "ROOKS" },
    other: { spellings: "Castles" },
    rival: { name: "rooks" },
  },
  { route: "/desk/clubs/:", type: { role: "Secretary", player: "1" }, stale: "adds" },
  {
    route: "/desk/clubs/:",
    prepare: ({ office }) => api.addOfficial(office, HOST, 1, { role: "Secretary", name: "Vera Voss" }),
    press: "form.inline:has([name=remove])",
  },
  {
    route: "/desk/members/:/cancel-transfer",
    page: "/desk/members/1",
    prepare: ({ office }) => api.editMember(office, HOST, "1", { club: "Knights" }, { from: isoDay("2052-01-01") }),
    press: 'button[name="from"]',
  },
  { route: "/desk/requests/transfer", as: "club", type: { player: "3" } },
  {
    route: "/desk/requests/licences",
    as: "club",
    prepare: ({ office }) => api.editMember(office, HOST, "1", { licensedUntil: isoDay("2024-12-31") }),
    type: { player: "1" },
  },
];

import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";
import { fileOf } from "../staff.js";

const WHY = { why: "The scoresheet shows it" };
const CLAIM = { claim: "He won his first game, which the report has as a draw.", evidence: "The signed scoresheet." };

export default [
  {
    route: "/desk/decisions/enter",
    page: "/desk/decisions/enter?kind=points",
    type: { player: "2", value: "7", report: "1" },
  },
  {
    route: "/desk/decisions/import",
    type: { file: fileOf("date,kind,player,event,value\n2025-07-09,points,2,Spring Open,7") },
    stale: "harmless",
  },
  { route: "/desk/decisions/:/revoke", type: WHY },
  {
    route: "/desk/lists/publish",
    async prepare(site) {
      await api.reviseLists(site.office, { name: "host", ...WHY }, {});
      site.today = "2025-07-11";
    },
    type: { through: "2026-01-01", anyway: "yes" },
    stale: "harmless",
  },
  { route: "/desk/lists/revise", type: WHY },
  { route: "/desk/lists/retract", type: WHY },
  {
    route: "/desk/lists/earlier",
    async prepare({ office }) {
      await api.createPool(office, { name: "host" }, { rules: "fide", name: "moved", opening: isoDay("2025-01-01") });
      return "/desk/lists/earlier?pool=moved";
    },
    type: { file: fileOf("id,date,rating\n1,2024-12-01,1500"), intent: "import" },
    stale: "harmless",
  },
  {
    route: "/desk/lists/opening",
    async prepare({ office }) {
      await api.createPool(office, { name: "host" }, { rules: "fide", name: "moving" });
      return "/desk/lists/opening?pool=moving";
    },
    type: { opening: "2025-01-01" },
    stale: "harmless",
  },
  { route: "/desk/lists/check", type: { file: fileOf("id,rating\n1,1500"), on: "2025-07-01" }, writes: false },
  { route: "/desk/appeals/file", as: "club", type: { player: "2", sure: "yes", ...CLAIM } },
  { route: "/desk/appeals/:", press: '[value="decide"]', type: { outcome: "rejected", sure: "yes", ...WHY } },
  {
    route: "/desk/requests/file",
    as: "club",
    type: { player: "2", report: "3" },
    prepare: ({ office }) => api.answerRequests(office, { name: "host", ...WHY }, [1], "declined"),
  },
  { route: "/desk/requests/:", press: '[value="granted"]' },
];

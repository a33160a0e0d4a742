import * as api from "../../../src/office/index.js";
import { submissionOf } from "../../office/support.js";
import { fileOf, reportCsv } from "../staff.js";

const WHY = { why: "The scoresheets say so" };
const report = (name, day, result) => fileOf(reportCsv(name, day, [["1", "2", result]]));
const DAY = { start: "2025-07-09", end: "2025-07-09", time_control: "90+30" };

export default [
  {
    route: "/desk/reports/upload",
    type: { intent: "send", file: report("Club Night", "2025-07-09", "1-0") },
    stale: "harmless",
  },
  {
    route: "/desk/reports/typed",
    type: { intent: "send", event: "Club Night", ...DAY, "white-1": "1", "black-1": "2", "result-1": "1-0" },
    stale: "harmless",
  },
  { route: "/desk/reports/:/settle", page: "/desk/reports/2/settle", type: { "is-0": "id:5" } },
  {
    route: "/desk/reports/:/replace",
    type: { intent: "send", anyway: "yes", file: report("Spring Open", "2025-05-04", "0-1"), ...WHY },
  },
  { route: "/desk/reports/:/retype", type: { intent: "send", "result-1": "-/+", ...WHY } },
  { route: "/desk/reports/:/games/:", type: { result: "-/+", ...WHY } },
  { route: "/desk/reports/:/join", type: { intent: "send", other: "3", ...WHY } },
  { route: "/desk/reports/:/withdraw", type: WHY },
  {
    route: "/desk/reports/:/duties",
    async prepare({ office, accounts }) {
      await api.createPool(office, accounts.officer, { rules: "il-icf" });
      const games = Array.from("ABCDEFGHIJ", (letter) => [
        `White ${letter.repeat(6)}`,
        `Black ${letter.repeat(6)}`,
        "1-0",
      ]);
      const file = await submissionOf(reportCsv("Harbour Open", "2025-07-09", games, { white_rating: 1800 }));
      const [{ id }] = await api.addReports(office, accounts.officer, [file], {
        from: "officer",
        strangers: "guests",
        pools: ["il-icf"],
      });
      return `/desk/reports/${id}`;
    },
    press: '[action$="/duties"] button',
  },
];

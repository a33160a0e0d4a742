import { isoDay } from "../../../src/chess/index.js";
import * as api from "../../../src/office/index.js";

const OFFICER = api.atTerminal({ name: "host" });

async function register({ office }) {
  await api.registerEvent(office, OFFICER, { name: "May Cup", start: isoDay("2025-05-04"), club: "Rooks" });
}

async function pay({ office }) {
  await api.recordPayment(office, OFFICER, "Rooks", { amount: "30" });
}

export default [
  { route: "/desk/calendar/policy", type: { mode: "optional" }, other: {}, rival: { mode: "required" } },
  {
    route: "/desk/calendar/new",
    as: "club",
    prepare: register,
    type: { name: "Autumn Cup", start: "2025-10-04", end: "2025-10-05" },
  },
  {
    route: "/desk/calendar/:",
    as: "club",
    prepare: register,
    type: { city: "Harbour" },
    other: { name: "May Open" },
    rival: { city: "Hill" },
  },
  { route: "/desk/reports/:/calendar", prepare: register, type: { registration: "1" }, stale: "harmless" },
  { route: "/desk/reports/:/calendar/new", prepare: register, type: { club: "Rooks" } },
  { route: "/desk/tariff", type: { amount: "10", currency: "EUR" } },
  { route: "/desk/statements/:/pay", type: { amount: "30" } },
  {
    route: "/desk/statements/:/reverse",
    page: "/desk/statements/1/reverse?payment=1",
    prepare: pay,
    type: { why: "It bounced" },
  },
];

import { type Message, message } from "../../chess/index.js";
import type { Role, Uses } from "../env.js";
import { type Audience, admits } from "../guard.js";

export interface MenuItem {
  readonly path: string;
  readonly label: Message;
  /** Other paths that belong to it. */
  readonly covers?: readonly string[];
  readonly needs?: keyof Uses;
}

const MAIN_MENU: readonly MenuItem[] = [
  { path: "/list", label: message("web.nav.list"), covers: ["/players"] },
  { path: "/events", label: message("web.nav.events") },
  { path: "/tournaments", label: message("running.tournaments"), covers: ["/challenges", "/leagues"] },
  { path: "/calendar", label: message("calendar.title"), covers: ["/desk/calendar"], needs: "calendar" },
  { path: "/clubs", label: message("web.nav.clubs"), needs: "clubs" },
  { path: "/calculator", label: message("web.nav.calculator") },
  { path: "/rules", label: message("web.nav.rules") },
];

/** The second bar, for those who are signed in. */
const DESK_MENU: readonly (MenuItem & { readonly audience: readonly Audience[] })[] = [
  { path: "/desk", label: message("staff.desk"), audience: ["officer"] },
  {
    path: "/desk",
    label: message("own.home"),
    covers: ["/me", "/desk/invitations"],
    audience: ["arbiter", "club", "member"],
  },
  { path: "/desk/reports", label: message("staff.reports"), audience: ["officer", "arbiter"] },
  {
    path: "/desk/register",
    label: message("staff.register"),
    covers: ["/desk/members", "/desk/clubs"],
    audience: ["officer"],
  },
  { path: "/desk/decisions", label: message("staff.decisions"), audience: ["officer"], needs: "decisions" },
  { path: "/desk/lists", label: message("staff.lists"), audience: ["officer"] },
  { path: "/desk/appeals", label: message("staff.appeals"), covers: ["/desk/requests"], audience: ["officer", "club"] },
  {
    path: "/desk/statements",
    label: message("statement.all"),
    covers: ["/desk/tariff"],
    audience: ["officer"],
    needs: "statements",
  },
  { path: "/desk/statements", label: message("statement.title"), audience: ["club"], needs: "statements" },
  { path: "/desk/log", label: message("staff.log"), audience: ["officer"] },
  {
    path: "/desk/accounts",
    label: message("staff.administration"),
    covers: ["/desk/pools", "/desk/office", "/desk/outbox"],
    audience: ["administrator"],
  },
];

export function mainMenuOf(uses: Uses): MenuItem[] {
  return MAIN_MENU.filter(({ needs }) => !needs || uses[needs]);
}

/** An administrator is admitted to all, and gets only the first of two items with one path. */
export function deskMenuOf(role: Role, uses: Uses): MenuItem[] {
  const admitted = DESK_MENU.filter(({ audience, needs }) => admits(audience, role) && (!needs || uses[needs]));
  return admitted.filter((item) => item === admitted.find(({ path }) => path === item.path));
}

/** The signed-in user's own page, and where their sign-out form posts. */
export const ACCOUNT_PATH = "/account";
export const SIGN_OUT_PATH = "/sign-out";

/** The item with the longest path that leads to this one. */
export function currentItem(menu: readonly MenuItem[], pathname: string): MenuItem | undefined {
  const leads = (path: string): boolean => pathname === path || pathname.startsWith(`${path}/`);
  return menu
    .filter(({ path, covers = [] }) => leads(path) || covers.some(leads))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

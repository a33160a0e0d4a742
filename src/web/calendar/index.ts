import { Hono } from "hono";
import { addForm } from "../desk/kit/index.js";
import type { Env } from "../env.js";
import { allow } from "../guard.js";
import { attachmentOf, policyOf, saveAttachment, savePolicy, showAttachment, showPolicy } from "./desk.js";
import { showCalendar } from "./listing.js";
import { attachPath, CALENDAR_PATH, POLICY_PATH, REGISTRATIONS_PATH } from "./parts.js";
import { amend, register, showEntry, showNew, valuesOf } from "./registration.js";

const ORGANISERS = ["officer", "arbiter", "club"] as const;

export function calendarRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  routes.get(CALENDAR_PATH, allow("everyone"), showCalendar);
  addForm(routes, POLICY_PATH, ["officer"], showPolicy, savePolicy, { fields: policyOf });
  addForm(routes, `${REGISTRATIONS_PATH}/new`, ORGANISERS, showNew, register);
  addForm(routes, `${REGISTRATIONS_PATH}/:id`, ORGANISERS, showEntry, amend, { fields: valuesOf });
  addForm(routes, attachPath(":id"), ["officer"], showAttachment, saveAttachment, { fields: attachmentOf });
  addForm(routes, `${attachPath(":id")}/new`, ["officer"], showNew, register, { basis: attachmentOf });
  return routes;
}

import { Hono } from "hono";
import { addForm } from "../desk/kit/index.js";
import type { Env } from "../env.js";
import { allow, SIGNED_IN } from "../guard.js";
import { accessOf, changeAccess, INVITATIONS_PATH, showAccess, showClubMembers } from "./invitations.js";
import { changeEntry, contactOf, saveContact, showContact, showOwn } from "./own.js";
import { OWN_ROUTE } from "./parts.js";
import { askOwnAbroad, showOwnAbroad } from "./requests.js";

export function memberRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  addForm(routes, OWN_ROUTE, SIGNED_IN, showOwn, changeEntry);
  addForm(routes, `${OWN_ROUTE}/contact`, SIGNED_IN, showContact, saveContact, { fields: contactOf });
  addForm(routes, `${OWN_ROUTE}/abroad`, SIGNED_IN, showOwnAbroad, askOwnAbroad);

  routes.get(INVITATIONS_PATH, allow("club"), showClubMembers);
  addForm(routes, `${INVITATIONS_PATH}/:player`, ["officer", "club"], showAccess, changeAccess, { basis: accessOf });
  return routes;
}

import { Hono } from "hono";
import { addForm } from "../desk/kit/index.js";
import { MEMBER_ROUTE } from "../desk/register/parts.js";
import type { Env } from "../env.js";
import { allow, SIGNED_IN } from "../guard.js";
import { sendCopy } from "./copy.js";
import { accessOf, changeAccess, INVITATIONS_PATH, showAccess, showClubMembers } from "./invitations.js";
import { changeEntry, contactOf, saveContact, showContact, showOwn } from "./own.js";
import { OWN_ROUTE, vouchedMember } from "./parts.js";
import { askFideRating, askOwnAbroad, showFideRating, showOwnAbroad } from "./requests.js";

export function memberRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  addForm(routes, OWN_ROUTE, SIGNED_IN, showOwn, changeEntry);
  addForm(routes, `${OWN_ROUTE}/contact`, SIGNED_IN, showContact, saveContact, { fields: contactOf });
  addForm(routes, `${OWN_ROUTE}/abroad`, SIGNED_IN, showOwnAbroad, askOwnAbroad);
  addForm(routes, `${OWN_ROUTE}/fide-rating`, SIGNED_IN, showFideRating, askFideRating);
  routes.get(`${OWN_ROUTE}/copy`, allow(...SIGNED_IN), async (c) => sendCopy(c, (await vouchedMember(c)).id));
  routes.get(`${MEMBER_ROUTE}/copy`, allow("officer"), (c) => sendCopy(c, c.req.param("player")!));

  routes.get(INVITATIONS_PATH, allow("club"), showClubMembers);
  addForm(routes, `${INVITATIONS_PATH}/:player`, ["officer", "club"], showAccess, changeAccess, { basis: accessOf });
  return routes;
}

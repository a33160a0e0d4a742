// What a regulation does only on a player's own request.
import { askAbroad, showAbroad } from "../desk/appeals/file-request.js";
import { done, type Filled } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { ownMember, ownPath } from "./parts.js";

export async function showOwnAbroad(c: WebContext, form: Filled): Promise<Response> {
  const { id, name } = await ownMember(c);
  return showAbroad(c, form, [ownPath(id), name]);
}

export async function askOwnAbroad(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await ownMember(c);
  await askAbroad(c, form, { club: null, player: id });
  return done(c, ownPath(id), "staff.done.request");
}

// What a regulation does only on a player's own request.
import { askToUseFideRating } from "../../office/index.js";
import { poolOf } from "../context.js";
import { askAbroad, showAbroad } from "../desk/appeals/file-request.js";
import { actorOf, done, type Filled, formScreen, Input } from "../desk/kit/index.js";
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

export async function showFideRating(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const { id, name, fideRating } = await ownMember(c);
  return formScreen(
    c,
    {
      title: words.text("own.fide-rating"),
      lead: words.text("own.fide-rating.lead"),
      back: [ownPath(id), name],
      form,
      submit: words.text("staff.request.submit"),
    },
    <Input
      name="rating"
      label={words.column("fide_rating")}
      value={fideRating ?? ""}
      readonly={fideRating !== null}
      inputmode="numeric"
      required
    />,
  );
}

export async function askFideRating(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await ownMember(c);
  await askToUseFideRating(c.var.office, actorOf(c), {
    pool: poolOf(c).name,
    player: id,
    rating: Number(form.text("rating")),
  });
  return done(c, ownPath(id), "staff.done.request");
}

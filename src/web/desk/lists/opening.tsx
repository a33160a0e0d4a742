import { formatDayOrNull } from "../../../chess/index.js";
import { getPool, setOpening } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { actorOf, addForm, DateInput, done, type Filled, formScreen, type Routes } from "../kit/index.js";
import { LISTS_PATH, OPENING_PATH } from "./lists.js";

function show(c: WebContext, form: Filled): Response {
  const { words } = c.var;
  const [title, hint] = [words.text("staff.pool.opening"), words.text("staff.pool.opening.hint")];
  return formScreen(
    c,
    { title, back: [LISTS_PATH, words.text("staff.lists")], form, pooled: true, submit: words.text("staff.save") },
    <DateInput name="opening" label={words.column("date")} hint={hint} day={poolOf(c).opening} required />,
  );
}

async function save(c: WebContext, form: Filled): Promise<Response> {
  await setOpening(c.var.office, actorOf(c), poolOf(c).name, form.requiredDay("opening"));
  return done(c, "/desk", "staff.done.opening");
}

export function addOpening(routes: Routes): void {
  addForm(routes, OPENING_PATH, ["officer"], show, save, {
    fields: async (c) => ({ opening: formatDayOrNull((await getPool(c.var.office, poolOf(c).name)).opening) }),
  });
}

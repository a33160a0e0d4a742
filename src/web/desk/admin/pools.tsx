import { addDays, type Day, later } from "../../../chess/index.js";
import { describeRulebook } from "../../../messages/rulebook.js";
import { changeSettings, createPool, getPool, type Pool, rulebookOf, settingsOn } from "../../../office/index.js";
import type { Setting, SettingTexts } from "../../../rating/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { Card, DateText, dateText, Facts, Form, type Html, useSite } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  DateInput,
  done,
  type Filled,
  Go,
  type Routes,
  Submit,
  screen,
  Tick,
  Why,
} from "../kit/index.js";
import { adminScreen, POOLS_PATH } from "./parts.js";
import {
  changedSettings,
  chosenRulebook,
  newPoolOf,
  PoolFields,
  RulebookChoice,
  SettingFields,
} from "./pool-fields.js";

const SETTINGS_PATH = `${POOLS_PATH}/settings`;

function PoolCard({ pool }: { pool: Pool }): Html {
  const { words, office } = useSite();
  const { name, opening, lastList, changes } = pool;
  return (
    <Card
      title={<bdi>{name}</bdi>}
      aside={
        <Go to={SETTINGS_PATH} query={{ pool: name }} small>
          {words.text("staff.settings.change")}
        </Go>
      }
    >
      <Facts
        items={[
          [words.column("rulebook"), words.say(rulebookOf(office, pool).title)],
          [words.text("staff.pool.opening"), opening !== null && <DateText day={opening} />],
          [words.column("last_list"), lastList !== null && <DateText day={lastList} />],
          ...changes.map(
            ({ from, settings }) =>
              [
                words.text("staff.settings.from", { date: dateText(from, words) }),
                <code>
                  {Object.entries(settings)
                    .map((entry) => entry.join("="))
                    .join(" ")}
                </code>,
              ] as const,
          ),
        ]}
      />
    </Card>
  );
}

function showAll(c: WebContext): Promise<Response> {
  const { words, pools } = c.var;
  return adminScreen(
    c,
    {
      actions: (
        <Go to={`${POOLS_PATH}/add`} kind="primary">
          {words.text("staff.pool.add")}
        </Go>
      ),
    },
    pools.map((pool) => <PoolCard pool={pool} />),
  );
}

function showAdd(c: WebContext, form: Filled): Response {
  const { words } = c.var;
  const rulebook = chosenRulebook(c);
  return screen(
    c,
    {
      title: words.text("staff.pool.add"),
      lead: words.text("staff.pool.add.lead"),
      back: [POOLS_PATH, words.text("staff.pools")],
      form,
      narrow: true,
    },
    rulebook ? (
      <Form>
        <PoolFields rulebook={rulebook} />
        <Submit cancel={POOLS_PATH}>{words.text("staff.pool.add")}</Submit>
      </Form>
    ) : (
      <RulebookChoice />
    ),
  );
}

/** The form starts from the settings as the last change leaves them. */
function latestDay({ changes }: Pool, today: Day): Day {
  return later(today, changes.at(-1)?.from ?? today);
}

async function latestSettings(c: WebContext): Promise<SettingTexts> {
  const { office, today } = c.var;
  const pool = await getPool(office, poolOf(c).name);
  return settingsOn(office, pool, latestDay(pool, today)).texts;
}

function showSettings(c: WebContext, form: Filled): Response {
  const { words, office, today } = c.var;
  const pool = poolOf(c);
  const rulebook = rulebookOf(office, pool);
  const { settings } = describeRulebook(rulebook, settingsOn(office, pool, latestDay(pool, today)), words);
  const changeable = settings.filter(({ name }) => !(rulebook.settings as Record<string, Setting>)[name]!.fixed);
  return screen(
    c,
    {
      title: words.text("staff.settings.change"),
      lead: words.text("staff.settings.lead"),
      back: [POOLS_PATH, words.text("staff.pools")],
      form,
      narrow: true,
      pooled: true,
    },
    <Form>
      <Card>
        <SettingFields settings={changeable} />
      </Card>
      <Card>
        <DateInput
          name="from"
          label={words.text("staff.settings.day")}
          day={later(today, addDays(pool.lastList ?? today, 1))}
          required
        />
        <Tick
          name="correction"
          label={words.text("staff.dating.correction")}
          hint={words.text("staff.settings.correction.hint")}
        />
        <Why />
      </Card>
      <Submit cancel={POOLS_PATH}>{words.text("staff.save")}</Submit>
    </Form>,
  );
}

async function change(c: WebContext, form: Filled): Promise<Response> {
  const { office } = c.var;
  const pool = poolOf(c);
  const settings = changedSettings(form, await latestSettings(c));
  if (Object.keys(settings).length === 0) return done(c, POOLS_PATH, "staff.done.unchanged");
  await changeSettings(office, actorOf(c, form), {
    pool: pool.name,
    from: form.requiredDay("from"),
    settings,
    correction: form.flag("correction"),
  });
  return done(c, POOLS_PATH, "staff.done.saved");
}

export function addPools(routes: Routes): void {
  routes.get(POOLS_PATH, allow("administrator"), showAll);
  addForm(routes, `${POOLS_PATH}/add`, ["administrator"], showAdd, async (c, form) => {
    await createPool(c.var.office, actorOf(c), newPoolOf(c, form));
    return done(c, POOLS_PATH, "staff.done.pool");
  });
  addForm(routes, SETTINGS_PATH, ["administrator"], showSettings, change, {
    fields: async (c) =>
      Object.fromEntries(Object.entries(await latestSettings(c)).map(([name, text]) => [`set-${name}`, text])),
  });
}

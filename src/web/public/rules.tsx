import type { Day } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import { describeRulebook, type RulebookDescription, type SettingDescription } from "../../messages/rulebook.js";
import { settingName, settingValue } from "../../messages/settings.js";
import { type Office, type Pool, rulebookOf, settingsOn } from "../../office/index.js";
import type { Source } from "../../rating/index.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  Card,
  DateText,
  Grid,
  type Html,
  isolated,
  PageHeader,
  page,
  type Tone,
  useWords,
} from "../ui/index.js";
import { showNoPool } from "./home.js";

const TONES: Readonly<Record<Source, Tone>> = { text: "good", elsewhere: "info", assumed: "warn" };

/** With the settings in force today. */
export function describePool(
  { office, today, words }: { office: Office; today: Day; words: Words },
  pool: Pool,
): RulebookDescription {
  return describeRulebook(rulebookOf(office, pool), settingsOn(office, pool, today), words);
}

export function showRules(c: WebContext): Response {
  const { office, words, pool } = c.var;
  if (!pool) return showNoPool(c, words.text("web.nav.rules"));
  const { title, calendar, settings, decisions, appeals } = describePool(c.var, pool);
  const tables = Object.values(rulebookOf(office, pool).eventTables ?? {});
  return page(
    c,
    { title: words.text("web.nav.rules"), pooled: true },
    <>
      <PageHeader eyebrow={words.text("web.nav.rules")} title={title} lead={words.text("web.rules.lead")} />
      <Grid>
        <Card title={words.text("web.rules.calendar")}>
          <p>{calendar}</p>
        </Card>
        <Card title={words.text("web.rules.appeals")}>
          <p>{appeals.join(" ")}</p>
        </Card>
      </Grid>
      <Card title={words.text("web.rules.settings")}>
        <ul class="entries">
          {settings.map((setting) => (
            <SettingEntry setting={setting} />
          ))}
        </ul>
      </Card>
      {pool.changes.length > 0 && (
        <Card title={words.text("web.rules.changes")}>
          <ul class="entries">
            {pool.changes.map(({ from, settings: changed }) => (
              <li>
                <DateText day={from} />
                <p>
                  {Object.entries(changed)
                    .map(([name, value]) => `${settingName(name, words)}: ${isolated(settingValue(value, words))}`)
                    .join("; ")}
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {decisions.length > 0 && (
        <Card title={words.text("web.rules.decisions")}>
          <ul class="entries">
            {decisions.map(({ kind, about }) => (
              <li>
                <code>{kind}</code>
                <p>{about}</p>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {tables.map((table) => (
        <Card title={words.say(table.title)}>
          <p>{words.text("web.rules.event-table")}</p>
        </Card>
      ))}
    </>,
  );
}

function SettingEntry({ setting }: { setting: SettingDescription }): Html {
  const words = useWords();
  const { name, value, about, source, provenance } = setting;
  const isChosen = value !== setting.default;
  return (
    <li>
      <div>
        <p>{settingName(name, words)}</p>
        <code>{name}</code>
        <p class="setting-value">
          <bdi>{settingValue(value, words)}</bdi>
        </p>
      </div>
      <div>
        <p>{about}</p>
        <p class="hint">
          <Badge tone={isChosen ? "neutral" : TONES[source]}>
            {words.text(`web.rules.source-${isChosen ? "chosen" : source}`)}
          </Badge>{" "}
          {isChosen && `${words.text("web.rules.default", { value: settingValue(setting.default, words) })} `}
          {provenance}
        </p>
      </div>
    </li>
  );
}

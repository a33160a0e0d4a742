import { HIGHEST_RATING } from "../../chess/index.js";
import { rulebookOf } from "../../office/index.js";
import type { Explanation, Rulebook } from "../../rating/index.js";
import type { WebContext } from "../env.js";
import {
  Actions,
  Badge,
  Button,
  Card,
  Change,
  Disclosure,
  Empty,
  Field,
  FieldRow,
  type Html,
  Notice,
  PageHeader,
  page,
  QueryForm,
  Select,
  useSite,
  useWords,
} from "../ui/index.js";
import { showNoPool } from "./home.js";
import { useRulebook } from "./rows.js";
import { MOST_GAMES, Rating, Score, Someone, type WhatIf, whatIf } from "./what-if.js";
import { Why } from "./why.js";

const ROWS_AT_FIRST = 5;
const ROWS_ADDED = 5;

interface Entry {
  /** As typed, without the blank fields. */
  readonly fields: Readonly<Record<string, string>>;
  /** The names of those that can't be used. */
  readonly wrong: ReadonlySet<string>;
  readonly rows: number;
  readonly question: WhatIf | null;
}

function categoriesOf({ decisions }: Rulebook): readonly string[] | undefined {
  return decisions?.category?.value?.choices;
}

function readEntry({ searchParams }: URL, categories: readonly string[]): Entry {
  const fields = Object.fromEntries([...searchParams].filter(([, value]) => value.trim() !== ""));
  // It may have been chosen in another pool.
  if (!categories.includes(fields.category!)) delete fields.category;
  const someone = Someone.safeParse(fields);
  const wrong = new Set(someone.error?.issues.map(({ path }) => String(path[0])));
  const played: WhatIf["played"][number][] = [];
  let rows = ROWS_AT_FIRST;
  for (let row = 1; row <= MOST_GAMES; row++) {
    if (searchParams.has(`o${row}`)) rows = Math.max(rows, row);
    if (!fields[`o${row}`] && !fields[`s${row}`]) continue;
    const [opponent, score] = [Rating.safeParse(fields[`o${row}`]), Score.safeParse(fields[`s${row}`])];
    if (!opponent.success) wrong.add(`o${row}`);
    if (!score.success) wrong.add(`s${row}`);
    if (opponent.success && score.success) played.push({ opponent: opponent.data, score: score.data });
  }
  const question = someone.success && wrong.size === 0 && played.length > 0 ? { ...someone.data, played } : null;
  return { fields, wrong, question, rows: Math.min(MOST_GAMES, rows + (fields.more ? ROWS_ADDED : 0)) };
}

export function showCalculator(c: WebContext): Response {
  const { office, words, url, pool } = c.var;
  if (!pool) return showNoPool(c, words.text("web.nav.calculator"));
  const entry = readEntry(url, categoriesOf(rulebookOf(office, pool)) ?? []);
  const explanation = entry.question && !entry.fields.more ? whatIf(c.var, pool, entry.question) : null;
  const title = words.text("web.nav.calculator");
  return page(
    c,
    { title, pooled: true, keepsQuery: true, status: entry.wrong.size > 0 ? 422 : 200 },
    <>
      <PageHeader
        eyebrow={words.say(rulebookOf(office, pool).title)}
        title={title}
        lead={words.text("web.calculator.lead")}
      />
      <div class="calculator">
        {explanation ? (
          <Result explanation={explanation} typed={entry.question?.rating} />
        ) : (
          <Empty title={words.text("web.calculator.waiting")}>{words.text("web.calculator.waiting-hint")}</Empty>
        )}
        <Card>
          <QueryForm action="/calculator" class="form">
            <About {...entry} />
            <Played {...entry} />
            <Actions>
              <Button>{words.text("web.calculator.go")}</Button>
              {entry.rows < MOST_GAMES && (
                <Button kind="secondary" name="more" value="yes">
                  {words.text("web.calculator.more")}
                </Button>
              )}
            </Actions>
          </QueryForm>
        </Card>
      </div>
    </>,
  );
}

function Result({ explanation, typed }: { explanation: Explanation; typed: number | undefined }): Html {
  const words = useWords();
  const { rating, previous } = explanation;
  return (
    <Card
      title={words.text("web.calculator.result")}
      aside={<Badge tone="warn">{words.text("web.live.unofficial")}</Badge>}
      class="unofficial"
    >
      {typed !== undefined && previous !== null && typed !== previous && (
        <Notice>{words.text("web.calculator.other-start", { typed: String(typed), start: String(previous) })}</Notice>
      )}
      <p class="rating-figure">
        <strong>{rating ?? "–"}</strong>
        <Change value={rating === null || previous === null ? null : rating - previous} />
      </p>
      <Why explanation={explanation} imagined />
    </Card>
  );
}

function About({ fields, wrong }: Entry): Html {
  const { words } = useSite();
  const categories = categoriesOf(useRulebook());
  const field = (name: string, label: string, hint?: string): Html => (
    <Field
      name={name}
      label={label}
      hint={hint}
      value={fields[name]}
      inputmode={name === "time_control" ? "text" : "numeric"}
      error={wrong.has(name) ? words.text("web.calculator.wrong") : null}
    />
  );
  return (
    <>
      {field("rating", words.text("web.calculator.rating"), words.text("web.calculator.rating-hint"))}
      {categories && (
        <FieldRow>
          <Select
            name="category"
            label={words.column("category")}
            value={fields.category}
            options={[["", "–"], ...categories.map((name) => [name, name] as const)]}
          />
          <Select
            name="sex"
            label={words.text("web.sex")}
            value={fields.sex}
            options={[
              ["m", words.text("web.sex.m")],
              ["f", words.text("web.sex.f")],
            ]}
          />
        </FieldRow>
      )}
      <Disclosure
        summary={words.text("web.calculator.about")}
        open={["games", "peak", "age", "time_control"].some((name) => name in fields)}
      >
        <p class="hint">{words.text("web.calculator.about-hint")}</p>
        <FieldRow>
          {field("age", words.text("web.calculator.age"))}
          {field("games", words.text("web.calculator.career"))}
          {field("peak", words.text("web.calculator.peak"))}
          {field("time_control", words.column("time_control"))}
        </FieldRow>
      </Disclosure>
    </>
  );
}

function Played({ fields, wrong, rows }: Entry): Html {
  const words = useWords();
  const scores = [
    ["", "–"],
    ["1", words.text("web.calculator.win")],
    ["0.5", words.text("web.calculator.draw")],
    ["0", words.text("web.calculator.loss")],
  ] as const;
  return (
    <div class="played">
      {Array.from({ length: rows }, (_, at) => {
        const [number, opponent, score] = [at + 1, `o${at + 1}`, `s${at + 1}`];
        return (
          <>
            <Field
              name={opponent}
              label={words.text("web.calculator.opponent-rating", { number })}
              value={fields[opponent]}
              inputmode="numeric"
              error={wrong.has(opponent) ? words.text("web.calculator.wrong-rating", { most: HIGHEST_RATING }) : null}
            />
            <Select
              name={score}
              label={words.text("web.calculator.score", { number })}
              value={fields[score]}
              options={scores}
              error={wrong.has(score) ? words.text("web.calculator.wrong-score") : null}
            />
          </>
        );
      })}
    </div>
  );
}

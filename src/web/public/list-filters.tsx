import { oncePer } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import { AGE_GROUPS, type ListFilter, type ListPage } from "../../office/index.js";
import {
  Button,
  type Choice,
  Disclosure,
  Field,
  FieldRow,
  Hidden,
  type Html,
  href,
  type Query,
  QueryForm,
  Select,
  Tabs,
  useSite,
  useWords,
} from "../ui/index.js";
import { ageText } from "./rows.js";

const collatorOf = oncePer(({ language }: Words) => new Intl.Collator(language));

interface Props {
  readonly list: Pick<ListPage, "facets" | "clubNames">;
  readonly filter: ListFilter;
  /** Names the edition. */
  readonly kept: Query;
}

export function SearchBox({ value, label }: { value?: string | undefined; label: string }): Html {
  return (
    <div class="search-box">
      <input
        type="search"
        name="q"
        value={value}
        aria-label={label}
        placeholder={label}
        maxlength={200}
        dir={value && "auto"}
      />
      <Button>{useWords().text("web.search")}</Button>
    </div>
  );
}

export function ListFilters({ list: { facets, clubNames }, filter, kept }: Props): Html {
  const words = useWords();
  const { q, club, sex, age, category, status, order } = filter;
  const choose = (name: keyof ListFilter, label: string, options: readonly Choice[]): Html => (
    <Select
      name={name}
      label={label}
      value={filter[name]}
      options={[["", words.text("web.list.everyone")], ...options]}
    />
  );
  const asChoices = (names: readonly string[]): Choice[] => names.map((name) => [name, name]);
  // A single one of these is a tab, or is plain from the line above the table.
  const isOpen = Boolean(club || category || status || (sex && age));
  const clubs = clubNames?.toSorted(collatorOf(words).compare);
  return (
    <QueryForm action="/list">
      {Object.entries({ ...kept, order }).map(([name, value]) => (
        <Hidden name={name} value={value} />
      ))}
      <SearchBox value={q} label={words.text("web.search.players")} />
      <Disclosure summary={words.text("web.list.filters")} open={isOpen}>
        <FieldRow>
          {!clubs && <Field name="club" label={words.text("web.club")} value={club} />}
          {clubs && clubs.length > 0 && choose("club", words.text("web.club"), asChoices(clubs))}
          {facets.hasSexes &&
            choose("sex", words.text("web.sex"), [
              ["f", words.text("web.list.women")],
              ["m", words.text("web.list.men")],
            ])}
          {facets.hasAges &&
            choose(
              "age",
              words.text("web.age"),
              AGE_GROUPS.map((group) => [group, ageText(group, words)]),
            )}
          {facets.categories.length > 0 && choose("category", words.column("category"), asChoices(facets.categories))}
          {choose(
            "status",
            words.column("status"),
            facets.statuses.map((name) => [name, words.text(`status.${name}`)]),
          )}
          <Button kind="secondary">{words.text("web.apply")}</Button>
        </FieldRow>
      </Disclosure>
    </QueryForm>
  );
}

/** The top lists and the movers: each is only a filter. */
export function ListTabs({ list: { facets }, filter, kept }: Props): Html {
  const site = useSite();
  const { words } = site;
  const views: (false | [string, ListFilter])[] = [
    [words.text("web.list.everyone"), {}],
    facets.hasSexes && [words.text("web.list.women"), { sex: "f" }],
    facets.hasAges && [words.text("web.list.juniors"), { age: "u20" }],
    facets.hasAges && [words.text("web.list.seniors"), { age: "50+" }],
    [words.text("web.list.gains"), { order: "gain" }],
    [words.text("web.list.losses"), { order: "loss" }],
    [words.text("web.list.busiest"), { order: "games" }],
  ];
  // A tab is a view of whichever club is chosen.
  const { club, ...chosen } = filter;
  const tabs = views
    .filter((view) => view !== false)
    .map(([label, view]) => ({
      label,
      href: href(site, "/list", { ...kept, club, ...view }),
      current: JSON.stringify(view) === JSON.stringify(chosen),
    }));
  return <Tabs label={words.text("web.list.views")} tabs={tabs} />;
}

/** The filters in force, in words, for a printed page. */
export function FilterSummary({
  filter: { q, club, sex, age, category, status, order },
}: {
  filter: ListFilter;
}): Html {
  const words = useWords();
  const orders = {
    rating: "",
    gain: words.text("web.list.gains"),
    loss: words.text("web.list.losses"),
    games: words.text("web.list.busiest"),
  };
  const parts = [
    order && orders[order],
    q,
    club,
    sex && (sex === "f" ? words.text("web.list.women") : words.text("web.list.men")),
    age && ageText(age, words),
    category,
    status && words.text(`status.${status}`),
  ];
  return (
    <>
      {parts.filter(Boolean).map((part) => (
        <>
          {" · "}
          <bdi>{part}</bdi>
        </>
      ))}
    </>
  );
}

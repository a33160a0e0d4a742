import { formatDay } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import { type AgeGroup, type Edition, type RankedRow, rulebookOf } from "../../office/index.js";
import type { RatingRow, Rulebook, Status } from "../../rating/index.js";
import {
  Badge,
  Change,
  ClubLink,
  type Column,
  type Html,
  PlayerLink,
  type Query,
  Table,
  useSite,
  useWords,
} from "../ui/index.js";

export function useRulebook(): Rulebook {
  const { office, pool } = useSite();
  return rulebookOf(office, pool!);
}

/** The query that names one edition for good. */
export function editionQuery({ list, number }: Pick<Edition, "list" | "number">): Query {
  return { on: formatDay(list), edition: number || undefined };
}

export function ageText(group: AgeGroup, words: Words): string {
  const age = Number(group.replace(/\D/g, ""));
  return group.startsWith("u") ? words.text("web.age.under", { age }) : words.text("web.age.over", { age });
}

/** What the rulebook prints in place of a rating. */
export function unratedMark({ unratedMark = "–" }: Rulebook): string {
  return unratedMark;
}

/** Being active is the rule, and goes unmarked. */
export function StatusBadge({ status }: { status: Status }): Html | null {
  if (status === "active") return null;
  return <Badge tone={status === "provisional" ? "info" : "neutral"}>{useWords().text(`status.${status}`)}</Badge>;
}

export function figureColumns<Item>(
  words: Words,
  rulebook: Rulebook,
  figuresOf: (item: Item) => Pick<RatingRow, "rating" | "change" | "games"> | null,
): Column<Item>[] {
  return [
    {
      heading: words.column("rating"),
      numeric: true,
      class: "strong",
      cell: (item) => figuresOf(item) && (figuresOf(item)!.rating ?? unratedMark(rulebook)),
    },
    {
      heading: words.column("change"),
      numeric: true,
      cell: (item) => <Change value={figuresOf(item)?.change || null} />,
    },
    { heading: words.column("games"), numeric: true, wide: true, cell: (item) => figuresOf(item)?.games || null },
  ];
}

interface RowsProps {
  readonly rows: readonly RankedRow[];
  /** The first row's place in a selection, which is then shown before the rank on the whole list. */
  readonly firstPlace?: number | undefined;
  readonly hasClubs: boolean;
  readonly hasCategories: boolean;
  /** For the links to the players. */
  readonly query?: Query | undefined;
}

export function ListTable({ rows, firstPlace, hasClubs, hasCategories, query }: RowsProps): Html {
  const words = useWords();
  const rulebook = useRulebook();
  const columns: (Column<RankedRow> | false)[] = [
    {
      heading: words.column("rank"),
      numeric: true,
      class: "muted",
      cell: (row, at) => (firstPlace ? firstPlace + at : row.rank),
    },
    {
      heading: words.column("name"),
      main: true,
      cell: ({ id, name, title, status, club, category }) => (
        <>
          <PlayerLink id={id} name={name} title={title} query={query} /> <StatusBadge status={status} />
          {(club || category) && (
            <small class="phone-only">
              <bdi>{[category, club].filter(Boolean).join(" · ")}</bdi>
            </small>
          )}
        </>
      ),
    },
    hasClubs && {
      heading: words.text("web.club"),
      wide: true,
      class: "muted",
      cell: ({ club }) => <ClubLink club={club} />,
    },
    { heading: words.column("id"), wide: true, class: "muted", cell: ({ id }) => <bdi>{id}</bdi> },
    hasCategories && {
      heading: words.column("category"),
      wide: true,
      cell: ({ category }) => category && <bdi>{category}</bdi>,
    },
    ...figureColumns(words, rulebook, (row: RankedRow) => row),
    ...(rulebook.columns ?? []).map(
      (name): Column<RankedRow> => ({
        heading: words.column(name),
        numeric: true,
        wide: true,
        cell: (row) => row.columns[name],
      }),
    ),
    firstPlace !== undefined && {
      heading: words.text("web.list.overall"),
      numeric: true,
      wide: true,
      class: "muted",
      cell: ({ rank }) => rank,
    },
  ];
  return <Table label={words.text("web.nav.list")} columns={columns} rows={rows} />;
}

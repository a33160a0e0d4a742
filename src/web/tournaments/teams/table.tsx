import type { Child } from "hono/jsx";
import { tieBreakName } from "../../../messages/tie-breaks.js";
import type { Rung } from "../../../office/index.js";
import {
  type Adjustment,
  sideOf,
  type TeamStanding,
  type TeamStandings,
  tieBreakDecimals,
} from "../../../tournaments/index.js";
import { Badge, Change, type Column, Figure, type Html, Name, Table, useWords } from "../../ui/index.js";
import { pointsText } from "../parts.js";
import { Legend } from "../standings.js";
import { type Division, TeamLink } from "./parts.js";

export function AdjustmentText({ view, adjustment }: { view: Division; adjustment: Adjustment }): Html {
  const words = useWords();
  const { key, matchPoints, points, note } = adjustment;
  const figure = (label: string, value: number): Child =>
    value !== 0 && (
      <span>
        {label} <Change value={value} />
      </span>
    );
  return (
    <span class="in-line">
      <Name name={sideOf(view.tournament, key).name} />
      {figure(words.text("standings.match-points"), matchPoints)}
      {figure(words.text("standings.game-points"), points)}
      <bdi>{note}</bdi>
    </span>
  );
}

const FIGURES = ["played", "won", "drawn", "lost", "gamePoints", "matchPoints"] as const;
const ARROWS = { up: "▲", down: "▼" } as const;

interface TeamTableProps {
  readonly view: Division;
  readonly label: string;
  readonly table: TeamStandings;
  /** Who would change division. */
  readonly moves?: Pick<Rung, "up" | "down"> | undefined;
}

export function TeamTable({ view, label, table: { rows, tieBreaks, warnings }, moves }: TeamTableProps): Html {
  const words = useWords();
  const { teamPlay, adjustments = [] } = view.tournament;
  const isBegun = rows.some(({ played }) => played > 0);
  const wayOf = ({ team }: TeamStanding): "up" | "down" | undefined =>
    (["up", "down"] as const).find((way) => isBegun && moves?.[way].includes(team.key));
  const name = (row: TeamStanding): Child => (
    <>
      <TeamLink view={view} team={row.team.key} />{" "}
      {wayOf(row) && (
        <span
          role="img"
          class={wayOf(row) === "up" ? "gain" : "loss"}
          aria-label={words.text("league.way", { way: wayOf(row)! })}
        >
          {ARROWS[wayOf(row)!]}
        </span>
      )}
      {row.team.withdrawn && <Badge>{words.text("running.withdrawn")}</Badge>}
    </>
  );
  const primary = teamPlay!.primary === "match" ? "matchPoints" : "gamePoints";
  const counts = FIGURES.map(
    (figure): Column<TeamStanding> => ({
      heading: <abbr title={words.text("team.figure", { figure })}>{words.text("team.figure-short", { figure })}</abbr>,
      numeric: true,
      wide: ["won", "drawn", "lost"].includes(figure),
      class: figure === primary ? "strong" : "",
      cell: (row) => <Figure>{pointsText(row[figure])}</Figure>,
    }),
  );
  const isTieBroken = rows.some((row, at) => {
    const above = rows[at - 1];
    return above?.matchPoints === row.matchPoints && above.gamePoints === row.gamePoints && above.rank !== row.rank;
  });
  // The other score has its column already.
  const figures = tieBreaks.map(
    (code, index): Column<TeamStanding> | false =>
      code !== "MPvGP" && {
        heading: <abbr title={tieBreakName(code, words)}>{code}</abbr>,
        numeric: true,
        wide: !isTieBroken,
        class: "tie-break",
        cell: (row) => row.tieBreaks[index]?.toFixed(tieBreakDecimals(code)),
      },
  );
  return (
    <>
      <Table<TeamStanding>
        label={label}
        rows={rows}
        columns={[
          { heading: words.column("rank"), class: "place", cell: ({ rank }) => rank },
          { heading: words.text("standings.team"), main: true, cell: name },
          ...counts,
          ...figures,
        ]}
      />
      {warnings.map((warning) => (
        <p class="hint">{words.say(warning)}</p>
      ))}
      {adjustments
        .filter(({ key }) => rows.some(({ team }) => team.key === key))
        .map((adjustment) => (
          <p class="hint">
            <AdjustmentText view={view} adjustment={adjustment} />
          </p>
        ))}
    </>
  );
}

/** A phone can't show what a heading stands for. */
export function TableLegend({ table, moves }: Pick<TeamTableProps, "table" | "moves">): Html {
  const words = useWords();
  const ways = (["up", "down"] as const).filter((way) => moves?.[way].length);
  const more = [
    ...FIGURES.map((figure) => [words.text("team.figure-short", { figure }), words.text("team.figure", { figure })]),

    ...ways.map((way) => [ARROWS[way], words.text("league.way", { way })]),
  ];
  return <Legend codes={table.tieBreaks.filter((code) => code !== "MPvGP")} more={more} />;
}

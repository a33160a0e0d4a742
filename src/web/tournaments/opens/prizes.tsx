// The prize list, and the standings of each category.
import { prizeReason, prizeText } from "../../../messages/prizes.js";
import { type CategoryView, prizeListOf, type TournamentView } from "../../../office/index.js";
import { type Award, describeLimits, standingsAmong, standingsOf } from "../../../tournaments/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { Badge, Card, Figure, type Html, Notice, Table, useWords } from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { Kept } from "../kept.js";
import { PlayerName, PrintButton, pointsText } from "../parts.js";
import { eventOf, pathOf } from "../request.js";
import { Legend, Ranking } from "../standings.js";
import { Switch } from "./sections.js";

function Winners({ view }: { view: TournamentView }): Html | null {
  const words = useWords();
  const { categories, currency } = view.open;
  const awards = prizeListOf(view);
  if (awards.length === 0) return null;
  const title = words.text("opens.prize-list");
  const names = categories.map(({ limits }) => describeLimits(limits));
  const gets = ({ own, amount, needsLot }: Award): Html => (
    <>
      {amount > 0 && <bdi>{prizeText(amount, currency, words)}</bdi>}{" "}
      {typeof own?.prize === "string" && <bdi>{own.prize}</bdi>}{" "}
      {needsLot && <Badge tone="warn">{words.text("opens.needs-lot")}</Badge>}
    </>
  );
  const winner = (award: Award): Html => (
    <>
      <PlayerName player={award.player} />
      <small class="in-line">{prizeReason(award, names, words)}</small>
    </>
  );
  return (
    <Card title={title} aside={<PrintButton />}>
      {view.tournament.state === "open" && <Notice>{words.text("opens.so-far")}</Notice>}
      <Table<Award>
        label={title}
        rows={awards}
        columns={[
          { heading: words.column("rank"), class: "place", cell: ({ rank }) => rank },
          { heading: words.column("name"), main: true, cell: winner },
          {
            heading: words.text("standings.points"),
            numeric: true,
            cell: ({ points }) => <Figure>{pointsText(points)}</Figure>,
          },
          { heading: words.text("opens.prize"), numeric: true, class: "strong", cell: gets },
        ]}
      />
    </Card>
  );
}

function OnOffer({ view: { open } }: { view: TournamentView }): Html | null {
  const words = useWords();
  const rows = open.categories.filter(({ prizes }) => prizes.length > 0);
  if (rows.length === 0) return null;
  const prizes = ({ prizes }: CategoryView): Html => (
    <span class="in-line">
      {prizes.map((prize) => (
        <bdi>{prizeText(prize, open.currency, words)}</bdi>
      ))}
    </span>
  );
  return (
    <Card title={words.text("opens.prizes")}>
      <Table<CategoryView>
        label={words.text("opens.prizes")}
        rows={rows}
        columns={[
          { heading: words.text("opens.category"), cell: ({ limits }) => words.say(describeLimits(limits)) },
          { heading: words.text("opens.prizes"), cell: prizes },
        ]}
      />
      <p class="hint">
        {words.text(`opens.sharing.${open.sharing}-rule`)} {open.onePrize && words.text("opens.hint.one-prize")}
      </p>
    </Card>
  );
}

function CategoryStandings({ view, category }: { view: TournamentView; category: CategoryView }): Html {
  const table = standingsAmong(standingsOf(view.tournament), category.keys);
  return (
    <>
      <Ranking view={view} title={useWords().say(describeLimits(category.limits))} table={table} />
      <Legend codes={table.tieBreaks} />
    </>
  );
}

/** `?category=` counts from 1. */
export async function showPrizes(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const view = await eventOf(c);
  const { categories } = view.open;
  const asked = Number(c.req.query("category") ?? 0);
  const category = categories[asked - 1];
  if (categories.length === 0 || (asked !== 0 && !category)) throw new Failure(404);
  const tabs = [words.text("opens.prizes"), ...categories.map(({ limits }) => words.say(describeLimits(limits)))].map(
    (label, index) => ({
      label,
      href: pathOf(view, index === 0 ? "/prizes" : `/prizes?category=${index}`),
      current: index === asked,
    }),
  );
  const draw = (): Html =>
    category ? (
      <CategoryStandings view={view} category={category} />
    ) : (
      <>
        <Winners view={view} />
        <OnOffer view={view} />
      </>
    );
  return tournamentPage(c, view, "prizes", [
    <Switch label={words.text("opens.category")} tabs={tabs} />,
    <Kept view={view} name={`prizes ${asked}`} draw={draw} />,
  ]);
}

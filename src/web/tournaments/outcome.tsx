import { getNewRatings, type NewRating, type Outcome, type TournamentView } from "../../office/index.js";
import type { WebContext } from "../env.js";
import {
  Card,
  Change,
  Figure,
  type Html,
  href,
  isolated,
  Notice,
  PlayerLink,
  Table,
  type Tone,
  useWords,
} from "../ui/index.js";

const OUTCOME_TONES: Readonly<Record<Outcome["state"], Tone>> = {
  rated: "good",
  due: "info",
  delayed: "warn",
  uncounted: "warn",
};

/** What became of the report, and the ratings that came of it. */
export async function outcomeOf(c: WebContext, view: TournamentView): Promise<Html | null> {
  const { words, office } = c.var;
  const { outcome, tournament } = view;
  if (!outcome) return null;
  const isOpen = tournament.state === "open";
  if (isOpen && !view.asItGoes) return <Notice tone="warn">{words.text("running.reopened")}</Notice>;
  const isUnderWay = isOpen && (outcome.state === "rated" || outcome.state === "due");
  const ratings = await getNewRatings(office, view);
  return (
    <>
      <Notice tone={isUnderWay ? "neutral" : OUTCOME_TONES[outcome.state]}>
        {isUnderWay ? words.text("running.as-it-goes") : words.say(outcome.says)}{" "}
        <a class="screen-only" href={href(c.var, `/events/${outcome.report}`)}>
          {words.text("running.see-report")}
        </a>
      </Notice>
      {ratings.length > 0 && <NewRatings ratings={ratings} />}
    </>
  );
}

function NewRatings({ ratings }: { ratings: readonly NewRating[] }): Html {
  const words = useWords();
  const title = words.text("running.new-ratings");
  const moved = ratings.filter(({ previousCategory }) => previousCategory !== null);
  const news = ({ name, previousCategory, category, change }: NewRating): string =>
    words.text("running.new-category", {
      name: isolated(name),
      before: isolated(previousCategory!),
      after: isolated(category ?? "–"),
      way: (change ?? 0) < 0 ? "down" : "up",
    });
  const name = ({ id, name, title: held, withOthers }: NewRating): Html => (
    <>
      <PlayerLink id={id} name={name} title={held} />
      {withOthers && <small>{words.text("running.with-others")}</small>}
    </>
  );
  return (
    <Card title={title} id="ratings">
      {moved.length > 0 && (
        <ul class="category-news">
          {moved.map((row) => (
            <li class={(row.change ?? 0) < 0 ? "neutral" : "good"}>{news(row)}</li>
          ))}
        </ul>
      )}
      <p class="hint">{words.text("running.new-ratings-hint")}</p>
      <Table<NewRating>
        label={title}
        rows={ratings}
        columns={[
          { heading: words.column("name"), main: true, cell: name },
          { heading: words.column("previous"), numeric: true, wide: true, cell: ({ previous }) => previous },
          { heading: words.column("rating"), numeric: true, class: "strong", cell: ({ rating }) => rating },
          { heading: words.column("change"), numeric: true, cell: ({ change }) => <Change value={change} /> },
          ratings.some(({ category }) => category !== null) && {
            heading: words.column("category"),
            numeric: true,
            cell: ({ category }) => <Figure>{category}</Figure>,
          },
        ]}
      />
    </Card>
  );
}

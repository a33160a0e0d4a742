// A correspondence section has no rounds to speak of: all its games are under way, and end one by one.

import type { Child } from "hono/jsx";
import { formatDay } from "../../chess/index.js";
import type { TournamentView } from "../../office/index.js";
import type { Board, Tournament } from "../../tournaments/index.js";
import {
  Badge,
  Card,
  DateText,
  Field,
  Hidden,
  type Html,
  Pagination,
  pageNumber,
  Table,
  useSite,
} from "../ui/index.js";
import { PlayerName, Score, StepForm, TitledName } from "./parts.js";
import { pathOf } from "./request.js";
import { ResultButtons, Sides } from "./results.js";
import { playersByKey } from "./rounds.js";

const GAMES_A_PAGE = 120;

interface Game extends Board {
  readonly round: number;
  readonly board: number;
}

/** Those in play first, then the latest to end. */
function gamesOf({ rounds }: Tournament): Game[] {
  const games = rounds.flatMap(({ boards }, round) =>
    boards.map((game, board) => ({ ...game, round: round + 1, board: board + 1 })),
  );
  const endOf = ({ result, date }: Game): number => (result === "*" ? Number.MAX_SAFE_INTEGER : (date ?? 0));
  return games.sort((a, b) => endOf(b) - endOf(a));
}

/** For the arbiter, each game leads to the form for its result. */
export function GamesCard({ view, editable = false }: { view: TournamentView; editable?: boolean }): Html {
  const { words, url } = useSite();
  const games = gamesOf(view.tournament);
  const playerOf = playersByKey(view.tournament);
  const page = pageNumber(url.searchParams.get("page") ?? undefined);
  const outcome = ({ result, date, round, board }: Game): Child => {
    const score = result === "*" && editable ? words.text("running.result") : <Score result={result} />;
    return (
      <>
        {editable ? (
          <a class="to-card" href={pathOf(view, `/run?round=${round}&board=${board}`)}>
            {score}
          </a>
        ) : (
          score
        )}
        {date !== undefined && (
          <small>
            <DateText day={date} />
          </small>
        )}
      </>
    );
  };
  const count = games.filter(({ result }) => result === "*").length;
  return (
    <Card
      title={words.column("games")}
      aside={<Badge tone={count === 0 ? "good" : "warn"}>{words.text("running.open-boards", { count })}</Badge>}
      class="pairings fixtures"
    >
      <Table<Game>
        label={words.column("games")}
        rows={games.slice((page - 1) * GAMES_A_PAGE, page * GAMES_A_PAGE)}
        columns={[
          {
            heading: words.text("pair.white"),
            class: "white",
            cell: ({ white }) => <PlayerName player={playerOf(white)} />,
          },
          { heading: words.text("running.result"), class: "outcome", cell: outcome },
          {
            heading: words.text("pair.black"),
            class: "black",
            cell: ({ black }) => <PlayerName player={playerOf(black)} />,
          },
        ]}
      />
      <Pagination page={page} total={games.length} size={GAMES_A_PAGE} />
    </Card>
  );
}

/** The game that the address names, or else all of them. */
export function GameResult({ view }: { view: TournamentView }): Html {
  const { words, url, today } = useSite();
  const [round, board] = ["round", "board"].map((name) => Number(url.searchParams.get(name)));
  const game = gamesOf(view.tournament).find((each) => each.round === round && each.board === board);
  if (!game) return <GamesCard view={view} editable />;
  const playerOf = playersByKey(view.tournament);
  return (
    <Card title={words.text("running.result")} aside={<a href={pathOf(view, "/run")}>{words.column("games")}</a>}>
      <StepForm do="result">
        {/* A form's first button is the one that Enter presses, and that must not be a result. */}
        <button type="submit" disabled hidden />
        <Hidden name="round" value={game.round} />
        <Sides
          white={<TitledName player={playerOf(game.white)} />}
          black={<TitledName player={playerOf(game.black)} />}
        />
        <Field
          name="date"
          type="date"
          label={words.text("running.ended-on")}
          value={formatDay(game.date ?? today)}
          required
        />
        <ResultButtons current={game.result} sends={(result) => `${game.board} ${game.result} ${result}`} clears />
      </StepForm>
    </Card>
  );
}

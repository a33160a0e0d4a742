import type { Child } from "hono/jsx";
import { blackHalfPoints, groupBy, WIN, whiteHalfPoints } from "../../chess/index.js";
import { Score } from "../tournaments/parts.js";
import { Totals } from "../tournaments/teams/parts.js";
import { Card, DateText, type Html, Name, PlayerLink, useWords } from "../ui/index.js";
import type { EventMatch, Named } from "./event-page.js";

function Match({ match: { teams, boards } }: { match: EventMatch }): Html {
  const words = useWords();
  const total = (halfPoints: typeof whiteHalfPoints): number =>
    boards.reduce((sum, { result }) => sum + halfPoints(result), 0) / WIN;
  const seat = (player: Named | null | undefined): Child => (
    <span>{player ? <PlayerLink {...player} /> : words.text("match.nobody")}</span>
  );
  return (
    <details class="reported-match">
      <summary class="meeting">
        <span>
          <Name name={teams[0]} />
        </span>
        <span class="to-card">
          <Totals points={[total(whiteHalfPoints), total(blackHalfPoints)]} />
        </span>
        <span>
          <Name name={teams[1]} />
        </span>
      </summary>
      {boards.map(({ players, result }) => (
        <p class="meeting">
          {seat(players[0])}
          <Score result={result} />
          {seat(players[1])}
        </p>
      ))}
    </details>
  );
}

/** Round by round. Each opens to its boards. */
export function Matches({ matches }: { matches: readonly EventMatch[] }): Html {
  const words = useWords();
  return (
    <div class="groups" id="matches">
      {Array.from(groupBy(matches, ({ round, date }) => round ?? date).values(), (together) => {
        const { round, date } = together[0]!;
        return (
          <Card
            title={round === null ? words.text("team.matches") : words.text("pair.round", { round })}
            aside={date !== null && <DateText day={date} />}
          >
            {together.map((match) => (
              <Match match={match} />
            ))}
          </Card>
        );
      })}
    </div>
  );
}

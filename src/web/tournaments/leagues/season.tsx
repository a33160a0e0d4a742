// The public pages of leagues.
import { Refusal } from "../../../chess/index.js";
import { listSeasons, type SeasonView } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import {
  Actions,
  Card,
  DateRange,
  Empty,
  type Html,
  LinkButton,
  Name,
  PAGE_SIZE,
  PageHeader,
  Pagination,
  page,
  pageNumber,
  useWords,
} from "../../ui/index.js";
import { listingHeader } from "../listing.js";
import { runnerOf } from "../request.js";
import { TeamTable } from "../teams/table.js";

export async function seasonAsked(c: WebContext): Promise<SeasonView> {
  const { jobs, user, pools } = c.var;
  const season = await jobs.ask("getSeason", Number(c.req.param("id")), user && runnerOf(c)).catch((cause: unknown) => {
    throw cause instanceof Refusal && cause.message === "league.unknown" ? new Failure(404) : cause;
  });
  c.set("pool", pools.find(({ name }) => name === season.pool) ?? null);
  return season;
}

export function SeasonHeader({ season, isDesk }: { season: SeasonView; isDesk: boolean }): Html {
  const words = useWords();
  const { id, name, start, end, mayRun } = season;
  return (
    <PageHeader
      title={<Name name={name} />}
      eyebrow={<a href="/leagues">{words.text("running.leagues")}</a>}
      lead={start !== null && <DateRange start={start} end={end!} />}
    >
      {mayRun && (
        <LinkButton href={`/leagues/${id}${isDesk ? "" : "/run"}`} kind={isDesk ? "secondary" : "primary"} small>
          {isDesk ? words.text("running.public-page") : words.text("league.run")}
        </LinkButton>
      )}
    </PageHeader>
  );
}

export async function showSeason(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const season = await seasonAsked(c);
  return page(
    c,
    { title: season.name },
    <>
      <SeasonHeader season={season} isDesk={false} />
      {season.divisions.map((division) => (
        <Card
          title={
            <a href={`/tournaments/${division.id}`}>
              <Name name={division.name} />
            </a>
          }
          aside={<a href={`/tournaments/${division.id}/pairings`}>{words.text("team.fixtures")}</a>}
          class="standings"
        >
          {division.table.rows.length === 0 ? (
            <p class="muted">{words.text("team.none")}</p>
          ) : (
            <TeamTable view={division} label={division.name} table={division.table} moves={division} />
          )}
        </Card>
      ))}
      <Actions>
        {[season.previous, season.next].map(
          (other) =>
            other && (
              <LinkButton href={`/leagues/${other.id}`} rel={other === season.next ? "next" : "prev"} small>
                <Name name={other.name} />
              </LinkButton>
            ),
        )}
      </Actions>
    </>,
  );
}

export async function showLeagues(c: WebContext): Promise<Response> {
  const { words, office, pool } = c.var;
  const seasons = await listSeasons(office, pool?.name);
  const number = pageNumber(c.req.query("page"));
  return page(
    c,
    { title: words.text("running.leagues"), pooled: true },
    <>
      {await listingHeader(c, "leagues")}
      {seasons.length === 0 && <Empty title={words.text("league.none")} />}
      {seasons.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE).map(({ id, name, divisions }) => (
        <Card
          title={
            <a href={`/leagues/${id}`}>
              <Name name={name} />
            </a>
          }
        >
          <p class="in-line">
            {divisions.map((division) => (
              <a href={`/tournaments/${division.id}`}>
                <Name name={division.name} />
              </a>
            ))}
          </p>
        </Card>
      ))}
      <Pagination page={number} total={seasons.length} />
    </>,
  );
}

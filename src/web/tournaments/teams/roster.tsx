// The page on which a captain or the controller changes a team.

import { error } from "../../../chess/index.js";
import type { Entrable, Step, TournamentView } from "../../../office/index.js";
import { hasBeenPaired, playerOf, type Team } from "../../../tournaments/index.js";
import type { Values } from "../../desk/kit/sight.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import {
  Actions,
  Button,
  Card,
  Check,
  ChessTitle,
  Figure,
  Grid,
  type Html,
  isolated,
  Name,
  Notice,
  useWords,
} from "../../ui/index.js";
import { Byes, byeStepOf } from "../entry.js";
import { GuestForm, guestOf } from "../entry-fields.js";
import { tournamentPage } from "../frame.js";
import { SearchForm, StepForm, TitledName } from "../parts.js";
import { pathOf, runnerOf, Sent, searchText } from "../request.js";
import { teamFields, teamSettingsOf } from "./entries.js";
import { TeamLink, teamAsked, teamPath } from "./parts.js";

interface Props {
  readonly view: TournamentView;
  readonly team: Team;
}

export async function ownTeam(c: WebContext): Promise<Props> {
  const { view, team } = await teamAsked(c);
  if (!view.may.run && !view.teams.get(team.key)!.may.lead) throw new Failure(403, error("team.not-yours"));
  return { view, team };
}

export async function teamValues(c: WebContext): Promise<Values> {
  const { view, team } = await ownTeam(c);
  const { captain, venue } = view.teams.get(team.key)!;
  return { "team-name": team.name, club: team.club, captain: captain?.id, venue };
}

function Order({ view, team }: Props): Html {
  const words = useWords();
  const players = team.roster.map((key) => playerOf(view.tournament, key));
  return (
    <Card title={words.text("team.roster")} id="roster">
      <p class="hint">{words.text("team.order-hint", { count: players.length })}</p>
      {players.length > 0 && (
        <StepForm do="roster">
          {/* Enter presses a form's first button, which must not be one that takes a player off. */}
          <button type="submit" hidden />
          <ol class="roster">
            {players.map(({ key, name, title, rating }, index) => (
              <li>
                <input type="number" id={`place-${key}`} name={`place-${key}`} value={index + 1} min={1} required />
                <label for={`place-${key}`}>
                  <ChessTitle title={title} />
                  {view.may.run ? (
                    <a href={pathOf(view, `/run/entries/${key}`)}>
                      <Name name={name} />
                    </a>
                  ) : (
                    <Name name={name} />
                  )}{" "}
                  <Figure>{rating}</Figure>
                </label>
                <Button
                  kind="secondary"
                  small
                  name="drop"
                  value={key}
                  aria-label={words.text("team.drop", { name: isolated(name) })}
                >
                  ✕
                </Button>
              </li>
            ))}
          </ol>
          <Actions>
            <Button kind="secondary">{words.text("team.save-order")}</Button>
            <Button kind="secondary" name="by-rating" value="yes">
              {words.text("team.by-rating")}
            </Button>
          </Actions>
        </StepForm>
      )}
    </Card>
  );
}

function Adding({
  view,
  team,
  text,
  found,
  sent,
}: Props & { text: string; found: Entrable[]; sent: Sent | undefined }): Html {
  const words = useWords();
  const { tournament } = view;
  const taken = new Set(tournament.teams!.flatMap(({ roster }) => roster.map((key) => playerOf(tournament, key).id)));
  const free = found.filter(({ id }) => !taken.has(id));
  return (
    <Card title={words.text("team.add-players")} id="add">
      <SearchForm action={teamPath(view, team.key, "/run#add")} text={text} label={words.text("running.add.search")} />
      {text && free.length === 0 && <p class="muted">{words.text("team.nobody-free")}</p>}
      {free.length > 0 && (
        <StepForm do="enlist">
          {free.map(({ id, club, rating, ...member }) => (
            <Check
              name="member"
              value={id}
              label={<TitledName player={member} />}
              hint={<span class="in-line">{[id, club, rating].map((fact) => fact && <bdi>{fact}</bdi>)}</span>}
            />
          ))}
          <Button>{words.text("team.enlist")}</Button>
        </StepForm>
      )}
      <GuestForm view={view} sent={sent} />
    </Card>
  );
}

function Leaving({ view: { tournament }, team }: Props): Html {
  const words = useWords();
  const leaves = hasBeenPaired(tournament, team.key) ? "withdraw" : "remove";
  const step = team.withdrawn ? "reinstate" : leaves;
  return (
    <Card title={words.text("running.presence")}>
      <StepForm do={`${step}-team`}>
        <Check name="sure" required label={words.text("team.leave", { step })} />
        <Button kind={team.withdrawn ? "secondary" : "danger"}>{words.text(`running.leave.${step}`)}</Button>
      </StepForm>
    </Card>
  );
}

export async function showRoster(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, jobs } = c.var;
  const { view, team } = await ownTeam(c);
  const text = searchText(c);
  const suggested = team.club === null ? [] : jobs.ask("clubEntrables", view.id, team.club);
  const found = await (text ? jobs.ask("searchEntrables", view.id, text) : suggested);
  const sentAs = (step: string): Sent | undefined => (refused?.text("do") === step ? refused : undefined);
  const body = (
    <>
      <h2>
        <TeamLink view={view} team={team.key} />
      </h2>
      {!view.teams.get(team.key)!.may.changeRoster ? (
        <Notice>{words.text("team.roster-fixed")}</Notice>
      ) : (
        <Grid>
          <Order view={view} team={team} />
          <Adding view={view} team={team} text={text} found={found} sent={sentAs("enter-guest")} />
        </Grid>
      )}
      {view.may.run && (
        <Grid>
          <Card title={words.text("running.tab.settings")}>
            <StepForm do="correct-team">
              {await teamFields(c, sentAs("correct-team") ?? Sent.of(await teamValues(c)))}
              <Button kind="secondary">{words.text("running.save")}</Button>
            </StepForm>
          </Card>
          <div class="stack">
            <Byes view={view} player={team} />
            <Leaving view={view} team={team} />
          </div>
        </Grid>
      )}
    </>
  );
  return tournamentPage(c, view, view.may.run ? "entries" : "players", body, refused, team.name);
}

/** A player who is given another's number goes before them if moved up, and after them if moved down. */
function orderOf(sent: Sent, { view, team }: Props): number[] {
  const ratingOf = (key: number): number => playerOf(view.tournament, key).rating ?? 0;
  const placeOf = (key: number): number => {
    const place = Number(sent.text(`place-${key}`));
    return place + Math.sign(place - team.roster.indexOf(key) - 1) / 2;
  };
  return team.roster
    .filter((key) => String(key) !== sent.text("drop"))
    .sort((a, b) => (sent.flag("by-rating") ? ratingOf(b) - ratingOf(a) : placeOf(a) - placeOf(b)));
}

async function stepsOf(c: WebContext, sent: Sent, props: Props): Promise<Step[]> {
  const team = props.team.key;
  const leaving = ["remove-team", "withdraw-team", "reinstate-team"] as const;
  const step = sent.choice("do", ["roster", "enlist", "enter-guest", "correct-team", "bye", "cancel-bye", ...leaving]);
  if (step === "roster") return [{ do: step, team, order: orderOf(sent, props) }];
  if (step === "enlist") return sent.all("member").map((player) => ({ do: step, team, player }));
  if (step === "enter-guest") return [{ do: "enlist", team, player: await guestOf(c, props.view, sent) }];
  if (step === "correct-team") return [{ do: step, team, settings: teamSettingsOf(sent) }];
  if (step === "bye" || step === "cancel-bye") return [byeStepOf(sent, step, team)];
  sent.requireTick("sure");
  return [{ do: step, team }];
}

export async function takeRosterStep(c: WebContext, sent: Sent): Promise<string> {
  const props = await ownTeam(c);
  const { view, team } = props;
  await c.var.jobs.run("runTournament", runnerOf(c), view.id, ...(await stepsOf(c, sent, props)));
  return sent.text("do") === "remove-team" ? pathOf(view, "/run/entries") : teamPath(view, team.key, "/run");
}

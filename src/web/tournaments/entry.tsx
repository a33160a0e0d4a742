// The arbiter's page for one player: byes, withdrawal and corrections.

import { type Entrable, getTournament, type Step, type TournamentView } from "../../office/index.js";
import { asPaired, type Participant, pairedIn, type Side } from "../../tournaments/index.js";
import type { Values } from "../desk/kit/sight.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { Actions, Button, Card, type Choice, Grid, type Html, Select, useWords } from "../ui/index.js";
import { EntryFields, entryFieldsOf } from "./entry-fields.js";
import { tournamentPage } from "./frame.js";
import { MoveCard } from "./opens/sections.js";
import { MemberTable, SearchForm, StepForm, TitledName } from "./parts.js";
import { ownTournament, pathOf, runnerOf, type Sent, searchText } from "./request.js";

const BYE_KINDS = ["half", "zero", "full"] as const;

interface Props {
  readonly view: TournamentView;
  readonly player: Participant;
}

export function Byes({ view: { tournament }, player }: { view: TournamentView; player: Side }): Html | null {
  const words = useWords();
  const { format, rounds, teamPlay } = asPaired(tournament);
  if (format.system !== "swiss") return null;
  const free = Array.from({ length: format.rounds }, (_, index) => index + 1)
    .filter((round) => !rounds[round - 1] || !pairedIn(rounds[round - 1]!).has(player.key))
    .map((round): Choice => [String(round), words.text("pair.round", { round })]);
  const kinds = BYE_KINDS.map(
    (kind): Choice => [kind, words.text(teamPlay ? "team.absence" : "running.absence", { kind })],
  );
  if (free.length === 0) return null;
  return (
    <Card title={words.column("byes")}>
      {player.requestedByes.length > 0 && (
        <StepForm do="cancel-bye" inline>
          {player.requestedByes.map((bye) => (
            <Button kind="secondary" small name="round" value={bye.round}>
              {words.text("running.cancel-bye", { ...bye })}
            </Button>
          ))}
        </StepForm>
      )}
      <StepForm do="bye">
        <Select name="round" label={words.column("round")} options={free} value={String(rounds.length + 1)} />
        <Select name="kind" label={words.column("kind")} options={kinds} />

        <Button kind="secondary">{words.text("running.grant-bye")}</Button>
      </StepForm>
    </Card>
  );
}

function Leaving({ view: { tournament }, player }: Props): Html {
  const words = useWords();
  const { rounds, format } = tournament;
  const isPaired = rounds.some((round) => format.system !== "swiss" || pairedIn(round).has(player.key));
  const leaves = isPaired ? "withdraw" : "remove";
  const step = player.withdrawn ? "reinstate" : leaves;
  return (
    <Card title={words.text("running.presence")}>
      <p class="muted">{words.text(`running.leave.${step}-lead`, { system: format.system })}</p>
      <StepForm do={step}>
        <Button kind={player.withdrawn ? "secondary" : "danger"}>{words.text(`running.leave.${step}`)}</Button>
      </StepForm>
    </Card>
  );
}

function Identifying({ view, player, text, found }: Props & { text: string; found: Entrable[] | null }): Html {
  const words = useWords();
  const title = words.text("running.identify.title");
  const choose = ({ id, entered }: Entrable): Html | false =>
    !entered && (
      <StepForm do="identify" inline>
        <Button small name="member" value={id}>
          {words.text("running.choose")}
        </Button>
      </StepForm>
    );
  return (
    <Card title={title} id="identify">
      <p class="muted">{words.text("running.identify.lead")}</p>
      <SearchForm
        action={pathOf(view, `/run/entries/${player.key}#identify`)}
        text={text}
        label={words.text("running.add.search")}
      />
      {found && <MemberTable label={title} rows={found} action={choose} />}
    </Card>
  );
}

function playerAsked(c: WebContext, { tournament }: TournamentView): Participant {
  const player = tournament.players.find(({ key }) => String(key) === c.req.param("key"));
  if (!player) throw new Failure(404);
  return player;
}

/** The name is the one that was entered, without what tells namesakes apart. */
export async function entryValues(c: WebContext): Promise<Values> {
  const player = playerAsked(c, await getTournament(c.var.office, (await ownTournament(c)).id));
  return { ...player, "fide-id": player.fideId };
}

export async function showEntry(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, jobs } = c.var;
  const view = await ownTournament(c);
  const player = playerAsked(c, view);
  const text = searchText(c);
  const found = text ? await jobs.ask("searchEntrables", view.id, text) : null;
  const sent = refused?.text("do") === "correct" ? refused : undefined;
  const stored = await entryValues(c);
  const body = (
    <>
      <h2>
        <TitledName player={player} />
      </h2>
      <Grid>
        {!view.tournament.teams && (
          <div class="stack">
            <Byes view={view} player={player} />
            <Leaving view={view} player={player} />
            <MoveCard view={view} player={player} />
          </div>
        )}
        <div class="stack">
          <Card title={words.text("running.correct")}>
            <StepForm do="correct">
              <EntryFields
                view={view}
                guest={player.id === null}
                value={(name) => sent?.text(name) ?? String(stored[name] ?? "")}
              />
              <Actions>
                <Button kind="secondary">{words.text("running.save")}</Button>
              </Actions>
            </StepForm>
          </Card>
          <Identifying view={view} player={player} text={text} found={found} />
        </div>
      </Grid>
    </>
  );
  return tournamentPage(c, view, "entries", body, refused);
}

export function byeStepOf(sent: Sent, step: "bye" | "cancel-bye", player: number): Step {
  const absence = { player, round: sent.number("round") };
  return step === "bye" ? { do: step, kind: sent.choice("kind", BYE_KINDS), ...absence } : { do: step, ...absence };
}

function stepOf(sent: Sent, player: number): Step {
  const step = sent.choice("do", [
    "correct",
    "identify",
    "bye",
    "cancel-bye",
    "remove",
    "withdraw",
    "reinstate",
    "move",
  ]);
  if (step === "move") return { do: step, player, to: sent.number("to"), anyway: sent.flag("anyway") };
  if (step === "identify") return { do: "correct", player, fields: { member: sent.text("member") } };
  if (step === "correct") return { do: step, player, fields: { name: sent.optional("name"), ...entryFieldsOf(sent) } };
  return step === "bye" || step === "cancel-bye" ? byeStepOf(sent, step, player) : { do: step, player };
}

export async function takePlayerStep(c: WebContext, sent: Sent): Promise<string> {
  const view = await ownTournament(c);
  await c.var.jobs.run("runTournament", runnerOf(c), view.id, stepOf(sent, Number(c.req.param("key"))));
  return pathOf(view, "/run/entries#players");
}

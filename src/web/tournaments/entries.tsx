// The arbiter's page for who plays.

import { getTournamentFile, runTournament, type Step, type TournamentView, takesEntries } from "../../office/index.js";
import { describeLimits } from "../../tournaments/index.js";
import type { WebContext } from "../env.js";
import { Button, Grid, isolated, Notice, ProblemList } from "../ui/index.js";
import { Adding, Requests } from "./entering.js";
import { guestOf } from "./entry-fields.js";
import { Duties, tournamentPage } from "./frame.js";
import { numberingOf, ReadyToPair } from "./numbering.js";
import { StepForm } from "./parts.js";
import { PlayersCard } from "./players.js";
import { ownTournament, pathOf, runnerOf, type Sent, searchText } from "./request.js";
import { showTeamEntries, TEAM_ENTRY_STEPS, takeTeamEntryStep } from "./teams/entries.js";

export async function showEntries(c: WebContext, refused?: Sent): Promise<Response> {
  const { words, office, jobs } = c.var;
  const view = await ownTournament(c);
  if (view.tournament.teams) return showTeamEntries(c, view, refused);
  const { state, players } = view.tournament;
  const { waiting, outdated, outside, warnings } = await getTournamentFile(office, runnerOf(c), view.id);
  const isOpen = state === "open";
  const isLate = !takesEntries(view.tournament);
  const text = searchText(c);
  const found = !isLate && text ? await jobs.ask("searchEntrables", view.id, text) : null;
  const guest = refused?.text("do") === "enter-guest" ? refused : undefined;
  const last = players.find(({ key }) => String(key) === c.req.query("entered"));
  const body = (
    <>
      <Duties view={view} />
      {isOpen && <ProblemList problems={warnings} />}
      {isOpen && outdated.length > 0 && (
        <Notice tone="warn">
          <StepForm do="refresh-ratings">
            <p>{words.text("running.outdated", { count: outdated.length })}</p>
            <Button kind="secondary">{words.text("running.refresh")}</Button>
          </StepForm>
        </Notice>
      )}
      {isOpen && outside.length > 0 && (
        <Notice tone="warn">
          {words.text("opens.outside", {
            limits: describeLimits(view.open.limits),
            names: outside.map(({ name }) => isolated(name)),
          })}
        </Notice>
      )}
      {isOpen && waiting.length > 0 && <Requests waiting={waiting} isLate={isLate} />}
      {last && !refused && (
        <div role="status">
          <Notice tone="good">{words.text("running.has-entered", { name: isolated(last.name) })}</Notice>
        </div>
      )}
      <Grid>
        {!isLate && <Adding view={view} text={text} team={c.req.query("team")} found={found} sent={guest} />}
        <PlayersCard view={view} editable={isOpen} />
      </Grid>
      <ReadyToPair view={view} />
    </>
  );
  return tournamentPage(c, view, "entries", body, refused);
}

async function stepOf(c: WebContext, view: TournamentView, sent: Sent): Promise<Step> {
  const step = sent.choice("do", ["enter", "decline", "enter-guest", "number", "refresh-ratings"]);
  const anyway = sent.flag("anyway");
  if (step === "enter" || step === "decline")
    return { do: step, member: sent.text("member"), team: sent.clearable("team"), anyway };
  if (step === "enter-guest") return { do: step, guest: await guestOf(c, view, sent), anyway };
  return step === "number" ? numberingOf(sent) : { do: step };
}

export async function takeEntryStep(c: WebContext, sent: Sent): Promise<string> {
  const view = await ownTournament(c);
  if (sent.optionalChoice("do", TEAM_ENTRY_STEPS)) return takeTeamEntryStep(c, view, sent);
  const step = await stepOf(c, view, sent);
  const { lastKey } = await runTournament(c.var.office, runnerOf(c), view.id, step);
  const query = new URLSearchParams(step.do.startsWith("enter") ? { entered: String(lastKey) } : {});
  if (sent.text("team")) query.set("team", sent.text("team"));
  return pathOf(view, `/run/entries?${query}`);
}

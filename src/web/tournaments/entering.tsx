// How players come into a tournament: by their own request, from the register, or as guests.

import type { Entrable, TournamentView } from "../../office/index.js";
import { Actions, Badge, Button, Card, Field, Hidden, type Html, isolated, useWords } from "../ui/index.js";
import { GuestForm } from "./entry-fields.js";
import { MemberTable, SearchForm, StepForm } from "./parts.js";
import { pathOf, type Sent } from "./request.js";

function MemberButton(props: {
  do: "enter" | "decline";
  member: Entrable;
  label: string;
  team?: string | undefined;
}): Html {
  const { member, label } = props;
  return (
    <StepForm do={props.do} inline>
      <Hidden name="team" value={props.team} />
      <Button small kind={props.do === "enter" ? "primary" : "secondary"} name="member" value={member.id}>
        {label}
        <span class="visually-hidden">{isolated(member.name)}</span>
      </Button>
    </StepForm>
  );
}

export function Requests({ waiting, isLate }: { waiting: readonly Entrable[]; isLate: boolean }): Html {
  const words = useWords();
  const title = words.text("running.waiting", { count: waiting.length });
  const answer = (member: Entrable): Html => (
    <Actions>
      {!isLate && <MemberButton do="enter" member={member} label={words.text("running.accept")} />}
      <MemberButton do="decline" member={member} label={words.text("running.decline")} />
    </Actions>
  );
  return (
    <Card title={title} id="requests">
      <p class="hint">{isLate ? words.text("running.waiting-late") : words.text("running.waiting-hint")}</p>
      <MemberTable label={title} rows={waiting} action={answer} />
    </Card>
  );
}

export function Adding(props: {
  view: TournamentView;
  text: string;
  team: string | undefined;
  found: Entrable[] | null;
  sent: Sent | undefined;
}): Html {
  const words = useWords();
  const { view, text, team, found, sent } = props;
  const title = words.text("running.add.title", { late: String(view.tournament.rounds.length > 0) });
  const enter = (member: Entrable): Html =>
    member.entered ? (
      <Badge tone="good">{words.text("running.entered")}</Badge>
    ) : (
      <MemberButton do="enter" member={member} label={words.text("running.enter")} team={team} />
    );
  return (
    <Card title={title} id="add">
      <SearchForm action={pathOf(view, "/run/entries#add")} text={text} label={words.text("running.add.search")}>
        {view.tournament.format.system === "scheveningen" && (
          <Field
            name="team"
            id="search-team"
            label={words.text("running.field.team")}
            value={team}
            maxlength={120}
            required
          />
        )}
      </SearchForm>
      {found && <MemberTable label={title} rows={found} action={enter} />}
      <GuestForm view={view} sent={sent} />
      {view.tournament.format.system !== "scheveningen" && (
        <p>
          <a href={pathOf(view, "/run/import")}>{words.text("opens.import.title")}</a>
        </p>
      )}
    </Card>
  );
}

import { sectionLabel, type TournamentView } from "../../../office/index.js";
import { type Participant, pairedIn } from "../../../tournaments/index.js";
import { Button, Card, type Choice, type Html, Select, type Tab, useWords } from "../../ui/index.js";
import { StepForm } from "../parts.js";

/** Links to the like pages of other sections or categories. */
export function Switch({ label, tabs }: { label: string; tabs: readonly Tab[] }): Html {
  return (
    <nav class="round-switch named screen-only" aria-label={label}>
      {tabs.map(({ href, label, current }) => (
        <a href={href} aria-current={current && "true"}>
          <bdi>{label}</bdi>
        </a>
      ))}
    </nav>
  );
}

/** `path` is the page of each that it leads to. */
export function SectionSwitch({ view, path }: { view: TournamentView; path: string }): Html | null {
  const words = useWords();
  if (view.sections.length < 2) return null;
  const tabs = view.sections.map((section) => ({
    href: `/tournaments/${section.id}${path}`,
    label: words.say(sectionLabel(section)),
    current: section.id === view.id,
  }));
  return <Switch label={words.text("opens.section")} tabs={tabs} />;
}

export function MoveCard({ view, player }: { view: TournamentView; player: Participant }): Html | null {
  const words = useWords();
  const others = view.sections.filter(({ id }) => id !== view.id);
  if (others.length === 0 || view.tournament.rounds.some((round) => pairedIn(round).has(player.key))) return null;
  const options = others.map((section): Choice => [String(section.id), words.say(sectionLabel(section))]);
  return (
    <Card title={words.text("opens.move")}>
      <StepForm do="move">
        <Select name="to" label={words.text("opens.section")} options={options} />
        <Button kind="secondary">{words.text("opens.move")}</Button>
      </StepForm>
    </Card>
  );
}

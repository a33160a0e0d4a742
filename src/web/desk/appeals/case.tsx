import { formatDay } from "../../../chess/index.js";
import { noteText } from "../../../messages/explanation.js";
import { correctionText } from "../../../messages/notices.js";
import type { Appeal } from "../../../office/index.js";
import {
  Card,
  DateText,
  dateText,
  Facts,
  type Html,
  Name,
  Notice,
  playerHref,
  useSite,
  useWords,
} from "../../ui/index.js";
import { Prose } from "../kit/index.js";
import { State } from "../reports/parts.js";

export function Case({ appeal }: { appeal: Appeal }): Html {
  const site = useSite();
  const { words } = site;
  const { pool, list, edition, player, state, instance, contested, filed, filedBy, club, fee, claim, evidence } =
    appeal;
  return (
    <Card
      aside={
        <a href={playerHref(site, player, { pool, on: formatDay(list), edition })}>
          {words.text("staff.appeal.explanation")}
        </a>
      }
      title={<State state={state} />}
    >
      <Facts
        items={[
          [words.column("list"), <DateText day={list} />],
          [words.column("edition"), edition],
          [words.column("rating"), contested ?? words.text("status.unrated")],
          [words.column("filed"), <DateText day={filed} />],
          [words.text("staff.appeal.filed-by"), <Name name={filedBy} />],
          [words.column("club"), club && <Name name={club} />],
          [words.column("instance"), words.say(instance)],
          [words.column("fee"), fee && <bdi>{`${fee.amount} ${fee.currency}`}</bdi>],
        ]}
      />
      <div>
        <h3>{words.text("staff.appeal.claim")}</h3>
        <Prose>{claim}</Prose>
      </div>
      {evidence && (
        <div>
          <h3>{words.column("evidence")}</h3>
          <Prose>{evidence}</Prose>
        </div>
      )}
    </Card>
  );
}

export function Course({ appeal: { steps, state, correction, refund, fee } }: { appeal: Appeal }): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.appeal.course")}>
      <ul class="tasks">
        {steps.map(({ date, instance, outcome, ground, reasons }) => (
          <li>
            <div>
              <p class="muted">
                <DateText day={date} /> · {words.say(instance)}
              </p>
              {ground && <p>{words.text(`staff.ground.${ground}`)}</p>}
              {reasons && <Prose>{reasons}</Prose>}
            </div>
            <State state={outcome} />
          </li>
        ))}
      </ul>
      {correction && <Notice tone="good">{correctionText(correction, words, (day) => dateText(day, words))}</Notice>}
      {state === "upheld" && !correction && <Notice tone="warn">{words.text("staff.appeal.uncorrected")}</Notice>}
      {refund && (
        <Notice
          tone={refund.returned ? "good" : "neutral"}
          title={refund.returned ? words.text("staff.appeal.refunded") : words.text("staff.appeal.not-refunded")}
        >
          {noteText(refund.why, words)}
        </Notice>
      )}
      {fee && !refund && state === "upheld" && <p class="muted">{words.text("staff.appeal.refund-pending")}</p>}
    </Card>
  );
}

// The questions about who a report's entrants are, and their answers.
import { type Entrant, entrantLabel, error, Refusal } from "../../../chess/index.js";
import type { Answer, OpenPoint } from "../../../office/index.js";
import { Card, Facts, Fieldset, type Html, Name, type Parent, PlayerLink, useWords } from "../../ui/index.js";
import { Choose, type Filled, Input, Radio } from "../kit/index.js";

export type EntrantPoint = Extract<OpenPoint, { kind: "entrant" }>;

const CANDIDATE = "id:";

/** With ranked candidates. None is chosen beforehand, since the office never guesses who someone is. */
export function Doubt({ point: { entrant, reported, cause, candidates } }: { point: EntrantPoint }): Html {
  const words = useWords();
  const name = `is-${entrant}`;
  const title = entrantLabel(reported);
  return (
    <Card
      title={<Name name={title} />}
      aside={reported.line !== null && <small>{words.text("web.line", { line: String(reported.line) })}</small>}
      class="options"
    >
      <Facts
        items={[
          [words.column("id"), reported.id],
          [words.column("fide_id"), reported.fideId],
          [words.column("born"), reported.born],
          [words.column("federation"), reported.federation],
          [words.column("rating"), reported.rating],
        ]}
      />
      <p>{words.say(cause)}</p>
      <Fieldset legend={words.text("staff.settle.who")}>
        {candidates.map(({ member, evidence }) => (
          <Radio
            name={name}
            value={CANDIDATE + member.id}
            label={
              <>
                <strong>
                  <PlayerLink id={null} name={member.name} title={member.title} />
                </strong>{" "}
                <span class="traits">
                  <span>{words.text("staff.member-number", { id: member.id })}</span>
                  {member.fideId && <bdi>FIDE {member.fideId}</bdi>}
                </span>
              </>
            }
            hint={evidence.map((item) => words.say(item)).join("; ")}
          />
        ))}
        <Radio name={name} value="member" label={words.text("staff.settle.member")} />
        <Radio name={name} value="new" label={words.text("staff.settle.new")} />
        <Radio name={name} value="guest" label={words.text("staff.settle.guest")} />
        <Radio name={name} value="" label={words.text("staff.settle.later")} checked />
      </Fieldset>
      <Input
        name={`who-${entrant}`}
        label={words.text("staff.settle.which")}
        hint={words.text("staff.settle.which.hint")}
      />
    </Card>
  );
}

/** One line, for an entrant with no candidates or one who is settled. Its children say who they are now. */
export function EntrantLine({ entrant, reported, children }: Parent & { entrant: number; reported: Entrant }): Html {
  const words = useWords();
  return (
    <fieldset class="entrant">
      <legend>
        <Name name={entrantLabel(reported)} />{" "}
        <span class="traits">
          {children ??
            [reported.born, reported.federation, reported.rating].map((trait) => trait && <bdi>{trait}</bdi>)}
        </span>
      </legend>
      <Choose
        name={`is-${entrant}`}
        label={words.text("staff.settle.who")}
        options={[
          ["", children ? words.text("staff.settle.keep") : words.text("staff.settle.later")],
          ["guest", words.text("staff.settle.guest")],
          ["new", words.text("staff.settle.new")],
          ["member", words.text("staff.settle.member")],
        ]}
      />
      <Input name={`who-${entrant}`} label={words.text("staff.settle.which")} />
    </fieldset>
  );
}

export function answersOf(form: Filled, entrants: readonly Pick<EntrantPoint, "entrant" | "reported">[]): Answer[] {
  return entrants.flatMap(({ entrant, reported }): Answer | [] => {
    const [is, who] = [form.raw(`is-${entrant}`), form.optional(`who-${entrant}`)];
    if (is.startsWith(CANDIDATE)) return { entrant, is: "member", player: is.slice(CANDIDATE.length) };
    if (is === "guest") return { entrant, is };
    if (is === "new") return { entrant, is, id: who };
    if (who !== undefined) return { entrant, is: "member", player: who };
    if (is === "member") throw new Refusal(error("staff.settle.needs-member", { name: entrantLabel(reported) }));
    return [];
  });
}

// The terms of a team event, as the forms for an event and for a league ask for them.

import { error, Refusal } from "../../../chess/index.js";
import { parseMatchPoints } from "../../../formats/index.js";
import { alternatingColours, isWholeIn, MOST_BOARDS, type TeamPlay } from "../../../tournaments/index.js";
import type { Values } from "../../desk/kit/sight.js";
import { type Choice, Field, FieldRow, type Html, Select, useWords } from "../../ui/index.js";
import { colourChoices } from "../parts.js";
import type { Sent } from "../request.js";

export function teamTermValues(play: TeamPlay | undefined): Values {
  const { win = 2, draw = 1, loss = 0 } = play?.matchPoints ?? {};
  return {
    boards: play?.colours.length,
    "home-colour": play?.colours[0] ?? "white",
    "match-points": [win, draw, loss].join("-"),
    primary: play?.primary ?? "match",
  };
}

/** Null with no boards given. */
export function teamTermsOf(sent: Sent): Partial<TeamPlay> | null {
  if (sent.text("boards") === "") return null;
  const boards = Number(sent.text("boards"));
  if (!isWholeIn(boards, 1, MOST_BOARDS)) throw new Refusal(error("tournament.bad-boards", { most: MOST_BOARDS }));
  return {
    colours: alternatingColours(boards, sent.text("home-colour") === "black" ? "black" : "white"),
    matchPoints: parseMatchPoints(sent.text("match-points") || "2-1-0"),
    primary: sent.text("primary") === "game" ? "game" : "match",
  };
}

export function TeamTerms({ form, required }: { form: Sent; required?: boolean }): Html {
  const words = useWords();
  const select = (name: string, label: string, options: Choice[]): Html => (
    <Select name={name} label={label} options={options} value={form.text(name)} />
  );
  return (
    <>
      <FieldRow>
        <Field
          name="boards"
          type="number"
          min={1}
          max={MOST_BOARDS}
          label={words.text("team.boards")}
          hint={!required && words.text("team.boards-hint")}
          value={form.text("boards")}
          required={required}
        />
        {select("home-colour", words.text("team.home-colour"), colourChoices(words))}
      </FieldRow>
      <FieldRow>
        <Field
          name="match-points"
          label={words.text("team.match-points")}
          value={form.text("match-points") || "2-1-0"}
          dir="ltr"
        />
        {select("primary", words.text("team.primary"), [
          ["match", words.text("standings.match-points")],
          ["game", words.text("standings.game-points")],
        ])}
      </FieldRow>
    </>
  );
}

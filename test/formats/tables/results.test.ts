import { describe, expect, it } from "vitest";
import { isPlaceholder, parseResult } from "../../../src/formats/index.js";

describe("parseResult", () => {
  it.each([
    ["1-0", ["1-0", "1:0", "1–0", "1 - 0", "1", "1.0", "1.0-0.0", "White wins", "１－０"]],
    ["0-1", ["0-1", "0:1", "0−1", "0", "nero"]],
    ["1/2-1/2", ["1/2-1/2", "½-½", "0.5-0.5", "0,5:0,5", ".5-.5", "=", "=-=", "Draw", "½", "1/2", "ΙΣΟΠΑΛΙΑ", "תיקו"]],
    ["+/-", ["+/-", "+-", "+:-", "+ - -", "1-0 ff", "1F-0F", "1-0 (forfeit)", "1-0 w.o.", "1:0 vo", "'+/-"]],
    ["-/+", ["-/+", "-+", "--+", "0F-1F", "0-1 α.α."]],
    ["-/-", ["-/-", "0-0", "0F-0F", "- - -", "-:-"]],
    ["*", ["*", "adjourned"]],
  ])("reads %s", (result, spellings) => {
    expect(spellings.map(parseResult)).toEqual(spellings.map(() => result));
  });

  it.each(["", "-", "1-1", "2-0", "1/2-1", "1/2-", "1-", "-1", "½-½ ff", "1:00", "2000-01-01", "10", "h", "1-0?"])(
    "doesn’t guess at “%s”",
    (text) => expect(parseResult(text)).toBeNull(),
  );
});

describe("isPlaceholder", () => {
  it.each(["BYE", "-bye-", "(Bye)", "Ρεπό", "pauza", "Riposo", "חופשי", "spielfrei", "?", "NN", "N.N.", "---"])(
    "takes %s for nobody",
    (name) => expect(isPlaceholder(name)).toBe(true),
  );

  it.each(["Bye, Anders", "Anders Bye", "Byers", "Nn, Li", "Freeman"])("takes %s for a person", (name) =>
    expect(isPlaceholder(name)).toBe(false),
  );
});

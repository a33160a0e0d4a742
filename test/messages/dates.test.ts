import { expect, it } from "vitest";
import { isoDay, message } from "../../src/chess/index.js";
import { ENGLISH } from "../../src/messages/index.js";
import { statementTable } from "../../src/messages/statement.js";
import { dateText } from "../../src/web/ui/values.js";

const onPage = ENGLISH.withDates((day) => dateText(day, ENGLISH));

it("spells a sentence's dates, and not a name that looks like one", () => {
  const values = { event: "2025-03-08", start: "2025-03-08", end: "2025-03-01" };
  expect(onPage.text("check.ends-before-start", values)).toContain(
    "2025-03-08 ends on 1 Mar 2025, before it starts on 8 Mar 2025",
  );
});

it.each([
  ["office.id-taken", { id: "2025-03-08" }],
  ["office.unknown-player", { player: "2025-03-08" }],
  ["remedy.setting", { name: "from", value: "2025-03-08" }],
  ["staff.setting.default", { value: "2025-03-08", provenance: "assumed" }],
  ["setting.invalid", { name: "from", text: "soon", expects: "a date", example: "2025-03-08" }],
  ["cell.ambiguous-date", { column: "date", text: "8/3/25", readings: ["2025-03-08", "2025-08-03"] }],
])("leaves an id, or what is to be typed, as it is in %s", (code, values) => {
  expect(onPage.text(code, values)).toBe(ENGLISH.text(code, values));
  expect(onPage.text(code, values)).toContain("2025-03-08");
});

it("writes the same statement file on the site as in a terminal", () => {
  const what = message("statement.licence", { player: "Alma Arden", until: "2025-12-31" });
  const lines = [{ date: isoDay("2025-01-02"), kind: "licence-fee", what, cents: 500, balance: 500, currency: "EUR" }];
  expect(statementTable(lines, onPage).rows[0][2]).toBe("Licence for Alma Arden, until 2025-12-31");
});

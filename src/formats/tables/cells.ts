import {
  type Birth,
  type Day,
  dayOf,
  formatDay,
  HIGHEST_BOARD,
  HIGHEST_RATING,
  HIGHEST_ROUND,
  type Message,
  message,
  oncePer,
  type Result,
  type Sex,
  SYSTEMS,
  type System,
  type TimeControl,
} from "../../chess/index.js";
import { glossary } from "../fold.js";
import { isResultTurnedDate, parseResult } from "../results.js";
import { parseTimeControl } from "../time-control.js";
import { FileDates } from "./file-dates.js";
import { UNSAVED_FORMULA } from "./formulas.js";
import { LONGEST_CELL } from "./limits.js";
import { roundTitles } from "./titles.js";

/** Why a cell can't be read. Whoever reports it adds the values `column` and `text`. */
export class Fault {
  constructor(readonly message: Message) {}
}

/** Reads a tidy cell that isn't empty. Null is a cell that says there is nothing to say. */
export type CellType<Value> = (text: string, dates: FileDates) => Value | null | Fault;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|#+)$/;

export function readCell<Value>(text: string, type: CellType<Value>, dates: FileDates): Value | null | Fault {
  if (text === "") return null;
  if (text.length > LONGEST_CELL) return new Fault(message("cell.too-long", { limit: LONGEST_CELL }));
  if (text === UNSAVED_FORMULA) return new Fault(message("cell.unsaved-formula"));
  if (text.startsWith("#") && SPREADSHEET_ERROR.test(text)) return new Fault(message("cell.spreadsheet-error"));
  return type(text, dates);
}

/** As a date does, and a name doesn't. Asking a date loads the months' names, so ask only where it matters. */
export const refusesSomeTexts = oncePer(
  (type: CellType<unknown>) => type("any text", new FileDates()) instanceof Fault,
);

/** An empty cell, or a dash or the like in its place. */
export function isNoValue(text: string): boolean {
  return /^([-–—?]*|n\/?a|null|none)$/i.test(text);
}

/** Lets a dash or the like stand for an empty cell. */
export function optional<Value>(type: CellType<Value>): CellType<Value> {
  return (text, dates) => (isNoValue(text) ? null : type(text, dates));
}

export const anyText: CellType<string> = (text) => text;

export const optionalText = optional(anyText);

export const upperCase = optional((text) => text.normalize("NFKC").toUpperCase().replace(/\.$/, ""));

/** The digits of a whole number as a spreadsheet may show it: `1500.0`, `1,500`, `1 500,00`. */
export function digitsOf(text: string): string | null {
  if (/^\d+$/.test(text)) return text;
  if (!/\p{N}/u.test(text)) return null;
  const plain = text.normalize("NFKC");
  const [, first, rest = "", exponent] = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i.exec(plain) ?? [];
  // With fewer digits than its exponent, the number may have been rounded.
  if (first) return rest.length === Number(exponent) ? first + rest : null;
  const grouped = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/.exec(plain);
  if (grouped) return grouped[1]!.replace(/\D/g, "");
  return /^(\d+)(?:[.,]0+)?$/.exec(plain)?.[1] ?? null;
}

function wholeNumber(text: string, highest: number): number | null {
  const digits = digitsOf(text);
  return digits !== null && Number(digits) <= highest ? Number(digits) : null;
}

export const identifier = optional((text) => {
  return digitsOf(text) ?? (/^\d[.,]?\d*E\+\d+$/i.test(text) ? new Fault(message("cell.rounded-id")) : text);
});

/** Programs write 0 for a player who has none. */
export const fideIdentifier: CellType<string> = (text, dates) => {
  const id = identifier(text, dates);
  return id === "0" ? null : id;
};

const HIGHEST_COUNT = 999_999;

export const count = optional((text) => wholeNumber(text, HIGHEST_COUNT) ?? new Fault(message("cell.not-a-count")));

const unrated = glossary({
  unrated: "unr, nr, ΧΒ, XB, χωρίς βαθμό, bez rankingu, brak, nc, s.v., ללא דירוג, לא מדורג",
});

export const rating = optional((text) => {
  const value = wholeNumber(text, HIGHEST_RATING);
  if (value !== null) return value || null;
  return unrated(text) ? null : new Fault(message("cell.not-a-rating", { highest: HIGHEST_RATING }));
});

const ROMAN_NUMBERS = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split(" ");

/** A round's number, and whether the word "round" stands beside it. */
export function readRound(text: string): { round: number; isTitled: boolean } | null {
  const inDigits = (digitsOf(text) ?? text).replace(/\b[IVX]+\b/, (roman) => `${ROMAN_NUMBERS.indexOf(roman) + 1}`);
  const [, before = "", digits, after = ""] =
    /^(\D*)(\d+)(?:[.,]\d*|st|nd|rd|th|ος|[ª°º])?( \D+)?:?$/.exec(inDigits) ?? [];
  const [round, title] = [Number(digits), before + after];
  const isRound = (title === "" || roundTitles(title)) && round >= 1 && round <= HIGHEST_ROUND;
  return isRound ? { round, isTitled: title !== "" } : null;
}

/** `3`, `R3`, `3rd round`, `III`, or `3.12` for the third round's twelfth board. */
export const round = optional(
  (text) => readRound(text)?.round ?? new Fault(message("cell.not-a-round", { highest: HIGHEST_ROUND })),
);

/** `4`, or `2.4` for the second match's fourth board. An open's table far down the hall is no team's board. */
export const board = optional((text) => {
  const number = Number(digitsOf(text) ?? /^\d+[.,](\d+)$|^(\d+)\.$/.exec(text)?.slice(1).join(""));
  return number >= 1 && number <= HIGHEST_BOARD ? number : null;
});

/** Spreadsheets count days from this one, and show the count where a cell has lost its date format. */
const SPREADSHEET_EPOCH = dayOf(1899, 12, 30);

function dateOr<Value>(ofDay: (day: Day) => Value, ofYear: (year: number) => Value | Fault): CellType<Value> {
  return optional((text, dates) => {
    const digits = digitsOf(text);
    if (digits !== null && /^[1-6]\d{4}$/.test(digits)) return ofDay((SPREADSHEET_EPOCH + Number(digits)) as Day);
    if (digits !== null && Number(digits) === 0) return null;
    const reading = dates.read(digits ?? text);
    if (reading.kind === "day") return ofDay(reading.day);
    if (reading.kind === "year") return ofYear(reading.year);
    if (reading.kind === "invalid") return new Fault(message("cell.not-a-date"));
    return new Fault(message("cell.ambiguous-date", { readings: reading.readings.map(formatDay) }));
  });
}

const sameDay = (day: Day): Day => day;

export const day = dateOr(sameDay, () => new Fault(message("cell.only-a-year")));
export const dayOrYearsFirst = dateOr(sameDay, (year) => dayOf(year, 1, 1));
export const dayOrYearsLast = dateOr(sameDay, (year) => dayOf(year, 12, 31));
const dayOrYear = dateOr<Birth>(formatDay, String);

/** A two-digit year that is still to come is of the century before: a veteran would otherwise pass for a junior. */
export const birth: CellType<Birth> = (text, dates) => {
  const born = dayOrYear(text, dates);
  if (typeof born !== "string" || /\d{4}/.test(text)) return born;
  const year = Number(born.slice(0, 4));
  return year > new Date().getUTCFullYear() ? `${year - 100}${born.slice(4)}` : born;
};

const yesOrNo = glossary({
  yes: "y, true, 1, x, ναι, αληθές, tak, prawda, sì, vero, כן",
  no: "n, false, 0, όχι, ψευδές, nie, fałsz, falso, לא",
});

export const yesNo = optional((text) => {
  const answer = yesOrNo(digitsOf(text) ?? text);
  return answer ? answer === "yes" : new Fault(message("cell.not-yes-or-no"));
});

const sexes = glossary({
  m: "male, man, boy, Α, άνδρας, άντρας, άρρεν, αγόρι, mężczyzna, maschio, maschile, uomo, ז, זכר, גבר",
  f: "w, female, woman, girl, Γ, Θ, γυναίκα, θήλυ, κορίτσι, K, kobieta, femmina, femminile, donna, נ, נקבה, אישה",
});

export const sex = optional<Sex>((text) => sexes(text) ?? new Fault(message("cell.not-a-sex")));

const statuses = glossary({
  active: "unrated, ενεργός, ενεργή, aktywny, aktywna, attivo, attiva, פעיל, פעילה",
  inactive: "i, ανενεργός, ανενεργή, nieaktywny, nieaktywna, inattivo, inattiva, לא פעיל, לא פעילה",
  provisional: "προσωρινός, προσωρινή, tymczasowy, prowizoryczny, provvisorio, provvisoria, זמני, זמנית",
});

export const status = optional<"inactive" | "provisional">((text) => {
  const value = statuses(text) ?? new Fault(message("cell.not-a-status"));
  return value === "active" ? null : value;
});

const systems = glossary<System>({
  swiss: "swiss system, ελβετικό, szwajcarski, svizzero, שוויצרי, שוויצרית, שווייצרית",
  "round-robin": `rr, all-play-all, double round-robin, berger, κυκλικό, πουλ, kołowy, każdy z każdym, all’italiana,
    girone all’italiana, ליגה, כולם נגד כולם`,
  scheveningen: "σεβένινγκεν, scheveningeński, סכוונינגן",
  match: "ματς, mecz, incontro, דו-קרב",
  knockout: "ko, νοκ άουτ, pucharowy, eliminazione diretta, נוקאאוט, גביע",
  groups: "όμιλοι, grupowy, grupy, gironi, בתים",
  challenge: "πρόκληση, wyzwanie, sfida, אתגר",
});

export const system = optional(
  (text) =>
    systems(text.replace(/ for teams$/i, "")) ?? new Fault(message("cell.not-a-system", { systems: [...SYSTEMS] })),
);

export const timeControl = optional<TimeControl>(
  (text) => parseTimeControl(text, "minutes") ?? new Fault(message("cell.not-a-time-control")),
);

export const result: CellType<Result> = (text) =>
  parseResult(text) ??
  new Fault(isResultTurnedDate(text) ? message("cell.result-turned-date") : message("cell.not-a-result"));

import type { Money } from "../../office/index.js";
import { Input } from "../desk/kit/index.js";
import { FieldRow, type Html, useWords } from "../ui/index.js";

export const STATEMENTS_PATH = "/desk/statements";
export const TARIFF_PATH = "/desk/tariff";

export const statementPath = (club: number | string): string => `${STATEMENTS_PATH}/${club}`;

const FORMATS = new Map<string, Intl.NumberFormat>();

export function Sum({ cents, currency }: Money): Html {
  const { language } = useWords();
  if (!FORMATS.has(language)) FORMATS.set(language, new Intl.NumberFormat(language, { minimumFractionDigits: 2 }));
  const text = `${cents < 0 ? "−" : ""}${FORMATS.get(language)!.format(Math.abs(cents) / 100)}\u00A0${currency}`;
  return <span class="figure">{text}</span>;
}

export function Sums({ sums }: { sums: readonly Money[] }): Html {
  return (
    <>
      {sums.map((sum) => (
        <div>
          <Sum {...sum} />
        </div>
      ))}
    </>
  );
}

/** The currency is filled in only where there can be no doubt of it. */
export function MoneyFields({ inUse, hint }: { inUse: readonly Money[]; hint?: string }): Html {
  const words = useWords();
  const [only = "", another] = new Set(inUse.map(({ currency }) => currency));
  return (
    <FieldRow>
      <Input name="amount" label={words.column("amount")} hint={hint} dir="ltr" autocomplete="off" required />
      <Input
        name="currency"
        label={words.column("currency")}
        hint={words.text("statement.bad-currency")}
        value={another ? "" : only}
        dir="ltr"
        maxlength={3}
        required
      />
    </FieldRow>
  );
}

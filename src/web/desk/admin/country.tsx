import { countriesIn } from "../../../formats/index.js";
import { type Html, useWords } from "../../ui/index.js";
import { Choose } from "../kit/index.js";

/** Once an office has a country, it can only be changed for another. */
export function CountryChoice({ value }: { value: string | null | undefined }): Html {
  const words = useWords();
  const countries = countriesIn(words.language).map(([code, name]) => [code, `${name} (${code})`] as const);
  return (
    <Choose
      name="country"
      label={words.text("staff.country")}
      hint={words.text("staff.country.hint")}
      value={value ?? ""}
      options={value ? countries : [["", ""], ...countries]}
    />
  );
}

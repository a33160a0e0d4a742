/** A word without its case, accents, spaces and punctuation, for comparing with the words that we know. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("ς", "σ")
    .replaceAll("ł", "l");
}

/**
 * Finds the meaning of a word however it is cased or accented. Each meaning is a spelling of itself,
 * and comes with its other spellings, separated by commas.
 */
export function glossary<Meaning extends string>(
  spellings: Readonly<Record<Meaning, string>>,
): (text: string) => Meaning | undefined {
  let meanings: Map<string, Meaning> | undefined;
  return (text) => {
    // Built on first use, as most runs need few of the glossaries.
    meanings ??= new Map(
      (Object.keys(spellings) as Meaning[]).flatMap((meaning) =>
        [meaning, ...spellings[meaning].split(",")]
          .map(fold)
          .filter(Boolean)
          .map((word) => [word, meaning] as const),
      ),
    );
    return meanings.get(fold(text));
  };
}

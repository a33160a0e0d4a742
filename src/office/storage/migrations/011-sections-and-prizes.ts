import type { Schema } from "../migrations.js";

export async function addSectionsAndPrizes({ index, column }: Schema): Promise<void> {
  await column("tournaments", "first_section", "integer?");
  await column("tournaments", "open_terms", "text?");
  await index("tournaments", ["first_section"]);
  await index("tournaments", ["report"]);
}

import type { Schema } from "../migrations.js";

export async function addLeagues({ table, index, column }: Schema): Promise<void> {
  const terms = { name: "text", movers: "integer", divisions: "text" } as const;
  await table("seasons", { id: "integer", pool: "integer", owner: "integer?", previous: "integer?", ...terms }, ["id"]);
  await column("tournaments", "season", "integer?");
  await column("tournaments", "as_it_goes", "integer", 0);
  await column("tournaments", "team_affairs", "text?");
  await index("tournaments", ["season"]);
}

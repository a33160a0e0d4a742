import { accepted, error, type Problem, Refusal } from "../../chess/index.js";
import { isFideList, readFideList, readRegisterTable, type Source } from "../../formats/index.js";
import { getCountry } from "../country.js";
import type { Actor, Office } from "../office.js";
import { getPool, listPools, rulebookOf } from "../pools.js";
import { refreshFromFide, wantedOfFide } from "./fide.js";
import { type ImportOptions, importPlayers, type RegisterImport } from "./import.js";
import { isRegisterEmpty } from "./members.js";

export interface RegisterFileOptions extends Omit<ImportOptions, "file"> {
  readonly encoding?: string | undefined;
  /** With FIDE's list: also fills in the FIDE ids that leave no doubt. */
  readonly findIds?: boolean | undefined;
}

/** A table adds and updates members. FIDE's list refreshes their ratings, and is the register only of an office that has none. */
export async function importRegister(
  office: Office,
  actor: Actor,
  source: Source,
  options: RegisterFileOptions,
): Promise<RegisterImport> {
  const { encoding, findIds, pool, ...change } = { ...options, file: source.name };
  const text = { encoding, country: await getCountry(office) };
  const isFide = await isFideList(source);
  if (isFide && !(await isRegisterEmpty(office))) {
    const list = await readFideList(source, { ...text, ...(await wantedOfFide(office, findIds)) });
    return withWarnings(list.problems, await refreshFromFide(office, actor, accepted(list), { ...change, findIds }));
  }
  const isOfOnePool = isFide || pool !== undefined || (await listPools(office)).length === 1;
  const speed = isOfOnePool ? rulebookOf(office, await getPool(office, pool)).fideSpeed : undefined;
  if (isFide && !speed) throw new Refusal(error("desk.fide-list-first", {}, { file: source.name }));
  const table = await readRegisterTable(source, { ...text, speed });
  return withWarnings(table.problems, await importPlayers(office, actor, accepted(table), { ...change, pool }));
}

function withWarnings(problems: readonly Problem[], outcome: RegisterImport): RegisterImport {
  return { ...outcome, warnings: [...problems, ...outcome.warnings] };
}

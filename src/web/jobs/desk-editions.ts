import type { Day } from "../../chess/index.js";
import {
  type Actor,
  listsToRevise,
  type Move,
  type Office,
  type Paged,
  paged,
  previewRevision,
  type Revision,
  type RevisionRequest,
  reviseLists,
  type Slice,
} from "../../office/index.js";

/** A revision in outline, with some of its moves on one list. */
export interface RevisionPage extends Pick<Revision, "cause" | "appeals" | "since"> {
  readonly count: number;
  readonly first: Day;
  readonly shown: Day;
  readonly moves: Paged<Move>;
}

/** Null if no list needs revising. By default it shows the last that does. */
export async function revisionPage(
  office: Office,
  pool: string,
  on: Day | undefined,
  slice: Slice,
): Promise<RevisionPage | null> {
  const dates = await listsToRevise(office, pool);
  const [first] = dates;
  if (first === undefined) return null;
  const shown = dates.findLast((list) => on === undefined || list <= on) ?? first;
  const { lists, cause, appeals, since } = await previewRevision(office, { pool }, [first, shown]);
  const moves = paged(lists.find(({ list }) => list === shown)?.moves ?? [], slice);
  return { count: dates.length, first, shown, moves, cause, appeals, since };
}

export async function revise(office: Office, actor: Actor, request: RevisionRequest): Promise<void> {
  await reviseLists(office, actor, { ...request, isBrief: true });
}

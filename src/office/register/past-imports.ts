// The log is the record of imports, and of which have been undone.
import type { Message } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { asId } from "../storage/queries.js";

const IMPORTS = ["log.register-imported", "log.register-corrected", "log.fide-refreshed"];
export const UNDONE = "log.import-undone";
const MOST_LISTED = 50;

/** Private. */
export interface PastImport {
  /** The number of its write. */
  readonly id: number;
  /** ISO 8601, in UTC. */
  readonly at: string;
  readonly actor: string;
  readonly action: Message;
  readonly undone: boolean;
}

export async function loadImports({ db }: Session, id?: number): Promise<PastImport[]> {
  const entries = (codes: readonly string[]) =>
    db.selectFrom("log").where((eb) => eb.or(codes.map((code) => eb("action", "like", `{"code":"${code}"%`))));
  const undoings = await entries([UNDONE]).select("action").execute();
  const undone = new Set(undoings.map(({ action }) => Number(JSON.parse(action).values.id)));
  const all = entries(IMPORTS).select(["seq as id", "at", "actor", "action"]).orderBy("seq", "desc").limit(MOST_LISTED);
  const rows = await (id === undefined ? all : all.where("seq", "=", asId(id))).execute();
  return rows.map((row) => ({ ...row, action: JSON.parse(row.action), undone: undone.has(row.id) }));
}

/** The latest ones, the last first. */
export function listImports(office: Office): Promise<PastImport[]> {
  return office.read((session) => loadImports(session));
}

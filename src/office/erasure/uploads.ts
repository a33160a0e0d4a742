// A file holds more than was read from it: comments, unknown columns, and events that the office had already.
import { hasLine } from "../../formats/index.js";
import { loadCountry } from "../country.js";
import type { Session, Writing } from "../office.js";
import { uploadSource } from "../reports/stored.js";
import { batches } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { REDACTED, Redactor } from "./redactor.js";

type Kept = Pick<Tables["uploads"], "id" | "seq">;

/** Those of the wanted files that have a line which passes the test. */
async function uploadsWith(
  session: Session,
  isWanted: (upload: Kept) => boolean,
  test: (line: string) => boolean,
): Promise<number[]> {
  const country = await loadCountry(session);
  const found: number[] = [];
  const kept = await session.db.selectFrom("uploads").select(["id", "seq"]).where("bytes", "is not", null).execute();
  for (const upload of kept)
    if (isWanted(upload) && (await hasLine(await uploadSource(session, upload.id), country, test)))
      found.push(upload.id);
  return found;
}

/** Reading every file takes long, so a snapshot first tells which may have some names. */
export interface Sifting {
  /** The names, and the country whose code page the files were read in. */
  readonly basis: string;
  /** The last write whose files it covers. */
  readonly version: number;
  readonly suspects: ReadonlySet<number>;
}

async function basisOf(session: Session, names: readonly string[]): Promise<string> {
  return JSON.stringify([await loadCountry(session), names]);
}

export async function siftUploads(session: Session, names: readonly string[]): Promise<Sifting> {
  const [basis, { office, version }] = [await basisOf(session, names), session];
  const redactor = new Redactor({ names });
  const sift = () =>
    uploadsWith(
      session,
      () => true,
      (line) => redactor.mayBeNamedIn(line),
    );
  return { basis, version, suspects: new Set(await office.cached(session, basis, version, sift, "suspect uploads")) };
}

/** The uploads that have the person's whole name, where it can be nobody else's. */
export async function uploadsNaming(
  writing: Writing,
  redactor: Redactor,
  { basis, version, suspects }: Sifting,
  settled: ReadonlySet<number>,
): Promise<number[]> {
  const stillHolds = basis === (await basisOf(writing, redactor.names));
  const isCleared = ({ id, seq }: Kept): boolean => stillHolds && seq <= version && !suspects.has(id);
  return uploadsWith(
    writing,
    (upload) => !settled.has(upload.id) && !isCleared(upload),
    (line) => redactor.isNamedIn(line),
  );
}

export async function eraseUploads({ db }: Writing, ids: ReadonlySet<number>): Promise<void> {
  for (const batch of batches(ids)) {
    await db.updateTable("uploads").set({ bytes: null, name: REDACTED }).where("id", "in", batch).execute();
  }
}

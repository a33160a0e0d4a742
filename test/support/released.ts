// What release 0.1.0 stored and printed. test/fixtures/0.1.0/README.md says what is in it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { folderWith } from "./cli.js";

export const RELEASED_TODAY = "2026-01-05";
export const RELEASED_PASSWORD = "a knight on the rim";

export const releasedFile = (name) => fileURLToPath(new URL(`../fixtures/0.1.0/${name}`, import.meta.url));
const unpacked = (name) => gunzipSync(readFileSync(releasedFile(name)));

/** The path of a copy of its office, not yet migrated, that lasts as long as the test. */
export const releasedOffice = () => folderWith({ "office.db": unpacked("office.db.gz") })("office.db");

/** Its JSON by command line. */
export const releasedOutput = () => JSON.parse(unpacked("printed.json.gz"));

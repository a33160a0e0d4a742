import { fileURLToPath } from "node:url";

/** A path among the invented cases, which test/cases/README.md describes. */
export const invented = (path) => fileURLToPath(new URL(`../cases/${path}`, import.meta.url));

export { anonymiseMember, type Erasure, type ErasureOptions, previewErasure } from "./anonymise.js";
export { listUnfinishedErasures } from "./purge.js";
export type { DoubtfulText } from "./redactor.js";

export type { Colour, Scoring } from "../../chess/index.js";
export { readTrf, readTrfTournament, type TrfTournament, type UndatedEvent } from "./read.js";
export { looksLikeTrf } from "./records.js";
export { type WriteTrfOptions, writeTrf } from "./write.js";

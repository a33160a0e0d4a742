// The JSON that commands print and the API answers. Each public field is named, so that nothing else can slip out.
export { publishedRow as rowJson } from "../analysis/proof/format.js";
export * from "./days.js";
export { explanationJson } from "./explanations.js";
export { editionJson, entryJson, figuresJson, memberJson, moveJson, noticeJson } from "./lists.js";
export { messageJson, noteJson, problemJson, reasonJson } from "./messages.js";
export { type DayPath, recordJson, under } from "./records.js";

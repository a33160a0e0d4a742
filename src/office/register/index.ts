export type { FieldChange, MemberFields } from "./amend.js";
export { fieldsOfCells, MEMBER_COLUMNS, memberCells, registerTable } from "./cells.js";
export { createMember, editMember } from "./edit.js";
export { type RefreshOptions, refreshFromFide } from "./fide.js";
export { type ImportOptions, importPlayers, type RegisterImport } from "./import.js";
export { importRegister, type RegisterFileOptions } from "./import-file.js";
export { refusalsOf } from "./import-rows.js";
export { usesLicences } from "./licences.js";
export {
  AGE_GROUPS,
  type AgeGroup,
  browseRegister,
  getMember,
  getMemberFile,
  isRegisterEmpty,
  type LikelyDuplicates,
  listLikelyDuplicates,
  listMemberFiles,
  type MemberFile,
  type PrivateMember,
  type PublicMember,
  searchMembers,
} from "./members.js";
export { mergeMembers, unmergeMember } from "./merges.js";
export { listImports } from "./past-imports.js";
export type { Opening } from "./records.js";
export { undoImport } from "./undo.js";
export type { ChangeOptions, MemberChange } from "./update.js";

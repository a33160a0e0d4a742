// The signed-in pages' work that reads a file, loads the whole register or replays history.
import * as office from "../../office/index.js";
import { checkListFile, downloadPreview, importListFiles, previewPage } from "./desk-lists.js";
import { downloadRegister, importDecisionFile, importRegisterFile, undoImportInBrief } from "./desk-register.js";
import { fileRequestWithReport, sendFiles } from "./desk-reports.js";
import { EVENT_JOBS } from "./events.js";

export const DESK_JOBS = {
  ...EVENT_JOBS,
  previewErasure: office.previewErasure,
  anonymiseMember: office.anonymiseMember,
  answerRequests: office.answerRequests,
  addOfficial: office.addOfficial,
  askForLicences: office.askForLicences,
  askForTransfer: office.askForTransfer,
  editClub: office.editClub,
  getClubFile: office.getClubFile,
  mergeClubs: office.mergeClubs,
  removeOfficial: office.removeOfficial,
  listOwnPlayers: office.listOwnMembers,
  backUpOffice: office.backUpOffice,
  createMember: office.createMember,
  editMember: office.editMember,
  enterDecision: office.enterDecision,
  enterUpload: office.enterUpload,
  explainLive: office.explainLive,
  fileAppeal: office.fileAppeal,
  listClubs: office.listClubs,
  listLikelyDuplicates: office.listLikelyDuplicates,
  mergeMembers: office.mergeMembers,
  removeEarlierList: office.removeEarlierList,
  retractLists: office.retractLists,
  settleReport: office.settleReport,
  unmergeMember: office.unmergeMember,
  checkListFile,
  downloadPreview,
  downloadRegister,
  fileRequestWithReport,
  importDecisionFile,
  importRegisterFile,
  undoImport: undoImportInBrief,
  importListFiles,
  previewPage,
  sendFiles,
};

import { Hono } from "hono";
import type { Env } from "../env.js";
import { addAccounts } from "./admin/accounts.js";
import { addOffice } from "./admin/office.js";
import { addPools } from "./admin/pools.js";
import { addAppeal } from "./appeals/appeal.js";
import { addAppealForm } from "./appeals/file.js";
import { addRequestForm } from "./appeals/file-request.js";
import { addAppealList } from "./appeals/listing.js";
import { addMembershipRequests } from "./appeals/membership.js";
import { addRequests } from "./appeals/requests.js";
import { addClub } from "./clubs/club.js";
import { addClubList } from "./clubs/listing.js";
import { addClubMerge } from "./clubs/merge.js";
import { addClubForms } from "./clubs/names.js";
import { addDecisionForms } from "./decisions/enter.js";
import { addDecisions } from "./decisions/listing.js";
import { addHome } from "./home.js";
import { addCheck } from "./lists/check.js";
import { addEarlierLists } from "./lists/earlier.js";
import { addLists } from "./lists/lists.js";
import { addOpening } from "./lists/opening.js";
import { addPreview } from "./lists/preview.js";
import { addPublish } from "./lists/publish.js";
import { addRetract } from "./lists/retract.js";
import { addRevise } from "./lists/revise.js";
import { addLog } from "./log.js";
import { addAnonymise } from "./register/anonymise.js";
import { addMemberForms } from "./register/edit.js";
import { addImport } from "./register/import.js";
import { addMember } from "./register/member.js";
import { addMerge } from "./register/merge.js";
import { addRegister } from "./register/register.js";
import { addUndo } from "./register/undo.js";
import { addReportChanges } from "./reports/changes.js";
import { addReportList } from "./reports/listing.js";
import { addReport } from "./reports/report.js";
import { addSettle } from "./reports/settle.js";
import { addTyped } from "./reports/typed.js";
import { addUpload } from "./reports/upload.js";

export { addReportUpload } from "./reports/api.js";

/** In each area a fixed path comes before the one with `:id` that would match it too. */
const AREAS = [
  [addHome, addLog],
  [addReportList, addUpload, addTyped, addReport, addSettle, addReportChanges],
  [addRegister, addImport, addUndo, addMerge, addAnonymise, addMemberForms, addMember],
  [addClubList, addClubMerge, addClubForms, addClub],
  [addDecisionForms, addDecisions],
  [addLists, addPreview, addPublish, addRevise, addRetract, addCheck, addEarlierLists, addOpening],
  [addAppealList, addAppealForm, addAppeal, addRequestForm, addMembershipRequests, addRequests],
  [addAccounts, addPools, addOffice],
];

export function deskRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  for (const add of AREAS.flat()) add(routes);
  return routes;
}

import * as api from "../../../src/office/index.js";
import { fileOf } from "../staff.js";

const WHY = { why: "They asked" };

export default [
  { route: "/desk/register/add", type: { name: "Ingrid Vasquez" }, stale: "adds" },
  { route: "/desk/register/import", type: { file: fileOf("id,name\n90,Ingrid Vasquez") }, writes: false },
  {
    route: "/desk/register/imports/:/undo",
    prepare: async ({ office }) => `/desk/register/imports/${(await api.listImports(office))[0].id}/undo`,
  },
  { route: "/desk/register/merge", page: "/desk/register/merge?keep=7&other=8", type: WHY },
  {
    route: "/desk/members/:/edit",
    type: { club: "Knights" },
    other: { contact: "By post" },
    rival: { club: "Bishops" },
  },
  { route: "/desk/members/:/anonymise", page: "/desk/members/7/anonymise", type: { sure: "yes", ...WHY } },
  {
    route: "/desk/members/:/unmerge",
    page: "/desk/members/7",
    prepare: ({ office }) => api.mergeMembers(office, { name: "host", ...WHY }, "7", "8"),
    press: '[action$="/unmerge"]',
  },
];

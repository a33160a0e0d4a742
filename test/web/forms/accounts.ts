import * as api from "../../../src/office/index.js";
import { PASSWORD } from "../staff.js";

const HOST = { name: "host" };
const NEW_PASSWORD = { password: "quite another long phrase", again: "quite another long phrase" };

export default [
  { route: "/sign-in", as: "stranger", type: { name: "officer", password: PASSWORD }, stale: "harmless" },
  { route: "/sign-out", page: "/account", press: '[action="/sign-out"]', stale: "harmless" },
  {
    route: "/welcome/:",
    as: "stranger",
    prepare: async ({ office }) =>
      `/welcome/${(await api.inviteAccount(office, HOST, { name: "Dana", role: "arbiter" })).token}`,
    type: NEW_PASSWORD,
  },
  {
    route: "/setup/:",
    as: "stranger",
    async prepare({ office }) {
      await office.writeAside(({ db }) => db.updateTable("accounts").set({ role: "officer" }).execute());
      return `/setup/${await api.issueSetupLink(office)}`;
    },
    type: { office: "Harbour Chess", name: "Dana", ...NEW_PASSWORD },
  },
  { route: "/account", press: '[value="password"]', type: { current: PASSWORD, ...NEW_PASSWORD }, stale: "harmless" },
  { route: "/account", press: 'button[value="token"]', type: { label: "Laptop" }, stale: "adds" },
  { route: "/account", press: '[value="revoke"]' },
  { route: "/desk/accounts/add", type: { name: "Dana", role: "arbiter" } },
  {
    route: "/desk/accounts/:",
    page: "/desk/accounts/3",
    type: { name: "Dana" },
    other: { master: "yes" },
    rival: { name: "Dora" },
  },
  { route: "/desk/accounts/:/access", page: "/desk/accounts/3/access", press: '[value="reset"]' },
  { route: "/desk/accounts/:/access", page: "/desk/accounts/3/access", press: '[value="disable"]' },
  { route: "/desk/pools/add", page: "/desk/pools/add?rules=fide" },
  {
    route: "/desk/pools/settings",
    type: { "set-floor": "900" },
    other: { "set-gain-cap": "600" },
    rival: { "set-floor": "950" },
  },
  { route: "/desk/office", press: '[name="name"]', type: { name: "Harbour" }, other: {}, rival: { name: "Quay" } },
  { route: "/desk/office/backup", page: "/desk/office", writes: false },
];

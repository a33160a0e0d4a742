import { noteMailServer } from "../../../src/office/index.js";

export default [
  {
    route: "/forgotten-password",
    as: "stranger",
    prepare: ({ office }) => noteMailServer(office),
    type: { name: "arbiter" },
    stale: "harmless",
  },
];

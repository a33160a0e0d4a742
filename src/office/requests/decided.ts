import type { DecisionKind } from "../../rating/index.js";
import type { Office } from "../office.js";
import { type Pool, rulebookOf } from "../pools.js";

/** The kind of decision that a pool's rulebook makes on such a request, if there is one. */
export function decisionAskedFor(office: Office, pool: Pool, about: DecisionKind["askedFor"]): string | undefined {
  return Object.entries(rulebookOf(office, pool).decisions ?? {}).find(([, { askedFor }]) => askedFor === about)?.[0];
}

import { Hono } from "hono";
import { listTariff } from "../../office/index.js";
import { addForm } from "../desk/kit/index.js";
import type { Env } from "../env.js";
import { allow } from "../guard.js";
import { savePayment, savePrice, saveReversal, showPayment, showReversal, showTariff } from "./forms.js";
import { STATEMENTS_PATH, statementPath, TARIFF_PATH } from "./parts.js";
import { downloadStatement, showBalances, showStatement } from "./statements.js";

export function ledgerRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  const statement = statementPath(":id");
  routes.get(STATEMENTS_PATH, allow("officer", "club"), showBalances);
  routes.get(statement, allow("officer", "club"), showStatement);
  routes.get(`${statement}/download`, allow("officer", "club"), downloadStatement);
  addForm(routes, `${statement}/pay`, ["officer"], showPayment, savePayment);
  addForm(routes, `${statement}/reverse`, ["officer"], showReversal, saveReversal);
  addForm(routes, TARIFF_PATH, ["officer"], showTariff, savePrice, { basis: (c) => listTariff(c.var.office) });
  return routes;
}

export { listUnbilled } from "./event-fees.js";
export { type Money, moneyText } from "./money.js";
export { type NewPayment, recordPayment, reversePayment } from "./payments.js";
export { getStatement, listBalances, type Statement, type StatementEntry, usesStatements } from "./statements.js";
export { TARIFF_ITEMS, type TariffItem } from "./tables.js";
export { listTariff, type NewPrice, type Price, setPrice } from "./tariff.js";

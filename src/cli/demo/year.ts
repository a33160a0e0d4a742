// A calendar, a tariff, and a club's statement.
import { addDays, addMonths } from "../../chess/index.js";
import { type Account, listEvents, recordPayment, registerEvent, setPrice } from "../../office/index.js";
import type { Story } from "./story.js";

export async function keepYear({ office, today }: Story, officer: Account, club: Account): Promise<void> {
  const ended = { pool: "Greece", state: "accepted", through: today, order: "latest", limit: 1 } as const;
  const { event: name, start, end } = (await listEvents(office, ended)).reports[0]!;
  await setPrice(office, officer, { item: "player", amount: "1.50", currency: "EUR", from: start, correction: true });
  await registerEvent(office, officer, {
    name,
    start,
    end,
    pool: "Greece",
    club: club.club,
    registered: addDays(start, -30),
  });
  await recordPayment(office, officer, club.club!, { amount: "20", note: "Bank transfer" });

  const [soon, later] = [addDays(today, 6), addMonths(today, 2)];
  await registerEvent(office, club, { name: "Harbour Weekend", start: later, end: addDays(later, 2), pool: "Greece" });
  await registerEvent(office, club, { name: "Short Notice Swiss", start: soon, pool: "Israel" });
  const postal = { name: "Postal Final", start: addMonths(today, -20), end: addMonths(today, -4), pool: "Poland" };
  await registerEvent(office, officer, { ...postal, registered: addMonths(postal.start, -1) });
}

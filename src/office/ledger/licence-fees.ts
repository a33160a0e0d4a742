import { formatDay, groupBy, message } from "../../chess/index.js";
import type { Session } from "../office.js";
import { registerAround } from "../register/lookup.js";
import { holding } from "../storage/queries.js";
import { type Books, idsOf, type Posting } from "./entries.js";
import { isRenewal, type Licence } from "./licences.js";
import { priceOf } from "./tariff.js";

/** Two records that were merged had one licence between them, which is the one given first. Tells the second. */
async function loadIsSecond(session: Session): Promise<(licence: Licence, person: number) => boolean> {
  const { db } = session;
  const merged = db.selectFrom("members").where("merged_into", "is not", null).where(holding("members"));
  const licences = await db
    .selectFrom("licences")
    .selectAll()
    .where(holding("licences"))
    .where((eb) => eb("member", "in", merged.select("key")).or("member", "in", merged.select("merged_into")))
    .execute();
  const register = await registerAround(
    session,
    licences.map(({ member }) => member),
  );
  const licencesOf = groupBy(licences, ({ member }) => register.person(member).key);
  return (licence, person) =>
    (licencesOf.get(person) ?? []).some((other) => {
      const isEarlier = (other.seq - licence.seq || other.member - licence.member) < 0;
      return isEarlier && !isRenewal(licence.last_day, other) && !isRenewal(other.last_day, licence);
    });
}

export async function licenceEntries(books: Books): Promise<Posting[]> {
  const { session, tariff } = books;
  if (!tariff.some(({ item }) => item === "licence")) return [];
  const [all, ids] = [session.db.selectFrom("licences").selectAll().where(holding("licences")), idsOf(books)];
  const licences = await (ids ? all.where("club", "in", ids) : all).orderBy("seq").orderBy("member").execute();
  const register = await registerAround(
    session,
    licences.map(({ member }) => member),
  );
  const isSecond = await loadIsSecond(session);
  return licences.flatMap((licence): Posting[] => {
    const { member, club, day, seq, last_day: lastDay } = licence;
    const { key, id, name } = register.person(member);
    const price = priceOf(tariff, "licence", day, seq);
    if (!price || club === null || lastDay < day || isSecond(licence, key)) return [];
    const what = message("statement.licence", { player: name || id, until: formatDay(lastDay) });
    const { cents, currency } = price;
    return [{ club, date: day, kind: "licence-fee", what, cents, currency, reference: null, player: id }];
  });
}

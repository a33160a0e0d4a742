// A club with a list after every event, so that one early correction changes some two thousand of them.
import { setTimeout as pause } from "node:timers/promises";
import { addDays, formatDay } from "../../src/chess/index.js";
import { memberId, type SiteShape, todayOf } from "./offices.js";
import { printVisits } from "./print.js";
import type { Server } from "./server.js";
import { formBy, ROUTES, signIn, signInAs, walk } from "./walk.js";

const CORRECTIONS = 12;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

export async function measureClub(server: Server, shape: SiteShape, bareStall: number): Promise<void> {
  const users = await signIn(server);
  const submit = async (path: string, fields: Record<string, string>): Promise<number> => {
    const { status, milliseconds } = await server.send(
      path,
      formBy(users.administrator, { why: "Checked", ...fields }),
    );
    if (status !== 303) throw new Error(`${path} gave ${status}`);
    return milliseconds;
  };
  const correct = (event: number, result: string) => submit(`/desk/reports/${event}/games/1`, { result, round: "1" });
  const revise = () => submit("/desk/lists/revise", { way: "editions" });
  const erase = (member: number) => submit(`/desk/members/${memberId(member)}/anonymise`, { sure: "yes" });

  /** Signing in is a write, so it shows for how long the work keeps other writers out. */
  async function besideSignIns(work: Promise<number>): Promise<string> {
    let longest = 0;
    while ((await Promise.race([work, pause(200, null)])) === null) {
      const start = performance.now();
      await signInAs(server, "club");
      longest = Math.max(longest, performance.now() - start);
    }
    return `${seconds(await work)}, and signing in meanwhile at most ${seconds(longest)}`;
  }

  const pages = ROUTES.filter(({ method, path }) => method === "GET" && /^\/(players|list|desk\/lists)/.test(path));
  await correct(1, "-/-");
  const { pieces } = await server.send("/desk/lists/revise", { headers: { cookie: users.administrator.cookie } });
  console.log(
    `  the preview of a correction in the first event: ${Math.round(Buffer.concat(pieces).length / 1024)} kB`,
  );
  printVisits("lists and players' pages", (await walk(server, users, pages)).visits, bareStall);
  console.log(`  revising every list: ${await besideSignIns(revise())}`);

  console.log(`  erasing a member: ${await besideSignIns(erase(100))}`);
  const late = await server.send(`/api/v1/events?through=${formatDay(addDays(todayOf(shape), -100))}`);
  const [{ id }] = JSON.parse(String(Buffer.concat(late.pieces))).items;
  for (let count = 0; count < CORRECTIONS; count++) {
    await correct(id, count % 2 ? "1-0" : "-/-");
    await revise();
  }
  console.log(`  and another, after ${CORRECTIONS} more revisions: ${await besideSignIns(erase(101))}`);
}

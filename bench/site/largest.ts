// The largest uploads that the site takes, and the pages that they make.
import { unzipSync, zipSync } from "fflate";
import { addDays, formatDay } from "../../src/chess/index.js";
import { writeXlsx } from "../../src/formats/index.js";
import { inventedName } from "../federation.js";
import { memberId, type SiteShape, todayOf } from "./offices.js";
import { printVisits } from "./print.js";
import type { Server } from "./server.js";
import { ROUTES, type Users, uploadBy, visit, walk } from "./walk.js";

const [ENTRANTS, ROUNDS] = [4000, 100];
const FORMATTED_ROWS = 6000;
const REGISTER_BYTES = 127 * 2 ** 20;

function reportOfOneEvent(): File {
  const rows = ["round,white_id,black_id,result\n"];
  for (let round = 1; round <= ROUNDS; round++) {
    for (let board = 0; board < ENTRANTS / 2; board++) {
      const black = ENTRANTS / 2 + ((board + round) % (ENTRANTS / 2));
      rows.push(`${round},${memberId(board)},${memberId(black)},${(board + round) % 3 ? "1-0" : "0-1"}\n`);
    }
  }
  return new File(rows, "marathon.csv");
}

/** One game, and below it millions of cells that hold only a format. */
async function formattedWorkbook(): Promise<File> {
  const table = { columns: ["white", "black", "result"], rows: [[inventedName(0), inventedName(1), "1-0"]] };
  const parts = unzipSync(await writeXlsx(table));
  const sheet = "xl/worksheets/sheet1.xml";
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUV"];
  const cells = letters.flatMap((first) => letters.map((second) => `<c r="${first}${second}#" s="0"/>`)).join("");
  const rows = Array.from({ length: FORMATTED_ROWS }, (_, row) =>
    `<row r="#">${cells}</row>`.replaceAll("#", `${row + 3}`),
  );
  parts[sheet] = Buffer.from(String(Buffer.from(parts[sheet]!)).replace("</sheetData>", `${rows.join("")}$&`));
  return new File([zipSync(parts)], "formatted.xlsx");
}

export async function measureLargestInputs(server: Server, users: Users, shape: SiteShape, bareStall: number) {
  const day = formatDay(addDays(todayOf(shape), -1));
  const details = { event: "Marathon", start: day, end: day, time_control: "90+30" };
  const upload = async (path: string, fields: Record<string, string | File>) => {
    const sent = await visit(server, path, await uploadBy(users.administrator, fields));
    return { ...sent, name: `${sent.name} with ${(fields.file as File).name}` };
  };
  const uploads = [
    await upload("/desk/reports/upload", { ...details, intent: "check", file: await formattedWorkbook() }),
    await upload("/desk/reports/upload", { ...details, intent: "send", file: reportOfOneEvent() }),
  ];
  const { pieces } = await server.send(`/api/v1/events?from=${day}`);
  const events: { id: number; name: string }[] = JSON.parse(String(Buffer.concat(pieces))).items;
  const { id } = events.find(({ name }) => name === details.event)!;
  const pages = ROUTES.filter(({ method, path }) => method === "GET" && /\/(events|reports)\/:id/.test(path));
  const players = ROUTES.filter(({ path }) => /\/players\/:id/.test(path));
  const visits = [...(await walk(server, users, pages, [id])).visits, ...(await walk(server, users, players)).visits];
  printVisits(`an event of ${(ENTRANTS / 2) * ROUNDS} games`, visits, bareStall);
  // It is read, hashed and then refused, which is all that the serving thread could have a part in.
  const file = new File([Buffer.alloc(REGISTER_BYTES, 1)], "127-megabytes.zip");
  printVisits("uploads", [...uploads, await upload("/desk/register/import", { file })], bareStall);
  console.log(`  peak memory, with those too: ${(await server.read()).megabytes.toFixed(0)} MB`);
}

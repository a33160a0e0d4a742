import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { DATABASES, newAddress } from "../office/support.js";
import { folderWith, ratebook } from "../support/cli.js";
import { openForm } from "../support/forms.js";
import { openSite, visitorOf } from "../support/web.js";
import { smallOffice } from "./federation.js";
import { fileOf, openStaffedSite, reportCsv, signedIn } from "./staff.js";

it("starts with no office, serves one through its workers, and stops on a signal", async () => {
  const db = folderWith()("office.db");
  const server = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", "serve", "--db", db, "--port", "0"]);
  onTestFinished(() => void server.kill("SIGKILL"));
  const errors = [];
  server.stderr.on("data", (text) => errors.push(String(text)));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  const { get } = visitorOf((path, init) => fetch(url + path, init));
  const { status, headers } = await get("/healthz");
  // Longer than a proxy keeps an idle connection.
  expect([status, headers.get("keep-alive")]).toEqual([200, "timeout=150"]);

  const other = await openSite({ db });
  await smallOffice(other.office);
  await other.close();
  expect((await get("/list?q=papadopoulos")).rows()[0][4]).toBe("1990");
  expect((await get("/list/download.csv?sex=f")).body).toContain("Nowak");
  expect((await get("/clubs/none")).status).toBe(404);

  server.kill("SIGTERM");
  expect([await once(server, "close"), errors]).toEqual([[0, null], []]);
});

it.each(DATABASES)(
  "shows an officer their own change at once, while workers on %s are loading it",
  async (database) => {
    const db = await newAddress(database);
    const site = await openStaffedSite({ db });
    await site.publish();
    await site.close();
    const server = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", "serve", "--db", db, "--port", "0"]);
    onTestFinished(() => void server.kill("SIGKILL"));
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
    const send = (path, init) => fetch(url + path, { ...init, redirect: "manual" });
    const officer = await signedIn({ visitor: () => visitorOf(send) }, "officer");
    expect((await officer.get("/list")).text("h1")).toContain("1 Jul 2025");
    expect((await officer.send("/desk/lists/publish", { through: "2026-01-01", anyway: "yes" })).status).toBe(200);
    expect((await officer.get("/list")).text("h1")).toContain("1 Jan 2026");

    // A worker uses up the form's key too.
    const form = await openForm(officer, "/desk/register/add");
    const [first, repeat] = await Promise.all([form.send({ name: "Gus Lind" }), form.send({ name: "Gus Lind" })]);
    expect([first.status, repeat.location]).toEqual([303, first.location]);

    // An upload is read by the thread that does its job, and its file comes back whole.
    const text = reportCsv("Evening", "2026-02-01", [["1", "3", "1-0"]]) + "\n".repeat(200_000);
    const sent = await officer.send("/desk/reports/upload", { file: fileOf(text), intent: "send" });
    expect([sent.status, (await officer.get("/desk/reports/1/file")).body === text]).toEqual([303, true]);
    expect((await visitorOf(send).post("/sign-in", { name: "x".repeat(70_000) })).status).toBe(413);
  },
);

it("says so when the port is taken", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void taken.close());
  await once(taken, "listening");
  const { port } = taken.address();
  const { code, err } = await ratebook("serve", "--db", folderWith()("office.db"), "--port", `${port}`);
  expect([code, err]).toEqual([1, expect.stringContaining(`Port ${port} is taken`)]);
});

it.each([
  ["--port", "65536"],
  ["--public-url", "https://ratings.example/chess"],
])("refuses %s %s", async (...option) => {
  expect((await ratebook("serve", "--db", folderWith()("office.db"), ...option)).code).toBe(2);
});

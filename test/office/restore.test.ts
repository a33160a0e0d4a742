import { sql } from "kysely";
import { describe, expect, it, vi } from "vitest";
import * as api from "../../src/office/index.js";
import * as sqlite from "../../src/office/storage/sqlite.js";
import { folderWith, ratebook } from "../support/cli.js";
import { DATABASES, newOffice, OFFICER, refusal } from "./support.js";

const password = "four unrelated words here";

describe.each(DATABASES)("restoring over an office on %s", (database) => {
  it("ends sessions and links, keeps tokens revoked, and names the accounts that it revives", async () => {
    const { office, address } = await newOffice(database);
    const ada = await api.createAccount(office, OFFICER, { name: "Ada", role: "officer", password });
    for (const name of ["Bo", "Cy", "Di"])
      await api.createAccount(office, OFFICER, { name, role: "officer", password });
    const cookie = await api.signIn(office, { name: "Bo", password, address: "" });
    const token = await api.createToken(office, ada, "Lost laptop");
    const invitation = await api.inviteAccount(office, OFFICER, { name: "Eli", role: "officer" });
    const file = folderWith()("backup");
    await api.backUpOffice(office, file);
    await api.revokeToken(office, ada, 1);
    await api.setAccountDisabled(office, OFFICER, "Bo", true);
    await api.resetAccount(office, OFFICER, "Cy");
    await api.updateAccount(office, OFFICER, 4, { name: "Di", role: "arbiter" });

    const { code, err } = await ratebook("restore", file, "--overwrite", "--db", address);
    expect([code, err]).toEqual([0, expect.stringContaining(": Bo, Cy, Di.")]);
    expect([await api.getSignedIn(office, cookie), await api.getTokenOwner(office, token)]).toEqual([null, null]);
    expect(await refusal(api.getInvited(office, invitation.token))).toBe("account.bad-link");
  });
});

it("blames the office, and not the backup, when the office's disk is full", async () => {
  const players = ["id,name", ...Array.from({ length: 3000 }, (_, at) => `${at},Member ${at}`)].join("\n");
  const [{ office }, { address }] = [await newOffice("sqlite", { players }), await newOffice("sqlite")];
  const file = folderWith()("backup");
  await api.backUpOffice(office, file);
  const { connectSqlite } = sqlite;
  vi.spyOn(sqlite, "connectSqlite").mockImplementation((path, create) => {
    const database = connectSqlite(path, create);
    const full = (work) => database.write((db) => sql`pragma max_page_count = 1`.execute(db).then(() => work(db)));
    return { ...database, write: full };
  });
  const { problems } = await api.restoreOffice(address, file, OFFICER, { overwrite: true }).catch((cause) => cause);
  vi.restoreAllMocks();
  expect(problems).toMatchObject([{ code: "office.database-failed", file: address }]);
});

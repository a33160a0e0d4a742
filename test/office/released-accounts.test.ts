import { createHash } from "node:crypto";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import * as api from "../../src/office/index.js";
import { RELEASED_PASSWORD, releasedOffice } from "../support/released.js";
import { open } from "./support.js";

it("honours the API tokens and the unused links that release 0.1.0 stored", async () => {
  const [file, token, link] = [releasedOffice(), "ratebook_an-old-token", "an-old-link"];
  const digest = (secret) => createHash("sha256").update(secret).digest("base64url");
  const released = new Sqlite(file);
  const { id } = released.prepare("select id from accounts where name = 'arno'").get();
  released.prepare("insert into api_tokens values (90, ?, 'Laptop', ?, 20000, 0)").run(id, digest(token));
  released.prepare("insert into links values (?, ?, '2200-01-01T00:00:00.000Z')").run(digest(link), id);
  released.close();

  const office = await open(file);
  expect(await api.getTokenOwner(office, token)).toMatchObject({ name: "arno", role: "arbiter" });
  expect((await api.acceptInvitation(office, link, `${RELEASED_PASSWORD} again`)).state).toBe("active");
});

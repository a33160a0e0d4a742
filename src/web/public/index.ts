import { Hono } from "hono";
import type { Env } from "../env.js";
import { allow } from "../guard.js";
import { showCalculator } from "./calculator.js";
import { showClub, showClubs } from "./clubs.js";
import { showChanges, showHistory } from "./editions.js";
import { showEvent } from "./event.js";
import { showEvents } from "./events.js";
import { showHome } from "./home.js";
import { showList } from "./list.js";
import { download } from "./list-files.js";
import { showPlayer } from "./player.js";
import { showGames, showLive } from "./player-play.js";
import { showRules } from "./rules.js";

/** Keeps crawlers from what has to be computed, and from the endless combinations of filters. */
const ROBOTS = ["/*?", "/list/", "/players/*/live", "/api/"].map((path) => `Disallow: ${path}\n`).join("");

export function publicRoutes(): Hono<Env> {
  const everyone = allow("everyone");
  return new Hono<Env>()
    .get("/", everyone, showHome)
    .get("/list", everyone, showList)
    .get("/list/print", everyone, showList)
    .get("/list/history", everyone, showHistory)
    .get("/list/changes", everyone, showChanges)
    .get("/list/download.csv", everyone, (c) => download(c, "csv"))
    .get("/list/download.xlsx", everyone, (c) => download(c, "xlsx"))
    .get("/list/swiss-manager.xlsx", everyone, (c) => download(c, "xlsx", "swiss-manager"))
    .get("/list/fide.txt", everyone, (c) => download(c, "txt", "fide"))
    .get("/list/bundle.json", everyone, (c) => download(c, "json"))
    .get("/players/:id", everyone, showPlayer)
    .get("/players/:id/live", everyone, showLive)
    .get("/players/:id/games", everyone, showGames)
    .get("/events", everyone, showEvents)
    .get("/events/:id", everyone, showEvent)
    .get("/clubs", everyone, showClubs)
    .get("/clubs/:name", everyone, showClub)
    .get("/calculator", everyone, showCalculator)
    .get("/rules", everyone, showRules)
    .get("/robots.txt", everyone, (c) => c.text(`User-agent: *\n${ROBOTS}`));
}

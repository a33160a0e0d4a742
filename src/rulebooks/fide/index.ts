import { expectedPercent, type Message, message } from "../../chess/index.js";
import { clamp, defineRulebook, type Rulebook, UNRATED } from "../../rating/index.js";
import { FideRater } from "./rater.js";
import { SETTINGS, type Settings } from "./settings.js";
import { assess, CALENDAR, filedOn, idOf, type Speed, type Terms } from "./what-counts.js";

function fideRulebook(speed: Speed, title: Message): Rulebook {
  return defineRulebook<Settings, Terms>({
    id: idOf(speed),
    version: 2,
    title,
    settings: SETTINGS,
    fideSpeed: speed,
    needs: ["time-control"],
    calendar: () => CALENDAR,
    filedOn,
    assess: (event, settings) => assess(speed, event, settings),
    openingRating: ({ rating }) => rating ?? UNRATED,
    begin: (pool) => new FideRater(speed, pool),
    expectedScore: (difference, { "difference-cap": cap }) => expectedPercent(clamp(difference, -cap, cap)) / 100,
  });
}

export const fide = fideRulebook("standard", message("fide.title"));
export const fideRapid = fideRulebook("rapid", message("fide.title-rapid"));
export const fideBlitz = fideRulebook("blitz", message("fide.title-blitz"));

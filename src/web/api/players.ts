import { z } from "@hono/zod-openapi";
import { entryJson, figuresJson, memberJson } from "../../json/index.js";
import { CLUB_TOP, explainRating, paged } from "../../office/index.js";
import { poolOf } from "../context.js";
import { ClubParameters } from "../public/clubs.js";
import { DayParameters, EditionParameters, readSegment, SearchText } from "../public/parameters.js";
import { readProfile } from "../public/player-frame.js";
import { liveExplanation } from "../public/queries.js";
import { mapPage, NO_QUERY, publish, publishPaged } from "./describe.js";
import type { Api } from "./index.js";
import { DateJson, ExplanationJson, explained, FiguresJson, MemberJson, OriginJson, Whole } from "./shapes.js";

const MOST_FOUND = 200;

const EntryJson = z
  .object({ list: DateJson, origin: OriginJson, edition: Whole.nullable(), ...FiguresJson.shape })
  .openapi("HistoryEntry");

const ClubJson = z
  .object({
    name: z.string(),
    members: Whole,
    top_mean: Whole.nullable().describe(`The mean of its ${CLUB_TOP} best ratings.`),
  })
  .openapi("Club");

export function addPlayerApi(api: Api): void {
  publishPaged(
    api,
    {
      id: "searchPlayers",
      path: "/players",
      summary: `The register’s ${MOST_FOUND} best matches for a name in any spelling, or an id.`,
      query: z.object({ q: SearchText }),
      answer: MemberJson,
    },
    async (c, { q }, slice) => mapPage(paged(await c.var.jobs.ask("searchMembers", q, MOST_FOUND), slice), memberJson),
  );

  publish(
    api,
    {
      id: "getPlayer",
      path: "/players/{id}",
      summary:
        "A player, with their row on the last list that has them. An id that was merged away gives the one that was kept.",
      query: NO_QUERY,
      answer: MemberJson.extend({ official: EntryJson.nullable() }),
    },
    async (c) => {
      const { member, history } = await readProfile(c);
      return { ...memberJson(member), official: history.length > 0 ? entryJson(history.at(-1)!) : null };
    },
  );

  publishPaged(
    api,
    {
      id: "getHistory",
      path: "/players/{id}/history",
      summary: "A player’s row on every list, the latest first.",
      query: NO_QUERY,
      answer: EntryJson,
    },
    async (c, _, slice) => mapPage(paged((await readProfile(c)).history.toReversed(), slice), entryJson),
  );

  publish(
    api,
    {
      id: "explainRating",
      path: "/players/{id}/explanation",
      summary: "Why a player has their rating on a published list.",
      query: EditionParameters,
      answer: ExplanationJson,
    },
    async (c, query) => {
      // Refuses anything but an id.
      await readProfile(c);
      const { edition, explanation } = await explainRating(c.var.office, readSegment(c, "id"), {
        ...query,
        pool: poolOf(c).name,
      });
      return explained(explanation, edition.number, c.var.words);
    },
  );

  publish(
    api,
    {
      id: "explainLiveRating",
      path: "/players/{id}/live",
      summary: "A player’s live rating, and why. It is unofficial.",
      query: DayParameters,
      answer: ExplanationJson.extend({
        earlier: z.array(ExplanationJson).describe("Of the unpublished lists before it, from the official rating on."),
      }),
    },
    async (c, { on }) => {
      const { words } = c.var;
      const { explanation, earlier } = await liveExplanation(c, await readProfile(c), on);
      return { ...explained(explanation, null, words), earlier: earlier.map((each) => explained(each, null, words)) };
    },
  );
}

export function addClubApi(api: Api): void {
  publishPaged(
    api,
    {
      id: "listClubs",
      path: "/clubs",
      summary: "The clubs that have members today.",
      query: ClubParameters,
      answer: ClubJson,
    },
    async (c, { q }, slice) =>
      mapPage(await c.var.jobs.ask("browseClubs", poolOf(c).name, q, slice), ({ name, members, topMean }) => ({
        name,
        members,
        top_mean: topMean,
      })),
  );

  publishPaged(
    api,
    {
      id: "listClubMembers",
      path: "/clubs/{name}/members",
      summary: "A club’s members today, with their rows on the latest list.",
      query: NO_QUERY,
      answer: MemberJson.extend({ official: FiguresJson.nullable() }),
    },
    async (c, _, slice) =>
      mapPage(await c.var.jobs.ask("browseClub", poolOf(c).name, readSegment(c, "name"), slice), (member) => ({
        ...memberJson(member),
        official: member.row && figuresJson(member.row),
      })),
  );
}

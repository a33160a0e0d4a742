import { foldName } from "../../identity/index.js";
import { ROLES, type Role } from "./tables.js";

export function isOfficer({ role }: { readonly role: Role }): boolean {
  return role === "officer" || role === "administrator";
}

export function isSameClub(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && foldName(a) === foldName(b);
}

/** The roles of those who work for the office or for a club. */
export const STAFF_ROLES = ROLES.filter((role) => role !== "member");

/** The ids of the members that an account acts for in person, whatever its role: its own, and its wards. */
export function membersOf({
  player,
  wards = [],
}: {
  readonly player: string | null;
  readonly wards?: readonly string[];
}): string[] {
  return player === null ? [...wards] : [player, ...wards];
}

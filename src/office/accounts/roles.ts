import { foldName } from "../../identity/index.js";
import type { Role } from "./tables.js";

export function isOfficer({ role }: { readonly role: Role }): boolean {
  return role === "officer" || role === "administrator";
}

export function isSameClub(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && foldName(a) === foldName(b);
}

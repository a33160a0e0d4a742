export {
  type Account,
  type AccountFields,
  createAccount,
  getAccount,
  listAccounts,
  setAccountDisabled,
  updateAccount,
} from "./accounts.js";
export { countAttempt, TooOften } from "./limits.js";
export { acceptInvitation, getInvited, type Invitation, inviteAccount, LINK_DAYS, resetAccount } from "./links.js";
export { isOfficer, isSameClub } from "./roles.js";
export { digestOf, LONGEST_PASSWORD, newSecret, SHORTEST_PASSWORD } from "./secrets.js";
export { changePassword, getSignedIn, SESSION_SECONDS, signIn, signOut } from "./sessions.js";
export { checkSetupLink, getOfficeName, issueSetupLink, nameOffice, setUpOffice } from "./setup.js";
export { ROLES, type Role } from "./tables.js";
export { type ApiToken, createToken, getTokenOwner, listTokens, revokeToken } from "./tokens.js";

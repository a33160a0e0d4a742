export { type Account, countAccounts, getAccount, listAccounts } from "./accounts.js";
export { askForNewPassword } from "./forgotten.js";
export { countAttempt, TooOften } from "./limits.js";
export { acceptInvitation, getInvited, type Invitation, inviteAccount, LINK_DAYS, resetAccount } from "./links.js";
export { type AccountFields, createAccount, setAccountDisabled, updateAccount } from "./managing.js";
export {
  ACCESS_STEPS,
  accessStepsFor,
  addWard,
  changeMemberAccess,
  getMemberAccess,
  inviteMember,
  type MemberAccess,
} from "./members.js";
export { isOfficer, isSameClub, membersOf, STAFF_ROLES } from "./roles.js";
export { digestOf, LONGEST_PASSWORD, newSecret, SHORTEST_PASSWORD } from "./secrets.js";
export { changeAddress, changePassword, getSignedIn, SESSION_SECONDS, signIn, signOut } from "./sessions.js";
export { checkSetupLink, getOfficeName, issueSetupLink, nameOffice, setUpOffice } from "./setup.js";
export { ROLES, type Role } from "./tables.js";
export { type ApiToken, createToken, getTokenOwner, listTokens, revokeToken } from "./tokens.js";
export { isVouchedFor, listUnvouched, vouchForAccount } from "./vouching.js";

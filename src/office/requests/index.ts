export { askToCountAbroad, listEventsAbroad, takesRequests } from "./abroad.js";
export { askToUseFideRating, listPoolsTakingFideRating } from "./fide-rating.js";
export { answerRequests, dayToGrant } from "./kinds.js";
export { askForLicences, askForTransfer } from "./membership.js";
export { listOwnRequests } from "./own.js";
export { countRequests, listRequests, type OfficeRequest } from "./requests.js";

export { type AddressedLetter, type Courier, type Delivered, type Delivery, deliverMail } from "./delivery.js";
export { type Letter, listOutbox, ONE_TIME_LINKS, type OutboxLetter } from "./outbox.js";
export { hasMailServer, noteMailServer } from "./server.js";

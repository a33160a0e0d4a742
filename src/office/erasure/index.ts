export { anonymiseMember, type Erasure } from "./anonymise.js";

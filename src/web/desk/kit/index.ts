export * from "./controls.js";
export * from "./filled.js";
export * from "./routes.js";
export * from "./screen.js";
export type { Sight, Values } from "./sight.js";

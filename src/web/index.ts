export { type AppOptions, createApp } from "./app.js";
export { setupPath } from "./auth/index.js";
export { type Jobs, jobsInProcess } from "./jobs/index.js";
export { keepHeapsSmall, WORKER_LIMITS } from "./jobs/memory.js";
export { keepWarm } from "./jobs/warm.js";
export { isLoopback } from "./security.js";
export { siteThreads } from "./threads.js";

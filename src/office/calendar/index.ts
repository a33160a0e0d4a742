export { CALENDAR_MODES, type CalendarMode, getCalendarPolicy, modeOf, setCalendarMode } from "./policy.js";
export { getRegistration, getRegistrationOf, listCalendar, listReportable, type Registration } from "./reading.js";
export { amendRegistration, attachReport, mayAmend, type RegistrationFields, registerEvent } from "./registering.js";
export { listReminders, type Reminder } from "./reminders.js";

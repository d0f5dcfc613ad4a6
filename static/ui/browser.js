// What the scripts need to know about this browser.
import { dateAt } from "../sync/days.js";

/** Whether browser_check.js found this browser new enough for the scripts. */
export const isModern = () => document.documentElement.classList.contains("modern");

export const today = () => dateAt(Date.now());

export const isOnIphoneHomeScreen = () => "standalone" in navigator && Boolean(navigator.standalone);

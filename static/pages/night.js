// The organiser's pages for a club night. They load app.js too, which guards their links and forms.

import { RulesForm } from "../group/rules_form.js";
import { followNight } from "../night/live_parts.js";
import { countPlayers } from "../night/new_night.js";
import { isModern } from "../ui/browser.js";
import { all, one } from "../ui/templates.js";

if (isModern()) {
  for (const form of all(document, "#new-night")) {
    new RulesForm(one(form, ".rules"));
    countPlayers(form);
  }
  for (const night of all(document, "#night")) followNight(night);
}

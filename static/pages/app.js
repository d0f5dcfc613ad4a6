// The one script of a host's pages. It is served joined with all that it imports.
import { isModern } from "../ui/browser.js";
import { GamePage } from "./game_page.js";
import { startPage } from "./other_pages.js";

if (isModern()) {
  const { page, inPlace } = document.documentElement.dataset;
  // A hand's own page has only a plain form. With scripts the pad corrects it in place, on the game screen.
  if (inPlace) location.replace(inPlace);
  else if (page === "game") new GamePage().start();
  else startPage();
}

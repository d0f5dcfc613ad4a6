// What only the host can give a game screen: its other pages, a result's story and chart, and newer scripts.
/** @import { GamePage } from "../pages/game_page.js" */
/** @import { GameScreen } from "./game_screen.js" */
import { downloadGames } from "../group/rescue.js";
import { isTablePage } from "../night/table_sync.js";
import { fetchFromHost } from "../sync/requests.js";
import { canReachHost, survivesOutages } from "../ui/outages.js";
import { all, one, put } from "../ui/templates.js";

export class HostLinks {
  /** @param {GamePage} page */
  constructor(page) {
    this.page = page;
    this.groupSync = page.groupSync;
    /** The version whose story and chart are on the screen. */
    this.chartVersion = "";
    addEventListener("click", (event) => this.follow(event), true);
  }

  get inTouch() {
    return this.groupSync.syncLoop.state === "answered";
  }

  /** @param {GameScreen} screen */
  draw(screen) {
    this.completeResult(screen);
    screen.element.classList.toggle("works-offline", survivesOutages());
    const { outdated, gameStore, buildId } = this.groupSync;
    const safe = !gameStore.unstored.size && !screen.nextHand.begun && !screen.route && this.inTouch;
    // The page reloads only once for each build, in case a proxy keeps serving the old one.
    if (!outdated || !safe || history.state?.reloadedFrom === buildId) return;
    history.replaceState({ ...history.state, reloadedFrom: buildId }, "");
    location.reload();
  }

  /** @param {GameScreen} screen */
  async completeResult(screen) {
    const { localGame, element, sheet, panels } = screen;
    const wanted = !sheet.next && !localGame.waiting.length && !localGame.stranded ? (localGame.word?.seen ?? "") : "";
    if (wanted === this.chartVersion || (wanted && !this.inTouch)) return;
    this.chartVersion = wanted;
    const path = `${this.groupSync.path}/games/${localGame.word?.id}`;
    const [story, chart] = wanted
      ? await Promise.all([!isTablePage() && fetchFromHost(`${path}/story`, 8), fetchFromHost(`${path}/chart`, 8)])
      : [];
    if (wanted !== this.chartVersion) return;
    const page = new DOMParser().parseFromString(chart?.text ?? "", "text/html");
    put(one(element, "#race"), ...all(page, "main link, .chart"));
    panels.resultExtras.hostStory = story && story.status === 200 ? JSON.parse(story.text) : undefined;
    screen.draw();
  }

  /** A link leaves the page only once the host has answered. @param {MouseEvent} event */
  async follow(event) {
    const link = /** @type {HTMLAnchorElement | null} */ (
      /** @type {Element} */ (event.target).closest("a[data-host]")
    );
    const { screen } = this.page;
    if (!link || !screen) return;
    const { host: page } = link.dataset;
    const gone = this.groupSync.syncLoop.state === "gone";
    // The row id of a game that the host has lost may be another game's by now.
    const lost = Boolean(page && page !== "night" && screen.localGame.stranded);
    if (!page && survivesOutages() && !gone) return;
    const hostHasAll = !this.groupSync.unsent && !screen.questions.length;
    if (link.hasAttribute("download") && this.inTouch && hostHasAll) return;
    event.preventDefault();
    if (link.hasAttribute("download")) downloadGames([screen.localGame]);
    else if (gone || (page === "share" && !this.inTouch)) screen.go("rescue");
    else if (lost) screen.go("decide");
    else if (!(await canReachHost(this.groupSync)) || (page && !screen.localGame.word)) this.page.refuse();
    else location.assign(link.href);
  }
}

// What only the host can give a game screen: its other pages, the chart, and newer scripts.
/** @import { GamePage } from "../pages/game.js" */
/** @import { GameScreen } from "./game_screen.js" */
import { fetched } from "../sync/requests.js";
import { all, one, put } from "./kit.js";
import { reach, survivesOutages } from "./outages.js";

export class HostLinks {
  /** @param {GamePage} page */
  constructor(page) {
    this.page = page;
    this.hosted = page.hosted;
    /** The version whose chart is on the screen. */
    this.charted = "";
    addEventListener("click", (event) => this.follow(event), true);
  }

  get inTouch() {
    return this.hosted.courier.state === "answered";
  }

  /** @param {GameScreen} screen */
  draw(screen) {
    this.drawChart(screen);
    const { outdated, shelf, edition } = this.hosted;
    const safe = !shelf.unstored.size && !screen.next.begun && !screen.route && this.inTouch;
    // Once for each edition, in case a proxy keeps serving the old page.
    if (!outdated || !safe || history.state?.reloadedFrom === edition) return;
    history.replaceState({ ...history.state, reloadedFrom: edition }, "");
    location.reload();
  }

  /** @param {GameScreen} screen */
  async drawChart({ ledger, element, view }) {
    const wanted = view === "result" && !ledger.waiting.length ? (ledger.word?.seen ?? "") : "";
    if (wanted === this.charted || (wanted && !this.inTouch)) return;
    this.charted = wanted;
    const reply = wanted ? await fetched(`${this.hosted.path}/games/${ledger.word?.id}/chart`, 8) : null;
    const page = new DOMParser().parseFromString(reply?.text ?? "", "text/html");
    if (wanted === this.charted) put(one(element, "#race"), ...all(page, "main link, .chart"));
  }

  /** A link leaves the page only once the host has answered. @param {MouseEvent} event */
  async follow(event) {
    const link = /** @type {HTMLAnchorElement | null} */ (
      /** @type {Element} */ (event.target).closest("a[data-host]")
    );
    if (!link || (!link.dataset.host && survivesOutages())) return;
    if (link.hasAttribute("download") && this.inTouch && !this.hosted.unsent) return;
    event.preventDefault();
    if (!(await reach(this.hosted)) || (link.dataset.host && !this.page.screen?.ledger.word)) this.page.refuse();
    else if (!link.hasAttribute("download")) location.assign(link.href);
    else Object.assign(document.createElement("a"), { href: link.href, download: "" }).click();
  }
}

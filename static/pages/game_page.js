// A hosted game's page: the game screen, and what the host adds to it.
/** @import { Snapshot } from "../sync/local_game.js" */

import { Browsing } from "../game/browsing.js";
import { Following } from "../game/following.js";
import { HostLinks } from "../game/host_links.js";
import { HostedPanels } from "../game/panels/hosted_panels.js";
import { Hosted } from "../group/hosted.js";
import { downloadGames } from "../group/rescue.js";
import { newLocalGame } from "../sync/local_game.js";
import { plural } from "../text/words.js";
import { prepareGroupPage } from "../ui/outages.js";
import { enableSharing } from "../ui/sharing.js";
import { all, fill, one, write } from "../ui/templates.js";
import { keepScreenOn } from "../ui/wake_lock.js";

/** A change that reaches the host sooner than this is not mentioned. */
const SLOW_MS = 600;
const REFUSAL_MS = 4000;

export class GamePage {
  constructor() {
    /** @type {Hosted} */
    this.hosted = new Hosted(() => this.screen?.localGame.uid);
    /** @type {Browsing} */
    this.browsing = new Browsing(this.hosted.gameStore, {
      address: (localGame) => this.hosted.address(localGame),
      open: (uid) => this.open(uid),
      undecidedElsewhere: () =>
        this.hosted.undecided.find(({ uid }) => uid !== this.screen?.localGame.uid)?.uid ??
        this.hosted.v2Migration.doubtful[0]?.uid,
      hostState: () => this.hosted.syncLoop.state,
      Panels: HostedPanels,
      onOpen: () => this.started && this.hosted.syncLoop.nudge(true),
      onDraw: () => this.draw(),
      onGone: () => location.assign(this.hosted.path),
    });
    /** @type {Following} */
    this.following = new Following(this);
    /** @type {HostLinks} */
    this.links = new HostLinks(this, downloadGames);
    /** When something was last refused for want of the host. */
    this.refusedAt = 0;
    this.timer = 0;
    this.started = false;
  }

  get screen() {
    return this.browsing.screen;
  }

  /** The host's page carries a snapshot. A page kept for outages, or for a lost game, finds its game by the address. */
  async start() {
    const { hosted, browsing } = this;
    const { word: sent, news } = one(document, "main").dataset;
    /** @type {Snapshot | undefined} */
    const snapshot = sent && JSON.parse(sent);
    if (snapshot) browsing.mount(newLocalGame(snapshot.uid, snapshot)).news = news || undefined;
    await hosted.load(snapshot ? [snapshot] : []);
    const uid = snapshot?.uid ?? new URLSearchParams(location.search).get("game");
    if (uid && !hosted.localGames.has(uid)) await hosted.exchange.poll(uid, true);
    const localGame = uid ? hosted.localGames.get(uid) : hosted.gameAt(location.pathname);
    if (!localGame && hosted.v2Migration.doubtful.length) return location.replace(hosted.path);
    if (!localGame) return one(document, "main").classList.remove("undrawn");
    (this.screen ?? browsing.mount(localGame)).show(localGame, true);
    hosted.onChange = (changed) => this.onChange(changed);
    this.started = true;
    // If this is an empty rematch and the table has gone back to another game, the page follows it at once.
    if (snapshot && this.screen)
      this.following.begin(this.screen, snapshot.game.hands.length || this.screen.over ? snapshot.current : undefined);
    this.draw();
    hosted.syncLoop.nudge();
    enableSharing();
    keepScreenOn(() => Boolean(this.screen?.sheet.next));
    // Version 1.0 may have left a half-entered hand.
    if (await prepareGroupPage(hosted, this.screen?.localGame.uid)) this.screen?.show(this.screen.localGame, true);
  }

  /** @param {string} [uid] */
  onChange(uid) {
    const { screen, hosted } = this;
    const localGame = hosted.localGames.get(uid ?? "");
    if (!screen || !localGame || uid !== screen.localGame.uid) return screen?.draw();
    screen.show(localGame);
  }

  /** @param {string} uid */
  async open(uid) {
    const { hosted } = this;
    // The group's page asks whose game that is.
    if (hosted.v2Migration.doubtful.some((localGame) => localGame.uid === uid)) return location.assign(hosted.path);
    const big = this.screen?.view === "big";
    if (!hosted.localGames.has(uid)) await hosted.exchange.poll(uid, true);
    const localGame = hosted.localGames.get(uid);
    if (!localGame) return this.refuse();
    if (uid !== this.screen?.localGame.uid) this.browsing.push(localGame);
    if (big) this.screen?.go("big");
  }

  /** What the host adds to the screen: its address, the status line and its links. */
  draw() {
    const { screen, hosted } = this;
    if (!screen) return;
    const { element, localGame } = screen;
    const address = hosted.address(localGame);
    if (history.state?.uid !== localGame.uid || location.pathname + location.search !== address) {
      history.replaceState({ ...history.state, uid: localGame.uid }, "", address + location.hash);
    }
    element.classList.toggle("away", hosted.syncLoop.state !== "answered");
    const [status, urgent] = this.statusLine();
    write(one(element, "#note"), status);
    one(element, "#note").classList.toggle("urgent", urgent);
    this.drawRescueButton(one(element, "#last"));
    for (const link of all(element, "a[data-host]")) {
      const { host } = link.dataset;
      link.setAttribute("href", host ? `${hosted.path}/games/${localGame.word?.id}/${host}` : hosted.path);
    }
    if (!this.started) return;
    this.links.draw(screen);
    this.following.check(screen);
  }

  /** Whether there are changes that neither the host nor this phone's storage has. */
  get unsaved() {
    const { syncLoop, gameStore, unsent } = this.hosted;
    return unsent > 0 && gameStore.unstored.size > 0 && syncLoop.state !== "answered";
  }

  /** Where waiting won't get a hand to the host, the way out takes the place of “saved”. @param {HTMLElement} last */
  drawRescueButton(last) {
    const { syncLoop, unsent } = this.hosted;
    /** @type {Record<string, string>} */
    const waysOut = unsent
      ? { gone: "Not sent: use the new link", deleted: "Not sent: group deleted" }
      : { gone: "Use the new link", deleted: "Bring the group back" };
    const rescue = waysOut[syncLoop.state] ?? (this.unsaved && "Keep a copy");
    fill(last, rescue ? { rescue, saved: false, shot: false } : { rescue });
  }

  /** The line under the banner, and whether it is a warning. @returns {[string, boolean]} */
  statusLine() {
    const { syncLoop, localGames, unsent } = this.hosted;
    const slow = [...localGames.values()].some(({ waiting, since }) => waiting.length && Date.now() - since >= SLOW_MS);
    const late = unsent > 0 && (syncLoop.state !== "answered" || slow);
    const refused = Date.now() - this.refusedAt < REFUSAL_MS;
    clearTimeout(this.timer);
    if (refused || (unsent && !late)) this.timer = setTimeout(() => this.draw(), SLOW_MS);
    if (syncLoop.state === "gone") return ["This link no longer works.", true];
    if (syncLoop.state === "deleted") return ["This group was deleted.", true];
    if (this.unsaved) return ["Not saved. Keep this page open.", true];
    if (refused) return ["That needs the host, which is out of reach.", true];
    const trouble = { away: "Out of touch", failing: "Host can’t save", answered: "Sending" }[syncLoop.state];
    if (late) return [`${trouble} · ${plural(unsent, "change")} waiting, only on this phone`, false];
    return [
      syncLoop.state === "answered"
        ? (this.screen?.game.about ?? "")
        : `${trouble} · keep this page open, and score on`,
      false,
    ];
  }

  /** Says for a moment that what was tapped needs the host. */
  refuse() {
    this.refusedAt = Date.now();
    this.draw();
    one(document, "#note").scrollIntoView({ block: "nearest" });
  }
}

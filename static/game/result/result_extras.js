// All that a result has beyond its places and Rematch: what was special, tonight's tally, the picture and the next
// game.
/** @import { LocalGame } from "../../sync/local_game.js" */
/** @import { Story } from "./evening.js" */
/** @import { GameScreen } from "../game_screen.js" */
/** @import { View } from "../panels/panels.js" */
import { plural } from "../../text/words.js";
import { make, one, put, withAttributes } from "../../ui/templates.js";
import { isTonight, storyOf } from "./evening.js";
import { buildNextGame } from "./next_game.js";
import { canSharePicture, pictureOf, sharePicture } from "./picture.js";

export class ResultExtras {
  /** @param {GameScreen} screen @param {() => Promise<LocalGame[]>} recent this phone's games, the latest first */
  constructor(screen, recent) {
    this.screen = screen;
    this.recent = recent;
    /** The story as worked out from this phone's own games. @type {Story | undefined} */
    this.localStory = undefined;
    /** The host's story, which is preferred because the host has the whole history. @type {Story | undefined} */
    this.hostStory = undefined;
    /** The game as it was when `localStory` was worked out. */
    this.localStoryFor = "";
    /**
     * The panel that is open, kept while what it shows stays the same.
     * @type {{builtFor: string, view: View} | undefined}
     */
    this.open = undefined;
    /** The extras go below Undo, so that nothing moves under a thumb when the story arrives. */
    this.below = make("result-extras");
    one(screen.element, "#last").after(this.below);
  }

  get story() {
    return this.hostStory ?? this.localStory;
  }

  get picture() {
    return pictureOf(this.screen.sheet, this.screen.game, this.story?.feats ?? []);
  }

  /**
   * The result or one of its panels. Null unless the game is over.
   * @param {string} route
   * @returns {View | null}
   */
  view(route) {
    const { sheet, game, nextHand, hasRematch, localGame } = this.screen;
    const over = !sheet.next && !game.deleted && !nextHand.begun;
    put(this.below, ...(over ? this.drawStory().children : []));
    if (!over) return null;
    this.loadLocalStory();
    const offersSwap = !hasRematch && !localGame.word?.rematch;
    const { story } = this;
    if (route === "picture" && sheet.winners.length)
      return this.panel(route, "The picture", story?.feats, () => this.drawPicture());
    if (route === "next" && offersSwap && story)
      return this.panel(route, "The next game", null, () => buildNextGame(this.screen, story));
    this.open = undefined;
    return this.screen.ownView();
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {unknown} shows
   * @param {() => HTMLElement} build
   */
  panel(name, title, shows, build) {
    const builtFor = JSON.stringify([name, this.localStoryFor, shows]);
    if (builtFor !== this.open?.builtFor) this.open = { builtFor, view: { name, title, element: build() } };
    return this.open.view;
  }

  async loadLocalStory() {
    const { game, localGame, sheet } = this.screen;
    const localStoryFor = JSON.stringify([
      sheet.table.players,
      sheet.totals,
      sheet.status,
      game.played_on,
      game.counts,
    ]);
    if (localStoryFor === this.localStoryFor) return;
    this.localStoryFor = localStoryFor;
    const localGames = await this.recent();
    const earlier = localGames.slice(localGames.findIndex(({ uid }) => uid === localGame.uid) + 1);
    this.localStory = storyOf(localGame, earlier);
    this.screen.draw();
  }

  drawStory() {
    const { feats = [], tonight = [], games = 0, unnamed = false } = this.story ?? {};
    const won = this.screen.sheet.winners.length > 0;
    const when = isTonight(this.screen.game.played_on) ? "Tonight’s" : "That day’s";
    const more = make("result-extras", {
      won,
      tally: games > 1,
      heading: `${when} wins, in ${plural(games, "game")}`,
      unnamed,
    });
    one(more, ".feats").append(...feats.map((text) => make("list-item", { text })));
    one(more, ".tally").append(...tonight.map(([name, wins]) => make("wins", { name, wins })));
    return more;
  }

  drawPicture() {
    const { picture } = this;
    const element = make("picture-shown", { shares: canSharePicture() });
    withAttributes(one(element, "img"), { src: picture, alt: one(this.screen.element, "#say").textContent ?? "" });
    withAttributes(one(element, "a"), { href: picture });
    return element;
  }

  async share() {
    if (!(await sharePicture(this.picture))) this.screen.go("picture");
  }
}

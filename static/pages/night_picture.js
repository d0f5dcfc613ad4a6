// A night's picture to share: who won, and the top of the ranking. The host gives the words and figures.

import { CHALK, canSharePicture, Drawing, GOLD, MARGIN, ROW, SOFT, sharePicture, WIDTH } from "../ui/drawing.js";

/**
 * @typedef {object} NightResult
 * @property {string} headline
 * @property {string} detail
 * @property {string} particulars
 * @property {string[]} headings of the two figures
 * @property {{rank: string, player: string, first: boolean, figures: string[]}[]} lines
 */

const FIRST_ROW = 450;
const FIGURE_ENDS = [WIDTH - MARGIN - 220, WIDTH - MARGIN - 36];

/** @param {NightResult} result */
function pictureOfNight({ headline, detail, particulars, headings, lines }) {
  const drawing = new Drawing(FIRST_ROW + ROW * lines.length + 70);
  drawing.heading(headline, detail);
  for (const [column, x] of FIGURE_ENDS.entries())
    drawing.write(headings[column], x, FIRST_ROW - 72, { size: 30, colour: SOFT, align: "right", room: 175 });
  for (const [index, { rank, player, first, figures }] of lines.entries()) {
    const [y, colour] = [FIRST_ROW + ROW * index, first ? GOLD : CHALK];
    drawing.row(rank, y);
    drawing.write(player, 205, y, { size: 54, colour, align: "left", room: 430 });
    drawing.write(figures[0], FIGURE_ENDS[0], y, { size: 62, colour, align: "right", room: 150 });
    drawing.write(figures[1], FIGURE_ENDS[1], y, { size: 46, colour: SOFT, align: "right", room: 150 });
  }
  return drawing.finish(particulars);
}

const image = /** @type {HTMLImageElement} */ (document.querySelector("img.picture"));
const send = /** @type {HTMLButtonElement} */ (document.getElementById("picture"));
image.src = pictureOfNight(JSON.parse(image.dataset.result ?? ""));
image.hidden = false;
document.getElementById("save-picture")?.setAttribute("href", image.src);
send.hidden = !canSharePicture();
send.addEventListener("click", () => sharePicture(image.src));

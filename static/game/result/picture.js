// The result and a chart of the totals as a picture to share. It holds no link, since a link would give access.
/** @import { Sheet } from "../../hearts/sheet.js" */
/** @import { GameState } from "../../sync/changes.js" */
import { joinOf } from "../../hearts/rules.js";
import { sideNames } from "../../text/short_names.js";
import { day, gameLine, howItEnded, ordinal, signed, verdict } from "../../text/words.js";

const [WIDTH, MARGIN, ROW, RACE] = [1080, 60, 96, 470];
const [GOLD, CHALK, SOFT, CARD] = ["#f2cb6c", "#fffdf9", "#b9d6c8", "#00000038"];
// There is one colour for each side, and the first is the winner's.
const SIDE_COLOURS = [
  GOLD,
  "#7fd4ff",
  "#ff949b",
  "#9be59b",
  "#d3a8ff",
  "#ffb070",
  "#fff",
  "#5fe0d0",
  "#ff8fd8",
  "#9fb0ff",
  "#d8f06a",
  "#c9a58a",
];

class Drawing {
  /** @param {number} height */
  constructor(height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const felt = this.context.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, height);
    felt.addColorStop(0, "#23745b");
    felt.addColorStop(0.6, "#12483a");
    Object.assign(this.context, { fillStyle: felt, textBaseline: "middle", lineCap: "round", lineJoin: "round" });
    this.context.fillRect(0, 0, WIDTH, height);
  }

  /**
   * A text that is too long for its room gets smaller, and only then narrower.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {{size: number, colour?: string, align?: CanvasTextAlign, room?: number}} style
   */
  write(text, x, y, { size, colour = CHALK, align = "center", room = WIDTH - 2 * MARGIN }) {
    /** @param {number} pixels */
    const font = (pixels) => `${colour === SOFT ? 500 : 700} ${pixels}px system-ui, Roboto, sans-serif`;
    Object.assign(this.context, { font: font(size), fillStyle: colour, textAlign: align });
    this.context.font = font(size * Math.max(0.5, Math.min(1, room / this.context.measureText(text).width)));
    this.context.fillText(text, x, y, room);
  }

  /**
   * Draws a line with round ends, so that one thick stroke also makes a dot or a bar.
   * @param {number[][]} points
   * @param {string} colour
   * @param {number} lineWidth
   */
  stroke(points, colour, lineWidth) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth }).beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    // WebKit draws nothing for a line of no length.
    this.context.lineTo(points[points.length - 1][0] + 0.1, points[points.length - 1][1]);
    this.context.stroke();
  }
}

/**
 * @param {Sheet} sheet
 * @param {GameState} game
 * @param {string[]} feats
 * @returns {string} a PNG, as a data URL
 */
export function pictureOf(sheet, game, feats) {
  const { ranked, places, totals, counted, leaders } = sheet;
  const placesTop = 400 + 54 * feats.length;
  const raceTop = placesTop + ROW * ranked.length;
  const drawing = new Drawing(raceTop + (counted.length ? RACE + 110 : 0) + 70);
  const middle = WIDTH / 2;
  drawing.write("♥\ufe0e", middle, 90, { size: 96, colour: "#ff949b" });
  drawing.write(verdict(sheet), middle, 205, { size: 108, colour: GOLD });
  drawing.write(howItEnded(sheet), middle, 298, { size: 42, colour: SOFT });
  for (const [line, feat] of feats.entries()) drawing.write(feat, middle, 362 + 54 * line, { size: 42 });

  for (const [rank, side] of ranked.entries()) {
    const [y, colour] = [placesTop + ROW * rank, leaders.includes(side) ? GOLD : CHALK];
    drawing.stroke(
      [
        [MARGIN + 42, y],
        [WIDTH - MARGIN - 42, y],
      ],
      CARD,
      ROW - 12,
    );
    drawing.write(ordinal(places[side]), MARGIN + 36, y, { size: 36, colour: SOFT, align: "left" });
    drawing.stroke([[205, y]], SIDE_COLOURS[rank], 28);
    drawing.write(sideNames(sheet.table)[side], 245, y, { size: 54, colour, align: "left", room: 560 });
    drawing.write(signed(totals[side]), WIDTH - MARGIN - 36, y, { size: 62, colour, align: "right", room: 160 });
  }
  if (counted.length) drawRace(drawing, sheet, raceTop + 10);
  const particulars = [game.played_on && day(game.played_on), gameLine(game)].filter(Boolean).join(" · ");
  drawing.write(`Hearts · ${particulars}`, middle, drawing.canvas.height - 62, { size: 34, colour: SOFT });
  return drawing.canvas.toDataURL("image/png");
}

/** @param {Drawing} drawing @param {Sheet} sheet @param {number} top */
function drawRace(drawing, { game, rules, counted, ranked, moves }, top) {
  const lines = ranked.map((side) => {
    const join = joinOf({ moves }, side);
    const start = [join?.after ?? 0, join?.joins ?? game.opening?.[side] ?? 0];
    return [start, ...counted.slice(start[0]).map((row) => [row.number, row.totals[side]])];
  });
  const scores = lines.flat().map(([, total]) => total);
  // A target far out of reach would flatten every line.
  const goals = rules.target <= 5 * Math.max(20, ...scores) ? [0, rules.target] : [0];
  const [low, high] = [Math.min(...goals, ...scores), Math.max(1, ...goals, ...scores)];
  const [left, right, bottom] = [MARGIN + 90, WIDTH - MARGIN - 20, top + RACE - 40];
  /** @param {number[]} point */
  const at = ([hand, total]) => [
    left + ((right - left) * hand) / counted.length,
    bottom - ((bottom - top) * (total - low)) / (high - low),
  ];

  for (const goal of goals) {
    drawing.stroke([at([0, goal]), at([counted.length, goal])], "#ffffff40", 3);
    drawing.write(String(goal), left - 24, at([0, goal])[1], { size: 32, colour: SOFT, align: "right" });
  }
  drawing.write("Start", left, bottom + 46, { size: 32, colour: SOFT, align: "left" });
  drawing.write(`Hand ${counted.length}`, right, bottom + 46, { size: 32, colour: SOFT, align: "right" });
  for (const [rank, line] of [...lines.entries()].reverse()) {
    drawing.stroke(line.map(at), SIDE_COLOURS[rank], rank ? 7 : 12);
    drawing.stroke(line.slice(-1).map(at), SIDE_COLOURS[rank], 24);
  }
  for (const { moon, number, totals } of counted) {
    if (!moon || !ranked.includes(moon.side)) continue;
    const [x, y] = at([number, totals[moon.side]]);
    drawing.write("☾", x, y - 38, { size: 48, colour: SIDE_COLOURS[ranked.indexOf(moon.side)] });
  }
}

/**
 * Opens the phone's share sheet, if it has one. It opens only straight after a tap, so nothing is awaited before it.
 * @param {string} picture
 */
export async function sharePicture(picture) {
  if (!canSharePicture()) return;
  const bytes = Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0));
  // Closing the share sheet counts as a failure, and the picture is on the screen in any case.
  await navigator.share({ files: [pictureFile(bytes)] }).catch(() => {});
}

/** @param {BlobPart} bytes */
const pictureFile = (bytes) => new File([bytes], "hearts.png", { type: "image/png" });

export const canSharePicture = () => Boolean(navigator.canShare?.({ files: [pictureFile("")] }));

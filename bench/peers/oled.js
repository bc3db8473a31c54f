// node oled.js PORT: for each order, a list of shapes, moves those shapes on an SSD1306.
// oled-js sends the rectangle around all that was drawn since it last sent. So it is at its
// cheapest when it is given only the pixels that change, and one shape at a time.
import { setTimeout } from "node:timers/promises";
import five from "johnny-five";
import Oled from "oled-js";
import { connect } from "./connect.js";
import { takeOrders } from "./orders.js";

/** @typedef {[x: number, y: number][]} Shape */

const ADDRESS = 0x3c;

const board = await connect(process.argv[2]);
const oled = new Oled(board, five, { width: 128, height: 64, address: ADDRESS });

/** Waits until oled-js has sent its drawing, which it does on hearing that the chip is not busy. */
async function sent() {
  await new Promise((resolve) => board.io.once(`I2C-reply-${ADDRESS}-0`, resolve));
  await setTimeout();
}

/**
 * Returns the pixels of one shape that another lacks, in a colour.
 *
 * @param {Shape} shape
 * @param {Shape} other
 * @param {0 | 1} colour
 * @returns {[number, number, 0 | 1][]}
 */
function only(shape, other, colour) {
  return shape
    .filter(([x, y]) => !other.some((pixel) => pixel[0] === x && pixel[1] === y))
    .map(([x, y]) => [x, y, colour]);
}

/** @type {Shape[]} */
const drawn = [];

oled.update();
await sent();
await takeOrders(board, async (/** @type {Shape[]} */ shapes) => {
  for (const [index, shape] of shapes.entries()) {
    const old = drawn[index] ?? [];
    drawn[index] = shape;
    oled.drawPixel([...only(old, shape, 0), ...only(shape, old, 1)]);
    await sent();
  }
});

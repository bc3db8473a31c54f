import { createInterface } from "node:readline";

/**
 * Takes the benchmark's orders, each a line of JSON, and answers each with the time at which it
 * was begun, once the board has worked through it. An empty line first says that set-up is over.
 *
 * @param {import("johnny-five").Board} board
 * @param {(order: any) => void | Promise<void>} obey
 */
export async function takeOrders(board, obey) {
  const orders = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  await caughtUp(board);
  console.log();
  for await (const line of orders) {
    const begun = process.hrtime.bigint();
    await obey(JSON.parse(line));
    await caughtUp(board);
    console.log(String(begun));
  }
}

/**
 * Waits for the answer to a version query, which costs one byte, as arcade's own marker does.
 *
 * @param {import("johnny-five").Board} board
 * @returns {Promise<void>}
 */
export function caughtUp(board) {
  return new Promise((resolve) => board.io.reportVersion(resolve));
}

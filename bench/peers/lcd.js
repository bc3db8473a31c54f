// node lcd.js PORT: for each order, writes two rows to an I2C LCD and then switches an LED on A0.
// The rows are overwritten in place, which is cheaper than clearing first.
import five from "johnny-five";
import { connect } from "./connect.js";
import { takeOrders } from "./orders.js";

const board = await connect(process.argv[2]);
const lcd = new five.LCD({ controller: "PCF8574", rows: 2, cols: 16 });
const light = new five.Led(14);

await takeOrders(board, (/** @type {{rows: string[], led: boolean}} */ { rows, led }) => {
  rows.forEach((text, row) => lcd.cursor(row, 0).print(text));
  if (led) {
    light.on();
  } else {
    light.off();
  }
});

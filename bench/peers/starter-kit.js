// node starter-kit.js PORT: blinks an LED on pin 7, and shows a button on pin 2 on an I2C LCD.
import five from "johnny-five";
import { connect } from "./connect.js";

await connect(process.argv[2]);

const lcd = new five.LCD({ controller: "PCF8574", rows: 2, cols: 16 });
lcd.cursor(0, 0).print("Johnny-Five");

new five.Led(7).blink(50);

const button = new five.Button({ pin: 2, isPullup: true });
button.on("press", () => lcd.cursor(1, 0).print("pressed "));
button.on("release", () => lcd.cursor(1, 0).print("released"));

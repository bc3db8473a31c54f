import five from "johnny-five";
import { SerialPort } from "serialport";

/**
 * Connects Johnny-Five to a board, and ends the process when its standard input closes.
 * Johnny-Five is handed the port, since its own serialport 8 would need a compiler to install.
 *
 * @param {string} path the board's serial port
 * @returns {Promise<five.Board>}
 */
export function connect(path) {
  process.stdin.on("end", () => process.exit()).resume();
  const port = new SerialPort({ path, baudRate: 57600 });
  const board = new five.Board({ port, repl: false, debug: false });
  return new Promise((resolve) => board.on("ready", () => resolve(board)));
}

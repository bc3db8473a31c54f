// The types of what the server sends: PlanMessage.java for each game, then FrameMessage.java whenever anything changes.

/**
 * @typedef {object} Control
 * @property {number} id what to call it in a `hold` command
 * @property {string} name a button's number, or a pad's key: `Up`, `A`, `Start`
 * @property {string} key its key on the keyboard; empty if there were too few
 */

/**
 * @typedef {{ kind: "leds", name: string, colours: string[], rows: number[] }} Leds
 * @typedef {{ kind: "buttons" | "stick" | "pad", name: string, controls: Control[] }} Controls
 * @typedef {{ kind: "buzzer", name: string }} Buzzer
 * @typedef {{ kind: "lcd", name: string, columns: number, rows: number }} Lcd
 * @typedef {{ kind: "screen", name: string, glass: string, width: number, height: number }} Screen
 * @typedef {Leds | Controls | Buzzer | Lcd | Screen} Part
 */

/**
 * @typedef {object} Plan
 * @property {"plan"} type
 * @property {string} game
 * @property {string} summary
 * @property {string} profile
 * @property {string} description
 * @property {string} board
 * @property {boolean} loopback
 * @property {number} longestDelay
 * @property {Part[]} parts
 */

/**
 * How one part looks now.
 * @typedef {object} Look
 * @property {boolean[]} [on] each LED or control
 * @property {number} [hertz] a buzzer's pitch; 0 in silence
 * @property {string} [pixels] a display, row by row and lowest bit first, in base64
 * @property {string[]} [text] the characters among those pixels
 */

/**
 * @typedef {{ player: number, result: string, ms: number, errorMs: number, rawMs: number }} Reaction
 * @typedef {{ pluggedIn: boolean, delay: number }} Cable
 */

/**
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {string} message
 * @property {number[]} [scores]
 * @property {boolean} won
 * @property {string} pause
 * @property {string[]} warnings
 * @property {Look[]} parts in the order of the plan
 * @property {Reaction[]} reactions newest first
 * @property {Cable} [cable]
 */

/**
 * A part on the page.
 * @typedef {{ element: HTMLElement, show: (look: Look) => void }} View
 */

export {};

// NES pads. Each is a 4021 shift register: a high latch loads it, each rising clock shifts it, and
// low is pressed. All move in step, so that any of them may share a latch or a clock.
#include "Arcade.h"

namespace {

const uint8_t MOST_PADS = 4;
const uint16_t SCAN_US = 16000;
const uint8_t PULSE_US = 3;  // with the time to find the pins, about the console's 6 us
const uint8_t NO_PIN = 0xFF;

struct Pad {
  uint8_t latch, clock, data;
  uint8_t buttons;
};

Pad attached[MOST_PADS];
uint8_t padCount;
uint32_t lastScan;

void pulse(uint8_t Pad::*line) {
  for (uint8_t i = 0; i < padCount; i++) Gpio::of(attached[i].*line).write(true);
  _delay_us(PULSE_US);
  for (uint8_t i = 0; i < padCount; i++) Gpio::of(attached[i].*line).write(false);
  _delay_us(PULSE_US);
}

// Reports the pads that changed, and the one on the forced data pin.
void scan(uint8_t forced) {
  uint8_t buttons[MOST_PADS] = {};
  for (uint8_t i = 0; i < padCount; i++) Gpio::of(attached[i].clock).write(false);
  for (uint8_t mask = 1; mask; mask <<= 1) {
    pulse(mask == 1 ? &Pad::latch : &Pad::clock);
    for (uint8_t i = 0; i < padCount; i++) {
      if (!Gpio::of(attached[i].data).read()) buttons[i] |= mask;
    }
  }
  for (uint8_t i = 0; i < padCount; i++) {
    Pad& pad = attached[i];
    if (buttons[i] == pad.buttons && pad.data != forced) continue;
    pad.buttons = buttons[i];
    messages::begin(ARCADE_PAD);
    link::write(pad.data);
    messages::sendPair(pad.buttons);
    messages::end();
  }
}

}  // namespace

void pads::reset() { padCount = 0; }

void pads::add(Arguments arguments) {
  if (arguments.count != 3 || !arguments.arePins()) return;
  uint8_t data = arguments[2];
  if (!reads(data)) {
    if (padCount == MOST_PADS) return;
    if (padCount == 0) lastScan = uptime::micros();
    attached[padCount++] = Pad{arguments[0], arguments[1], data, 0};
    inputs::reconsider(data);
  }
  scan(data);
}

bool pads::reads(uint8_t pin) {
  for (uint8_t i = 0; i < padCount; i++) {
    if (attached[i].data == pin) return true;
  }
  return false;
}

void pads::poll() {
  if (padCount > 0 && isDue(lastScan, SCAN_US)) scan(NO_PIN);
}

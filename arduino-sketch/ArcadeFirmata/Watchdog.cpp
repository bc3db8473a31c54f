// Puts LEDs and buzzer out when the host falls silent.
#include "Arcade.h"

namespace {

// A bit for each pin.
uint8_t guarded[TOTAL_PORTS], restsHigh[TOTAL_PORTS];
uint16_t patienceMs;
uint32_t lastHeard;
bool fired;

}  // namespace

void watchdog::reset() {
  patienceMs = 0;
  memset(guarded, 0, sizeof guarded);
}

void watchdog::guard(Arguments arguments) {
  if (arguments.count < 2 || arguments.count % 2 != 0) return;
  for (uint8_t i = 2; i < arguments.count; i += 2) {
    if (!pins::exists(arguments[i]) || arguments[i + 1] > 1) return;
  }
  for (uint8_t i = 2; i < arguments.count; i += 2) {
    uint8_t pin = arguments[i];
    setBit(guarded[pin / 8], pin % 8, true);
    setBit(restsHigh[pin / 8], pin % 8, arguments[i + 1]);
  }
  patienceMs = arguments.pair(0);
  if (patienceMs == 0) reset();
}

void watchdog::feed() {
  lastHeard = uptime::micros();
  fired = false;
}

void watchdog::poll() {
  if (patienceMs == 0 || fired || uptime::since(lastHeard) <= 1000UL * patienceMs) return;
  fired = true;
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    if (!hasBit(guarded[pin / 8], pin % 8)) continue;
    if (tones::soundsOn(pin)) tones::stop();
    pins::rest(pin, hasBit(restsHigh[pin / 8], pin % 8));
  }
}

// One square wave, made by timer 1.
#include "Arcade.h"

namespace {

const uint32_t TIMER_HZ = F_CPU / 8;
const uint16_t LOWEST_HZ = 16;  // a longer half period does not fit the timer
const uint8_t NO_PIN = 0xFF;

uint8_t tonePin = NO_PIN;
bool restsHigh;
volatile uint8_t* volatile toggler;  // writing a bit to PINx toggles that output
volatile uint8_t toggleMask;
volatile uint32_t togglesLeft;

void startTimer(uint16_t hz) {
  TCCR1B = 0;
  TCCR1A = 0;
  OCR1A = (TIMER_HZ + hz) / (2UL * hz) - 1;
  TCNT1 = 0;
  TCCR1B = _BV(WGM12) | _BV(CS11);  // clear on compare match, at an 8th of the clock
  TIFR1 = _BV(OCF1A);
  TIMSK1 = _BV(OCIE1A);
}

}  // namespace

// The count of toggles is even, so the last one leaves the pin at rest.
ISR(TIMER1_COMPA_vect) {
  *toggler = toggleMask;
  uint32_t left = togglesLeft - 1;
  togglesLeft = left;
  if (left == 0) TIMSK1 = 0;
}

void tones::play(Arguments arguments) {
  if (arguments.count != 6 || !pins::isOutput(arguments[0]) || arguments[5] > 1) return;
  uint8_t pin = arguments[0];
  uint16_t hz = arguments.pair(1);
  uint32_t ms = arguments.pair(3);
  bool silent = hz == 0 || ms == 0;
  if (!silent || soundsOn(pin)) stop();
  pins::rest(pin, arguments[5]);
  if (silent) return;

  if (hz < LOWEST_HZ) hz = LOWEST_HZ;
  uint32_t periods = (hz * ms + 500) / 1000;
  tonePin = pin;
  restsHigh = arguments[5];
  toggler = Gpio::of(pin).registers;
  toggleMask = Gpio::of(pin).mask;
  togglesLeft = periods ? 2 * periods - 1 : 1;
  pins::lendTimer(1);
  *toggler = toggleMask;
  startTimer(hz);
}

bool tones::soundsOn(uint8_t pin) { return pin == tonePin; }

void tones::stop() {
  if (tonePin == NO_PIN) return;
  TIMSK1 = 0;
  pins::rest(tonePin, restsHigh);
  tonePin = NO_PIN;
  pins::returnTimer(1);
}

void tones::poll() {
  if (!TIMSK1) stop();
}

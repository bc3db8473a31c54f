// Pin modes and outputs. The library keeps each pin's mode and state.
#include "Arcade.h"

namespace {

struct Ability {
  uint8_t mode;
  uint8_t resolution;
};

const Ability ABILITIES[] = {{INPUT, 1},
                             {PIN_MODE_PULLUP, 1},
                             {OUTPUT, 1},
                             {PIN_MODE_ANALOG, 10},
                             {PIN_MODE_PWM, DEFAULT_PWM_RESOLUTION},
                             {PIN_MODE_I2C, 1}};
const int FULL_DUTY = 255;

uint8_t lentTimers;

bool supports(uint8_t pin, uint8_t mode) {
  if (!pins::exists(pin)) return false;
  if (mode == PIN_MODE_ANALOG) return IS_PIN_ANALOG(pin);
  if (mode == PIN_MODE_PWM) return IS_PIN_PWM(pin);
  if (mode == PIN_MODE_I2C) return IS_PIN_I2C(pin);
  return mode == INPUT || mode == PIN_MODE_PULLUP || mode == OUTPUT;
}

bool hasMode(uint8_t pin, uint8_t mode) {
  return pins::exists(pin) && Firmata.getPinMode(pin) == mode;
}

// The timer behind a pin's PWM, if it is one that can be lent; otherwise 0.
uint8_t timerOf(uint8_t pin) {
  uint8_t output = digitalPinToTimer(pin);
  if (output == TIMER1A || output == TIMER1B) return 1;
  return output == TIMER2A || output == TIMER2B ? 2 : 0;
}

// While its timer is lent, a PWM pin can only be on or off.
void applyDuty(uint8_t pin) {
  int duty = Firmata.getPinState(pin);
  if (bitRead(lentTimers, timerOf(pin))) duty = duty > FULL_DUTY / 2 ? FULL_DUTY : 0;
  analogWrite(pin, duty);
}

void applyDuties(uint8_t timer) {
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    if (hasMode(pin, PIN_MODE_PWM) && timerOf(pin) == timer && !tones::soundsOn(pin)) {
      applyDuty(pin);
    }
  }
}

void takeFromTone(uint8_t pin) {
  if (tones::soundsOn(pin)) tones::stop();
}

void configure(uint8_t pin, uint8_t mode) {
  takeFromTone(pin);
  if (hasMode(pin, PIN_MODE_I2C) && mode != PIN_MODE_I2C) i2c::release();
  if (hasMode(pin, PIN_MODE_PWM) || mode == PIN_MODE_PWM) digitalWrite(pin, LOW);
  Firmata.setPinMode(pin, mode);
  Firmata.setPinState(pin, mode == PIN_MODE_PULLUP);
  if (pins::isOutput(pin)) {
    pinMode(pin, OUTPUT);
  } else if (mode != PIN_MODE_I2C) {
    pinMode(pin, mode == PIN_MODE_PULLUP ? INPUT_PULLUP : INPUT);
  }
}

}  // namespace

bool pins::exists(uint8_t pin) { return IS_PIN_DIGITAL(pin); }

bool pins::isInput(uint8_t pin) { return hasMode(pin, INPUT) || hasMode(pin, PIN_MODE_PULLUP); }

bool pins::isOutput(uint8_t pin) { return hasMode(pin, OUTPUT) || hasMode(pin, PIN_MODE_PWM); }

void pins::reset() {
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    if (exists(pin)) configure(pin, IS_PIN_ANALOG(pin) ? PIN_MODE_ANALOG : OUTPUT);
  }
}

void pins::setMode(uint8_t pin, int mode) {
  if (!supports(pin, mode)) return;
  configure(pin, mode);
  if (IS_PIN_ANALOG(pin)) analog::setReporting(PIN_TO_ANALOG(pin), mode == PIN_MODE_ANALOG);
  inputs::reconsider(pin);
}

void pins::write(uint8_t pin, int level) {
  if (!hasMode(pin, OUTPUT)) return;
  takeFromTone(pin);
  rest(pin, level);
}

// A port write names all eight pins whether it means them or not, so it leaves a tone alone.
void pins::writeGroup(uint8_t port, int levels) {
  if (port >= TOTAL_PORTS) return;
  uint8_t outputs = 0;
  for (uint8_t pin = 8 * port, mask = 1; mask; pin++, mask <<= 1) {
    bool high = levels & mask;
    if (hasMode(pin, OUTPUT) && !tones::soundsOn(pin)) {
      outputs |= mask;
      Firmata.setPinState(pin, high);
    } else if (hasMode(pin, INPUT)) {
      if (high) pinMode(pin, INPUT_PULLUP);  // how older clients ask for a pull-up
      Firmata.setPinState(pin, high);
    }
  }
  writePort(port, levels, outputs);
}

void pins::writePwm(uint8_t pin, int duty) {
  if (!hasMode(pin, PIN_MODE_PWM)) return;
  takeFromTone(pin);
  Firmata.setPinState(pin, min(duty, FULL_DUTY));
  applyDuty(pin);
}

void pins::writeExtended(Arguments arguments) {
  if (arguments.count < 2) return;
  int duty = arguments.count == 2 ? arguments[1] : arguments.pair(1);
  for (uint8_t i = 3; i < arguments.count; i++) {
    if (arguments[i]) duty = FULL_DUTY;
  }
  writePwm(arguments[0], duty);
}

void pins::rest(uint8_t pin, bool high) {
  if (!isOutput(pin)) return;
  digitalWrite(pin, high);
  Firmata.setPinState(pin, high && hasMode(pin, PIN_MODE_PWM) ? FULL_DUTY : high);
}

void pins::lendTimer(uint8_t timer) {
  bitSet(lentTimers, timer);
  applyDuties(timer);
}

// Back to how the core sets them up: 8-bit phase-correct PWM, at a 64th of the clock.
void pins::returnTimer(uint8_t timer) {
  if (timer == 1) {
    TCCR1B = 0;
    TCNT1 = 0;
    TCCR1A = _BV(WGM10);
    TCCR1B = _BV(CS11) | _BV(CS10);
  } else {
    TCCR2B = 0;
    TCCR2A = _BV(WGM20);
    TCCR2B = _BV(CS22);
  }
  bitClear(lentTimers, timer);
  applyDuties(timer);
}

void pins::sendCapabilities() {
  messages::begin(CAPABILITY_RESPONSE);
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    for (const Ability& ability : ABILITIES) {
      if (!supports(pin, ability.mode)) continue;
      Firmata.write(ability.mode);
      Firmata.write(ability.resolution);
    }
    Firmata.write(NO_BYTE);
  }
  Firmata.endSysex();
}

void pins::sendState(Arguments arguments) {
  if (arguments.count != 1) return;
  uint8_t pin = arguments[0];
  messages::begin(PIN_STATE_RESPONSE);
  Firmata.write(pin);
  if (pin < TOTAL_PINS) {
    Firmata.write(Firmata.getPinMode(pin));
    int state = Firmata.getPinState(pin);
    do {
      Firmata.write(state & 0x7F);
    } while (state >>= 7);
  }
  Firmata.endSysex();
}

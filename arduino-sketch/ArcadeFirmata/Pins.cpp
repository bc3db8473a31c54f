// Pin modes and outputs.
#include "Arcade.h"

namespace {

struct Ability {
  uint8_t mode;
  uint8_t resolution;
};

const Ability ABILITIES[] = {{MODE_INPUT, 1},   {MODE_PULLUP, 1}, {MODE_OUTPUT, 1},
                             {MODE_ANALOG, 10}, {MODE_PWM, 8},    {MODE_I2C, 1}};
const uint8_t FIRST_FREE_PIN = 2;  // after the serial line's

uint8_t modes[TOTAL_PINS], states[TOTAL_PINS];
uint8_t lentTimers;

bool supports(uint8_t pin, uint8_t mode) {
  if (!pins::exists(pin)) return false;
  if (mode == MODE_ANALOG) return pin >= FIRST_ANALOG_PIN;
  if (mode == MODE_PWM) return pwm::timerOf(pin) != pwm::NO_TIMER;
  if (mode == MODE_I2C) return pin == SDA_PIN || pin == SCL_PIN;
  return mode == MODE_INPUT || mode == MODE_PULLUP || mode == MODE_OUTPUT;
}

// While its timer is lent, a PWM pin can only be on or off.
void applyDuty(uint8_t pin) {
  uint8_t duty = states[pin];
  if (hasBit(lentTimers, pwm::timerOf(pin))) duty = duty > pwm::FULL_DUTY / 2 ? pwm::FULL_DUTY : 0;
  pwm::write(pin, duty);
}

void applyDuties(uint8_t timer) {
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    if (modes[pin] == MODE_PWM && pwm::timerOf(pin) == timer && !tones::soundsOn(pin)) {
      applyDuty(pin);
    }
  }
}

void takeFromTone(uint8_t pin) {
  if (tones::soundsOn(pin)) tones::stop();
}

void configure(uint8_t pin, uint8_t mode) {
  takeFromTone(pin);
  if (modes[pin] == MODE_I2C && mode != MODE_I2C) i2c::release();
  if (modes[pin] == MODE_PWM || mode == MODE_PWM) pwm::write(pin, 0);
  modes[pin] = mode;
  states[pin] = mode == MODE_PULLUP;
  Gpio line = Gpio::of(pin);
  line.setOutput(pins::isOutput(pin));
  if (!pins::isOutput(pin)) line.write(mode == MODE_PULLUP || mode == MODE_I2C);
}

}  // namespace

bool pins::exists(uint8_t pin) { return pin >= FIRST_FREE_PIN && pin < TOTAL_PINS; }

bool pins::hasMode(uint8_t pin, uint8_t mode) { return exists(pin) && modes[pin] == mode; }

bool pins::isInput(uint8_t pin) { return hasMode(pin, MODE_INPUT) || hasMode(pin, MODE_PULLUP); }

bool pins::isOutput(uint8_t pin) { return hasMode(pin, MODE_OUTPUT) || hasMode(pin, MODE_PWM); }

void pins::reset() {
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    if (exists(pin)) configure(pin, pin >= FIRST_ANALOG_PIN ? MODE_ANALOG : MODE_OUTPUT);
  }
}

void pins::setMode(uint8_t pin, uint8_t mode) {
  if (!supports(pin, mode)) return;
  configure(pin, mode);
  if (pin >= FIRST_ANALOG_PIN) analog::setReporting(pin - FIRST_ANALOG_PIN, mode == MODE_ANALOG);
  inputs::reconsider(pin);
}

void pins::write(uint8_t pin, bool high) {
  if (!hasMode(pin, MODE_OUTPUT)) return;
  takeFromTone(pin);
  rest(pin, high);
}

// A port write names all eight pins whether it means them or not, so it leaves a tone alone.
void pins::writeGroup(uint8_t port, uint8_t levels) {
  if (port >= TOTAL_PORTS) return;
  // The pins of one bank change together.
  volatile uint8_t* bank = nullptr;
  uint8_t toggles = 0;
  for (uint8_t pin = 8 * port, mask = 1; mask && pin < TOTAL_PINS; pin++, mask <<= 1) {
    bool high = levels & mask;
    bool output = modes[pin] == MODE_OUTPUT && !tones::soundsOn(pin);
    if (!output && !hasMode(pin, MODE_INPUT)) continue;
    states[pin] = high;
    Gpio line = Gpio::of(pin);
    // On an input, a high level is how older clients ask for a pull-up.
    if (static_cast<bool>(line.registers[2] & line.mask) == high || (!output && !high)) continue;
    if (bank && bank != line.registers) {
      *bank = toggles;
      toggles = 0;
    }
    bank = line.registers;
    toggles |= line.mask;
  }
  if (bank) *bank = toggles;
}

void pins::writePwm(uint8_t pin, uint16_t duty) {
  if (!hasMode(pin, MODE_PWM)) return;
  takeFromTone(pin);
  states[pin] = duty < pwm::FULL_DUTY ? duty : pwm::FULL_DUTY;
  applyDuty(pin);
}

void pins::writeExtended(Arguments arguments) {
  if (arguments.count < 2) return;
  uint16_t duty = arguments.count == 2 ? arguments[1] : arguments.pair(1);
  for (uint8_t i = 3; i < arguments.count; i++) {
    if (arguments[i]) duty = pwm::FULL_DUTY;
  }
  writePwm(arguments[0], duty);
}

void pins::rest(uint8_t pin, bool high) {
  if (!isOutput(pin)) return;
  pwm::write(pin, high ? pwm::FULL_DUTY : 0);
  states[pin] = high && modes[pin] == MODE_PWM ? pwm::FULL_DUTY : high;
}

void pins::lendTimer(uint8_t timer) {
  setBit(lentTimers, timer, true);
  applyDuties(timer);
}

void pins::returnTimer(uint8_t timer) {
  pwm::restart(timer);
  setBit(lentTimers, timer, false);
  applyDuties(timer);
}

void pins::sendCapabilities() {
  messages::begin(CAPABILITY_RESPONSE);
  for (uint8_t pin = 0; pin < TOTAL_PINS; pin++) {
    for (const Ability& ability : ABILITIES) {
      if (!supports(pin, ability.mode)) continue;
      link::write(ability.mode);
      link::write(ability.resolution);
    }
    link::write(NO_BYTE);
  }
  messages::end();
}

void pins::sendState(Arguments arguments) {
  if (arguments.count != 1) return;
  uint8_t pin = arguments[0];
  messages::begin(PIN_STATE_RESPONSE);
  link::write(pin);
  if (pin < TOTAL_PINS) {
    link::write(modes[pin]);
    uint8_t state = states[pin];
    do {
      link::write(state & 0x7F);
    } while (state >>= 7);
  }
  messages::end();
}

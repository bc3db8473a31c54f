// The chip under the sketch: its pins by their Arduino numbers, its PWM and its clock.
#pragma once

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <stdint.h>
#include <util/atomic.h>

// A bank is the AVR's own I/O port. Firmata's ports are of eight consecutive pins.
#if F_CPU == 16000000L && defined(__AVR_ATmega328P__)
const uint8_t TOTAL_PINS = 20, FIRST_ANALOG_PIN = 14, SDA_PIN = 18, SCL_PIN = 19;
const uint8_t ANALOG_CHANNELS = 8;  // the last two are a Nano's A6 and A7, which are no pins
const uint8_t FIRST_BANK = 1, BANKS = 3;
#elif F_CPU == 16000000L && defined(__AVR_ATmega2560__)
const uint8_t TOTAL_PINS = 70, FIRST_ANALOG_PIN = 54, SDA_PIN = 20, SCL_PIN = 21;
const uint8_t ANALOG_CHANNELS = 16;
const uint8_t FIRST_BANK = 0, BANKS = 11;
#else
#error "ArcadeFirmata is for the Uno, the Nano and the Mega 2560. Use StandardFirmata instead."
#endif
const uint8_t TOTAL_PORTS = (TOTAL_PINS + 7) / 8;

// One pin's bit in its bank's three registers.
struct Gpio {
  volatile uint8_t* registers;  // PINx, then DDRx, then PORTx
  uint8_t mask;
  uint8_t bank;  // counted from FIRST_BANK

  static Gpio of(uint8_t pin);

  bool read() const { return registers[0] & mask; }
  void toggle() const { registers[0] = mask; }
  // By toggling, since a read-modify-write could undo what a tone's interrupt does to the bank.
  void write(bool high) const {
    if (static_cast<bool>(registers[2] & mask) != high) toggle();
  }
  void setOutput(bool output) const {
    registers[1] = output ? registers[1] | mask : registers[1] & ~mask;
  }
};

namespace pwm {
const uint8_t NO_TIMER = 0xFF;
const uint8_t FULL_DUTY = 255;
void start();
void restart(uint8_t timer);  // after it has done another job
uint8_t timerOf(uint8_t pin);
// No duty and the full duty give the pin back to its bank, at that level. Any pin takes those two.
void write(uint8_t pin, uint8_t duty);
}  // namespace pwm

namespace uptime {
void start();
uint32_t micros();  // in steps of four
inline uint32_t since(uint32_t earlier) { return micros() - earlier; }
}  // namespace uptime

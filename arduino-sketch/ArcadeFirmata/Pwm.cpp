// Eight-bit PWM at a 64th of the clock, so that each pin has the pitch that it has in any sketch.
#include "Board.h"

namespace {

enum : uint8_t { A, B, C };

struct Channel {
  uint8_t pin, timer, unit;
};

#ifdef TCCR5A
const Channel CHANNELS[] = {{2, 3, B},  {3, 3, C},  {4, 0, B},  {5, 3, A},  {6, 4, A},
                            {7, 4, B},  {8, 4, C},  {9, 2, B},  {10, 2, A}, {11, 1, A},
                            {12, 1, B}, {13, 0, A}, {44, 5, C}, {45, 5, B}, {46, 5, A}};
volatile uint8_t* const TCCRA[] = {&TCCR0A, &TCCR1A, &TCCR2A, &TCCR3A, &TCCR4A, &TCCR5A};
#else
const Channel CHANNELS[] = {{3, 2, B}, {5, 0, B}, {6, 0, A}, {9, 1, A}, {10, 1, B}, {11, 2, A}};
volatile uint8_t* const TCCRA[] = {&TCCR0A, &TCCR1A, &TCCR2A};
#endif

// How far a timer's other registers lie from its TCCRnA.
const uint8_t TCCRB = 1, NARROW_OCRA = 3, WIDE_TCNT = 4, WIDE_OCRA = 8;

bool isWide(uint8_t timer) { return timer != 0 && timer != 2; }

void writeWide(volatile uint8_t* low, uint8_t value) {
  low[1] = 0;
  low[0] = value;
}

const Channel* channelOf(uint8_t pin) {
  for (uint8_t i = 0; i < sizeof CHANNELS / sizeof *CHANNELS; i++) {
    if (CHANNELS[i].pin == pin) return CHANNELS + i;
  }
  return nullptr;
}

}  // namespace

void pwm::start() {
  for (uint8_t timer = 0; timer < sizeof TCCRA / sizeof *TCCRA; timer++) restart(timer);
}

// Phase-correct, but for timer 0, which is the clock too and so only counts up.
void pwm::restart(uint8_t timer) {
  volatile uint8_t* control = TCCRA[timer];
  control[TCCRB] = 0;
  if (isWide(timer)) writeWide(control + WIDE_TCNT, 0);
  control[0] = timer == 0 ? _BV(WGM01) | _BV(WGM00) : _BV(WGM10);
  control[TCCRB] = timer == 2 ? _BV(CS22) : _BV(CS11) | _BV(CS10);
}

uint8_t pwm::timerOf(uint8_t pin) {
  const Channel* channel = channelOf(pin);
  return channel ? channel->timer : NO_TIMER;
}

void pwm::write(uint8_t pin, uint8_t duty) {
  const Channel* channel = channelOf(pin);
  bool steady = duty == 0 || duty == FULL_DUTY;
  if (channel) {
    volatile uint8_t* control = TCCRA[channel->timer];
    uint8_t connected = _BV(COM1A1) >> 2 * channel->unit;
    *control = steady ? *control & ~connected : *control | connected;
    if (!steady && isWide(channel->timer)) writeWide(control + WIDE_OCRA + 2 * channel->unit, duty);
    if (!steady && !isWide(channel->timer)) control[NARROW_OCRA + channel->unit] = duty;
  }
  if (steady) Gpio::of(pin).write(duty);
}

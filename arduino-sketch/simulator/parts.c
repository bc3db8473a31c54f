#include "parts.h"

#include <stdlib.h>

#include "agenda.h"
#include "events.h"
#include "pins.h"

enum { SHORTEST_CONTACT = 40 * TICKS_PER_US, LONGEST_CONTACT = 400 * TICKS_PER_US };

static struct {
  bool pressed, closed, pulled_down;
  ticks settles, next_bounce;
} buttons[MAX_PINS];

// Indexed by the data pin.
static struct {
  bool attached;
  int latch, clock;
  uint8_t held, shifter;
} pads[MAX_PINS];

static bus_pins bus;
static bool bus_attached;

static void move_contact(intptr_t pin) {
  static unsigned seed = 1;
  if (now() < buttons[pin].next_bounce) return;  // left over from an earlier press
  bool settled = now() >= buttons[pin].settles;
  buttons[pin].closed = settled ? buttons[pin].pressed : !buttons[pin].closed;
  if (buttons[pin].pulled_down) {
    pin_set_outside(pin, buttons[pin].closed ? OUTSIDE_HIGH : OUTSIDE_LOW);
  } else {
    pin_set_outside(pin, buttons[pin].closed ? OUTSIDE_LOW : OUTSIDE_OPEN);
  }
  if (settled) {
    buttons[pin].next_bounce = UINT64_MAX;
    return;
  }
  ticks next = now() + SHORTEST_CONTACT + rand_r(&seed) % (LONGEST_CONTACT - SHORTEST_CONTACT);
  buttons[pin].next_bounce = next < buttons[pin].settles ? next : buttons[pin].settles;
  agenda_add(buttons[pin].next_bounce, move_contact, pin);
}

void button_pull_down(int pin) {
  buttons[pin].pulled_down = true;
  pin_set_outside(pin, OUTSIDE_LOW);
}

void button_set(int pin, bool pressed, ticks bounce) {
  emit("button %d %d", pin, pressed);
  buttons[pin].pressed = pressed;
  buttons[pin].closed = !pressed;
  buttons[pin].settles = now() + bounce;
  buttons[pin].next_bounce = now();
  move_contact(pin);
}

// A 4021 follows its buttons for as long as the latch is high. Low is pressed, and its serial
// input is grounded.
static void drive_pad(int data) {
  if (pin_driven_high(pads[data].latch)) pads[data].shifter = ~pads[data].held;
  pin_set_outside(data, pads[data].shifter & 1 ? OUTSIDE_HIGH : OUTSIDE_LOW);
}

void pad_attach(int latch, int clock, int data) {
  pads[data].attached = true;
  pads[data].latch = latch;
  pads[data].clock = clock;
  pads[data].shifter = UINT8_MAX;
  drive_pad(data);
}

void pad_hold(int data, uint8_t held) {
  pads[data].held = held;
  emit("pad %d %d", data, held);
  if (pads[data].attached) drive_pad(data);
}

void bus_attach(const bus_pins* pins) {
  bus = *pins;
  bus_attached = true;
}

// Lines count as they stood before WR rose: one that changes with the edge comes too late.
static void strobe_bus(void) {
  int byte = 0;
  for (int bit = 0; bit < 8; bit++) byte |= pin_was_high(bus.data[bit]) << bit;
  emit("bus %d %d", pin_was_high(bus.a0), byte);
}

void parts_pin_changed(int pin) {
  bool high = pin_driven_high(pin);
  for (int data = 0; data < MAX_PINS; data++) {
    if (!pads[data].attached) continue;
    if (pin == pads[data].latch && !high) emit("latch %d %d", data, pads[data].held);
    if (pin == pads[data].clock && high) pads[data].shifter >>= 1;
    drive_pad(data);
  }
  if (!bus_attached) return;
  if (pin == bus.reset) emit("bus-reset %d", !high);
  if (pin == bus.wr && high && !pin_was_high(bus.cs)) strobe_bus();
}

// Parts that hang on plain pins: buttons, NES pads and a strobed 8-bit bus.
#pragma once

#include "mcu.h"

typedef struct {
  int data[8], a0, wr, cs, reset;
} bus_pins;
void button_pull_down(int pin);  // it then closes to 5 V
void button_set(int pin, bool pressed, ticks bounce);
void pad_attach(int latch, int clock, int data);
void pad_hold(int data, uint8_t buttons);
void bus_attach(const bus_pins* pins);
void parts_pin_changed(int pin);

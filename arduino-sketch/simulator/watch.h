// Pin changes as events, and actions that wait for a pin.
#pragma once

#include "agenda.h"
#include "pins.h"

void watch_pin(int pin);
void watch_for_rise(const bool pins[MAX_PINS], ticks offset, action* what, intptr_t argument);
void watch_pin_changed(int pin);

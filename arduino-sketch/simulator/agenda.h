// Actions that are due at a time. Those due together run in the order they were added.
#pragma once

#include "mcu.h"

typedef void action(intptr_t argument);
void agenda_add(ticks when, action* what, intptr_t argument);
ticks agenda_next(void);
void agenda_run_due(void);

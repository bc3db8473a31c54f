// The USB bridge between the port and the USART, with a relay that delays bytes and faults that
// spoil them. Down is towards the board.
#pragma once

#include "mcu.h"

void bridge_create(void);
void bridge_send_down(const uint8_t* bytes, int count, ticks sent);
void bridge_send_up(uint8_t byte);
// Loses whatever is on its way.
void bridge_cut(void);
// Replies wait for the next tick of a timer with this period, or until they fill a packet.
void bridge_set_hold(ticks period, int packet);
// Asked for more than the most, the bridge runs at the other rate.
void bridge_set_baud_limit(unsigned most, unsigned instead);
void bridge_set_relay(ticks down_delay, ticks up_delay, ticks most_jitter, unsigned seed);
void bridge_set_faults(bool upwards, int dropped_per_million, int damaged_per_million,
                       unsigned seed);
void bridge_set_trace(bool on);
void bridge_report_traffic(void);
void bridge_report_faults(void);

// USART0, as in the ATmega328P's datasheet. It replaces simavr's, which queues 64 received bytes
// where the chip holds three, and leaves a gap between the bytes that it sends.
#pragma once

#include "mcu.h"

// The listener is called as each frame's start bit begins.
void usart_create(void (*on_transmit)(uint8_t byte));
ticks usart_bit_time(void);
void usart_receive(uint8_t byte, bool framing_error);
unsigned long usart_overruns(void);

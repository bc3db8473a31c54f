// The whole board: its chip with a sketch and perhaps a bootloader, its cable and its RESET.
#pragma once

#include "mcu.h"

bool board_create(const char* chip, const char* sketch, const char* bootloader);
bool board_plug(const char* path);
void board_unplug(void);
void board_poll_port(void);
void board_set_reset_on_open(bool on);
void board_reset(void);
void board_run_until(ticks end);
void board_skip_blink(void);
void board_store(uint16_t address, uint32_t value);

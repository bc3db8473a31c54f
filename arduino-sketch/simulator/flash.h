// Flash memory: the images in it, and a bootloader's writes to it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void flash_create(void);
// Loads an Intel HEX file, and gives the address of its first byte.
bool flash_load(const char* image, uint32_t* start);
// Writes all of flash to a file, raw.
bool flash_save(const char* path);

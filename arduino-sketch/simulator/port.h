// The board's USB serial port: a pseudo-terminal behind a symbolic link.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool port_create(const char* path);
void port_remove(void);
bool port_exists(void);
int port_descriptor(void);  // -1 unless the host has the port open
// Takes what the host has written, and learns whether it has the port open.
size_t port_read(uint8_t* bytes, size_t most);
void port_write(const uint8_t* bytes, size_t count);
unsigned port_baud(void);

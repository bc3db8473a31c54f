// The I2C bus: devices that answer at their addresses, at the speed of a real bus.
#pragma once

#include <stdbool.h>

typedef enum { I2C_NONE, I2C_PLAIN, I2C_LCD, I2C_OLED, I2C_MJKDZ_LCD } i2c_device;
void i2c_create(void);
void i2c_attach(int address, i2c_device device);
void i2c_set_stuck(bool on);

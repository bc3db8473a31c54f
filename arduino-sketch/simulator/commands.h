// The command language on stdin. Every line is answered with "ok", and any values, or with "error".
#pragma once

void command_obey(const char* line);

#pragma once

// What the libraries in this folder call in place of the C library, whose results depend on the platform and
// the locale. formats/library_hooks.cpp defines them.

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

double sabot_hook_sin(double radians);
double sabot_hook_cos(double radians);
double sabot_hook_asin(double sine);
double sabot_hook_acos(double cosine);
double sabot_hook_atan2(double y, double x);
double sabot_hook_pow(double base, double exponent);
/// `end` may be null.
double sabot_hook_strtod(const char* text, char** end);
/// `source` points to a std::string_view, from which the bytes are removed.
size_t sabot_hook_read(void* into, size_t count, void* source);

#ifdef __cplusplus
}
#endif

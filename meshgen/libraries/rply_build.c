// RPly reads only from a FILE. Here that pointer stands for bytes in memory.

#include <sabot_names.h>
#include <stdio.h>
#include <stdlib.h>

#include "hooks.h"

#undef fread
#define fread(into, size, count, source) sabot_hook_read(into, count, source)
#undef strtod
#define strtod sabot_hook_strtod
#include <rply.c>

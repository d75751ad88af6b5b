// RPly reads only from a FILE. Here that pointer stands for bytes in memory.

#include "rply_build.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hooks.h"

/// RPly gives up at a word that is not a finite number, even in a normal, but lets NaN pass.
static double number_or_nan(const char* word, char** end) {
    const double value = sabot_hook_strtod(word, end);
    const int is_number = **end == '\0' && fabs(value) <= FLT_MAX;
    *end += strlen(*end);
    return is_number ? value : NAN;
}

#undef fread
#define fread(into, size, count, source) sabot_hook_read(into, count, source)
#undef strtod
#define strtod number_or_nan
#include <rply.c>

int sabot_ply_read_leniently(p_ply ply) {
    for (long i = 0; ply->storage_mode == PLY_ASCII && i < ply->nelements; ++i) {
        for (long k = 0; k < ply->element[i].nproperties; ++k) {
            p_ply_property property = &ply->element[i].property[k];
            if (property->type != PLY_LIST) property->type = PLY_DOUBLE;
        }
    }
    return ply_read(ply);
}

size_t sabot_ply_read_ahead(p_ply ply) { return BSIZE(ply); }

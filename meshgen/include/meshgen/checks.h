#pragma once

#include <string>

#include "sabot/math.h"

// Each throws InvalidValueError, with a message that starts with `name` if it takes one.

namespace sabot::meshgen {

/// The most vertices that a mesh may have, and the most triangles. Unity's largest terrain fits.
constexpr std::size_t max_mesh_size = 40'000'000;

/// `count` is of "vertices" or "triangles". Readers call it before they have built that many.
void check_mesh_size(std::size_t count, const char* what);

void check_range(const std::string& name, double value, double low, double high);
/// From a micrometre to a thousand kilometres.
void check_size(const std::string& name, float value);
void check_size(const std::string& name, Vector3 value);

}  // namespace sabot::meshgen

#include "meshgen/checks.h"

#include "formats/text.h"
#include "sabot/error.h"

namespace sabot::meshgen {

void check_range(const std::string& name, double value, double low, double high) {
    if (value >= low && value <= high) return;
    throw InvalidValueError(name + " must be from " + spelt(low) + " to " + spelt(high) + ", not " +
                            spelt(value));
}

void check_mesh_size(std::size_t count, const char* what) {
    if (count <= max_mesh_size) return;
    throw InvalidValueError("the mesh has more than the limit of " + std::to_string(max_mesh_size) + " " +
                            what + "; simplify it or split it");
}

void check_size(const std::string& name, float value) { check_range(name, value, 1e-6F, 1e6F); }

void check_size(const std::string& name, Vector3 value) {
    for (int axis = 0; axis < 3; ++axis) check_size(name + "." + "xyz"[axis], value[axis]);
}

}  // namespace sabot::meshgen

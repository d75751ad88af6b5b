#include <algorithm>
#include <tuple>

#include "adapter/vehicle.h"

namespace sabot::adapter {

MassSharing::MassSharing(const MassProperties& body, std::span<Vector3> mounts)
    : mass_(body.mass), even_share_(1 / static_cast<double>(mounts.size())) {
    std::ranges::sort(mounts, {}, [](Vector3 mount) { return std::tuple(mount.z, mount.x, mount.y); });
    for (const Vector3 mount : mounts) middle_ += mount / static_cast<float>(mounts.size());
    double xx = 0;
    double xz = 0;
    double zz = 0;
    for (const Vector3 mount : mounts) {
        const Vector3 offset = mount - middle_;
        xx += double{offset.x} * offset.x;
        xz += double{offset.x} * offset.z;
        zz += double{offset.z} * offset.z;
    }
    // Wheels in one line cannot balance the body across it.
    const double slack = 1e-6 * (xx + zz) + 1e-12;
    xx += slack;
    zz += slack;
    const Vector3 lean = body.center - middle_;
    const double determinant = xx * zz - xz * xz;
    along_x_ = (zz * lean.x - xz * lean.z) / determinant;
    along_z_ = (xx * lean.z - xz * lean.x) / determinant;
}

float MassSharing::sprung_mass_at(Vector3 mount) const {
    const Vector3 offset = mount - middle_;
    const auto share = static_cast<float>(even_share_ + along_x_ * offset.x + along_z_ * offset.z);
    return mass_ * core::clamped(share, 0, 1);
}

}  // namespace sabot::adapter

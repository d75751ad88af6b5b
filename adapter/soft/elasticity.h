#pragma once

#include <BulletSoftBody/btSoftBody.h>

#include "adapter/soft_body.h"

namespace sabot::adapter {

/// Makes the tetrahedra of a btSoftBody an elastic solid. Bullet's soft-body world only carries them along.
///
/// The material is that of Smith, de Goes and Kim, "Stable Neo-Hookean Flesh Simulation", 2018. It follows
/// Hooke's law for small strains, and comes back from being turned inside out.
class Elasticity {
public:
    /// The nodes must be at rest. Tetrahedra without volume at this scale are left out.
    static void append_tetrahedra(btSoftBody& body, std::span<const Tetrahedron> tetrahedra);

    void begin_step(btSoftBody& body, const SoftParameters& parameters, float substep);
    /// One substep's pass.
    void solve(btSoftBody& body) const;

private:
    void solve(const btSoftBody::Tetra& tetra) const;

    /// The shear modulus times the square of the substep.
    float shear_ = 0;
    /// By node: whether a tetrahedron of its own is inside out.
    std::vector<bool> tangled_;
};

}  // namespace sabot::adapter

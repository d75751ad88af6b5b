// The part of JointBonds for couplings.

#include "simd/direct/joint_bonds.h"

namespace sabot::adapter::simd {

void JointBonds::add(Coupling& coupling, std::size_t first_tie) {
    RowSystem& system = work_->system;
    const Mesh& mesh = meshes_.emplace_back(
        Mesh{&coupling, {first_tie + coupling.follower - 1, first_tie + coupling.leader - 1}});
    Gear& gear = system.gears.emplace_back();
    gear.weights = {1, -coupling.multiplier};
    for (int side = 0; side < 2; ++side) {
        gear.bonds[side] = ties_[mesh.ties[side]].bond;
        gear.rows[side] = system.bonds[gear.bonds[side]].first_row;
        while (entries_[gear.rows[side]].now.role != LinkRowRole::Coupled) ++gear.rows[side];
    }
}

double JointBonds::error_of(const Mesh& mesh) const {
    const auto position = [&](int side) -> double {
        const Tie& tie = ties_[mesh.ties[side]];
        return tie.position[tie.link->joint.first_axis()];
    };
    return position(0) - (mesh.coupling->multiplier * position(1) + mesh.coupling->offset);
}

bool JointBonds::are_out_of_step() const {
    return std::ranges::any_of(meshes_, [&](const Mesh& mesh) {
        // An angle of many turns has few digits left.
        const Tie& follower = ties_[mesh.ties[0]];
        return std::abs(error_of(mesh)) >
               work_->bulk.slop(!follower.link->joint.slides) + 4e-7 * magnitude(follower.position);
    });
}

void JointBonds::aim_gears(Stage stage) {
    RowSystem& system = work_->system;
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        Gear& gear = system.gears[i];
        gear.stiffness = rank::link * work_->bulk.against(system.rows[gear.rows[0]]);
        gear.target = stage == Stage::Recover ? -error_of(meshes_[i]) / work_->substep : 0;
    }
}

void JointBonds::store_couplings() const {
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        const auto force = static_cast<float>(work_->system.gears[i].impulse / work_->substep);
        meshes_[i].coupling->force = std::isfinite(force) ? force : 0;
    }
}

}  // namespace sabot::adapter::simd

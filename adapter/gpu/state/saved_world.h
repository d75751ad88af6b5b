#pragma once

#include "adapter/saved_state.h"
#include "gpu/state/state.h"

namespace sabot::adapter::gpu {

constexpr std::string_view backend_name = "gpu";

std::uint64_t hash_of(const State& state, std::span<const cl::Body> bodies);

/// Both parts of a world, on the host.
struct SavedWorld final : SavedState::Records {
    /// Blank, to read an archive into.
    SavedWorld() = default;
    explicit SavedWorld(const State& original) : state(original) {}

    std::string_view backend_name() const override { return gpu::backend_name; }
    void transfer(core::Archive& archive) override;
    std::uint64_t state_hash() const override { return hash_of(state, bodies); }
    Inventory inventory() const override;
    std::unique_ptr<Records> frozen() const override { return std::make_unique<SavedWorld>(*this); }

    State state;
    std::vector<cl::Body> bodies;
    std::vector<cl::JointState> joints;
    Contacts contacts;
};

/// Refuses one that was read from unsound bytes, before the host or a kernel follows its ids.
void audit(SavedWorld& world);

}  // namespace sabot::adapter::gpu

#pragma once

#include <vector>

#include "adapter/backend.h"
#include "adapter/saved_state.h"
#include "containers/audit.h"

namespace sabot::adapter {

/// Learns what contacts and joints do to a body, which the wheels are solved without.
struct Disturbance {
    /// The velocity that the last step would have ended with, but for them.
    Velocity expected;
    Velocity acceleration;
    std::optional<BodyId> body;
};

struct Wheel {
    WheelDefinition definition{};
    WheelState state{};
    Disturbance on_chassis{};
    Disturbance on_ground{};
    /// A joint that holds nothing, but makes the chassis sleep and wake with the body under the wheel.
    std::optional<JointId> tie{};
    bool alive = false;
};

/// The static body stands for no ground too.
void tie(Backend& backend, Wheel& wheel, BodyId ground);

/// The wheels of one world. It is plain data, which a back end keeps and saves with its own.
class Wheels {
public:
    WheelId create(const WheelDefinition& definition);
    void update(Backend& backend, WheelId id, const WheelDefinition& definition);
    void destroy(Backend& backend, WheelId id);
    Wheel& operator[](WheelId id) { return wheels_[id]; }
    const Wheel& operator[](WheelId id) const { return wheels_[id]; }

    /// Those on a chassis, by chassis and then by where they are on it.
    std::span<const WheelId> in_order();
    /// For wheels that were given their contacts, and have not looked for the ground themselves.
    void tie_to_their_ground(Backend& backend);
    void shift_origin(Vector3 origin);

    void transfer(auto& archive) { archive(wheels_); }
    /// For wheels that were read from bytes. Each may claim one of the joints that have no owner.
    void audit(const core::LiveIds& bodies, core::Claims unowned_joints);
    /// Call once the joints are in it.
    void add_to(Inventory& inventory) const;

private:
    Pool<Wheel> wheels_;
    std::vector<WheelId> order_;
    bool order_is_stale_ = true;
};

}  // namespace sabot::adapter

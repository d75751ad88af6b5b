#pragma once

#include <memory>

#include "adapter/backend.h"
#include "adapter/saved_state.h"
#include "containers/containers.h"

namespace sabot::adapter {

struct SoftBody {
    /// Null unless the record is in use.
    std::shared_ptr<const SoftTopology> topology;
    SoftParameters parameters;
    /// In the order of their nodes, at most one for each.
    std::vector<SoftAnchor> anchors;
    SoftState state;

    bool takes_part() const { return parameters.enabled && !state.positions.empty(); }
    void update(const SoftParameters& given, std::span<const SoftAnchor> held) {
        parameters = given;
        anchors.assign(held.begin(), held.end());
    }
    void set_topology(std::shared_ptr<const SoftTopology> given) {
        topology = std::move(given);
        anchors.clear();
        state = {};
    }
    void queue_motion(Vector3 acceleration, Vector3 kick) {
        state.acceleration += acceleration;
        state.kick += kick;
        state.wake();
    }
};

/// What one step tells the next about a rigid body near soft ones.
struct SoftCoupling {
    BodyId body = static_body;
    std::uint32_t owner = 0;
    /// Where the soft bodies last saw its centre of mass, and how it was turned.
    core::Pose pose;
    /// The acceleration that they gave it.
    Velocity load;
    /// The acceleration that it has lately had from joints, and from contacts other than its supports.
    Velocity disturbance;
    /// The velocity that they saw it end with.
    std::optional<Velocity> expected;
};

/// The soft bodies of one world. It is plain data, which a back end keeps and saves with its own.
struct SoftBodies {
    Pool<SoftBody> records;
    /// Oldest first.
    std::vector<SoftBodyId> order;
    /// In the order of their bodies.
    std::vector<SoftCoupling> couplings;

    SoftBody& operator[](SoftBodyId id) { return records[id]; }
    const SoftBody& operator[](SoftBodyId id) const { return records[id]; }
    SoftBodyId create(std::shared_ptr<const SoftTopology> topology);
    void destroy(SoftBodyId id);

    std::optional<Velocity> load_on(const Backend& backend, BodyId id) const;
    void take_over(const Backend& backend, std::span<const Handover::Body> bodies);
    void shift_origin(Vector3 origin);
    /// Zero if none has started.
    std::uint64_t hash() const;

    /// For those that were read from bytes. Every id of a rigid body is below `body_extent`.
    void audit(BodyId body_extent);
    void add_to(Inventory& inventory) const;
};

}  // namespace sabot::adapter

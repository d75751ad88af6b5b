// The invariants of State, which every stage of the step takes for granted.

#include "simd/state/audit.h"

#include "core/audit.h"
#include "shapes/hull.h"
#include "simd/joints/rows.h"

namespace sabot::adapter {
namespace {

using core::is_sound;
using core::LiveIds;
using core::require;

template <class T>
LiveIds live_ids(Pool<T>& pool, const char* part) {
    LiveIds live;
    core::inspect(pool, [&](auto& items, const auto& free) { live = LiveIds(items, free, part); });
    return live;
}

/// The length of a list. `links_of` gives null for an id that does not belong on it.
template <class LinksOf>
std::size_t audit_list(std::uint32_t first, const char* part, const LinksOf& links_of) {
    std::size_t length = 0;
    // A loop would have to come back to an item whose `previous` is another.
    for (std::uint32_t id = first, previous = none; id != none; ++length) {
        const Links* links = links_of(id);
        require(links != nullptr && links->previous == previous, part);
        previous = std::exchange(id, links->next);
    }
    return length;
}

/// Follows the records that say where they are in a compact list, or that they are not in it.
class Places {
public:
    Places(std::size_t list_size, const char* part) : left_(list_size), size_(list_size), part_(part) {}

    /// True if the record is listed, so that the caller may check its entry.
    bool note(std::uint32_t place, bool belongs) {
        require(belongs ? place < size_ && left_-- > 0 : place == none, part_);
        return belongs;
    }
    void require_all_taken() const { require(left_ == 0, part_); }

private:
    std::size_t left_;
    std::size_t size_;
    const char* part_;
};

class StateAudit {
public:
    explicit StateAudit(State& state) : state_(state) {}

    // Each relies on those before it.
    void run() {
        audit_settings();
        audit_sizes();
        audit_bodies();
        audit_islands();
        audit_shapes();
        audit_pairs();
        audit_pair_keys();
        audit_contacts();
        audit_joints();
        audit_articulations();
        audit_work_lists();
        for (const BodyId id : bodies_) {
            require(state_.nodes[id].bond_count == bonds_[id] && state_.nodes[id].colours == colours_[id],
                    "contacts and joints");
        }
    }

private:
    void audit_settings() const {
        const Settings& settings = state_.settings;
        const auto counts_to = [](int count, int most) { return count >= 1 && count <= most; };
        require(is_sound(settings) && counts_to(settings.solver_iterations, 255) &&
                    counts_to(settings.substeps, 64) && counts_to(state_.substeps_left, 64) &&
                    is_sound(state_.impulse_duration),
                "settings");
    }

    void audit_sizes() const {
        const std::size_t bodies = state_.bodies.extent();
        require(state_.requests.size() == bodies && state_.nodes.size() == bodies, "bodies");
        for (const std::size_t size :
             {state_.mounts.size(), state_.placed_shapes.size(), state_.shape_travel.size(),
              state_.search_due.size(), state_.shape_reports.size()})
            require(size == state_.shapes.extent(), "shapes");
    }

    void audit_bodies() {
        constexpr const char* part = "bodies";
        const std::vector<BodyId>& awake = state_.awake_bodies;
        require(bodies_.has(static_body) && !awake.empty() && awake[0] == static_body, part);
        const Body& ground = state_.bodies[static_body];
        require(ground.parameters.kinematic && ground.pose == core::Pose{} && !ground.has_target &&
                    state_.nodes[static_body].first_joint == none,
                part);

        std::size_t awake_count = 1;
        std::uint32_t continuous_count = 0;
        for (BodyId id = 0; id < state_.bodies.extent(); ++id) {
            if (!bodies_.has(id)) {
                state_.nodes[id] = {};
                state_.requests[id] = {};
                continue;
            }
            const Body& body = state_.bodies[id];
            const std::uint32_t place = state_.nodes[id].awake_index;
            require(body.alive && has_sound_numbers(body) && is_sound(state_.requests[id]), part);
            require(place == 0 ? !body.asked_to_sleep : place < awake.size() && awake[place] == id, part);
            require(body.parameters.kinematic != state_.is_dynamic(id), part);
            state_.nodes[id].solver_iterations = body.parameters.solver_iterations;
            const Demand& demand = state_.nodes[id].demand;
            require(demand.least_effort <= demand.effort && demand.effort <= Effort::Direct &&
                        is_sound(demand.time_left),
                    part);
            awake_count += place != 0 ? 1 : 0;
            continuous_count += body.parameters.detection != Detection::Discrete ? 1 : 0;
        }
        require(!state_.is_awake(static_body) && awake_count == awake.size() &&
                    continuous_count == state_.continuous_body_count,
                part);
    }

    static bool has_sound_numbers(const Body& body) {
        const BodyParameters& parameters = body.parameters;
        return is_sound(body.pose, core::farthest_stored_position) &&
               is_sound(body.center, core::farthest_stored_position) && is_sound(body.velocity) &&
               is_sound(parameters) && is_sound(body.mass) && is_sound(body.root_inverse_inertia) &&
               body.mass.mass > 0 && body.inverse_mass == 1 / body.mass.mass &&
               parameters.detection <= Detection::Speculative && parameters.frozen_position < 8 &&
               parameters.frozen_rotation < 8;
    }

    void audit_islands() const {
        constexpr const char* part = "islands";
        std::size_t members = 0;
        for (const IslandId id : islands_) {
            const Island& island = state_.islands[id];
            const std::size_t length = audit_list(island.first_body, part, [&](BodyId body) {
                const bool belongs = bodies_.has(body) && state_.nodes[body].island == id &&
                                     state_.is_awake(body) == state_.is_awake(island.first_body);
                return belongs ? &state_.nodes[body].in_island : nullptr;
            });
            require(length > 0 && length == island.body_count, part);
            members += length;
        }
        for (const BodyId id : bodies_) members -= state_.is_dynamic(id) ? 1 : 0;
        require(members == 0, part);
    }

    void audit_shapes() {
        constexpr const char* part = "shapes";
        std::size_t listed = 0;
        for (const BodyId id : bodies_) {
            listed += audit_list(state_.bodies[id].first_shape, part, [&](ShapeId shape) {
                const bool belongs = shapes_.has(shape) && state_.shapes[shape].definition.body == id;
                return belongs ? &state_.mounts[shape].in_body : nullptr;
            });
        }
        require(listed == shapes_.size(), part);

        std::uint32_t stay_listeners = 0;
        for (ShapeId id = 0; id < state_.shapes.extent(); ++id) {
            PlacedShape& placed = state_.placed_shapes[id];
            if (!shapes_.has(id)) {
                placed = {};
                state_.shape_reports[id] = 0;
                continue;
            }
            const core::Pose pose{placed.position, placed.rotation};
            const Mount& mount = state_.mounts[id];
            require(state_.shapes[id].alive && is_usable(state_.shapes[id].definition) &&
                        is_sound(pose, core::farthest_stored_position) && is_sound(mount) &&
                        is_sound(mount.pose, core::farthest_stored_position),
                    part);
            placed = place(state_.shapes[id].definition, pose);
            const Bounds& room = mount.roomy_bounds;
            require(is_sound(bounds_of(placed), 2 * core::farthest_stored_position) &&
                        core::lesser(room.min, room.max) == room.min,
                    part);
            stay_listeners += (state_.shape_reports[id] & ReportCollisionStay) != 0 ? 1 : 0;
        }
        require(stay_listeners == state_.stay_listener_count, part);
    }

    static bool is_usable(const ShapeDefinition& shape) {
        const Geometry& geometry = shape.geometry;
        const bool is_mesh = geometry.type == ShapeType::Mesh;
        return geometry.type <= ShapeType::Mesh && is_mesh == (geometry.mesh != nullptr) &&
               (geometry.type == ShapeType::Hull) == (geometry.hull != nullptr) &&
               is_sound(shape, core::farthest_stored_position) && geometry.radius >= 0 &&
               (is_mesh || core::smallest(geometry.extents) >= 0) && shape.contact_offset >= 0 &&
               shape.layer < 32 && shape.surface.friction_combine <= Combine::Maximum &&
               shape.surface.bounce_combine <= Combine::Maximum;
    }

    void audit_pairs() const {
        constexpr const char* part = "pairs";
        Places awake(state_.awake_pairs.size(), part);
        Places overlaps(state_.trigger_overlaps.size(), part);
        for (const PairId id : pairs_) {
            const Pair& pair = state_.pairs[id];
            require(shapes_.has(pair.shapes[0]) && shapes_.has(pair.shapes[1]), part);
            const auto [a, b] = state_.bodies_of(pair);
            const auto is_mesh = [&](ShapeId shape) {
                return state_.placed_shapes[shape].type == ShapeType::Mesh;
            };
            require(a != b && !std::ranges::all_of(pair.shapes, is_mesh), part);
            require(pair.trigger ? pair.first_manifold == none : state_.is_dynamic(a) && !pair.stale, part);
            if (awake.note(pair.awake_index, state_.is_awake(a) || state_.is_awake(b) || pair.stale)) {
                const AwakePair& entry = state_.awake_pairs[pair.awake_index];
                require(entry.pair == id && entry.shapes == pair.shapes, part);
            }
            if (overlaps.note(pair.overlap_index, pair.trigger && pair.entered))
                require(state_.trigger_overlaps[pair.overlap_index] == id, part);
        }
        awake.require_all_taken();
        overlaps.require_all_taken();

        std::size_t listed = 0;
        for (const ShapeId shape : shapes_) {
            listed += audit_list(state_.shapes[shape].first_pair, part, [&](PairId id) {
                return pairs_.has(id) ? links_at(state_.pairs[id].shapes, state_.pairs[id].in_shape, shape)
                                      : nullptr;
            });
        }
        require(listed == 2 * pairs_.size(), part);
    }

    /// For a record that is on the lists of both its ends.
    static const Links* links_at(const std::array<std::uint32_t, 2>& ends, const std::array<Links, 2>& links,
                                 std::uint32_t end) {
        return ends[0] == end ? links.data() : ends[1] == end ? &links[1] : nullptr;
    }

    void audit_pair_keys() {
        constexpr const char* part = "pairs";
        std::vector<std::uint64_t> keys;
        for (const PairId id : pairs_)
            keys.push_back(pair_key(state_.pairs[id].shapes[0], state_.pairs[id].shapes[1]));
        std::ranges::sort(keys);
        core::inspect(state_.pair_keys, [&](const std::vector<std::uint64_t>& slots, std::size_t count) {
            const auto used = slots.size() - static_cast<std::size_t>(std::ranges::count(slots, 0U));
            require(std::has_single_bit(slots.size()) && count == keys.size() && used == count &&
                        2 * count <= slots.size(),
                    part);
        });
        require(std::ranges::adjacent_find(keys) == keys.end(), part);
        for (const std::uint64_t key : keys) require(state_.pair_keys.contains(key), part);
    }

    void audit_contacts() {
        constexpr const char* part = "contacts";
        core::Claims manifolds(live_ids(state_.manifolds, part), part);
        manifolds.claim(0);
        Places awake(state_.awake_contacts.size(), part);
        for (const PairId pair : pairs_) {
            if (state_.pairs[pair].first_manifold == none) continue;
            const std::array<BodyId, 2> bodies = state_.bodies_of(state_.pairs[pair]);
            bond(bodies, part);
            int count = 0;
            for (ManifoldId id = state_.pairs[pair].first_manifold; id != none;
                 id = state_.manifolds[id].next) {
                manifolds.claim(id);
                const Manifold& manifold = state_.manifolds[id];
                require(++count <= Collision::max_patches && manifold.point_count >= 1 &&
                            manifold.point_count <= Patch::max_points,
                        part);
                if (!awake.note(manifold.awake_index, state_.is_awake(bodies[0]))) continue;
                AwakeContact& contact = state_.awake_contacts[manifold.awake_index];
                contact.bouncy = manifold.bounciness > 0;
                contact.creeps = manifold.creeps;
                require(contact.manifold == id && contact.bodies == bodies &&
                            contact.point_count == manifold.point_count && take_colour(contact),
                        part);
            }
        }
        manifolds.require_all_claimed();
        awake.require_all_taken();
    }

    /// False if the colour is of the wrong kind, or would have two threads write to one body.
    bool take_colour(const AwakeContact& contact) {
        const bool fixed = !state_.is_dynamic(contact.bodies[1]);
        if (contact.colour >= colour::count)
            return contact.colour == (fixed ? colour::fixed_overflow : colour::overflow);
        const std::uint64_t bit = std::uint64_t{1} << contact.colour;
        for (const BodyId body : std::span(contact.bodies).first(fixed ? 1 : 2)) {
            if ((colours_[body] & bit) != 0) return false;
            colours_[body] |= bit;
        }
        return fixed == (contact.colour >= colour::first_fixed);
    }

    void bond(std::array<BodyId, 2> bodies, const char* part) {
        const auto [a, b] = bodies;
        ++bonds_[a];
        ++bonds_[b];
        if (state_.is_dynamic(a) && state_.is_dynamic(b))
            require(state_.nodes[a].island == state_.nodes[b].island, part);
    }

    void audit_joints() {
        constexpr const char* part = "joints";
        const LiveIds joints = live_ids(state_.joints, part);
        const std::uint32_t static_touches = bonds_[static_body];
        Places awake(state_.awake_joints.size(), part);
        std::size_t ends = 0;
        for (const JointId id : joints) {
            Joint& joint = state_.joints[id];
            const auto [a, b] = joint.definition.bodies;
            require(joint.alive && is_usable(joint) && bodies_.covers(joint.definition.bodies), part);
            // Another release may have made other rows of it.
            const auto row_count = static_cast<std::uint8_t>(count_rows(joint.definition));
            if (std::exchange(joint.row_count, row_count) != row_count) joint.forget_impulses();
            if (joint.linked) {
                require(bodies_.has(a) && bodies_.has(b) && (a != b || a == static_body), part);
                bond({a, b}, part);
                ends += (a != static_body ? 1 : 0) + (b != static_body ? 1 : 0);
            }
            const auto moves = [&](BodyId body) { return state_.is_dynamic(body) && state_.is_awake(body); };
            if (awake.note(joint.awake_index, joint.linked && (moves(a) || moves(b))))
                require(state_.awake_joints[joint.awake_index] == id, part);
        }
        awake.require_all_taken();
        // The static body has no list of joints, and does not count them.
        bonds_[static_body] = static_touches;

        for (const BodyId body : bodies_) {
            ends -= audit_list(state_.nodes[body].first_joint, part, [&](JointId id) -> const Links* {
                if (!joints.has(id) || !state_.joints[id].linked) return nullptr;
                return links_at(state_.joints[id].definition.bodies, state_.joints[id].in_body, body);
            });
        }
        require(ends == 0, part);
    }

    static bool is_usable(const Joint& joint) {
        const JointDefinition& definition = joint.definition;
        const auto is_freedom = [](Freedom freedom) { return freedom <= Freedom::Free; };
        return is_sound(definition, core::infinity) &&
               is_sound(definition.frames, core::farthest_stored_position) &&
               std::ranges::all_of(definition.linear, is_freedom) &&
               std::ranges::all_of(definition.angular, is_freedom) &&
               joint.has_ball == (definition.linear == std::array<Freedom, 3>{});
    }

    void audit_articulations() {
        constexpr const char* part = "articulations";
        auto places = std::ranges::count_if(state_.link_places,
                                            [](LinkPlace place) { return place.articulation != none; });
        for (const ArticulationId id : live_ids(state_.articulations, part)) {
            const auto& [links, immovable, pose, velocity, acceleration] = state_.articulations[id];
            require(!links.empty() && links[0].joint.freedom_count() == 0 &&
                        is_sound(pose, core::farthest_stored_position) &&
                        is_sound(std::array{velocity, acceleration}),
                    part);
            for (std::uint32_t i = 0; i < links.size(); ++i, --places) {
                const Link& link = links[i];
                const LinkPlace place = state_.link_place(link.body);
                require(bodies_.has(link.body) && state_.is_dynamic(link.body) && place.articulation == id &&
                            place.link == i &&
                            state_.nodes[link.body].island == state_.nodes[links[0].body].island &&
                            link.parent < std::max(i, 1U) && is_usable(link),
                        part);
            }
        }
        require(places == 0 && state_.link_places.size() <= state_.bodies.extent(), part);
    }

    static bool is_usable(const Link& link) {
        const auto is_known = [](const LinkAxis& axis) {
            return axis.freedom <= Freedom::Free && axis.mode <= DriveMode::Velocity;
        };
        return is_sound(link.anchors, core::farthest_stored_position) && is_sound(link.state) &&
               is_sound(link.joint, core::infinity) && std::ranges::all_of(link.joint.axes, is_known) &&
               link.joint.max_speed >= 0 && !(link.joint.slides && link.joint.is_ball());
    }

    void audit_work_lists() const {
        require(bodies_.covers(state_.driven_bodies) && bodies_.covers(state_.sleep_requests) &&
                    shapes_.covers(state_.edited_shapes) && pairs_.covers(state_.stale_triggers) &&
                    pairs_.covers(state_.unsettled_pairs),
                "work for the next step");
        for (const auto& [a, b] : state_.ignored_pairs)
            require(state_.ignored_pairs.contains({b, a}), "ignored collisions");
        for (const Event& event : state_.pending_exits) {
            require((event.phase == Phase::Exit || event.phase == Phase::Removed) && event.first_point == 0 &&
                        event.point_count == 0,
                    "events");
        }
    }

    State& state_;
    const LiveIds bodies_ = live_ids(state_.bodies, "bodies");
    const LiveIds shapes_ = live_ids(state_.shapes, "shapes");
    const LiveIds pairs_ = live_ids(state_.pairs, "pairs");
    const LiveIds islands_ = live_ids(state_.islands, "islands");
    /// What each BodyNode should have.
    std::vector<std::uint32_t> bonds_ = std::vector<std::uint32_t>(state_.bodies.extent());
    std::vector<std::uint64_t> colours_ = std::vector<std::uint64_t>(state_.bodies.extent());
};

}  // namespace

void audit_hull(Hull& hull) {
    constexpr const char* part = "hulls";
    core::inspect(hull, [&](const auto& vertices, const auto& faces, const auto& corners, const Solid& solid,
                            const auto&... measures) {
        require(!vertices.empty() && !faces.empty() && is_sound(faces) && is_sound(solid) &&
                    is_sound(vertices, core::farthest_stored_position) &&
                    is_sound(corners, core::farthest_stored_position) && (is_sound(measures) && ...),
                part);
        for (const Hull::Face& face : faces) {
            require(face.corner_count >= 1 && face.corner_count <= Hull::max_face_corners &&
                        std::uint64_t{face.first_corner} + face.corner_count <= corners.size(),
                    part);
        }
    });
}

void audit_mesh(const Mesh& mesh) {
    require(is_sound(mesh.bounds(), core::farthest_stored_position), "meshes");
}

void audit_and_complete(State& state) { StateAudit(state).run(); }

}  // namespace sabot::adapter

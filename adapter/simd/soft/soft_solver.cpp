// Soft bodies that are near each other or the same dynamic body form a group, which takes its substeps
// together and sleeps together.

#include <algorithm>
#include <numeric>

#include "adapter/queries.h"
#include "core/hash.h"
#include "shapes/triangle_mesh.h"
#include "simd/graph/obstacles.h"
#include "simd/graph/pairs.h"
#include "simd/motion/motion.h"
#include "simd/soft/contacts.h"
#include "simd/soft/mutual_contacts.h"
#include "threads/float_mode.h"

namespace sabot::adapter {

struct SoftRig::Parts {
    Fabric fabric;
    Rigging rigging;
    SoftContacts contacts;

    Parts(const SoftTopology& topology, Vector3 scale) : fabric(topology, scale) {}
};

SoftRig::SoftRig(Mesh mesh) : topology_(std::move(mesh)) {}
SoftRig::~SoftRig() = default;

SoftRig::Parts& SoftRig::parts(Vector3 scale) {
    if (!parts_ || parts_->fabric.scale() != scale) parts_ = std::make_unique<Parts>(topology_, scale);
    return *parts_;
}

std::span<const float> SoftRig::mass_shares(Vector3 scale) { return parts(scale).fabric.mass_shares(); }

namespace {

constexpr float max_substeps = 2000;
/// A soft body looks at least this far around it, in metres. Rigid bodies that go farther than half of it in
/// a step are looked for along their way.
constexpr float least_reach = 0.1F;

void add_pose(core::Hash& hash, const core::Pose& pose) {
    hash.add(pose.position);
    hash.add(Vector3{pose.rotation.x, pose.rotation.y, pose.rotation.z});
}

/// Where a body's nodes may get to in a step, with room for the whip of a loose end.
Bounds reach_of(const SoftBody& body, const State& world, float delta_time) {
    const SoftState& state = *body.state;
    Bounds bounds = core::empty_bounds;
    for (const Vector3 position : state.positions) bounds = core::merged(bounds, position);
    float fastest = 0;
    for (const Vector3 velocity : state.velocities)
        fastest = core::greater(fastest, sqr_magnitude(velocity + state.kick));
    const float acceleration = magnitude(world.settings.gravity) + magnitude(state.acceleration);
    float travel =
        (std::sqrt(fastest) + magnitude(body.parameters.wind) + acceleration * delta_time) * delta_time;
    for (const SoftAnchor& anchor : body.anchors) {
        const Body& holder = world.bodies[anchor.body];
        const Vector3 behind = holder.pose * anchor.point - state.origin - state.positions[anchor.node];
        travel = core::greater(travel, magnitude(behind) + magnitude(holder.velocity.linear) * delta_time);
    }
    return core::padded({bounds.min + state.origin, bounds.max + state.origin},
                        core::greater(2 * travel, least_reach) + body.parameters.thickness);
}

}  // namespace

class SoftSolver::Stage {
public:
    void step(Scene& scene, std::span<const SoftBody> bodies, std::vector<SoftCoupling>& couplings,
              float delta_time) {
        scene_ = &scene;
        delta_time_ = delta_time;
        list_fast_shapes();
        members_.resize(bodies.size());
        for (std::size_t i = 0; i < bodies.size(); ++i) survey(members_[i], bodies[i]);
        find_meetings();
        for (const Member& member : members_) wake_if_disturbed(member);
        cast_stand_ins(couplings);
        for (Member& member : members_) introduce(member);
        form_groups();

        couplings.clear();
        for (std::size_t first = 0; first < members_.size(); ++first) {
            if (groups_[first] == first) step_group(first, couplings);
        }
        // A kinematic body may be in several groups, which all see it move alike.
        std::ranges::stable_sort(couplings, {}, &SoftCoupling::body);
        const auto same_body = [](const SoftCoupling& a, const SoftCoupling& b) { return a.body == b.body; };
        couplings.erase(std::unique(couplings.begin(), couplings.end(), same_body), couplings.end());
    }

    void finish() const {
        for (const StandIn& stand_in : stand_ins_) stand_in.finish(state());
    }

private:
    /// A soft body in this step.
    struct Member {
        const SoftBody* body = nullptr;
        SoftRig::Parts* parts = nullptr;
        std::vector<ShapeId> shapes;
        std::vector<Obstacle> obstacles;
        std::vector<StandIn*> holders;
        Bounds reach;
        /// The members whose faces its nodes may meet, itself perhaps among them.
        std::vector<std::uint32_t> met;
        std::uint32_t neighbour_count = 0;
    };

    struct FastShape {
        ShapeId id;
        Bounds path;
    };

    State& state() const { return scene_->state; }

    void list_fast_shapes() {
        fast_shapes_.clear();
        for (const BodyId id : std::span(state().awake_bodies).subspan(1)) {
            const Vector3 way = predict_flight(state(), id, delta_time_).end.linear * delta_time_;
            if (!(sqr_magnitude(way) > core::square(least_reach / 2))) continue;
            for_shapes_of_body(state(), id, [&](ShapeId shape) {
                const Bounds now = bounds_of(state().placed_shapes[shape]);
                fast_shapes_.push_back({shape, core::merged(now, {now.min + way, now.max + way})});
            });
        }
    }

    /// Finds the shapes around a soft body.
    void survey(Member& member, const SoftBody& body) {
        member.body = &body;
        member.parts = &body.rig->parts(body.state->scale);
        std::vector<ShapeId>& shapes = member.shapes;
        shapes.clear();
        member.reach = reach_of(body, state(), delta_time_);
        const Bounds& reach = member.reach;
        scene_->broad_phase->query(reach, [&](ShapeId id) {
            if (core::overlap(reach, bounds_of(state().placed_shapes[id]))) shapes.push_back(id);
        });
        for (const auto& [id, path] : fast_shapes_) {
            if (core::overlap(reach, path)) shapes.push_back(id);
        }
        std::erase_if(shapes, [&](ShapeId id) { return !meets(body, id); });
        std::ranges::sort(shapes, {}, [&](ShapeId id) {
            return std::pair(!state().is_dynamic(state().placed_shapes[id].body), id);
        });
        shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    }

    void find_meetings() {
        for (Member& member : members_) {
            member.met.clear();
            member.neighbour_count = 0;
            const SoftParameters& own = member.body->parameters;
            for (std::uint32_t i = 0; i < members_.size(); ++i) {
                const Member& other = members_[i];
                const bool meet = &other == &member ? own.self_collision
                                                    : core::overlap(member.reach, other.reach) &&
                                                          layers_meet(state().settings, own.identity,
                                                                      other.body->parameters.identity);
                member.neighbour_count += meet ? 1 : 0;
                if (meet && !other.body->rig->topology().faces.empty()) member.met.push_back(i);
            }
        }
    }

    void wake_if_disturbed(const Member& member) const {
        SoftState& soft = *member.body->state;
        const std::uint64_t surroundings = hash_surroundings(member);
        if (std::exchange(soft.surroundings, surroundings) != surroundings && soft.asleep) soft.wake();
    }

    bool meets(const SoftBody& body, ShapeId id) const {
        if (!is_solid_to(state(), body.parameters.identity, id)) return false;
        const BodyId carrier = state().placed_shapes[id].body;
        return body.parameters.collides_with_attached || carrier == static_body ||
               std::ranges::find(body.anchors, carrier, &SoftAnchor::body) == body.anchors.end();
    }

    std::uint64_t hash_surroundings(const Member& member) const {
        core::Hash hash;
        hash.add(state().settings.gravity);
        hash.add(member.neighbour_count);
        for (const SoftAnchor& anchor : member.body->anchors)
            hash.add(state().bodies[anchor.body].pose * anchor.point);
        for (const ShapeId id : member.shapes) {
            const PlacedShape& shape = state().placed_shapes[id];
            add_pose(hash, {shape.position, shape.rotation});
            hash.add(shape.extents);
            hash.add(Vector3{shape.radius, state().mounts[id].lever, friction_of(*member.body, id)});
            if (shape.type == ShapeType::Mesh)
                hash.add(static_cast<std::uint32_t>(shape.mesh->fingerprint()));
        }
        return hash.value();
    }

    float friction_of(const SoftBody& body, ShapeId id) const {
        const Surface& surface = state().shapes[id].definition.surface;
        return combine(surface.friction_combine, body.parameters.friction, surface.dynamic_friction);
    }

    template <class Visit>
    void for_bodies_near(const Member& member, const Visit& visit) const {
        for (const ShapeId id : member.shapes) visit(state().placed_shapes[id].body);
        for (const SoftAnchor& anchor : member.body->anchors) visit(anchor.body);
    }

    void cast_stand_ins(std::span<const SoftCoupling> last) {
        near_bodies_.clear();
        for (const Member& member : members_)
            for_bodies_near(member, [&](BodyId id) { near_bodies_.push_back(id); });
        std::ranges::sort(near_bodies_);
        near_bodies_.erase(std::unique(near_bodies_.begin(), near_bodies_.end()), near_bodies_.end());
        for (const SoftCoupling& coupling : last) {
            if (!std::ranges::binary_search(near_bodies_, coupling.body)) release_coupling(state(), coupling);
        }
        fresh_stand_ins_.clear();
        supports_.clear();
        for (const BodyId id : near_bodies_) {
            const auto known = std::ranges::lower_bound(last, id, {}, &SoftCoupling::body);
            fresh_stand_ins_.emplace_back(state(), id,
                                          known != last.end() && known->body == id ? &*known : nullptr,
                                          supports_, delta_time_);
        }
        stand_ins_ = fresh_stand_ins_;
    }

    std::size_t place_of(BodyId id) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(near_bodies_, id) - near_bodies_.begin());
    }

    void introduce(Member& member) {
        member.obstacles.clear();
        for (const ShapeId id : member.shapes) {
            const PlacedShape& shape = state().placed_shapes[id];
            member.obstacles.push_back({&shape, &stand_ins_[place_of(shape.body)],
                                        friction_of(*member.body, id), state().mounts[id].lever});
        }
        member.holders.clear();
        for (const SoftAnchor& anchor : member.body->anchors)
            member.holders.push_back(&stand_ins_[place_of(anchor.body)]);
    }

    /// Names each member's group after its first member.
    void form_groups() {
        groups_.resize(members_.size());
        std::iota(groups_.begin(), groups_.end(), 0);
        first_users_.assign(stand_ins_.size(), none);
        for (std::uint32_t member = 0; member < members_.size(); ++member) {
            const auto join = [&](std::uint32_t other) {
                const auto [kept, dropped] = std::minmax({groups_[other], groups_[member]});
                if (kept != dropped) std::ranges::replace(groups_, dropped, kept);
            };
            for (const std::uint32_t other : members_[member].met) join(other);
            for_bodies_near(members_[member], [&](BodyId id) {
                if (!state().is_dynamic(id)) return;
                std::uint32_t& first = first_users_[place_of(id)];
                if (first == none) first = member;
                join(first);
            });
        }
    }

    void step_group(std::size_t first, std::vector<SoftCoupling>& couplings) {
        group_.clear();
        cast_.clear();
        for (std::size_t i = first; i < members_.size(); ++i) {
            if (groups_[i] != first) continue;
            group_.push_back(&members_[i]);
            for_bodies_near(members_[i], [&](BodyId id) {
                if (id != static_body) cast_.push_back(place_of(id));
            });
        }
        std::ranges::sort(cast_);
        cast_.erase(std::unique(cast_.begin(), cast_.end()), cast_.end());
        for (const std::size_t place : cast_) stand_ins_[place] = fresh_stand_ins_[place];

        const bool sleeps = group_may_sleep();
        for (const Member* member : group_) {
            SoftState& soft = *member->body->state;
            if (std::exchange(soft.asleep, sleeps) != sleeps && sleeps)
                std::ranges::fill(soft.velocities, Vector3{});
        }
        if (!sleeps) run_substeps();
        for (const std::size_t place : cast_) {
            StandIn& stand_in = stand_ins_[place];
            couplings.push_back(sleeps ? stand_in.memory() : stand_in.commit(state(), delta_time_));
        }
    }

    bool group_may_sleep() const {
        const auto is_calm = [](const Member* member) {
            const SoftParameters& parameters = member->body->parameters;
            const bool gusty = parameters.turbulence * parameters.drag > 0 && parameters.wind != Vector3{};
            return member->body->state->calm_time >= time_to_sleep && !gusty;
        };
        return std::ranges::all_of(group_, is_calm) &&
               std::ranges::all_of(cast_, [&](std::size_t place) { return stand_ins_[place].is_still(); });
    }

    std::span<MutualContacts> begin_meetings(float substep) {
        const auto side_of = [](const Member& member) {
            return MutualContacts::Side{&member.parts->fabric, &member.parts->rigging, member.body};
        };
        std::size_t count = 0;
        for (const Member* member : group_) {
            for (const std::uint32_t other : member->met) {
                if (count == meetings_.size()) meetings_.emplace_back();
                meetings_[count++].begin_step(side_of(*member), side_of(members_[other]), substep);
            }
        }
        return std::span(meetings_).first(count);
    }

    void run_substeps() {
        float frequency = 0;
        for (const Member* member : group_)
            frequency = core::greater(frequency, member->body->parameters.solver_frequency);
        const float count = core::clamped(std::round(frequency * delta_time_), 1, max_substeps);
        const float substep = delta_time_ / count;

        for (const Member* member : group_) {
            auto& [fabric, rigging, contacts] = *member->parts;
            fabric.begin_step(*member->body, state().settings.gravity, delta_time_, substep);
            rigging.begin_step(fabric, *member->body, member->holders);
            contacts.begin_step(fabric, rigging, *member->body, member->obstacles, substep);
        }
        const std::span<MutualContacts> meetings = begin_meetings(substep);
        for (int i = 0; i < static_cast<int>(count); ++i) {
            for (const std::size_t place : cast_) stand_ins_[place].begin_substep(substep);
            for (const Member* member : group_) {
                member->parts->fabric.begin_substep();
                member->parts->rigging.solve();
            }
            for (MutualContacts& meeting : meetings) meeting.solve();
            for (const Member* member : group_) {
                member->parts->contacts.solve();
                member->parts->fabric.end_substep();
            }
            for (const std::size_t place : cast_) stand_ins_[place].end_substep(substep);
        }
        for (const Member* member : group_) member->parts->fabric.end_step(*member->body->state, delta_time_);
    }

    Scene* scene_ = nullptr;
    float delta_time_ = 0;
    std::vector<FastShape> fast_shapes_;
    std::vector<Member> members_;
    std::vector<std::uint32_t> groups_;

    /// These four go together.
    std::vector<BodyId> near_bodies_;
    std::vector<StandIn> fresh_stand_ins_;
    std::vector<StandIn> stand_ins_;
    std::vector<std::uint32_t> first_users_;
    std::vector<Support> supports_;

    /// The group under way, and the places of its stand-ins.
    std::vector<Member*> group_;
    std::vector<std::size_t> cast_;
    std::vector<MutualContacts> meetings_;
};

SoftSolver::SoftSolver() = default;
SoftSolver::~SoftSolver() = default;

void SoftSolver::step(Simulation& simulation, std::span<const SoftBody> bodies,
                      std::vector<SoftCoupling>& couplings, float delta_time) {
    const ScopedFloatMode float_mode;
    if (!stage_) stage_ = std::make_unique<Stage>();
    stage_->step(Queries(simulation).scene_, bodies, couplings, delta_time);
}

void SoftSolver::finish() { stage_->finish(); }

}  // namespace sabot::adapter

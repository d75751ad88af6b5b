#include "soft/soft_solver.h"

#include <algorithm>
#include <numeric>

#include "core/hash.h"
#include "dynamics/sleep.h"
#include "dynamics/surfaces.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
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
Bounds reach_of(const SoftBody& body, const Backend& world, float delta_time) {
    const SoftState& state = body.state;
    Bounds bounds = core::empty_bounds;
    for (const Vector3 position : state.positions) bounds = core::merged(bounds, position);
    float fastest = 0;
    for (const Vector3 velocity : state.velocities)
        fastest = core::greater(fastest, sqr_magnitude(velocity + state.kick));
    const float acceleration = magnitude(world.settings().gravity) + magnitude(state.acceleration);
    float travel =
        (std::sqrt(fastest) + magnitude(body.parameters.wind) + acceleration * delta_time) * delta_time;
    for (const SoftAnchor& anchor : body.anchors) {
        const Vector3 behind =
            world.pose(anchor.body) * anchor.point - state.origin - state.positions[anchor.node];
        travel = core::greater(
            travel, magnitude(behind) + magnitude(world.velocity(anchor.body).linear) * delta_time);
    }
    return core::padded({bounds.min + state.origin, bounds.max + state.origin},
                        core::greater(2 * travel, least_reach) + body.parameters.thickness);
}

}  // namespace

SoftSolver::Rig::Rig(RigidWorld& host, std::shared_ptr<const SoftTopology> source, Vector3 scale)
    : world(host), topology(std::move(source)), fabric(*topology, scale) {
    world.add_soft_body(fabric.bullet());
}

SoftSolver::Rig::~Rig() { world.remove_soft_body(fabric.bullet()); }

void SoftSolver::step(ThreadPool& threads, float delta_time) {
    delta_time_ = delta_time;
    std::vector<SoftCoupling>& couplings = soft_bodies_.couplings;
    stand_ins_.clear();
    if (soft_bodies_.order.empty() && couplings.empty()) return;

    list_members();
    list_fast_shapes();
    for (Member& member : members_) find_nearby_shapes(member);
    find_meetings();
    for (const Member& member : members_) wake_if_disturbed(member);
    make_stand_ins(couplings);
    for (Member& member : members_) list_obstacles(member);
    form_groups();

    couplings.clear();
    step_groups(threads);
    // A kinematic body may be in several groups, which all see it move alike.
    std::ranges::stable_sort(couplings, {}, &SoftCoupling::body);
    const auto same_body = [](const SoftCoupling& a, const SoftCoupling& b) { return a.body == b.body; };
    couplings.erase(std::unique(couplings.begin(), couplings.end(), same_body), couplings.end());
}

void SoftSolver::finish_step() const {
    for (const StandIn& stand_in : stand_ins_) stand_in.finish(world_);
}

void SoftSolver::free_memory_of(SoftBodyId id) {
    if (id < rigs_.size()) rigs_[id].reset();
}

void SoftSolver::free_memory_of_strangers() {
    for (SoftBodyId id = 0; id < rigs_.size(); ++id) {
        if (rigs_[id] && (id >= soft_bodies_.records.extent() ||
                          rigs_[id]->topology != soft_bodies_.records.at(id).topology))
            rigs_[id].reset();
    }
}

SoftSolver::Rig& SoftSolver::rig_of(SoftBodyId id, Vector3 scale) {
    if (id >= rigs_.size()) rigs_.resize(id + 1);
    std::unique_ptr<Rig>& rig = rigs_[id];
    const std::shared_ptr<const SoftTopology>& topology = soft_bodies_.records.at(id).topology;
    if (!rig || rig->topology != topology || rig->fabric.scale() != scale)
        rig = std::make_unique<Rig>(world_, topology, scale);
    return *rig;
}

void SoftSolver::list_members() {
    std::size_t count = 0;
    for (const SoftBodyId id : soft_bodies_.order) {
        const SoftBody& body = soft_bodies_.records.at(id);
        if (!body.takes_part()) continue;
        // A member that is reused keeps the memory of its lists.
        Member& member = count < members_.size() ? members_[count] : members_.emplace_back();
        member.id = id;
        member.body = &body;
        member.rig = &rig_of(id, body.state.scale);
        ++count;
    }
    members_.resize(count);
}

void SoftSolver::list_fast_shapes() {
    fast_shapes_.clear();
    world_.for_awake_bodies([&](BodyId id) {
        const Vector3 way = world_.flight(id, delta_time_).end.linear * delta_time_;
        if (!(sqr_magnitude(way) > core::square(least_reach / 2))) return;
        world_.for_shapes(id, [&](ShapeId shape) {
            const Bounds now = bounds_of(world_.placed_shape(shape));
            fast_shapes_.push_back({shape, core::merged(now, {now.min + way, now.max + way})});
        });
    });
}

void SoftSolver::find_nearby_shapes(Member& member) {
    const SoftBody& body = *member.body;
    std::vector<ShapeId>& shapes = member.shapes;
    shapes.clear();
    member.reach = reach_of(body, backend(), delta_time_);
    const Bounds& reach = member.reach;
    world_.for_shapes_near(reach, [&](ShapeId id) {
        if (core::overlap(reach, bounds_of(world_.placed_shape(id)))) shapes.push_back(id);
    });
    for (const auto& [id, path] : fast_shapes_) {
        if (core::overlap(reach, path)) shapes.push_back(id);
    }
    std::erase_if(shapes, [&](ShapeId id) { return !meets(body, id); });
    std::ranges::sort(shapes, {}, [&](ShapeId id) {
        return std::pair(!world_.is_dynamic(world_.placed_shape(id).body), id);
    });
    shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
}

bool SoftSolver::meets(const SoftBody& body, ShapeId id) const {
    if (!world_.is_solid_to(body.parameters.identity, id)) return false;
    const BodyId carrier = world_.placed_shape(id).body;
    return body.parameters.collides_with_attached || carrier == static_body ||
           std::ranges::find(body.anchors, carrier, &SoftAnchor::body) == body.anchors.end();
}

void SoftSolver::find_meetings() {
    for (Member& member : members_) {
        member.met.clear();
        member.neighbour_count = 0;
        const SoftParameters& own = member.body->parameters;
        for (std::uint32_t i = 0; i < members_.size(); ++i) {
            const Member& other = members_[i];
            const bool meet = &other == &member ? own.self_collision
                                                : core::overlap(member.reach, other.reach) &&
                                                      layers_meet(backend().settings(), own.identity,
                                                                  other.body->parameters.identity);
            member.neighbour_count += meet ? 1 : 0;
            if (meet && !other.body->topology->faces.empty()) member.met.push_back(i);
        }
    }
}

void SoftSolver::wake_if_disturbed(const Member& member) const {
    const std::uint64_t surroundings = hash_surroundings(member);
    if (surroundings == member.body->state.surroundings) return;
    SoftState& soft = soft_bodies_[member.id].state;
    soft.surroundings = surroundings;
    if (soft.asleep) soft.wake();
    // One that is about to sleep needs time to start falling.
    soft.calm_time = core::lesser(soft.calm_time, time_to_sleep / 2);
}

std::uint64_t SoftSolver::hash_surroundings(const Member& member) const {
    core::Hash hash;
    hash.add(backend().settings().gravity);
    hash.add(member.neighbour_count);
    for (const SoftAnchor& anchor : member.body->anchors)
        hash.add(backend().pose(anchor.body) * anchor.point);
    for (const ShapeId id : member.shapes) {
        const PlacedShape& shape = world_.placed_shape(id);
        add_pose(hash, {shape.position, shape.rotation});
        hash.add(shape.extents);
        hash.add(Vector3{shape.radius, world_.lever(id), friction_of(*member.body, id)});
        if (shape.type == ShapeType::Mesh) hash.add(static_cast<std::uint32_t>(shape.mesh->fingerprint()));
    }
    return hash.value();
}

float SoftSolver::friction_of(const SoftBody& body, ShapeId id) const {
    const Surface& surface = backend().shape(id).surface;
    return combine(surface.friction_combine, body.parameters.friction, surface.dynamic_friction);
}

template <class Visit>
void SoftSolver::for_bodies_near(const Member& member, const Visit& visit) const {
    for (const ShapeId id : member.shapes) visit(world_.placed_shape(id).body);
    for (const SoftAnchor& anchor : member.body->anchors) visit(anchor.body);
}

void SoftSolver::make_stand_ins(std::span<const SoftCoupling> last) {
    near_bodies_.clear();
    for (const Member& member : members_)
        for_bodies_near(member, [&](BodyId id) { near_bodies_.push_back(id); });
    std::ranges::sort(near_bodies_);
    near_bodies_.erase(std::unique(near_bodies_.begin(), near_bodies_.end()), near_bodies_.end());
    for (const SoftCoupling& coupling : last) {
        if (!std::ranges::binary_search(near_bodies_, coupling.body)) release_coupling(world_, coupling);
    }
    fresh_stand_ins_.clear();
    supports_.clear();
    for (const BodyId id : near_bodies_) {
        const auto known = std::ranges::lower_bound(last, id, {}, &SoftCoupling::body);
        fresh_stand_ins_.emplace_back(
            world_, id, known != last.end() && known->body == id ? &*known : nullptr, supports_, delta_time_);
    }
    stand_ins_ = fresh_stand_ins_;
}

std::size_t SoftSolver::place_of(BodyId id) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(near_bodies_, id) - near_bodies_.begin());
}

void SoftSolver::list_obstacles(Member& member) {
    member.obstacles.clear();
    for (const ShapeId id : member.shapes) {
        const PlacedShape& shape = world_.placed_shape(id);
        member.obstacles.push_back(
            {&shape, &stand_ins_[place_of(shape.body)], friction_of(*member.body, id), world_.lever(id)});
    }
    member.holders.clear();
    for (const SoftAnchor& anchor : member.body->anchors)
        member.holders.push_back(&stand_ins_[place_of(anchor.body)]);
}

void SoftSolver::form_groups() {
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
            if (!world_.is_dynamic(id)) return;
            std::uint32_t& first = first_users_[place_of(id)];
            if (first == none) first = member;
            join(first);
        });
    }
}

/// Groups go side by side in waves. A kinematic body's stand-in can serve only one group of a wave.
void SoftSolver::step_groups(ThreadPool& threads) {
    meetings_.resize(threads.size());
    is_in_wave_.assign(stand_ins_.size(), false);
    std::size_t count = 0;
    for (std::size_t first = 0; first < members_.size(); ++first) {
        if (groups_[first] != first) continue;
        if (count == wave_.size()) wave_.emplace_back();
        gather(first, wave_[count]);
        if (std::ranges::any_of(wave_[count].stand_ins,
                                [&](std::size_t place) { return is_in_wave_[place]; })) {
            step_wave(threads, std::span(wave_).first(count));
            std::swap(wave_[0], wave_[std::exchange(count, 0)]);
        }
        begin(wave_[count++]);
    }
    step_wave(threads, std::span(wave_).first(count));
}

void SoftSolver::gather(std::size_t first, Group& group) {
    group.members.clear();
    group.stand_ins.clear();
    for (std::size_t i = first; i < members_.size(); ++i) {
        if (groups_[i] != first) continue;
        group.members.push_back(&members_[i]);
        for_bodies_near(members_[i], [&](BodyId id) {
            if (id != static_body) group.stand_ins.push_back(place_of(id));
        });
    }
    std::ranges::sort(group.stand_ins);
    group.stand_ins.erase(std::unique(group.stand_ins.begin(), group.stand_ins.end()), group.stand_ins.end());
}

void SoftSolver::begin(Group& group) {
    for (const std::size_t place : group.stand_ins) {
        stand_ins_[place] = fresh_stand_ins_[place];
        is_in_wave_[place] = true;
    }
    const bool sleeps = group.sleeps = may_sleep(group);
    for (const Member* member : group.members) {
        if (member->body->state.asleep == sleeps) continue;
        SoftState& soft = soft_bodies_[member->id].state;
        soft.asleep = sleeps;
        if (sleeps) std::ranges::fill(soft.velocities, Vector3{});
    }
}

void SoftSolver::step_wave(ThreadPool& threads, std::span<const Group> groups) {
    // Sleepers are not worth waking a worker for.
    const bool is_shared = std::ranges::count(groups, false, &Group::sleeps) > 1;
    threads.for_ranges(groups.size(), is_shared ? 1 : groups.size() + 1,
                       [&](std::size_t begin, std::size_t end, int worker) {
                           for (const Group& group : groups.subspan(begin, end - begin)) {
                               if (!group.sleeps) run_substeps(group, worker);
                           }
                       });
    for (const Group& group : groups) {
        for (const std::size_t place : group.stand_ins) {
            StandIn& stand_in = stand_ins_[place];
            soft_bodies_.couplings.push_back(group.sleeps ? stand_in.memory()
                                                          : stand_in.commit(world_, delta_time_));
            is_in_wave_[place] = false;
        }
    }
}

bool SoftSolver::may_sleep(const Group& group) const {
    const auto is_calm = [](const Member* member) {
        const SoftParameters& parameters = member->body->parameters;
        const bool gusty = parameters.turbulence * parameters.drag > 0 && parameters.wind != Vector3{};
        return member->body->state.calm_time >= time_to_sleep && !gusty;
    };
    return std::ranges::all_of(group.members, is_calm) &&
           std::ranges::all_of(group.stand_ins,
                               [&](std::size_t place) { return stand_ins_[place].is_still(); });
}

std::span<MutualContacts> SoftSolver::begin_meetings(const Group& group,
                                                     std::vector<MutualContacts>& meetings,
                                                     float substep) const {
    const auto side_of = [](const Member& member) {
        return MutualContacts::Side{&member.rig->fabric, &member.rig->rigging, member.body};
    };
    std::size_t count = 0;
    for (const Member* member : group.members) {
        for (const std::uint32_t other : member->met) {
            if (count == meetings.size()) meetings.emplace_back();
            meetings[count++].begin_step(side_of(*member), side_of(members_[other]), substep);
        }
    }
    return std::span(meetings).first(count);
}

void SoftSolver::run_substeps(const Group& group, int worker) {
    float frequency = 0;
    for (const Member* member : group.members)
        frequency = core::greater(frequency, member->body->parameters.solver_frequency);
    const float count = core::clamped(std::round(frequency * delta_time_), 1, max_substeps);
    const float substep = delta_time_ / count;

    for (const Member* member : group.members) {
        auto& [world, topology, fabric, rigging, contacts] = *member->rig;
        fabric.begin_step(soft_bodies_[member->id], backend().settings().gravity, delta_time_, substep);
        rigging.begin_step(fabric, *member->body, member->holders);
        contacts.begin_step(fabric, rigging, *member->body, member->obstacles, substep);
    }
    const std::span<MutualContacts> meetings = begin_meetings(group, meetings_[worker], substep);
    for (int i = 0; i < static_cast<int>(count); ++i) {
        for (const std::size_t place : group.stand_ins) stand_ins_[place].begin_substep(substep);
        for (const Member* member : group.members) {
            member->rig->fabric.begin_substep();
            member->rig->rigging.solve();
        }
        for (MutualContacts& meeting : meetings) meeting.solve();
        for (const Member* member : group.members) {
            member->rig->contacts.solve();
            member->rig->fabric.end_substep();
        }
        for (const std::size_t place : group.stand_ins) stand_ins_[place].end_substep(substep);
    }
    for (const Member* member : group.members)
        member->rig->fabric.end_step(soft_bodies_[member->id].state, delta_time_);
}

}  // namespace sabot::adapter

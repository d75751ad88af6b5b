#include "bullet/step/islands.h"

#include <algorithm>
#include <numeric>

namespace sabot::adapter::bullet {
namespace {

bool is_moving(const btCollisionObject& guest) {
    return guest.isActive() && !guest.isStaticOrKinematicObject();
}

}  // namespace

void Islands::Members::sort(std::span<const std::uint32_t> island_of_body, std::size_t island_count) {
    starts_.assign(island_count + 2, 0);
    for (const Entry& entry : entries_) ++starts_[island_of_body[entry.body] + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    ids_.resize(entries_.size());
    for (const Entry& entry : entries_) ids_[starts_[island_of_body[entry.body] + 1]++] = entry.id;
}

void Islands::list_movers(Simulation& simulation) {
    const State& state = simulation.state;
    std::vector<JointId>& joints = simulation.awake_joints;
    movers_.clear();
    joints.clear();
    for (const BodyId id : simulation.active_bodies.in_order()) {
        if (!state.bodies[id].awake) continue;
        BodyObject& body = *simulation.bodies[id];
        body.bond_count = 0;
        if (!state.is_dynamic(id)) continue;
        movers_.push_back(id);
        joints.insert(joints.end(), body.joints.begin(), body.joints.end());
    }
    std::ranges::sort(joints);
    joints.erase(std::unique(joints.begin(), joints.end()), joints.end());

    BodyId end = state.bodies.extent();
    for (const btCollisionObject* guest : simulation.guests.objects) {
        if (is_moving(*guest)) movers_.push_back(end);
        ++end;
    }
    place_of_body_.resize(end);
    island_of_body_.resize(end);
    for (std::size_t place = 0; place < movers_.size(); ++place) {
        place_of_body_[movers_[place]] = static_cast<int>(place);
        island_of_body_[movers_[place]] = none;
    }
}

void Islands::find(Simulation& simulation) {
    const State& state = simulation.state;
    const Guests& guests = simulation.guests;
    const BodyId first_guest = state.bodies.extent();
    const auto moves = [&](BodyId id) {
        return id < first_guest ? state.bodies[id].awake && state.is_dynamic(id)
                                : is_moving(*guests.objects[id - first_guest]);
    };
    const auto unite = [&](BodyId a, BodyId b) {
        if (moves(a) && moves(b)) union_find_.unite(place_of_body_[a], place_of_body_[b]);
    };
    const auto is_link = [&](BodyId id) { return id < first_guest && simulation.bodies[id]->is_link(); };
    const std::array all_members{&bodies_, &pairs_, &joints_, &guests_, &guest_bonds_};
    for (Members* members : all_members) members->clear();
    list_movers(simulation);
    union_find_.reset(static_cast<int>(movers_.size()));

    const auto bond = [&](Members& members, std::uint32_t id, std::array<BodyId, 2> bodies) {
        const auto [a, b] = bodies;
        if (!moves(a) && !moves(b)) return;
        members.add(id, moves(a) ? a : b);
        for (const BodyId body : bodies) {
            if (body < first_guest && moves(body)) ++simulation.bodies[body]->bond_count;
        }
        unite(a, b);
    };
    for (const PairId id : simulation.active_pairs.in_order()) {
        if (!state.pairs[id].contacts.empty()) bond(pairs_, id, state.bodies_of(state.pairs[id]));
    }
    linked_.clear();
    for (const JointId id : simulation.awake_joints) linked_.emplace_back(state.joints[id].link_number, id);
    if (!std::ranges::is_sorted(linked_)) std::ranges::sort(linked_);
    for (const auto& [number, id] : linked_) bond(joints_, id, state.joints[id].definition.bodies);
    const auto id_of = [&](const btCollisionObject* object) {
        return is_guest(*object) ? first_guest + static_cast<BodyId>(object->getIslandTag())
                                 : body_of(*object);
    };
    for (std::uint32_t i = 0; i < guests.bonds.size(); ++i)
        bond(guest_bonds_, i, {id_of(guests.bonds[i].ends[0]), id_of(guests.bonds[i].ends[1])});
    for (const BodyId id : movers_) {
        if (is_link(id))
            unite(id, state.articulations[simulation.bodies[id]->place.articulation].links[0].body);
    }

    count_ = 0;
    for (const BodyId id : movers_) {
        std::uint32_t& island = island_of_body_[movers_[union_find_.find(place_of_body_[id])]];
        if (island == none) island = static_cast<std::uint32_t>(count_++);
        island_of_body_[id] = island;
        id < first_guest ? bodies_.add(id, id) : guests_.add(id - first_guest, id);
    }
    for (Members* members : all_members) members->sort(island_of_body_, count_);

    has_links_.assign(count_, false);
    for (const BodyId id : movers_) {
        if (is_link(id)) has_links_[island_of_body_[id]] = true;
    }
}

}  // namespace sabot::adapter::bullet

#include "bullet/step/islands.h"

#include <algorithm>
#include <numeric>

namespace sabot::adapter::bullet {

void Islands::Members::sort(std::span<const std::uint32_t> island_of_body, std::size_t island_count) {
    starts_.assign(island_count + 2, 0);
    for (const Entry& entry : entries_) ++starts_[island_of_body[entry.body] + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    ids_.resize(entries_.size());
    for (const Entry& entry : entries_) ids_[starts_[island_of_body[entry.body] + 1]++] = entry.id;
}

void Islands::find(Simulation& simulation) {
    const State& state = simulation.state;
    const Guests& guests = simulation.guests;
    const BodyId first_guest = state.bodies.extent();
    const BodyId extent = first_guest + static_cast<BodyId>(guests.objects.size());
    const auto moves = [&](BodyId id) {
        if (id < first_guest) return state.bodies[id].awake && state.is_dynamic(id);
        const btCollisionObject& guest = *guests.objects[id - first_guest];
        return guest.isActive() && !guest.isStaticOrKinematicObject();
    };
    const std::array all_members{&bodies_, &pairs_, &joints_, &guests_, &guest_bonds_};
    union_find_.reset(static_cast<int>(extent));
    for (Members* members : all_members) members->clear();
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        if (state.bodies[id].awake) simulation.bodies[id]->bond_count = 0;
    }

    const auto bond = [&](Members& members, std::uint32_t id, std::array<BodyId, 2> bodies) {
        const auto [a, b] = bodies;
        if (!moves(a) && !moves(b)) return;
        members.add(id, moves(a) ? a : b);
        for (const BodyId body : bodies) {
            if (body < first_guest && moves(body)) ++simulation.bodies[body]->bond_count;
        }
        if (moves(a) && moves(b)) union_find_.unite(static_cast<int>(a), static_cast<int>(b));
    };
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        if (!state.pairs[id].contacts.empty()) bond(pairs_, id, state.bodies_of(state.pairs[id]));
    }
    linked_.clear();
    for (JointId id = 0; id < state.joints.extent(); ++id) {
        if (state.joints[id].linked) linked_.emplace_back(state.joints[id].link_number, id);
    }
    if (!std::ranges::is_sorted(linked_)) std::ranges::sort(linked_);
    for (const auto& [number, id] : linked_) bond(joints_, id, state.joints[id].definition.bodies);
    const auto id_of = [&](const btCollisionObject* object) {
        return is_guest(*object) ? first_guest + static_cast<BodyId>(object->getIslandTag())
                                 : body_of(*object);
    };
    for (std::uint32_t i = 0; i < guests.bonds.size(); ++i)
        bond(guest_bonds_, i, {id_of(guests.bonds[i].ends[0]), id_of(guests.bonds[i].ends[1])});
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        for (const Link& link : links)
            union_find_.unite(static_cast<int>(link.body), static_cast<int>(links[0].body));
    }

    count_ = 0;
    island_of_body_.assign(extent, none);
    for (BodyId id = 1; id < extent; ++id) {
        if (!moves(id)) continue;
        std::uint32_t& island = island_of_body_[union_find_.find(static_cast<int>(id))];
        if (island == none) island = static_cast<std::uint32_t>(count_++);
        island_of_body_[id] = island;
        id < first_guest ? bodies_.add(id, id) : guests_.add(id - first_guest, id);
    }
    for (Members* members : all_members) members->sort(island_of_body_, count_);

    has_links_.assign(count_, false);
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (!links.empty() && moves(links[0].body)) has_links_[island_of_body_[links[0].body]] = true;
    }
}

}  // namespace sabot::adapter::bullet

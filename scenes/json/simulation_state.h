#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "characters/characters.h"
#include "state/saving.h"

// What decides a world's future although no property shows it.

namespace sabot::json {

using detail::Stage;
using detail::stage_of;
constexpr Stage stages[] = {Stage::Bodies, Stage::Colliders, Stage::Others};

/// A Rigidbody, or the one that an ArticulationBody has inside it.
std::optional<Rigidbody> body_behind(const Component& component);

/// The simulation takes the components of a stage in this order, which decides how its sums round. Nothing
/// for one that is not in the simulation.
std::optional<std::uint64_t> place_in_simulation(const Component& component);

/// A CharacterController has a body of its own in the simulation. These are their places among all bodies, by
/// the ids of their handles, unless a new world would give them those anyway.
std::map<std::uint64_t, int> body_orders_of_characters(std::span<const Component> components);

/// Keeps places for those bodies while a new world is given the others.
class CharacterPlaces {
public:
    explicit CharacterPlaces(World& world) : world_(world) {}

    /// Takes the `body_order` of each controller that has one, in the order of the colliders.
    void expect(int body_order) { orders_.emplace(body_order, orders_.size()); }
    /// Call before adding each body that will be in the simulation.
    void make_way_for_body();
    /// Call just before the colliders are brought to the simulation.
    void give_up();

private:
    void keep_next();

    World& world_;
    int body_count_ = 0;
    /// To the number of the controller.
    std::multimap<int, std::size_t> orders_;
    /// From that number to the body that stands in.
    std::map<std::size_t, std::uint32_t, std::greater<>> kept_;
};

/// Tells physics nothing.
void show_local_pose(const Transform& transform, Vector3 position, Quaternion rotation);

/// For an active body, unless it is an assembled link. Its Transform stays.
void place_body(const Rigidbody& body, Vector3 position, Quaternion rotation);

/// Brings all the colliders of a new world to its simulation, in the order given.
void simulate_in_order(World& world, std::span<const Component> colliders);

/// The pairs that World::ignore_collision keeps apart, in the order of `components`, which is all of a
/// world's.
std::vector<std::array<Component, 2>> ignored_pairs_among(std::span<const Component> components);

/// For a new world with sleepers, which have no contacts yet to tell them that their support has gone.
void find_neighbours(World& world);

/// The ids of the objects that were given to `destroy_after_step`.
std::set<std::uint64_t> doomed_objects(const World& world);

/// What an active body has been asked to do in the next step.
struct NextStep {
    Vector3 acceleration;
    Vector3 angular_acceleration;
    Vector3 velocity_change;
    Vector3 angular_velocity_change;
    Vector3 target_position;
    Quaternion target_rotation;
};

NextStep next_step_of(const Rigidbody& body);

/// Whether a kinematic body's pose was set through the body, so that its Transform follows it after the next
/// step. Otherwise it follows its Transform.
bool leads_its_transform(const Rigidbody& body);
void set_leads_its_transform(const Rigidbody& body, bool leads);

detail::LastMove& last_move_of(const CharacterController& controller);

}  // namespace sabot::json

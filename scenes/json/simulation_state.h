#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "colliders/records.h"

// What decides a world's future although no property shows it.

namespace sabot::json {

/// A file's components are added in these stages, so that each finds the ones that it depends on.
enum class Stage : std::uint8_t { Bodies, Colliders, Others };
constexpr Stage stages[] = {Stage::Bodies, Stage::Colliders, Stage::Others};

Stage stage_of(ComponentType type);
/// A Rigidbody, or the one that an ArticulationBody has inside it.
std::optional<Rigidbody> body_behind(const Component& component);

/// The simulation takes the components of a stage in this order, which decides how its sums round. Nothing
/// for one that is not in the simulation.
std::optional<std::uint64_t> place_in_simulation(const Component& component);

/// Brings all the colliders of a new world to its simulation, in the order given.
void simulate_in_order(World& world, std::span<const Component> colliders);

/// The pairs that World::ignore_collision keeps apart, in the order of `components`, which is all of a
/// world's.
std::vector<std::array<Component, 2>> ignored_pairs_among(std::span<const Component> components);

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

/// False while the body follows the world's default.
bool has_own_solver_iterations(const Rigidbody& body);

detail::LastMove& last_move_of(const CharacterController& controller);

}  // namespace sabot::json

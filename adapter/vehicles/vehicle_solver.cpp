// Each wheel's spring, grip and brake are solved in turn against the velocities that the step will end with,
// starting from the last step's forces. The result is queued like any other force.
//
// Matching velocities alone would let a parked car creep: it follows each tangent of a turntable, and answers
// each push a little late. So a tyre that holds also keeps count of how far it has strayed from its spot on
// the ground, and returns there, as PhysX's friction anchors do. The spot moves by whatever sliding the solve
// allows. That releases it when the grip runs out, and keeps tyres whose spots disagree from fighting.

#include <algorithm>
#include <numbers>

#include "adapter/queries.h"
#include "adapter/simulation.h"
#include "core/portable_math.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/obstacles.h"
#include "threads/float_mode.h"
#include "vehicles/loaded_body.h"
#include "vehicles/tyre.h"

namespace sabot::adapter {

/// A wheel that is on the ground, or may reach it in this step.
struct VehicleSolver::Corner {
    /// One direction in which the chassis and the ground push each other.
    struct Row {
        Vector3 direction;
        std::array<Velocity, 2> responses{};
        float response = 0;
        float impulse = 0;
        /// The speed over the ground at which the tyre does not slide.
        float holding_speed = 0;
    };

    const Wheel* wheel = nullptr;
    std::size_t ground = 0;
    std::array<Vector3, 2> arms{};
    /// Below the mount, where the wheel would touch. It may be beyond either end of the travel.
    float extension = 0;
    /// The most that it can be in this step.
    float reach = 0;
    /// Between the suspension and the normal.
    float cosine = 1;
    Row normal{};
    Row forward{};
    Row sideways{};
    float spin = 0;
};

/// Where a tyre that holds was before the step.
struct VehicleSolver::Foothold {
    /// A point of a body.
    struct Anchor {
        BodyId body = static_body;
        Vector3 center;
        Quaternion rotation;
        Vector3 arm;

        /// Built from differences, which stay exact far from the origin.
        Vector3 travel(const State& state) const {
            const Body& now = state.bodies[body];
            const Vector3 local_arm = inverse(rotation) * arm;
            return (now.center - center) + (now.pose.rotation * local_arm - rotation * local_arm);
        }
    };

    WheelState* wheel = nullptr;
    /// The same point, on the chassis and on the ground.
    std::array<Anchor, 2> anchors;
    Vector3 forward;
    Vector3 sideways;
    /// Whether each direction held in the step before too. Until then the tyre is still coming to a stop.
    bool held_forward = false;
    bool held_sideways = false;
};

namespace {

using namespace core;
using Party = VehicleSolver::Party;
using Corner = VehicleSolver::Corner;
using Foothold = VehicleSolver::Foothold;

constexpr int iterations = 8;
/// A tyre that slides slower than this still holds its spot, in m/s.
constexpr float max_holding_slip = 0.05F;
/// It returns by this share of its drift in each step. More would overshoot, since a force takes most of a
/// step to move the chassis.
constexpr float drift_recovery = 0.5F;
/// A wheel this near the ground is on it, in metres.
constexpr float touching_gap = 1e-3F;
/// Ground that is pushed into the bump stop lifts the chassis by this share in each step, up to this many
/// m/s.
constexpr float bump_recovery = 0.2F;
constexpr float max_bump_speed = 2;
/// A body under the wheels feels at most this many times its own weight, or it would be shot out.
constexpr float max_mass_ratio = 4;
/// A wheel that turns faster keeps its vehicle awake, in rad/s.
constexpr float restless_spin = 0.5F;
constexpr float max_spin = 1e6F;

class Vehicle {
public:
    Vehicle(Simulation& simulation, Scene& scene, BodyId chassis, float delta_time,
            std::vector<Party>& parties, std::vector<Corner>& corners, std::vector<Foothold>& footholds)
        : simulation_(simulation),
          scene_(scene),
          state_(scene.state),
          body_(scene.state.bodies[chassis]),
          gravity_(magnitude(body_.parameters.gravity.value_or(state_.settings.gravity))),
          step_(delta_time),
          parties_(parties),
          corners_(corners),
          footholds_(footholds) {
        corners_.clear();
        parties_.clear();
        parties_.emplace_back(state_, chassis, step_);
    }

    void find_ground(const Wheel& wheel) {
        const WheelDefinition& definition = wheel.definition;
        WheelState& state = *wheel.state;
        const Vector3 up = body_.pose.rotation * Vector3{0, 1, 0};
        const Vector3 mount = body_.pose * definition.mount;
        const Vector3 arm = mount +
                            up * (definition.force_height - definition.rest_extension - definition.radius) -
                            body_.center;
        const float reach = extend(wheel);
        // Looking as far as the wheel may fall lets the bump stop catch a hard landing.
        const float fall = greater(-dot(parties_[0].velocity_at(arm), up), 0) * step_;
        const float length = 2 * definition.radius + reach + touching_gap + fall;
        const std::optional<SceneHit> hit =
            first_along(scene_, {mount + up * definition.radius, -up}, length, [&](ShapeId id) {
                const BodyId other = state_.placed_shapes[id].body;
                return other != parties_[0].id && body_.parameters.detect_collisions &&
                       is_solid_to(state_, definition.identity, id) &&
                       !joint_forbids_collision(state_, parties_[0].id, other);
            });

        const float extension = hit ? hit->distance - 2 * definition.radius : infinity;
        const BodyId ground = hit ? state_.placed_shapes[hit->shape].body : static_body;
        tie(state, ground);
        if (extension < reach) state.extension_speed = 0;
        state.extension = clamped(extension, 0, reach);
        state.contact.reset();
        if (!hit) return;

        const auto [sin, cos] = portable::sin_cos(definition.steer);
        const Vector3 axle = body_.pose.rotation * Vector3{cos, 0, -sin};
        const Vector3 forward = normalized(cross(axle, hit->normal));
        const Vector3 sideways = cross(hit->normal, forward);
        corners_.push_back({.wheel = &wheel,
                            .ground = party_of(ground),
                            .arms = {arm, hit->point - state_.bodies[ground].center},
                            .extension = extension,
                            .reach = reach,
                            .cosine = greater(dot(up, hit->normal), 0.3F),
                            .normal = {hit->normal},
                            .forward = {forward},
                            .sideways = {sideways}});
        if (extension > reach + touching_gap) return;
        state.contact = {hit->shape, state_.shapes[hit->shape].definition.owner,
                         hit->point, hit->normal,
                         forward,    sideways};
    }

    void solve(std::span<const Wheel> wheels) {
        parties_[0].anticipate(state_, wheels.front().state->on_chassis, false, step_);
        for (const Corner& corner : corners_) {
            // A wheel that has just come on knows nothing of this body, though another may.
            const Disturbance& known = corner.wheel->state->on_ground;
            if (known.body == parties_[corner.ground].id)
                parties_[corner.ground].anticipate(state_, known, true, step_);
        }
        for (std::size_t ground = 1; ground < parties_.size(); ++ground) {
            parties_[ground].anticipate(state_, {}, true, step_);
            limit_share(ground);
        }
        for (Corner& corner : corners_) {
            warm_start(corner);
            aim(corner, corner.forward, corner.wheel->state->forward_drift);
            aim(corner, corner.sideways, corner.wheel->state->sideways_drift);
        }
        for (int i = 0; i < iterations; ++i) {
            for (Corner& corner : corners_) solve_suspension(corner);
            for (Corner& corner : corners_) solve_tyre(corner);
        }
        finish(wheels);
    }

private:
    /// How far the suspension can be out by the end of this step.
    float extend(const Wheel& wheel) const {
        const WheelDefinition& definition = wheel.definition;
        WheelState& state = *wheel.state;
        if (!definition.extends_gradually || !state.extension) return definition.travel;
        const float force =
            greater(spring_force(definition, *state.extension), 0) + definition.mass * gravity_;
        state.extension_speed = (definition.mass * state.extension_speed + force * step_) /
                                (definition.mass + (definition.damper + definition.spring * step_) * step_);
        return lesser(*state.extension + state.extension_speed * step_, definition.travel);
    }

    float spring_force(const WheelDefinition& wheel, float extension) const {
        return wheel.sprung_mass * gravity_ + wheel.spring * (wheel.rest_extension - extension);
    }

    void tie(WheelState& wheel, BodyId ground) {
        if (ground == static_body) {
            if (wheel.tie) simulation_.destroy_joint(*std::exchange(wheel.tie, std::nullopt));
            return;
        }
        constexpr std::array loose{Freedom::Free, Freedom::Free, Freedom::Free};
        const JointDefinition joint{
            .bodies = {parties_[0].id, ground}, .bodies_collide = true, .linear = loose, .angular = loose};
        if (wheel.tie) return simulation_.update_joint(*wheel.tie, joint);
        wheel.tie = simulation_.create_joint(joint);
    }

    std::size_t party_of(BodyId body) {
        const auto found = std::ranges::find(parties_, body, &Party::id);
        if (found != parties_.end()) return static_cast<std::size_t>(found - parties_.begin());
        parties_.emplace_back(state_, body, step_);
        return parties_.size() - 1;
    }

    static float speed_gained(const Velocity& response, Vector3 arm, Vector3 direction) {
        return dot(response.linear + cross(response.angular, arm), direction);
    }

    void limit_share(std::size_t ground) {
        Party& party = parties_[ground];
        float ratio = 0;
        for (const Corner& corner : corners_) {
            if (corner.ground != ground) continue;
            const Vector3 normal = corner.normal.direction;
            ratio += corner.wheel->definition.sprung_mass *
                     speed_gained(party.response(corner.arms[1], normal), corner.arms[1], normal);
        }
        if (ratio > max_mass_ratio) party.share = max_mass_ratio / ratio;
    }

    void warm_start(Corner& corner) {
        const WheelState& state = *corner.wheel->state;
        for (const auto& [row, force] :
             {std::pair(&corner.normal, state.load), std::pair(&corner.forward, state.drive_force),
              std::pair(&corner.sideways, state.side_force)}) {
            for (const std::size_t side : {0, 1}) {
                const Vector3 arm = corner.arms[side];
                row->responses[side] = parties_[side * corner.ground].response(arm, row->direction);
                row->response += speed_gained(row->responses[side], arm, row->direction);
            }
            set_impulse(corner, *row, force * step_);
        }
    }

    /// Sets the row's holding speed.
    void aim(const Corner& corner, Corner::Row& row, std::optional<float> drift) const {
        // On ground that turns, the chassis ends the step over a point with another velocity.
        const Velocity& ground = parties_[corner.ground].unaided;
        const Vector3 travel = (body_.velocity.linear - ground.linear) * step_;
        row.holding_speed = dot(cross(ground.angular, travel), row.direction);
        if (!drift || !(row.response > 0)) return;
        // Light ground that is held by a joint gives less than it seems to, and the chassis answers slowly.
        const float chassis_share =
            speed_gained(row.responses[0], corner.arms[0], row.direction) / row.response;
        row.holding_speed -= *drift * drift_recovery * chassis_share / step_;
    }

    void set_impulse(const Corner& corner, Corner::Row& row, float impulse) {
        const float more = impulse - std::exchange(row.impulse, impulse);
        Velocity& chassis = parties_[0].change;
        Velocity& ground = parties_[corner.ground].change;
        chassis = {chassis.linear + row.responses[0].linear * more,
                   chassis.angular + row.responses[0].angular * more};
        ground = {ground.linear - row.responses[1].linear * more,
                  ground.angular - row.responses[1].angular * more};
    }

    /// Of the chassis over the ground, beyond what holding its spot takes.
    float speed(const Corner& corner, const Corner::Row& row) const {
        return dot(parties_[0].velocity_at(corner.arms[0]) -
                       parties_[corner.ground].velocity_at(corner.arms[1]),
                   row.direction) -
               row.holding_speed;
    }

    Tread tread(const Corner& corner, const Corner::Row& row) const {
        return {speed(corner, row) - row.response * row.impulse, row.response, row.impulse,
                corner.normal.impulse};
    }

    void solve_suspension(Corner& corner) {
        const WheelDefinition& wheel = corner.wheel->definition;
        const Tread row = tread(corner, corner.normal);
        const float resistance = (wheel.spring * step_ + wheel.damper) / corner.cosine * step_;
        float impulse =
            (spring_force(wheel, greater(corner.extension, 0)) * step_ - resistance * row.free_speed) /
            (1 + resistance * row.response);
        if (!corner.wheel->state->contact) impulse = 0;
        if (row.response > 0) {
            // The spring pushes no farther than the end of its travel, and the bump stop takes what it
            // cannot.
            const float to_speed = corner.cosine / step_;
            const float fastest = (corner.reach - corner.extension) * to_speed;
            const float slowest = corner.extension >= 0
                                      ? -corner.extension * to_speed
                                      : lesser(-corner.extension * to_speed * bump_recovery, max_bump_speed);
            impulse = greater(lesser(impulse, (fastest - row.free_speed) / row.response),
                              (slowest - row.free_speed) / row.response);
        }
        set_impulse(corner, corner.normal, greater(impulse, 0));
    }

    void solve_tyre(Corner& corner) {
        const auto& [wheel, state] = *corner.wheel;
        const Rolling rolling = roll(wheel, state->spin, tread(corner, corner.forward), step_);
        corner.spin = rolling.spin;
        set_impulse(corner, corner.forward, rolling.impulse);
        set_impulse(
            corner, corner.sideways,
            hold_course(wheel.sideways_grip, tread(corner, corner.sideways), speed(corner, corner.forward)));
    }

    void finish(std::span<const Wheel> wheels) {
        const auto is_finite_party = [](const Party& party) {
            return is_finite(party.change.linear) && is_finite(party.change.angular);
        };
        // Only absurd values overflow, but they must not poison every later step.
        const bool sound = std::ranges::all_of(parties_, is_finite_party);
        if (!sound) corners_.clear();
        for (Party& party : parties_) {
            if (sound) party.commit(state_, step_);
        }

        bool restless = false;
        auto corner = corners_.begin();
        for (const Wheel& wheel : wheels) {
            WheelState& state = *wheel.state;
            state.on_chassis = sound ? parties_[0].memory(step_) : Disturbance{};
            if (corner != corners_.end() && corner->wheel == &wheel) {
                read(*corner, state);
                hold(*corner++, state);
            } else {
                state.spin = roll(wheel.definition, state.spin, {}, step_).spin;
                state.load = state.drive_force = state.side_force = 0;
                state.on_ground = {};
                state.forward_drift = state.sideways_drift = std::nullopt;
            }
            state.spin = clamped(state.spin, -max_spin, max_spin);
            state.angle = std::fmod(state.angle + state.spin * step_, 2 * std::numbers::pi_v<float>);
            restless |= wheel.definition.motor_torque != 0 || std::abs(state.spin) > restless_spin;
        }
        if (restless) simulation_.wake_up(parties_[0].id);
    }

    void read(const Corner& corner, WheelState& state) const {
        state.spin = corner.spin;
        state.load = corner.normal.impulse / step_;
        state.drive_force = corner.forward.impulse / step_;
        state.side_force = corner.sideways.impulse / step_;
        state.on_ground = parties_[corner.ground].memory(step_);
        // The wheel is shown under the chassis as that will be after the step.
        const float extension = corner.extension + speed(corner, corner.normal) * step_ / corner.cosine;
        state.extension = clamped(extension, 0, corner.reach);
        if (!state.contact) return;
        const float forward_speed = speed(corner, corner.forward);
        state.contact->forward_slip =
            forward_slip(forward_speed, corner.spin * corner.wheel->definition.radius);
        state.contact->sideways_slip = sideways_slip(speed(corner, corner.sideways), forward_speed);
    }

    /// Decides in which directions the tyre holds, and notes where it is.
    void hold(const Corner& corner, WheelState& state) {
        const bool grips = corner.normal.impulse > 0 && std::abs(speed(corner, corner.forward)) < crawl_speed;
        const bool locked = corner.wheel->definition.brake_torque > 0 && corner.spin == 0;
        const bool held_forward = keep_spot(corner, corner.forward, grips && locked, state.forward_drift);
        const bool held_sideways = keep_spot(corner, corner.sideways, grips, state.sideways_drift);
        if (!held_forward && !held_sideways) return;

        const Body& ground = state_.bodies[parties_[corner.ground].id];
        footholds_.push_back(
            {.wheel = &state,
             .anchors = {{{parties_[0].id, body_.center, body_.pose.rotation, corner.arms[0]},
                          {parties_[corner.ground].id, ground.center, ground.pose.rotation,
                           body_.center - ground.center + corner.arms[0]}}},
             .forward = corner.forward.direction,
             .sideways = corner.sideways.direction,
             .held_forward = held_forward,
             .held_sideways = held_sideways});
    }

    /// True if the tyre keeps a spot that it had already. A new one is where this step ends.
    bool keep_spot(const Corner& corner, const Corner::Row& row, bool grips,
                   std::optional<float>& drift) const {
        const float sliding = speed(corner, row);
        const bool holds = grips && std::abs(sliding) < max_holding_slip;
        if (holds && drift) {
            *drift -= sliding * step_;
            return true;
        }
        drift = holds ? std::optional(0.F) : std::nullopt;
        return false;
    }

    Simulation& simulation_;
    Scene& scene_;
    State& state_;
    const Body& body_;
    const float gravity_;
    const float step_;
    /// The chassis comes first.
    std::vector<Party>& parties_;
    /// In the order of the wheels.
    std::vector<Corner>& corners_;
    /// Of all vehicles.
    std::vector<Foothold>& footholds_;
};

}  // namespace

VehicleSolver::VehicleSolver() = default;
VehicleSolver::~VehicleSolver() = default;

bool VehicleSolver::rests(const Simulation& simulation, const WheelState& wheel) {
    if (!wheel.contact) return true;
    const Shape& ground = Queries(simulation).scene_.state.shapes[wheel.contact->shape];
    return ground.alive && ground.definition.owner == wheel.contact->owner && !ground.displaced;
}

void VehicleSolver::lift(Simulation& simulation, WheelState& wheel) {
    if (wheel.tie) simulation.destroy_joint(*wheel.tie);
    WheelState lifted;
    lifted.spin = wheel.spin;
    lifted.angle = wheel.angle;
    wheel = lifted;
}

void VehicleSolver::start_step() { footholds_.clear(); }

void VehicleSolver::drive(Simulation& simulation, BodyId chassis, std::span<const Wheel> wheels,
                          float delta_time) {
    const ScopedFloatMode float_mode;
    Vehicle vehicle(simulation, Queries(simulation).scene_, chassis, delta_time, parties_, corners_,
                    footholds_);
    for (const Wheel& wheel : wheels) vehicle.find_ground(wheel);
    if (!simulation.is_sleeping(chassis)) vehicle.solve(wheels);
}

void VehicleSolver::finish_step(const Simulation& simulation) {
    if (footholds_.empty()) return;
    const ScopedFloatMode float_mode;
    const State& state = Queries(simulation).scene_.state;
    for (const Foothold& foothold : footholds_) {
        const Vector3 strayed = foothold.anchors[0].travel(state) - foothold.anchors[1].travel(state);
        if (foothold.held_forward) *foothold.wheel->forward_drift += dot(strayed, foothold.forward);
        if (foothold.held_sideways) *foothold.wheel->sideways_drift += dot(strayed, foothold.sideways);
    }
}

}  // namespace sabot::adapter

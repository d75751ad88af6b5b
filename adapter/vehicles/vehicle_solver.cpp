// Each wheel's spring, grip and brake are solved in turn against the velocities that the step will end with,
// starting from the last step's forces. The result is queued like any other force.
//
// Matching velocities alone would let a parked car creep: it follows each tangent of a turntable, and answers
// each push a little late. So a tyre that holds also keeps count of how far it has strayed from its spot on
// the ground, and returns there, as PhysX's friction anchors do. The spot moves by whatever sliding the solve
// allows. That releases it when the grip runs out, and keeps tyres whose spots disagree from fighting.

#include "vehicles/vehicle_solver.h"

#include <algorithm>
#include <numbers>

#include "core/portable_math.h"
#include "vehicles/tyre.h"

namespace sabot::adapter {

struct VehicleSolver::DrivenWheel {
    Wheel& record;
    float sprung_mass = 0;
    /// How far the suspension can be out by the end of this step, and what is below it.
    float reach = 0;
    std::optional<ObstacleHit> hit{};
};

/// A vehicle that is not parked.
struct VehicleSolver::Chassis {
    BodyId id = static_body;
    std::size_t first_wheel = 0;
    std::size_t wheel_count = 0;
    bool is_solved = false;
    /// What solving has found: the acceleration by its wheels, and whether they keep it awake.
    std::optional<Velocity> load{};
    bool is_restless = false;
};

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

    const DrivenWheel* wheel = nullptr;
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
        Vector3 travel(const Backend& backend) const {
            const Vector3 local_arm = inverse(rotation) * arm;
            return (backend.world_center_of_mass(body) - center) +
                   (backend.pose(body).rotation * local_arm - rotation * local_arm);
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

/// One thread's.
struct alignas(64) VehicleSolver::Scratch {
    // Of the vehicle in hand.
    std::vector<Vector3> mounts;
    std::vector<LoadedBody> bodies;
    std::vector<Corner> corners;
    /// Of all that it has solved.
    std::vector<Foothold> footholds;
};

namespace {

using namespace core;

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

}  // namespace

/// One vehicle in one step.
class VehicleSolver::Vehicle {
public:
    Vehicle(Scratch& scratch, Backend& backend, BodyId chassis, float delta_time)
        : backend_(backend),
          parameters_(backend.parameters(chassis)),
          pose_(backend.pose(chassis)),
          center_(backend.world_center_of_mass(chassis)),
          velocity_(backend.velocity(chassis).linear),
          gravity_(magnitude(parameters_.gravity.value_or(backend.settings().gravity))),
          step_(delta_time),
          bodies_(scratch.bodies),
          corners_(scratch.corners),
          footholds_(scratch.footholds) {
        corners_.clear();
        bodies_.clear();
        bodies_.emplace_back(backend_, chassis, step_);
    }

    void find_ground(DrivenWheel& wheel) const {
        const WheelDefinition& definition = wheel.record.definition;
        const Vector3 up = pose_.rotation * Vector3{0, 1, 0};
        wheel.reach = extend(wheel);
        // Looking as far as the wheel may fall lets the bump stop catch a hard landing.
        const float fall = greater(-dot(bodies_[0].velocity_at(arm_of(definition)), up), 0) * step_;
        const float length = 2 * definition.radius + wheel.reach + touching_gap + fall;
        const auto bears = [&](const ShapeDefinition& shape) {
            return shape.body != definition.chassis && parameters_.detect_collisions &&
                   !backend_.joint_forbids_collision(definition.chassis, shape.body);
        };
        wheel.hit =
            backend_.first_obstacle({nullptr, pose_ * definition.mount + up * definition.radius, -up, length},
                                    {definition.identity, bears});
    }

    BodyId ground_of(const DrivenWheel& wheel) const {
        return wheel.hit ? backend_.shape(wheel.hit->shape).body : static_body;
    }

    void stand(const DrivenWheel& wheel) {
        const WheelDefinition& definition = wheel.record.definition;
        WheelState& state = wheel.record.state;
        const std::optional<ObstacleHit>& hit = wheel.hit;
        const Vector3 up = pose_.rotation * Vector3{0, 1, 0};
        const float reach = wheel.reach;
        const float extension = hit ? hit->distance - 2 * definition.radius : infinity;
        const BodyId ground = ground_of(wheel);
        tie(backend_, wheel.record, ground);
        if (extension < reach) state.extension_speed = 0;
        state.extension = clamped(extension, 0, reach);
        state.contact.reset();
        if (!hit) return;

        const auto [sin, cos] = portable::sin_cos(definition.steer);
        const Vector3 axle = pose_.rotation * Vector3{cos, 0, -sin};
        const Vector3 forward = normalized(cross(axle, hit->normal));
        const Vector3 sideways = cross(hit->normal, forward);
        corners_.push_back({.wheel = &wheel,
                            .ground = place_of(ground),
                            .arms = {arm_of(definition), hit->point - backend_.world_center_of_mass(ground)},
                            .extension = extension,
                            .reach = reach,
                            .cosine = greater(dot(up, hit->normal), 0.3F),
                            .normal = {hit->normal},
                            .forward = {forward},
                            .sideways = {sideways}});
        if (extension > reach + touching_gap) return;
        state.contact = {hit->shape, backend_.shape(hit->shape).owner, hit->point, hit->normal, forward,
                         sideways};
    }

    void solve(std::span<const DrivenWheel> wheels, Chassis& chassis) {
        bodies_[0].anticipate(backend_, wheels.front().record.on_chassis, false, step_);
        for (const Corner& corner : corners_) {
            // A wheel that has just come on knows nothing of this body, though another may.
            const Disturbance& known = corner.wheel->record.on_ground;
            if (known.body == bodies_[corner.ground].id)
                bodies_[corner.ground].anticipate(backend_, known, true, step_);
        }
        for (std::size_t ground = 1; ground < bodies_.size(); ++ground) {
            bodies_[ground].anticipate(backend_, {}, true, step_);
            limit_share(ground);
        }
        for (Corner& corner : corners_) {
            warm_start(corner);
            aim(corner, corner.forward, corner.wheel->record.state.forward_drift);
            aim(corner, corner.sideways, corner.wheel->record.state.sideways_drift);
        }
        for (int i = 0; i < iterations; ++i) {
            for (Corner& corner : corners_) solve_suspension(corner);
            for (Corner& corner : corners_) solve_tyre(corner);
        }
        finish(wheels, chassis);
    }

private:
    /// From the centre of mass to where the wheel's forces act.
    Vector3 arm_of(const WheelDefinition& wheel) const {
        const Vector3 up = pose_.rotation * Vector3{0, 1, 0};
        return pose_ * wheel.mount + up * (wheel.force_height - wheel.rest_extension - wheel.radius) -
               center_;
    }

    float extend(const DrivenWheel& wheel) const {
        const WheelDefinition& definition = wheel.record.definition;
        WheelState& state = wheel.record.state;
        if (!definition.extends_gradually || !state.extension) return definition.travel;
        const float force = greater(spring_force(wheel, *state.extension), 0) + definition.mass * gravity_;
        state.extension_speed = (definition.mass * state.extension_speed + force * step_) /
                                (definition.mass + (definition.damper + definition.spring * step_) * step_);
        return lesser(*state.extension + state.extension_speed * step_, definition.travel);
    }

    float spring_force(const DrivenWheel& wheel, float extension) const {
        const WheelDefinition& definition = wheel.record.definition;
        return wheel.sprung_mass * gravity_ + definition.spring * (definition.rest_extension - extension);
    }

    std::size_t place_of(BodyId body) {
        const auto found = std::ranges::find(bodies_, body, &LoadedBody::id);
        if (found != bodies_.end()) return static_cast<std::size_t>(found - bodies_.begin());
        bodies_.emplace_back(backend_, body, step_);
        return bodies_.size() - 1;
    }

    static float speed_gained(const Velocity& response, Vector3 arm, Vector3 direction) {
        return dot(motion_at(response, arm), direction);
    }

    void limit_share(std::size_t ground) {
        LoadedBody& body = bodies_[ground];
        float ratio = 0;
        for (const Corner& corner : corners_) {
            if (corner.ground != ground) continue;
            const Vector3 normal = corner.normal.direction;
            ratio += corner.wheel->sprung_mass * body.response.yield(corner.arms[1], normal);
        }
        if (ratio > max_mass_ratio) body.share = max_mass_ratio / ratio;
    }

    void warm_start(Corner& corner) {
        const WheelState& state = corner.wheel->record.state;
        for (const auto& [row, force] :
             {std::pair(&corner.normal, state.load), std::pair(&corner.forward, state.drive_force),
              std::pair(&corner.sideways, state.side_force)}) {
            for (const std::size_t side : {0, 1}) {
                const Vector3 arm = corner.arms[side];
                row->responses[side] = bodies_[side * corner.ground].velocity_change(arm, row->direction);
                row->response += speed_gained(row->responses[side], arm, row->direction);
            }
            set_impulse(corner, *row, force * step_);
        }
    }

    /// Sets the row's holding speed.
    void aim(const Corner& corner, Corner::Row& row, std::optional<float> drift) const {
        // On ground that turns, the chassis ends the step over a point with another velocity.
        const Velocity& ground = bodies_[corner.ground].unaided;
        const Vector3 travel = (velocity_ - ground.linear) * step_;
        row.holding_speed = dot(cross(ground.angular, travel), row.direction);
        if (!drift || !(row.response > 0)) return;
        // Light ground that is held by a joint gives less than it seems to, and the chassis answers slowly.
        const float chassis_share =
            speed_gained(row.responses[0], corner.arms[0], row.direction) / row.response;
        row.holding_speed -= *drift * drift_recovery * chassis_share / step_;
    }

    void set_impulse(const Corner& corner, Corner::Row& row, float impulse) {
        const float more = impulse - std::exchange(row.impulse, impulse);
        Velocity& chassis = bodies_[0].change;
        Velocity& ground = bodies_[corner.ground].change;
        chassis = {chassis.linear + row.responses[0].linear * more,
                   chassis.angular + row.responses[0].angular * more};
        ground = {ground.linear - row.responses[1].linear * more,
                  ground.angular - row.responses[1].angular * more};
    }

    /// Of the chassis over the ground, beyond what holding its spot takes.
    float speed(const Corner& corner, const Corner::Row& row) const {
        return dot(bodies_[0].velocity_at(corner.arms[0]) -
                       bodies_[corner.ground].velocity_at(corner.arms[1]),
                   row.direction) -
               row.holding_speed;
    }

    Tread tread(const Corner& corner, const Corner::Row& row) const {
        return {speed(corner, row) - row.response * row.impulse, row.response, row.impulse,
                corner.normal.impulse};
    }

    void solve_suspension(Corner& corner) {
        const WheelDefinition& wheel = corner.wheel->record.definition;
        const Tread row = tread(corner, corner.normal);
        const float resistance = (wheel.spring * step_ + wheel.damper) / corner.cosine * step_;
        float impulse = (spring_force(*corner.wheel, greater(corner.extension, 0)) * step_ -
                         resistance * row.free_speed) /
                        (1 + resistance * row.response);
        if (!corner.wheel->record.state.contact) impulse = 0;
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
        const WheelDefinition& wheel = corner.wheel->record.definition;
        const Rolling rolling =
            roll(wheel, corner.wheel->record.state.spin, tread(corner, corner.forward), step_);
        corner.spin = rolling.spin;
        set_impulse(corner, corner.forward, rolling.impulse);
        set_impulse(
            corner, corner.sideways,
            hold_course(wheel.sideways_grip, tread(corner, corner.sideways), speed(corner, corner.forward)));
    }

    void finish(std::span<const DrivenWheel> wheels, Chassis& chassis) {
        const auto is_finite_change = [](const LoadedBody& body) {
            return is_finite(body.change.linear) && is_finite(body.change.angular);
        };
        // Only absurd values overflow, but they must not poison every later step.
        const bool sound = std::ranges::all_of(bodies_, is_finite_change);
        if (!sound) corners_.clear();
        if (sound) chassis.load = bodies_[0].load(step_);
        for (const LoadedBody& ground : std::span(bodies_).subspan(1)) {
            if (sound && ground.id != static_body) backend_.queue_load(ground.id, ground.load(step_));
        }

        auto corner = corners_.begin();
        for (const DrivenWheel& wheel : wheels) {
            WheelState& state = wheel.record.state;
            wheel.record.on_chassis = sound ? bodies_[0].memory(step_) : Disturbance{};
            if (corner != corners_.end() && corner->wheel == &wheel) {
                read(*corner, state);
                hold(*corner++, state);
            } else {
                state.spin = roll(wheel.record.definition, state.spin, {}, step_).spin;
                state.load = state.drive_force = state.side_force = 0;
                wheel.record.on_ground = {};
                state.forward_drift = state.sideways_drift = std::nullopt;
            }
            state.spin = clamped(state.spin, -max_spin, max_spin);
            state.angle = std::fmod(state.angle + state.spin * step_, 2 * std::numbers::pi_v<float>);
            chassis.is_restless |=
                wheel.record.definition.motor_torque != 0 || std::abs(state.spin) > restless_spin;
        }
    }

    void read(const Corner& corner, WheelState& state) const {
        state.spin = corner.spin;
        state.load = corner.normal.impulse / step_;
        state.drive_force = corner.forward.impulse / step_;
        state.side_force = corner.sideways.impulse / step_;
        corner.wheel->record.on_ground = bodies_[corner.ground].memory(step_);
        // The wheel is shown under the chassis as that will be after the step.
        const float extension = corner.extension + speed(corner, corner.normal) * step_ / corner.cosine;
        state.extension = clamped(extension, 0, corner.reach);
        if (!state.contact) return;
        const float forward_speed = speed(corner, corner.forward);
        state.contact->forward_slip =
            forward_slip(forward_speed, corner.spin * corner.wheel->record.definition.radius);
        state.contact->sideways_slip = sideways_slip(speed(corner, corner.sideways), forward_speed);
    }

    /// Decides in which directions the tyre holds, and notes where it is.
    void hold(const Corner& corner, WheelState& state) {
        const bool grips = corner.normal.impulse > 0 && std::abs(speed(corner, corner.forward)) < crawl_speed;
        const bool locked = corner.wheel->record.definition.brake_torque > 0 && corner.spin == 0;
        const bool held_forward = keep_spot(corner, corner.forward, grips && locked, state.forward_drift);
        const bool held_sideways = keep_spot(corner, corner.sideways, grips, state.sideways_drift);
        if (!held_forward && !held_sideways) return;

        const LoadedBody& ground = bodies_[corner.ground];
        footholds_.push_back({.wheel = &state,
                              .anchors = {{{bodies_[0].id, center_, pose_.rotation, corner.arms[0]},
                                           {ground.id, ground.center, ground.rotation,
                                            center_ - ground.center + corner.arms[0]}}},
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

    Backend& backend_;
    // Of the chassis.
    const BodyParameters parameters_;
    const Pose pose_;
    const Vector3 center_;
    const Vector3 velocity_;
    const float gravity_;
    const float step_;
    /// The chassis comes first.
    std::vector<LoadedBody>& bodies_;
    /// In the order of the wheels.
    std::vector<Corner>& corners_;
    /// Of all vehicles.
    std::vector<Foothold>& footholds_;
};

VehicleSolver::VehicleSolver() = default;
VehicleSolver::~VehicleSolver() = default;

void VehicleSolver::drive(Backend& backend, ThreadPool& threads, Wheels& wheels, float delta_time) {
    scratches_.resize(threads.size());
    for (Scratch& scratch : scratches_) scratch.footholds.clear();
    list_vehicles(backend, wheels);
    const auto solve = [&](Vehicle& vehicle, Chassis& chassis) {
        for (const DrivenWheel& wheel : wheels_of(chassis)) vehicle.stand(wheel);
        if (!backend.is_sleeping(chassis.id)) vehicle.solve(wheels_of(chassis), chassis);
        chassis.is_solved = true;
    };
    const auto commit = [&](const Chassis& chassis) {
        if (chassis.load) backend.queue_load(chassis.id, *chassis.load);
        if (chassis.is_restless) backend.wake_up(chassis.id);
    };

    // A vehicle on static ground only reads the back end. The others take turns afterwards.
    threads.for_ranges(vehicles_.size(), 8, [&](std::size_t begin, std::size_t end, int worker) {
        for (Chassis& chassis : std::span(vehicles_).subspan(begin, end - begin)) {
            share_mass(backend.mass_properties(chassis.id), wheels_of(chassis), scratches_[worker]);
            Vehicle vehicle(scratches_[worker], backend, chassis.id, delta_time);
            bool stands_alone = true;
            for (DrivenWheel& wheel : wheels_of(chassis)) {
                vehicle.find_ground(wheel);
                stands_alone &= !wheel.record.tie && vehicle.ground_of(wheel) == static_body;
            }
            if (stands_alone) solve(vehicle, chassis);
        }
    });
    std::ranges::for_each(vehicles_, commit);
    for (Chassis& chassis : vehicles_) {
        if (chassis.is_solved) continue;
        Vehicle vehicle(scratches_[0], backend, chassis.id, delta_time);
        solve(vehicle, chassis);
        commit(chassis);
    }
}

void VehicleSolver::list_vehicles(Backend& backend, Wheels& wheels) {
    vehicles_.clear();
    wheels_.clear();
    const std::span<const WheelId> order = wheels.in_order();
    for (auto next = order.begin(); next != order.end();) {
        Chassis chassis{wheels[*next].definition.chassis, wheels_.size()};
        for (; next != order.end() && wheels[*next].definition.chassis == chassis.id;
             ++next, ++chassis.wheel_count)
            wheels_.push_back({wheels[*next]});
        if (!stays_parked(backend, chassis)) vehicles_.push_back(chassis);
    }
}

std::span<VehicleSolver::DrivenWheel> VehicleSolver::wheels_of(const Chassis& chassis) {
    return std::span(wheels_).subspan(chassis.first_wheel, chassis.wheel_count);
}

bool VehicleSolver::stays_parked(Backend& backend, const Chassis& chassis) {
    if (!backend.is_sleeping(chassis.id)) return false;
    bool parked = true;
    for (const DrivenWheel& wheel : wheels_of(chassis)) {
        WheelState& state = wheel.record.state;
        state.spin = 0;
        const bool rests =
            !state.contact || (backend.is_undisturbed(state.contact->shape, state.contact->owner) &&
                               backend.is_solid_to(wheel.record.definition.identity, state.contact->shape));
        if (!rests) backend.wake_up(chassis.id);
        parked &= rests && state.extension.has_value();
    }
    return parked;
}

void VehicleSolver::share_mass(const MassProperties& chassis, std::span<DrivenWheel> wheels,
                               Scratch& scratch) {
    scratch.mounts.clear();
    for (const DrivenWheel& wheel : wheels) scratch.mounts.push_back(wheel.record.definition.mount);
    const MassSharing sharing(chassis, scratch.mounts);
    for (DrivenWheel& wheel : wheels) {
        const WheelDefinition& definition = wheel.record.definition;
        wheel.sprung_mass = definition.sprung_mass.value_or(sharing.sprung_mass_at(definition.mount));
    }
}

void VehicleSolver::finish_step(const Backend& backend) {
    for (const Scratch& scratch : scratches_) {
        for (const Foothold& foothold : scratch.footholds) {
            const Vector3 strayed = foothold.anchors[0].travel(backend) - foothold.anchors[1].travel(backend);
            if (foothold.held_forward) *foothold.wheel->forward_drift += dot(strayed, foothold.forward);
            if (foothold.held_sideways) *foothold.wheel->sideways_drift += dot(strayed, foothold.sideways);
        }
    }
}

}  // namespace sabot::adapter

#include "judge/invariants.h"

#include <algorithm>
#include <cstdio>

#include "judge/measures.h"

namespace sabot::generated {
namespace {

constexpr double usual_seconds = 2.5;
/// A scene that is still awake is judged by its last few seconds.
constexpr int last_seconds = 4;
/// Under half the drift at which Unity's rule lets a lone body sleep, in m/s.
constexpr double still_speed = 0.005;

/// Written so that a NaN breaks it.
bool holds(const Reading& reading) { return reading.measured <= reading.allowed; }

bool is_worse(const Reading& a, const Reading& b) { return a.measured * b.allowed > b.measured * a.allowed; }

class Trial {
public:
    Trial(Scene& scene, bool trace) : scene_(scene), trace_(trace), start_(measure(scene)), now_(start_) {
        for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
            const double length = scene.bodies[index].shape.length();
            size_ += length * start_.bodies[index].mass / start_.mass;
            longest_ = std::max(longest_, length);
        }
        gravity_ = magnitude(scene.world.gravity());
        // A scene that hardly moves is judged against lifting it a tenth of its size, or moving that far in a
        // second.
        const double slow = 0.1 * size_;
        energy_scale_ = std::max(start_.kinetic_energy, start_.mass * slow * std::max(gravity_, slow));
        momentum_scale_ = std::max(start_.gross_momentum, start_.mass * slow);
        angular_momentum_scale_ = std::max(start_.gross_angular_momentum, start_.mass * slow * size_);
    }

    std::vector<Failure> run() {
        while (seconds_ < usual_seconds && !has_exploded_) step();
        if (scene_.promises.sleeps) wait_for_sleep();
        if (scene_.promises.ends_apart) read_overlaps();
        return failures_;
    }

private:
    void step() {
        seconds_ = ++step_ * static_cast<double>(scene_.world.fixed_delta_time());
        if (scene_.mover) {
            const Pose pose = scene_.mover->path(static_cast<float>(seconds_));
            scene_.mover->body.move(pose.position, pose.rotation);
        }
        scene_.world.step();
        now_ = measure(scene_);

        readings_.clear();
        read_speed();
        if (scene_.promises.gains_no_energy) read_energy();
        if (scene_.promises.keeps_momentum) read_momentum();
        if (scene_.promises.keeps_places) read_places();
        if (scene_.promises.room) read_escapes(*scene_.promises.room);
        if (scene_.promises.glides) read_glide();
        for (const JointPromise& joint : scene_.joints) read_joint(joint);
        for (const Reading& reading : readings_) record(reading);
        if (trace_) print_step();
    }

    /// Thirty times any speed that the scene was given leaves room for a heavy body to whip a light one.
    void read_speed() {
        const double given = std::max({1.0, start_.top_speed, gravity_ * usual_seconds,
                                       static_cast<double>(scene_.spin) * scene_.reach});
        const double speed = std::isfinite(now_.energy) ? now_.top_speed : INFINITY;
        read({"explosion", speed, 30 * given, "m/s"});
        has_exploded_ = !holds(readings_.back());
    }

    /// Springs start at rest and can only hold energy back, so leaving them out is safe.
    void read_energy() {
        energy_scale_ = std::max(energy_scale_, now_.kinetic_energy);
        read({"energy", now_.energy - start_.energy, 0.01 * energy_scale_, "J"});
    }

    void read_momentum() {
        momentum_scale_ = std::max(momentum_scale_, now_.gross_momentum);
        read({"momentum", (now_.momentum - start_.momentum).length(), 0.01 * momentum_scale_, "kg m/s"});

        const Vector travel = start_.momentum * (seconds_ / start_.mass);
        const Vector stray = now_.centre_of_mass - start_.centre_of_mass - travel;
        read({"centre-of-mass", stray.length(), 0.01 * (longest_ + travel.length()), "m"});

        // Without a gyroscopic term, a Rigidbody keeps its angular momentum only if its inertia is even.
        const bool has_links = std::holds_alternative<ArticulationBody>(scene_.bodies[0].component);
        if (!has_links && !std::ranges::all_of(start_.bodies, &BodyState::has_even_inertia)) return;
        angular_momentum_scale_ = std::max(angular_momentum_scale_, now_.gross_angular_momentum);
        read({"angular-momentum", (now_.angular_momentum - start_.angular_momentum).length(),
              0.02 * angular_momentum_scale_, "kg m2/s"});
    }

    /// Errors add up through a stack, so a body may have more of them the higher it is.
    void read_places() {
        for (int index = 0; index < std::ssize(scene_.bodies); ++index) {
            const Shape& shape = scene_.bodies[index].shape;
            const Frame began = start_.mover.local(start_.bodies[index].frame);
            const Frame lies = now_.mover.local(now_.bodies[index].frame);
            const Vector shift = lies.position - began.position;
            const double top = began.position.y + shape.size.y / 2;
            const double extent = std::max<double>(top, shape.length());
            read({"slip", std::hypot(shift.x, shift.z), std::max(0.001, 0.02 * extent), "m", index});
            read({"turn", began.local(lies).rotation.degrees().length(), 2, "degrees", index});
            read({"hop", shift.y, std::max(0.0005, 0.002 * extent), "m", index});
            read({"sink", -shift.y, std::max(0.0001, 0.02 * top), "m", index});
        }
    }

    /// A centre that is beyond a wall's surface by half the body's thickness is out.
    void read_escapes(const Bounds& room) {
        for (int index = 0; index < std::ssize(scene_.bodies); ++index) {
            const Vector3 center = std::get<Rigidbody>(scene_.bodies[index].component).world_center_of_mass();
            double beyond = 0;
            for (int axis = 0; axis < 3; ++axis)
                beyond =
                    std::max<double>({beyond, room.min[axis] - center[axis], center[axis] - room.max[axis]});
            read({"escape", beyond, scene_.bodies[index].shape.thickness() / 2, "m", index});
        }
    }

    void read_glide() {
        const Vector& given = start_.bodies[0].velocity;
        const Vector change = now_.bodies[0].velocity - given;
        read({"trip", std::hypot(change.x, change.z), 0.01 + 0.01 * given.length(), "m/s", 0});
        read({"jolt", change.y, 0.01 + 0.01 * given.length(), "m/s", 0});
    }

    /// Bodies that rest on each other sag a little. Those that are through each other overlap by more than
    /// the thinner one's thickness.
    void read_overlaps() {
        const double patience = 2 * usual_seconds;
        while (seconds_ < patience && now_.awake > 0 && !has_exploded_) step();
        for (int a = 0; a < std::ssize(scene_.bodies); ++a) {
            for (int b = 0; b < a; ++b) {
                const Body& first = scene_.bodies[a];
                const Body& second = scene_.bodies[b];
                const double thinner = std::min(first.shape.thickness(), second.shape.thickness());
                record(
                    {"overlap", overlap_of(scene_, first, second), std::max(thinner, 1e-3), "m", a, step_});
            }
        }
    }

    void read_joint(const JointPromise& joint) {
        const JointErrors errors = measure_joint(joint, now_);
        const double gap = std::max(0.01, 0.02 * scene_.bodies[joint.body].shape.length());
        read({"joint-gap", errors.gap, gap, "m", joint.body});
        read({"joint-angle", errors.locked_angle, 1, "degrees", joint.body});
        read({"linear-limit", errors.linear_overshoot, gap, "m", joint.body});
        read({"angular-limit", errors.angular_overshoot, 1, "degrees", joint.body});
    }

    /// No time is long enough for every scene: a damped door on a hinge that is nearly upright creeps for
    /// minutes. But true motion pays for its damping out of the scene's energy, and jitter does not.
    void wait_for_sleep() {
        const double patience = 16 + 10 * std::sqrt(scene_.reach / earth_gravity);
        const auto is_over = [&] { return now_.awake == 0 || has_exploded_; };
        while (seconds_ < patience && !is_over()) step();

        const double energy_before = now_.energy;
        double damped = 0;
        double fastest = 0;
        std::array<double, last_seconds> peaks{};
        while (seconds_ < patience + last_seconds && !is_over()) {
            double& peak = peaks[static_cast<std::size_t>(seconds_ - patience)];
            step();
            peak = std::max(peak, now_.kinetic_energy);
            damped += now_.damping_power * scene_.world.fixed_delta_time();
            fastest = std::max(fastest, now_.top_speed + now_.top_spin * longest_ / 2);
        }
        const bool pays = energy_before - now_.energy > damped / 4;
        if (fastest > still_speed && pays) return;

        // What a light see-saw loses is less than a micrometre's lift of the pile. If each second its swing
        // is smaller, it gets the time to show that it does come to rest.
        const bool dies_down =
            std::ranges::adjacent_find(peaks, [](double a, double b) { return b > 0.97 * a; }) == peaks.end();
        while (fastest > still_speed && dies_down && seconds_ < 3 * patience && !is_over()) step();
        if (!is_over()) record({"sleep", static_cast<double>(now_.awake), 0, "awake", -1, step_});
    }

    /// Keeps the step's worst reading of each invariant.
    void read(Reading reading) {
        reading.step = step_;
        const auto known = std::ranges::find(readings_, reading.invariant, &Reading::invariant);
        if (known == readings_.end()) {
            readings_.push_back(reading);
        } else if (is_worse(reading, *known)) {
            *known = reading;
        }
    }

    void record(const Reading& reading) {
        if (holds(reading)) return;
        const auto known = std::ranges::find(failures_, reading.invariant,
                                             [](const Failure& failure) { return failure.worst.invariant; });
        if (known == failures_.end()) {
            failures_.push_back({step_, reading});
        } else if (is_worse(reading, known->worst)) {
            known->worst = reading;
        }
    }

    void print_step() const {
        std::printf("step %d: awake %d, kinetic %.4g, speed %.3g, spin %.3g", step_, now_.awake,
                    now_.kinetic_energy, now_.top_speed, now_.top_spin);
        for (const Reading& reading : readings_) {
            if (reading.measured == 0 || (reading.invariant == "explosion" && holds(reading))) continue;
            std::printf(", %s %.3g/%.3g", reading.invariant.data(), reading.measured, reading.allowed);
            if (reading.body >= 0) std::printf(" [%d]", reading.body);
            if (!holds(reading)) std::printf(" BROKEN");
        }
        std::printf("\n");
    }

    Scene& scene_;
    const bool trace_;
    const Measures start_;
    Measures now_;
    int step_ = 0;
    double seconds_ = 0;
    bool has_exploded_ = false;
    std::vector<Reading> readings_;
    std::vector<Failure> failures_;

    double gravity_ = 0;
    /// Of the bodies' lengths: the mean by mass, and the greatest.
    double size_ = 0;
    double longest_ = 0;
    /// The greatest so far.
    double energy_scale_ = 0;
    double momentum_scale_ = 0;
    double angular_momentum_scale_ = 0;
};

}  // namespace

std::vector<Failure> judge(Scene& scene, bool trace) { return Trial(scene, trace).run(); }

}  // namespace sabot::generated

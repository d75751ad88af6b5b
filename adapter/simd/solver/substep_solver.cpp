// Soft contacts in substeps, after Box2D's "soft step". Contacts are found once; then each substep adds its
// share of gravity and the last substep's impulses, pushes, moves and relaxes.

#include <algorithm>

#include "lanes/prefetch.h"
#include "simd/contacts/contact_rules.h"
#include "simd/solver/joint_solver.h"
#include "simd/solver/schedule.h"
#include "simd/solver/solver.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

constexpr int nudge_iterations = 3;

/// Stands in for the zero of an axis that impulses cannot turn, so that the body's spin about it still shows
/// at its contacts. A power of two scales exactly.
constexpr float immovable = 0x1p-40F;

constexpr std::size_t bodies_per_piece = 128;
constexpr std::size_t rows_per_piece = 256;
constexpr std::size_t blocks_per_piece = 12;

/// A `VelocityRow` as numbers, so that the compiler vectorises sums of them.
using RowValues = std::array<float, sizeof(VelocityRow) / sizeof(float)>;

RowValues sum(RowValues a, const RowValues& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] += b[i];
    return a;
}

class SubstepSolver final : public Solver {
public:
    void solve(Simulation& simulation, const Batch& batch, float delta_time,
               std::span<Motion> motions) override {
        State& state = simulation.state;
        simulation_ = &simulation;
        kernels_ = batch.kernels;
        motions_ = motions;
        members_ = batch.bodies;
        pushes_ = batch.pushes;
        efforts_ = batch.efforts;
        substeps_ = plain_substeps(state.settings) << static_cast<int>(batch.effort);
        plan_ = batch.effort == Effort::Plain ? &plain_plan_ : &fine_plan_;
        if (batch.contacts_changed)
            plan_->schedule.build(state, simulation.threads, batch.contacts, batch.efforts);
        plan_->joints.plan(state, batch.joints, batch.joints_changed);
        if (plan_->schedule.blocks().empty() && batch.joints.empty()) {
            return for_bodies(bodies_per_piece, [&](std::size_t i) {
                if (!is_left_out(i)) fly(i, delta_time);
            });
        }

        set_up_context(delta_time, batch.old_impulse_duration);
        for_bodies(bodies_per_piece, [&](std::size_t i) { begin_body(i); });
        if (members_.empty() && batch.contacts.size() + batch.joints.size() < motions.size() / 4)
            drop_free_bodies();

        plan_->joints.begin(simulation, *kernels_, context_, joint_scratch_);
        needs_nudging_ = false;
        run(Pass::Prepare, context_);
        const bool nudging = needs_nudging_;
        if (nudging) solve_nudges();
        for (int substep = 1; substep <= substeps_; ++substep) {
            if (substep > 1) for_bodies(rows_per_piece, [&](std::size_t i) { repeat_last_substep(i); });
            run(Pass::Push, context_);
            for_bodies(rows_per_piece, [&](std::size_t i) { move(i, nudging); });
            run(substep < substeps_ ? Pass::Relax : Pass::Finish, context_);
        }
        for_bodies(bodies_per_piece, [&](std::size_t i) { finish_body(i, nudging); });
        plan_->joints.end(simulation, motions);
    }

private:
    /// The order of a batch's contacts and joints. That of the plain batch often serves for many steps.
    struct Plan {
        Schedule schedule;
        JointSolver joints;
    };

    void set_up_context(float delta_time, float old_impulse_duration) {
        State& state = simulation_->state;
        const std::size_t blank_body = motions_.size();
        bodies_.resize(blank_body + 1);
        nudges_.reserve(bodies_.capacity());
        frames_.resize(blank_body + 1);
        histories_.resize(blank_body + 1);
        turns_freely_.resize(blank_body);
        is_bonded_.resize(blank_body);
        touches_.resize(blank_body + 1);
        slip_normals_.resize(blank_body + 1);
        bodies_[blank_body] = {};
        histories_[blank_body] = {};
        frames_[blank_body] = {};

        const std::size_t blocks = plan_->schedule.blocks().size();
        const float substep = delta_time / static_cast<float>(substeps_);
        context_ = {
            .bodies = bodies_.data(),
            .histories = histories_.data(),
            .frames = frames_.data(),
            .touches = touches_.data(),
            .slip_normals = slip_normals_.data(),
            .manifolds = state.manifolds.data_for(plan_->schedule.blocks(), &BlockLayout::manifolds),
            .drives = state.drives,
            .layouts = plan_->schedule.blocks().data(),
            .normals = normals_.with_room_for(blocks),
            .frictions = frictions_.with_room_for(blocks),
            .twists = twists_.with_room_for(blocks),
            .rollings = rollings_.with_room_for(blocks),
            .creeps = creeps_.with_room_for(blocks),
            .points = points_.with_room_for(plan_->schedule.point_block_count()),
            .targets = targets_.with_room_for(plan_->schedule.point_block_count()),
            .nudge_impulses = nudge_impulses_.with_room_for(plan_->schedule.point_block_count()),
            .needs_nudging = &needs_nudging_,
            .step = delta_time,
            .substep = substep,
            .warm_start_scale = old_impulse_duration > 0 ? substep / old_impulse_duration : 1,
            .store_scale = state.impulse_duration / substep,
            .point_friction_scale = friction_scale(state.settings, 1),
            .patch_friction_scale = friction_scale(state.settings, Patch::max_points),
        };
    }

    /// Their motions are known by now.
    void drop_free_bodies() {
        bonded_.clear();
        bonded_.reserve(is_bonded_.capacity());
        for (std::uint32_t i = 1; i < is_bonded_.size(); ++i) {
            if (is_bonded_[i] != 0) bonded_.push_back(i);
        }
        members_ = bonded_;
    }

    template <class Visit>
    void for_bodies(std::size_t grain, const Visit& visit) {
        const std::size_t count = members_.empty() ? motions_.size() - 1 : members_.size();
        simulation_->threads.for_ranges(count, grain, [&](std::size_t begin, std::size_t end, int) {
            if (members_.empty()) {
                for (std::size_t i = begin; i < end; ++i) visit(i + 1);
            } else {
                for (const std::uint32_t i : members_.subspan(begin, end - begin)) visit(i);
            }
        });
    }

    void run(Pass pass, const SolverContext& context) {
        plan_->joints.run(*simulation_, pass, JointSolver::Turn::BeforeContacts, context.bodies);
        run_from_contacts(pass, context);
    }

    void run_from_contacts(Pass pass, const SolverContext& context) {
        for (const Schedule::Stage& stage : plan_->schedule.stages()) {
            simulation_->threads.for_ranges(
                stage.block_count, blocks_per_piece, [&](std::size_t begin, std::size_t end, int) {
                    kernels_->solve_contacts(pass, context, stage.first_block + begin,
                                             stage.first_block + end, stage.fixed);
                });
        }
        plan_->joints.run(*simulation_, pass, JointSolver::Turn::AfterContacts, context.bodies);
    }

    /// Nudges move bodies like velocities, for this step only (Bullet's "split impulse").
    void solve_nudges() {
        nudges_.resize(bodies_.size());
        nudges_.back() = {};
        for_bodies(rows_per_piece, [&](std::size_t i) {
            nudges_[i].velocity = {{}, bodies_[i].velocity.inverse_mass, {}, bodies_[i].velocity.frozen_axes};
        });
        std::fill_n(context_.nudge_impulses, plan_->schedule.point_block_count(), Lanes{});
        SolverContext context = context_;
        context.bodies = nudges_.data();
        // Until a contact has nudged something, the joints have nothing to do.
        run_from_contacts(Pass::Nudge, context);
        for (int i = 1; i < nudge_iterations; ++i) run(Pass::Nudge, context);
    }

    bool is_left_out(std::size_t index) const {
        return !efforts_.empty() && efforts_[index] == Effort::Direct;
    }

    /// Gives the body the motion that it has if nothing touches it.
    HWY_INLINE FreeFlight fly(std::size_t index, float delta_time) {
        const State& state = simulation_->state;
        if (index + 4 < motions_.size()) prefetch(state.bodies[state.awake_bodies[index + 4]]);
        FreeFlight flight = predict_flight(state, state.awake_bodies[index], delta_time);
        if (!pushes_.empty()) add_to(flight.end, pushes_[index]);
        motions_[index] = {flight.end, flight.end};
        return flight;
    }

    void begin_body(std::size_t index) {
        const State& state = simulation_->state;
        if (is_left_out(index)) {
            touches_[index] = Touch::Nothing;
            is_bonded_[index] = 0;
            return;
        }
        const BodyId id = state.awake_bodies[index];
        const FreeFlight flight = fly(index, context_.step);
        const BodyNode& node = state.nodes[id];
        touches_[index] = node.first_joint != none && state.is_dynamic(id) ? Touch::Held : Touch::Nothing;
        is_bonded_[index] = node.bond_count != 0 ? 1 : 0;
        if (node.bond_count == 0) return;

        const Body& body = state.bodies[id];
        const bool kinematic = body.parameters.kinematic;
        const Matrix3 axes = to_matrix(inertia_axes(body));
        const Vector3 roots =
            kinematic ? splat(immovable) : greater(body.root_inverse_inertia, splat(immovable));
        turns_freely_[index] = smallest(body.root_inverse_inertia) > 0 ? 1 : 0;
        frames_[index] = {{{{axes.x * roots.x, body.center.x},
                            {axes.y * roots.y, body.center.y},
                            {axes.z * roots.z, body.center.z}}}};

        const VelocityRow start{flight.start.linear, kinematic ? 0 : body.inverse_mass,
                                divide(unrotate(axes, flight.start.angular), roots),
                                static_cast<float>(8 + body.parameters.frozen_position)};
        const float share = 1 / static_cast<float>(substeps_);
        VelocityRow first = start;
        first.linear += (flight.end.linear - flight.start.linear) * share;
        if (flight.end.angular != flight.start.angular) {
            first.angular += divide(unrotate(axes, flight.end.angular - flight.start.angular), roots) * share;
        }
        bodies_[index] = {first, start};
        histories_[index] = {start, {}};
    }

    /// Forces and contact directions are constant over a step. So adding a substep's gravity and warm
    /// starting every contact changes a body's velocity by exactly as much as the last substep did.
    void repeat_last_substep(std::size_t index) {
        const auto now = std::bit_cast<RowValues>(bodies_[index].velocity);
        auto next =
            std::bit_cast<RowValues>(std::exchange(histories_[index].velocity, bodies_[index].velocity));
        for (std::size_t i = 0; i < next.size(); ++i) next[i] = now[i] + (now[i] - next[i]);
        bodies_[index].velocity = std::bit_cast<VelocityRow>(next);
    }

    void move(std::size_t index, bool nudging) {
        const auto velocity = std::bit_cast<RowValues>(bodies_[index].velocity);
        VelocityRow& travel = histories_[index].moving;
        travel = std::bit_cast<VelocityRow>(sum(std::bit_cast<RowValues>(travel), velocity));
        bodies_[index].moving = std::bit_cast<VelocityRow>(
            nudging ? sum(velocity, std::bit_cast<RowValues>(nudges_[index].velocity)) : velocity);
    }

    void finish_body(std::size_t index, bool nudging) {
        if (touches_[index] != Touch::Nothing) take_solved_motion(index);
        if (!nudging) return;
        const VelocityRow& nudge = nudges_[index].velocity;
        if (nudge.linear == Vector3{} && nudge.angular == Vector3{}) return;
        motions_[index].mean_velocity.linear += nudge.linear;
        motions_[index].mean_velocity.angular += to_world(index, nudge.angular, {});
    }

    const Body& body_at(std::size_t index) const {
        return simulation_->state.bodies[simulation_->state.awake_bodies[index]];
    }

    /// From the solver's scaled angular space. About an axis of infinite inertia the body keeps `free_spin`.
    Vector3 to_world(std::size_t index, Vector3 scaled, Vector3 free_spin) const {
        const auto& [x, y, z] = frames_[index].rows;
        if (turns_freely_[index] != 0) return x.axis * scaled.x + y.axis * scaled.y + z.axis * scaled.z;
        const Body& body = body_at(index);
        Vector3 spin;
        for (int i = 0; i < 3; ++i) {
            const Vector3 axis = frames_[index].rows[i].axis;
            if (body.root_inverse_inertia[i] > 0) {
                spin += axis * scaled[i];
            } else if ((body.parameters.frozen_rotation >> i & 1) == 0) {
                spin += axis / immovable * dot(axis / immovable, free_spin);
            }
        }
        return spin;
    }

    /// Substeps must not show where Unity's whole step is what users have tuned to: in free flight, and along
    /// the ground while sliding.
    void take_solved_motion(std::size_t index) {
        Motion& motion = motions_[index];
        const Vector3 free_spin = motion.velocity.angular;
        const VelocityRow& end = bodies_[index].velocity;
        const VelocityRow& travel = histories_[index].moving;
        const float share = 1 / static_cast<float>(substeps_);
        motion = {{end.linear, to_world(index, end.angular, free_spin)},
                  {travel.linear * share, to_world(index, travel.angular * share, free_spin)}};
        if (touches_[index] == Touch::SlipsOnOnePlane) {
            const Vector3 normal = slip_normals_[index];
            const Vector3 lift = normal * dot(motion.mean_velocity.linear - end.linear, normal);
            motion.mean_velocity.linear =
                end.linear + without_axes(lift, body_at(index).parameters.frozen_position);
        }
    }

    Simulation* simulation_ = nullptr;
    const Kernels* kernels_ = nullptr;
    std::span<Motion> motions_;
    std::span<const std::uint32_t> members_;
    std::span<const Velocity> pushes_;
    std::span<const Effort> efforts_;
    std::vector<std::uint32_t> bonded_;
    int substeps_ = 0;
    Plan plain_plan_;
    Plan fine_plan_;
    Plan* plan_ = nullptr;
    SolverContext context_;

    /// By awake index.
    std::vector<SolverBody> bodies_;
    std::vector<SolverBody> nudges_;
    std::vector<BodyFrame> frames_;
    std::vector<SolverBody> histories_;
    std::vector<std::uint8_t> turns_freely_;
    std::vector<std::uint8_t> is_bonded_;
    std::vector<Touch> touches_;
    std::vector<Vector3> slip_normals_;

    JointScratch joint_scratch_;
    Scratch<NormalBlock> normals_;
    Scratch<FrictionBlock> frictions_;
    Scratch<TwistBlock> twists_;
    Scratch<RollingBlock> rollings_;
    Scratch<CreepBlock> creeps_;
    Scratch<PointBlock> points_;
    Scratch<TargetBlock> targets_;
    Scratch<Lanes> nudge_impulses_;
    std::atomic<bool> needs_nudging_{false};
};

}  // namespace

std::unique_ptr<Solver> make_substep_solver() { return std::make_unique<SubstepSolver>(); }

}  // namespace sabot::adapter::simd

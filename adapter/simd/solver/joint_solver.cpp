#include "simd/solver/joint_solver.h"

#include <algorithm>

#include "lanes/prefetch.h"
#include "simd/joints/rows.h"

namespace sabot::adapter::simd {
namespace {

constexpr std::size_t joint_blocks_per_piece = 8;

/// A second push in each substep allows a stiffer spring.
constexpr Softness limb_spring{0.5F, 0.22F};

/// Its place among the awake bodies, or zero if the joint cannot move it.
std::uint32_t moving_index(const State& state, const Joint& joint, int side) {
    const BodyId body = joint.definition.bodies[side];
    return state.is_dynamic(body) ? state.nodes[body].awake_index : 0;
}

/// The share of its correction that a lock makes in a pass. In full, one after the other, the many joints of
/// a hub would drive it round and round.
float boldness_among(std::uint32_t joint_count) {
    return joint_count <= 8 ? 1 : 4 / static_cast<float>(joint_count - 4);
}

// One lane at a time: the processor drops what it is asked for in a burst.

HWY_INLINE void prefetch_impulses(const State& state, const JointLayout& layout, int lane) {
    const Joint& joint = state.joints[layout.joints[lane]];
    hwy::Prefetch(&joint);
    if (layout.row_count > 0) hwy::Prefetch(&joint.row_impulses);
}

HWY_INLINE void prefetch_ends(const State& state, const JointLayout& layout, int lane) {
    hwy::Prefetch(&state.joints[layout.joints[lane]].definition.frames[1]);
    for (const auto& side : layout.body_ids) {
        hwy::Prefetch(&state.bodies[side[lane]]);
        hwy::Prefetch(&state.bodies[side[lane]].mass.center);
    }
}

/// The hinges are still those of the last step.
HWY_INLINE void prefetch_settings(const State& state, const JointLayout& layout, int lane) {
    if (layout.row_count == 0) return;
    const JointDefinition& joint = state.joints[layout.joints[lane]].definition;
    if ((layout.hinge_lanes >> lane & 1) == 0) return prefetch(joint);
    hwy::Prefetch(&joint.angular);
    hwy::Prefetch(&joint.angular_drives);
}

void build_rows_for_step(const State& state, Joint& joint, float step, float substep, JointRows& rows) {
    const auto [a, b] = joint.definition.bodies;
    const std::array velocities{state.bodies[a].velocity, state.bodies[b].velocity};
    const float spin =
        std::sqrt(core::greater(sqr_magnitude(velocities[0].angular), sqr_magnitude(velocities[1].angular)));
    const float time = spin * step > 2 * widest_foreseen_turn ? widest_foreseen_turn / spin : step / 2;
    // The rows of a ball joint only turn.
    const JointEnds ends{
        joint.has_ball ? JointAnchors{} : anchors_after(state, joint.definition, velocities, time),
        rotations_after(state, joint.definition, velocities, time), velocities};
    build_rows(joint.definition, ends, step - time, substep, joint.twist, rows);
    for (JointRow& row : rows) row.error -= row.speed_for(velocities) * time;
}

/// A joint with its sides swapped sees its gap and its impulses the other way round.
float sign_of(const JointLayout& layout, int lane) {
    return (layout.reversed_lanes >> lane & 1) != 0 ? -1 : 1;
}

void set_lane(RowBlock& block, int lane, const JointRow& row, float impulse) {
    block.linear.set(lane, row.linear);
    block.angular[0].set(lane, row.angular[0]);
    block.angular[1].set(lane, row.angular[1]);
    block.kind.values[lane] = static_cast<float>(row.kind);
    block.error.values[lane] = row.error;
    block.rate.values[lane] = row.rate;
    block.softness.values[lane] = row.softness;
    block.target_speed.values[lane] = row.target_speed;
    block.min_impulse.values[lane] = row.min_impulse;
    block.max_impulse.values[lane] = row.max_impulse;
    block.impulse.values[lane] = impulse;
    block.step_impulse.values[lane] = 0;
    block.per_mass.values[lane] = row.per_mass ? 1 : 0;
}

void limit_motor(RowBlock& block, int lane, const Joint& hinge, float substep) {
    JointRow row;
    make_motor(row, hinge.definition.angular_drives[0], block.target_speed.values[lane], substep);
    block.min_impulse.values[lane] = row.min_impulse;
    block.max_impulse.values[lane] = row.max_impulse;
}

}  // namespace

void JointSolver::plan(State& state, std::span<const JointId> joints, bool changed) {
    if (!changed && blank_body_ == state.awake_bodies.size()) return;
    blank_body_ = static_cast<std::uint32_t>(state.awake_bodies.size());
    layouts_.clear();
    row_block_count_ = 0;
    count_joints(state, joints);
    strands_.find(state, joints);
    lay_out_bundles(state);
    colour_joints(state, joints);
    lay_out_blocks(state);
}

void JointSolver::begin(Simulation& simulation, const Kernels& kernels, const SolverContext& contacts,
                        JointScratch& scratch) {
    kernels_ = &kernels;
    State& state = simulation.state;
    context_ = {contacts.bodies,
                contacts.frames,
                layouts_.data(),
                scratch.balls.with_room_for(layouts_.size()),
                scratch.axes.with_room_for(layouts_.size()),
                scratch.rows.with_room_for(row_block_count_),
                bundles_.data(),
                scratch.links.with_room_for(stages_.front()),
                contacts.step,
                contacts.substep,
                contacts.warm_start_scale,
                {}};
    store_scale_ = contacts.store_scale;
    simulation.threads.for_ranges(layouts_.size(), joint_blocks_per_piece,
                                  [&](std::size_t begin, std::size_t end, int) {
                                      for (std::size_t block = begin; block < end; ++block) {
                                          fill_block(state, block, end);
                                      }
                                  });
}

void JointSolver::run(Simulation& simulation, Pass pass, Turn turn, SolverBody* bodies) const {
    JointContext context = context_;
    context.bodies = bodies;
    for (std::size_t grade = 0; grade < GradeCount; ++grade) {
        const bool goes_again = grade == Limbed && (pass == Pass::Push || pass == Pass::Nudge);
        context.softness = grade == Limbed ? limb_spring : joint_spring;
        if (turn == Turn::BeforeContacts || goes_again)
            run_stages(simulation, pass, context, grades_[grade], grades_[grade + 1]);
    }
    context.softness = joint_spring;
    context.after_contacts = turn == Turn::AfterContacts;
    if (turn == Turn::BeforeContacts || pass == Pass::Push) run_bundles(simulation, pass, context);
}

void JointSolver::run_bundles(Simulation& simulation, Pass pass, const JointContext& context) const {
    for (std::size_t stage = 0; stage + 1 < bundle_stages_.size(); ++stage) {
        const std::size_t first = bundle_stages_[stage];
        simulation.threads.for_ranges(bundle_stages_[stage + 1] - first, 1,
                                      [&](std::size_t from, std::size_t to, int) {
                                          kernels_->solve_strands(pass, context, first + from, first + to);
                                      });
    }
}

void JointSolver::run_stages(Simulation& simulation, Pass pass, const JointContext& context,
                             std::size_t begin, std::size_t end) const {
    for (std::size_t stage = begin; stage < end; ++stage) {
        const std::size_t first = stages_[stage];
        simulation.threads.for_ranges(stages_[stage + 1] - first, joint_blocks_per_piece,
                                      [&](std::size_t from, std::size_t to, int) {
                                          kernels_->solve_joints(pass, context, first + from, first + to);
                                      });
    }
}

void JointSolver::end(Simulation& simulation, std::span<const Motion> motions) const {
    simulation.threads.for_ranges(layouts_.size(), 2 * joint_blocks_per_piece,
                                  [&](std::size_t begin, std::size_t end, int) {
                                      for (std::size_t block = begin; block < end; ++block) {
                                          read_block(simulation.state, block, motions);
                                      }
                                  });
}

void JointSolver::count_joints(const State& state, std::span<const JointId> joints) {
    if (joints.empty()) return;
    joint_counts_.assign(state.awake_bodies.size(), 0);
    for (const JointId id : joints) {
        for (int side = 0; side < 2; ++side) ++joint_counts_[moving_index(state, state.joints[id], side)];
    }
    joint_counts_[0] = 0;
}

std::uint32_t JointSolver::assembly_of(std::uint32_t body) {
    while (assemblies_[body].parent != body)
        body = assemblies_[body].parent = assemblies_[assemblies_[body].parent].parent;
    return body;
}

void JointSolver::find_assemblies(const State& state, std::span<const JointId> joints) {
    assemblies_.assign(state.awake_bodies.size(), {});
    for (const JointId id : joints) {
        const Joint& joint = state.joints[id];
        std::array<std::uint32_t, 2> roots{};
        for (int side = 0; side < 2; ++side) {
            const std::uint32_t body = moving_index(state, joint, side);
            if (body != 0 && assemblies_[body].parent == 0) assemblies_[body] = {body};
            roots[side] = assembly_of(body);
        }
        if (roots[0] == 0 || roots[1] == 0) continue;
        Assembly& kept = assemblies_[roots[0]];
        kept.has_limbs |= joint.has_ball && joint.row_count > 0;
        if (roots[0] == roots[1]) continue;
        Assembly& absorbed = assemblies_[roots[1]];
        kept.has_limbs |= absorbed.has_limbs;
        absorbed.parent = roots[0];
    }
}

void JointSolver::colour_joints(const State& state, std::span<const JointId> joints) {
    entries_.clear();
    if (joints.empty()) return;
    find_assemblies(state, joints);
    colours_.assign(state.awake_bodies.size(), {0, 64});
    for (const JointId id : joints) {
        const Joint& joint = state.joints[id];
        if (strands_.contain(joint)) continue;
        const std::uint32_t a = moving_index(state, joint, 0);
        const std::uint32_t b = moving_index(state, joint, 1);
        std::uint32_t colour = std::countr_one(colours_[a].first | colours_[b].first);
        if (colour == 64) colour = std::max(colours_[a].second, colours_[b].second);
        for (const std::uint32_t body : {a, b}) {
            if (body == 0) continue;
            auto& [taken, next] = colours_[body];
            if (colour < 64) taken |= std::uint64_t{1} << colour;
            next = std::max(next, colour + 1);
        }
        const unsigned kind = (a != 0 ? 1U : 0U) | (b != 0 ? 2U : 0U) | (joint.has_ball ? 4U : 0U);
        const Grade grade = assemblies_[assembly_of(std::max(a, b))].has_limbs ? Limbed : Plain;
        entries_.push_back(
            {std::uint64_t{grade} << 62 | std::uint64_t{colour} << 16 | kind << 8 | joint.row_count, id});
    }
    std::ranges::sort(entries_);
}

void JointSolver::add_block() {
    JointLayout& layout = layouts_.emplace_back();
    layout.first_row = static_cast<std::uint32_t>(row_block_count_);
    for (auto& bodies : layout.bodies) bodies.fill(blank_body_);
}

/// In the last block.
void JointSolver::place_joint(State& state, Strands::Link link, int lane) {
    Joint& joint = state.joints[link.joint];
    joint.length = shorter_length_of(state, joint);
    JointLayout& layout = layouts_.back();
    for (int side = 0; side < 2; ++side) {
        const BodyId body = joint.definition.bodies[link.is_reversed ? 1 - side : side];
        layout.bodies[side][lane] = state.nodes[body].awake_index;
        if (state.is_dynamic(body)) layout.dynamic_lanes[side] |= 1U << lane;
    }
    if (link.is_reversed) layout.reversed_lanes |= 1U << lane;
    const auto set_onward = [lane](auto& lanes, std::uint32_t value) {
        std::fill(lanes.begin() + lane, lanes.end(), value);
    };
    set_onward(layout.joints, link.joint);
    for (int side = 0; side < 2; ++side) {
        set_onward(layout.body_ids[side], joint.definition.bodies[side]);
        set_onward(layout.motion_indices[side], state.nodes[joint.definition.bodies[side]].awake_index);
    }
    layout.boldness.values[lane] = boldness_among(
        std::max(joint_counts_[moving_index(state, joint, 0)], joint_counts_[moving_index(state, joint, 1)]));
    layout.is_at_hub |= layout.boldness.values[lane] < 1;
    ++layout.joint_count;
    layout.has_ball = joint.has_ball;
    layout.row_count = std::max(layout.row_count, joint.row_count);
    row_block_count_ = layout.first_row + layout.row_count;
}

void JointSolver::lay_out_bundles(State& state) {
    bundles_.clear();
    bundle_stages_.clear();
    for (std::span rest = strands_.all(); !rest.empty();) {
        const Strands::Strand& longest = rest.front();
        int count = 1;
        while (count < block_width && count < std::ssize(rest) && rest[count].colour == longest.colour &&
               rest[count].has_rows == longest.has_rows)
            ++count;
        bundle_stages_.resize(longest.colour + 1, static_cast<std::uint32_t>(bundles_.size()));
        bundles_.push_back({static_cast<std::uint32_t>(layouts_.size()), longest.length, longest.has_rows});
        for (std::uint32_t i = 0; i < longest.length; ++i) {
            add_block();
            for (int lane = 0; lane < count && i < rest[lane].length; ++lane)
                place_joint(state, strands_.links_of(rest[lane])[i], lane);
        }
        rest = rest.subspan(count);
    }
    bundle_stages_.push_back(static_cast<std::uint32_t>(bundles_.size()));
}

void JointSolver::lay_out_blocks(State& state) {
    stages_.clear();
    grades_ = {};
    std::uint64_t last_key = ~std::uint64_t{0};
    int lane = 0;
    for (const Entry& entry : entries_) {
        if (entry.key >> 8 != last_key >> 8) stages_.push_back(static_cast<std::uint32_t>(layouts_.size()));
        if (entry.key >> 8 != last_key >> 8 || lane == block_width) {
            add_block();
            lane = 0;
        }
        place_joint(state, {entry.id}, lane++);
        for (std::size_t later = (entry.key >> 62) + 1; later <= GradeCount; ++later)
            grades_[later] = stages_.size();
        last_key = entry.key;
    }
    stages_.push_back(static_cast<std::uint32_t>(layouts_.size()));
}

void JointSolver::fill_block(State& state, std::size_t block, std::size_t end) {
    JointLayout& layout = layouts_[block];
    const JointLayout& next = layouts_[std::min(block + 1, end - 1)];
    const std::span<RowBlock> row_blocks(context_.rows + layout.first_row, layout.row_count);
    layout.hinge_lanes = 0;
    layout.motor_lanes = 0;
    for (int lane = 0; lane < layout.joint_count; ++lane) {
        prefetch_impulses(state, next, lane);
        prefetch_ends(state, next, lane);
        prefetch_settings(state, next, lane);
        const Joint& joint = std::as_const(state).joints[layout.joints[lane]];
        if (joint.row_count < 2 || !is_plain_hinge(joint.definition)) continue;
        layout.hinge_lanes |= 1U << lane;
        if (joint.row_count > 2) layout.motor_lanes |= 1U << lane;
    }
    if (layout.hinge_lanes == 0 && layout.joint_count < block_width)
        std::ranges::fill(row_blocks, RowBlock{});
    const unsigned filled = kernels_->fill_joints(state, context_, block);

    layout.lock_count = layout.motor_lanes != 0 ? 2 : layout.row_count;
    for (int lane = 0; lane < layout.joint_count && layout.row_count > 0; ++lane) {
        if ((filled >> lane & 1) == 0) {
            fill_rows(state, layout, lane);
        } else if ((layout.motor_lanes >> lane & 1) != 0) {
            limit_motor(row_blocks[2], lane, std::as_const(state).joints[layout.joints[lane]],
                        context_.substep);
        }
    }
}

void JointSolver::fill_rows(State& state, JointLayout& layout, int lane) const {
    Joint& joint = state.joints[layout.joints[lane]];
    JointRows rows;
    if (joint.row_count > 0) build_rows_for_step(state, joint, context_.step, context_.substep, rows);
    if (sign_of(layout, lane) < 0) {
        for (JointRow& row : rows) row.angular = {-row.angular[1], -row.angular[0]};
    }
    for (std::uint8_t i = 0; i < layout.row_count; ++i) {
        const bool real = i < joint.row_count;
        set_lane(context_.rows[layout.first_row + i], lane, real ? rows[i] : JointRow{},
                 real ? joint.row_impulses[i] * context_.warm_start_scale : 0);
        if (real && rows[i].kind != RowKind::Lock) layout.lock_count = std::min(layout.lock_count, i);
    }
}

void JointSolver::read_block(State& state, std::size_t block, std::span<const Motion> motions) const {
    const JointLayout& layout = layouts_[block];
    const JointLayout& next = layouts_[std::min(block + 1, layouts_.size() - 1)];
    const BallBlock& ball = context_.balls[block];
    HingeOpenings openings;
    if (layout.hinge_lanes != 0) kernels_->measure_hinges(state, context_, block, motions.data(), openings);
    for (int lane = 0; lane < layout.joint_count; ++lane) {
        prefetch_impulses(state, next, lane);
        if (next.hinge_lanes != 0) prefetch_ends(state, next, lane);
        Joint& joint = state.joints[layout.joints[lane]];
        const float sign = sign_of(layout, lane);
        joint.ball_impulse = ball.impulse[lane] * (sign * store_scale_);
        joint.bend = layout.hinge_lanes != 0 ? openings.bend.values[lane] : Joint::unknown_bend;
        if (joint.bend < Joint::unknown_bend) {
            joint.gap = openings.gap.values[lane];
        } else {
            joint.gap = layout.has_ball ? magnitude(ball.gap[lane]) : 0;
        }
        JointLoad total{ball.step_impulse[lane], {}};
        for (int i = 0; i < joint.row_count; ++i) {
            const RowBlock& row = context_.rows[layout.first_row + i];
            joint.row_impulses[i] = row.impulse.values[lane] * store_scale_;
            if (!layout.has_ball) total.force += row.linear[lane] * row.step_impulse.values[lane];
            total.torque += row.torque[lane] * row.step_impulse.values[lane];
        }
        joint.load = {total.force * (sign / context_.step), total.torque * (sign / context_.step)};
    }
}

}  // namespace sabot::adapter::simd

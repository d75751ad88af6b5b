#include "gpu/step/stepper.h"

#include <bit>

#include "dynamics/surfaces.h"
#include "gpu/step/room.h"
#include "gpu/step/sums.h"

namespace sabot::adapter::gpu {

void Stepper::exchange(core::FunctionRef<void(cl::Step&)> enqueue) {
    if (simulation_.has_edits()) is_still_ = is_tree_current_ = false;
    try {
        simulation_.exchange(enqueue);
    } catch (...) {
        tree_.forget_order();
        is_tree_current_ = false;
        throw;
    }
}

void Stepper::describe(cl::Step& step, float duration, StepIndex first) const {
    const Settings& settings = simulation_.state.settings;
    step.gravity = settings.gravity;
    step.duration = duration;
    step.bounce_threshold = settings.bounce_threshold;
    step.patch_friction_scale = friction_scale(settings, cl::MAX_POINTS);
    step.index = simulation_.state.next_step;
    step.first_index = first;
    step.steps_left = static_cast<std::uint32_t>(settings.substeps) - (step.index - first);
    step.solver_iterations = static_cast<std::uint32_t>(settings.solver_iterations);
    step.plain_substeps = std::max(4U, (2 * step.solver_iterations + 1) / 3);
    step.colour_table = room_to_sum(step.shape_count + 1);
    step.bond_chunks = room_.has_crowd != 0 ? chunks_of(step.joint_count + room_.pairs) : 0;
    step.room = room_;
    std::ranges::copy(settings.ignored_layers, step.ignored_layers);
}

void Stepper::reserve_scratch(const cl::Step& step) {
    /// The kernels index several times as many with 32 bits.
    constexpr std::uint32_t most_pairs = 1U << 29;

    if (room_.pairs > most_pairs)
        open_device().refuse("too many colliders overlap each other for any device's memory");
    const std::size_t bonds = std::size_t{step.joint_count} + room_.pairs;
    const std::size_t for_neighbours =
        std::size_t{step.shape_count} * cl::REMEMBERED_NEIGHBOURS + room_.pairs;
    const std::size_t for_rosters = 3 * bonds + step.body_count;
    channel_.reserve(arrays::pairs, room_.pairs);
    channel_.reserve(arrays::manifolds, room_.manifolds);
    channel_.reserve(arrays::contacts, room_.manifolds);
    channel_.reserve(arrays::events, room_.events);
    channel_.reserve(arrays::sums, step.colour_table + room_to_sum(cl::COLOURS * step.bond_chunks + 1));
    channel_.reserve(arrays::lists, std::max(for_neighbours, for_rosters));
    channel_.reserve(arrays::bonds, bonds);
    channel_.reserve(arrays::nodes, step.body_count);
    channel_.reserve(arrays::flights, step.body_count);
    channel_.reserve(arrays::head_starts, step.body_count);
    channel_.reserve(arrays::movers, step.body_count);
    channel_.reserve(arrays::workspace,
                     std::max(room_.pages, room_.has_crowd != 0 ? step.assembly_pages : 0));
    channel_.reserve(arrays::couplings, step.joint_count);
    channel_.reserve(arrays::rows, std::size_t{step.joint_count} * step.rows_per_joint);
}

void Stepper::enqueue_step(cl::Step& step, StepProfile& profile) {
    const std::size_t bodies = step.body_count;
    const std::size_t shapes = step.shape_count;
    const std::size_t bonds = std::size_t{step.joint_count} + room_.pairs;
    reserve_scratch(step);
    tree_.send_step(channel_, step);
    channel_.hand_over(arrays::tally, 0, {cl::Tally{}});

    // Find the shapes that are near each other, and where they touch.
    channel_.begin_stage(&profile.broad_phase);
    channel_.launch(Kernel::begin_bodies, bodies);
    tree_.enqueue_fitting(simulation_, step, true);
    channel_.launch(Kernel::count_pairs, shapes);
    enqueue_sums(channel_, 0, step.shape_count + 1);
    channel_.launch(Kernel::list_pairs, shapes);
    channel_.launch(Kernel::review_old_bonds, std::max(step.old_pair_count, step.joint_count));
    channel_.begin_stage(&profile.narrow_phase);
    channel_.launch(Kernel::collide, room_.pairs);
    channel_.launch(Kernel::smooth_seams, shapes);

    // Settle who is awake, and who is solved with whom. After this it is known whether the step fits.
    channel_.begin_stage(&profile.islands);
    channel_.launch(Kernel::tie_bonds, bonds);
    channel_.launch(Kernel::find_basins, bodies);
    channel_.launch(Kernel::unite_basins, bonds);
    channel_.launch(Kernel::name_islands, bodies / cl::ISLAND_RUN);
    channel_.launch(Kernel::enrol, std::max(bonds, bodies));
    if (room_.has_crowd != 0) enqueue_colouring(step);

    channel_.begin_stage(&profile.solver);
    channel_.launch(Kernel::solve_small_islands, bodies);
    if (room_.has_crowd != 0) enqueue_crowd(step);

    channel_.begin_stage(&profile.integration);
    channel_.launch(Kernel::guard, shapes);
    channel_.launch(Kernel::record_events, room_.pairs);
    channel_.launch(Kernel::move_bodies, bodies);
    channel_.begin_stage(nullptr);
    channel_.launch(Kernel::put_to_sleep, bodies);
}

void Stepper::enqueue_colouring(const cl::Step& step) {
    const std::size_t uncoloured = tally_.uncoloured_count + std::size_t{step.bond_chunks};
    for (std::uint32_t round = 0; round < room_.colouring_rounds; ++round) {
        channel_.launch(Kernel::bid_for_colours, uncoloured, round);
        channel_.launch(Kernel::take_colours, uncoloured, round);
    }
    channel_.launch(Kernel::count_colours, step.bond_chunks);
    enqueue_sums(channel_, step.colour_table, cl::COLOURS * step.bond_chunks + 1);
    channel_.launch(Kernel::list_colours, step.bond_chunks);
}

void Stepper::enqueue_crowd(const cl::Step& step) {
    constexpr int nudges = 3;
    constexpr int sweeps = 8;

    const auto over_bodies = [&](std::uint32_t pass, std::uint32_t substep = 0) {
        channel_.launch(Kernel::move_crowd, step.body_count, pass, substep);
    };
    const auto over_bonds = [&](std::uint32_t pass, std::uint32_t round = 0) {
        if (step.assembly_count > 0 && pass != cl::RUB)
            channel_.launch(Kernel::solve_assemblies, step.assembly_count, pass, round);
        for (std::uint32_t left = room_.colours; left != 0; left &= left - 1) {
            const auto colour = static_cast<std::uint32_t>(std::countr_zero(left));
            const std::size_t last_size = tally_.colour_starts[colour + 1] - tally_.colour_starts[colour];
            channel_.launch(Kernel::solve_colour, last_size + last_size / 8, colour, pass | round << 8);
        }
    };

    over_bodies(cl::BEGIN);
    for (int i = 0; i < nudges && room_.has_nudges != 0; ++i)
        over_bonds(i == 0 ? cl::FIRST_NUDGE : cl::NUDGE);
    over_bonds(cl::PREPARE);
    for (std::uint32_t wave = 0; wave < cl::CROWD_WAVES && room_.has_bounces != 0; ++wave) {
        over_bonds(cl::AIM, wave);
        for (int i = 0; i < sweeps; ++i) over_bonds(cl::STRIKE, wave);
        over_bonds(cl::RUB, wave);
    }
    const std::uint32_t substeps = step.plain_substeps << room_.crowd_effort;
    for (std::uint32_t substep = 0; substep < substeps; ++substep) {
        over_bodies(cl::KICK, substep);
        over_bonds(cl::PUSH, substep);
        over_bodies(cl::ADVANCE, substep);
        over_bonds(substep + 1 < substeps ? cl::RELAX : cl::LAST_RELAX, substep);
    }
    channel_.launch(Kernel::commit_crowd, std::size_t{step.joint_count} + room_.manifolds);
    over_bodies(cl::FINISH);
}

void Stepper::read_remaining_events() {
    const std::size_t known = events_.size();
    if (tally_.event_count <= known) return;
    events_.resize(tally_.event_count);
    channel_.exchange([&] { channel_.read(arrays::events, known, std::span(events_).subspan(known)); });
}

void Stepper::step(float duration, StepIndex first, StepProfile& profile) {
    constexpr StepIndex steps_between_giving_back = 64;

    State& state = simulation_.state;
    if (is_still_ && !simulation_.has_edits() && !channel_.is_lost()) {
        ++state.next_step;
        return;
    }
    const std::size_t expected_events = tally_.event_count + tally_.event_count / 4 + 16;
    for (bool fits = false; !fits;) {
        events_.resize(std::min<std::size_t>(expected_events, room_.events));
        cl::Tally tally{};
        exchange([&](cl::Step& step) {
            describe(step, duration, first);
            enqueue_step(step, profile);
            channel_.read<cl::Tally>(arrays::tally, 0, {&tally, 1});
            channel_.read<cl::Event>(arrays::events, 0, events_);
            simulation_.bodies.read_wanted_pages();
            simulation_.joints.read_wanted_pages();
        });
        tally_ = tally;
        fits = step_fits(room_, tally_);
        room_ = next_room(room_, tally_, fits && state.next_step % steps_between_giving_back == 0);
        is_tree_current_ = false;
    }

    ++state.next_step;
    simulation_.bodies.note_step();
    simulation_.joints.note_step();
    simulation_.contacts.note_step(tally_.needed.pairs, tally_.needed.manifolds);
    if (tally_.awake_bodies > 0) simulation_.scene.note_step();
    tree_.note_step();
    is_still_ = tally_.awake_bodies == 0 && tally_.event_count == 0;
    read_remaining_events();
}

void Stepper::cast_rays(std::span<const RayRequest> rays, std::span<std::optional<OwnedHit>> hits) {
    const std::scoped_lock lock(rays_mutex_);
    std::vector<cl::Ray> asked;
    asked.reserve(rays.size());
    for (const auto& [cast, filter] : rays) {
        asked.push_back({cast.origin, cast.direction, cast.distance, filter.layers,
                         (filter.triggers ? cl::uint{cl::HITS_TRIGGERS} : 0) |
                             (cast.backfaces ? cl::uint{cl::HITS_BACKFACES} : 0)});
    }
    std::vector<cl::Hit> found(rays.size());
    exchange([&](cl::Step& step) {
        if (!is_tree_current_) {
            tree_.send_step(channel_, step);
            tree_.enqueue_fitting(simulation_, step, false);
        }
        channel_.reserve(arrays::rays, rays.size());
        channel_.reserve(arrays::hits, rays.size());
        channel_.write<cl::Ray>(arrays::rays, 0, asked);
        channel_.launch(Kernel::cast_rays, rays.size(), static_cast<std::uint32_t>(rays.size()));
        channel_.read<cl::Hit>(arrays::hits, 0, found);
    });
    is_tree_current_ = true;

    const State& state = simulation_.state;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const cl::Hit& hit = found[i];
        const Cast& cast = rays[i].cast;
        hits[i].reset();
        if (hit.shape == cl::NONE) continue;
        hits[i] = {{hit.distance, cast.origin + cast.direction * hit.distance, hit.normal, hit.triangle,
                    hit.u, hit.v},
                   state.shapes[hit.shape].definition.owner};
    }
}

}  // namespace sabot::adapter::gpu

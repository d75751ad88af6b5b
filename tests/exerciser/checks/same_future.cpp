// What must never change what happens next.
#include "checks/checks.h"
#include "checks/media.h"
#include "checks/view.h"

namespace sabot::exerciser {

namespace {

/// Keyed by the action, so that a shortened script meets the same disturbances.
Random luck_after(const Action& action) { return Random(~action.seed); }

/// Leaves a future that is to be undone.
void wander(Player& player, Random& random) {
    for (int count = random.integer(0, 4); count > 0; --count) {
        const Verb verb = random.chance(0.3) ? take_steps : draw_edit(random);
        player.play(
            {1000 + count, verb, Moment::AtOnce, static_cast<std::uint64_t>(random.integer(0, 1 << 30))});
    }
}

void change_machine(World& world, std::uint64_t seed) {
    Dice dice(world, seed);
    world.set_threads(dice.integer(1, 3));
    world.set_broadphase(dice.one_of(World::broadphase_names()));
    world.set_simd_target(dice.one_of(World::simd_target_names()));
}

void listen_in(World& world, std::uint64_t seed, std::vector<Listener>& listeners) {
    const GameObject object = Dice(world, seed).object();
    if (!object.alive()) return;
    listeners.push_back(object.on_collision_enter([](const Collision&) {}));
    listeners.push_back(object.on_collision_stay([](const Collision&) {}));
    listeners.push_back(object.on_trigger_stay([](const Collider&) {}));
}

}  // namespace

void check_reading(const Trial& trial) {
    Player blind = trial.new_player();
    trial.replay(blind, [](const Action&, std::size_t) {});
}

void check_refusals(const Trial& trial) {
    Player player = trial.new_player();
    player.left_out = trial.refused();
    trial.replay(player, [&](const Action& action, std::size_t place) {
        if (player.left_out.contains(action.number)) trial.look(player.world, place);
    });
}

void check_bystanders(const Trial& trial) {
    Player player = trial.new_player();
    std::vector<Listener> listeners;
    bool looks_inside = false;
    player.during_step = [&] {
        if (!std::exchange(looks_inside, !looks_inside) || player.world.step_count() % 4 != 0) return;
        view_of(player.world, false);
        player.world.snapshot();
    };
    trial.replay(player, [&](const Action& action, std::size_t) {
        Random random = luck_after(action);
        if (random.chance(0.05)) change_machine(player.world, action.seed);
        if (random.chance(0.2)) listen_in(player.world, action.seed, listeners);
        // A handler that gives a collider to another object passes on the events that anyone wanted.
        if (std::ranges::count(player.waiting, Moment::InHandler, &Action::moment) > 0)
            std::ranges::for_each(std::exchange(listeners, {}), &Listener::remove);
        if (action.verb == sync_transforms) question(player.world, action.seed);
    });
}

void check_restoring(const Trial& trial) {
    struct Mark {
        Snapshot snapshot;
        Script waiting;
        std::size_t place;
    };
    Player player = trial.new_player();
    std::vector<Mark> marks;
    std::vector<bool> jumped_from(trial.script.size());
    for (std::size_t place = 0; place < trial.script.size(); ++place) {
        trial.play(player, place);
        Random random = luck_after(trial.script[place]);
        if (random.chance(0.2)) marks.push_back({player.world.snapshot(), player.waiting, place});
        if (marks.size() > 4) marks.erase(marks.begin() + random.integer(0, 2));
        if (marks.empty() || jumped_from[place] || random.chance(0.88)) continue;
        jumped_from[place] = true;
        const Mark here{player.world.snapshot(), player.waiting, place};
        // To any of the marks, which may lie ahead, and most often back here in the end.
        for (const bool comes_back : {false, true}) {
            if (comes_back && random.chance(0.3)) break;
            wander(player, random);
            const Mark& mark =
                comes_back ? here : marks[random.integer(0, static_cast<int>(marks.size()) - 1)];
            player.world.restore(mark.snapshot);
            player.waiting = mark.waiting;
            place = mark.place;
            trial.look(player.world, place);
        }
    }
}

void check_rollback(const Trial& trial) {
    constexpr int capacity = 6;
    struct Record {
        std::int64_t step_count;
        Script waiting;
        std::size_t place;
    };
    Player player = trial.new_player();
    RollbackBuffer buffer(player.world, capacity);
    std::vector<Record> records;
    std::size_t furthest_place = 0;
    std::int64_t furthest_step = 0;
    for (std::size_t place = 0; place < trial.script.size(); ++place) {
        trial.play(player, place);
        if (trial.script[place].verb != take_steps) continue;
        const std::int64_t now = player.world.step_count();
        buffer.record();
        furthest_step = std::max(furthest_step, now);
        std::erase_if(records, [&](const Record& record) {
            return record.step_count >= now || record.step_count < furthest_step - capacity;
        });
        records.push_back({now, player.waiting, place});

        Random random = luck_after(trial.script[place]);
        if (place <= std::exchange(furthest_place, std::max(furthest_place, place)) || random.chance(0.7))
            continue;
        wander(player, random);
        const Record& record = records[random.integer(0, static_cast<int>(records.size()) - 1)];
        buffer.rewind(static_cast<int>(player.world.step_count() - record.step_count));
        player.waiting = record.waiting;
        place = record.place;
        trial.look(player.world, place);
    }
}

void check_copies(const Trial& trial) {
    Player player = trial.new_player();
    trial.replay(player, [&](const Action& action, std::size_t place) {
        Random random = luck_after(action);
        if (random.chance(0.9)) return;
        player.adopt(random.chance(0.5) ? player.world.clone() : through_bytes(player.world));
        trial.look(player.world, place);
    });
}

}  // namespace sabot::exerciser

#include "actions/script.h"

#include "actions/prefabs.h"

namespace sabot::exerciser {

namespace {

struct ScriptWriter {
    Random random;
    Script script{};

    Action& add(Verb verb) {
        const auto seed = static_cast<std::uint64_t>(random.integer(0, 1 << 30));
        return script.emplace_back(Action{static_cast<int>(script.size()), verb, Moment::AtOnce, seed});
    }
};

}  // namespace

Script draw_busy_script(std::uint64_t seed) {
    using enum Moment;
    ScriptWriter writer{Random(seed)};
    Random& random = writer.random;
    writer.add(spawn_ground);
    for (int count = random.integer(2, 4); count > 0; --count) writer.add(spawn_any_prefab);
    for (int count = random.integer(0, 12); count > 0; --count) writer.add(draw_edit(random));
    writer.add(sync_transforms);
    for (int round = 0; round < 12; ++round) {
        writer.add(take_steps);
        for (int count = random.integer(0, 6); count > 0; --count) {
            Action& action = writer.add(random.chance(0.02) ? take_steps : draw_edit(random));
            if (random.chance(0.3))
                action.moment = random.pick({BeforeStep, InHandler, InHandler, AfterStep});
        }
        if (random.chance(0.2)) writer.add(sync_transforms);
    }
    writer.add(take_steps);
    return writer.script;
}

Script draw_support_script(std::uint64_t seed) {
    ScriptWriter writer{Random(~seed)};
    writer.add(spawn_supported_load);
    for (int count = 0; count < 8; ++count) {
        Action& action = writer.add(draw_aimed_edit(writer.random));
        action.aim = "support";
        if (writer.random.chance(0.8)) continue;
        action.moment = Moment::AfterStep;
        writer.add(take_steps);
    }
    return writer.script;
}

}  // namespace sabot::exerciser

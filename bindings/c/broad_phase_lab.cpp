#include "handles.h"
#include "sabot/broad_phase_scenario.h"

namespace sabot::c {

template <>
inline constexpr std::string_view kind_name<BroadPhaseScenario> = "BroadPhaseScenario";

}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_broad_phase_measure(sabot_handle broad_phase, int32_t* size, int64_t* memory_bytes) {
    return guarded([&] {
        const Pinned phase = open<BroadPhase>(broad_phase);
        SABOT_REQUIRED(size) = static_cast<int32_t>(phase->size());
        SABOT_REQUIRED(memory_bytes) = static_cast<int64_t>(phase->memory_bytes());
    });
}

sabot_status sabot_scenario_create(const char* name, int32_t count, int32_t assorted, uint64_t seed,
                                   sabot_handle* scenario) {
    return create(scenario,
                  [&] { return BroadPhaseScenario(text_of(name, "name"), count, assorted != 0, seed); });
}

sabot_status sabot_scenario_step(sabot_handle scenario) {
    return guarded([&] { open<BroadPhaseScenario>(scenario)->step(); });
}

sabot_status sabot_scenario_room(sabot_handle scenario, sabot_bounds* room) {
    return guarded([&] {
        SABOT_REQUIRED(room) = std::bit_cast<sabot_bounds>(open<BroadPhaseScenario>(scenario)->room());
    });
}

sabot_status sabot_scenario_boxes(sabot_handle scenario, sabot_bounds* boxes, int32_t capacity,
                                  int32_t* count) {
    return guarded([&] { Output(boxes, capacity, count).copy(open<BroadPhaseScenario>(scenario)->boxes()); });
}

sabot_status sabot_world_boxes(sabot_handle world, sabot_collider_box* boxes, int32_t capacity,
                               int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const Output output(boxes, capacity, count);
        const BroadPhaseView view = host.world.inspect_broadphase();
        for (std::size_t i = 0; i < std::min(view.boxes.size(), output.room().size()); ++i)
            output.room()[i] = {view.colliders[i].id(), std::bit_cast<sabot_bounds>(view.boxes[i])};
        output.set_count(view.boxes.size());
    });
}

sabot_status sabot_world_pairs(sabot_handle world, sabot_box_pair* pairs, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(pairs, capacity, count).copy(host.world.inspect_broadphase().pairs);
    });
}

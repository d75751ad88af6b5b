// The broad phases by name.

#include "broadphase/algorithms/registry.h"

#include <deque>

#include "adapter/backend.h"
#include "broadphase/algorithms/algorithms.h"
#include "broadphase/hosted_broad_phase.h"
#include "sabot/error.h"

namespace sabot::adapter {
namespace {

constexpr std::string_view default_name = "bvh";
constexpr std::string_view device_name = "opencl";

struct Registry {
    struct Entry {
        std::string name;
        BroadPhaseFactory make;
    };

    const Entry* find(std::string_view name) const {
        for (const Entry& entry : entries) {
            if (entry.name == name) return &entry;
        }
        return nullptr;
    }

    std::mutex mutex;
    /// Never moved or removed, so that their names can be lent.
    std::deque<Entry> entries{{std::string(default_name), nullptr},
                              {"grid", make_grid},
                              {"sap", make_sap},
                              {"tracy", make_tracy},
                              {"kdtree", make_kdtree},
                              {"rtree", make_rtree},
                              {"lbvh", make_lbvh},
                              {std::string(device_name), make_opencl},
                              {"brute", make_brute},
                              {"dbvt", make_dbvt},
                              {"axis_sweep", make_axis_sweep},
                              {"axis_sweep32", make_axis_sweep32},
                              {"simple", make_simple}};
};

Registry& registry() {
    static Registry instance;
    return instance;
}

}  // namespace

std::vector<std::string_view> broad_phase_names() {
    const std::scoped_lock lock(registry().mutex);
    std::vector<std::string_view> names;
    for (const Registry::Entry& entry : registry().entries) {
        if (entry.name != device_name) names.emplace_back(entry.name);
    }
    return names;
}

std::unique_ptr<BroadPhase> make_broad_phase(std::string_view name) {
    if (name == default_name) return make_bvh_broad_phase();
    std::unique_lock lock(registry().mutex);
    const Registry::Entry* entry = registry().find(name);
    lock.unlock();
    if (entry != nullptr) return std::make_unique<HostedBroadPhase>(entry->make);

    std::string choices;
    for (const std::string_view choice : broad_phase_names()) choices += "'" + std::string(choice) + "', ";
    throw InvalidValueError("broadphase must be one of " + choices + "'" + std::string(device_name) +
                            "', not '" + std::string(name) + "'");
}

std::unique_ptr<BroadPhase> make_broad_phase(std::string_view name, std::size_t count) {
    auto broad_phase = make_broad_phase(name);
    if (count > broad_phase->capacity()) {
        throw InvalidOperationError("the broad phase '" + std::string(name) + "' holds at most " +
                                    std::to_string(broad_phase->capacity()) +
                                    " colliders, and this world has " + std::to_string(count));
    }
    return broad_phase;
}

void require_room(const BroadPhase& broad_phase, std::size_t count) {
    if (count >= broad_phase.capacity()) {
        throw InvalidOperationError("this broad phase holds at most " +
                                    std::to_string(broad_phase.capacity()) +
                                    " colliders; choose another one");
    }
}

}  // namespace sabot::adapter

namespace sabot {

std::vector<std::string> BroadPhase::names(bool look_for_devices) {
    std::vector<std::string> names;
    for (const std::string_view name : adapter::broad_phase_names()) names.emplace_back(name);
    if (look_for_devices && adapter::has_opencl_device()) names.emplace_back(adapter::device_name);
    return names;
}

void register_broad_phase(std::string name, BroadPhaseFactory make) {
    if (name.empty() || !make) throw InvalidValueError("register_broad_phase needs a name and a factory");
    adapter::Registry& registry = adapter::registry();
    const std::scoped_lock lock(registry.mutex);
    if (registry.find(name)) throw InvalidValueError("there is already a broad phase named '" + name + "'");
    registry.entries.push_back({std::move(name), std::move(make)});
}

}  // namespace sabot

#include "handles.h"
#include "sabot/articulation_array.h"
#include "sabot/error.h"
#include "sabot/urdf.h"

using namespace sabot;
using namespace sabot::c;

namespace sabot::c {

struct HostedRobots {
    sabot_handle world;
    ArticulationArray array;
};

template <>
inline constexpr std::string_view kind_name<HostedRobots> = "ArticulationArray";

}  // namespace sabot::c

namespace {

/// Holds the world too, so that no other thread can release it meanwhile.
sabot_status with_robots(sabot_handle handle, core::FunctionRef<void(const ArticulationArray&)> work) {
    return guarded([&] {
        const Pinned<HostedRobots> robots = open<HostedRobots>(handle);
        const Pinned<HostedWorld> host = open<HostedWorld>(robots->world);
        work(robots->array);
    });
}

/// Each line is "name=folder".
std::map<std::string, std::filesystem::path> packages_in(std::string_view lines) {
    std::map<std::string, std::filesystem::path> packages;
    while (!lines.empty()) {
        const std::string line(lines.substr(0, lines.find('\n')));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos) throw InvalidValueError("each line of packages must be name=folder");
        packages[line.substr(0, equals)] = path_of(line.c_str() + equals + 1);
    }
    return packages;
}

UrdfOptions urdf_options(const sabot_urdf_options& given) {
    if (given.root < SABOT_ROOT_AS_IN_FILE || given.root > SABOT_ROOT_IMMOVABLE)
        reject_choice("root", given.root);
    return {.rotation = from_c(given.rotation),
            .scale = given.scale,
            .immovable = given.root == SABOT_ROOT_AS_IN_FILE
                             ? std::nullopt
                             : std::optional(given.root == SABOT_ROOT_IMMOVABLE),
            .self_collision = given.self_collision != 0,
            .inertia_from_colliders = given.inertia_from_colliders != 0,
            .layer = given.layer};
}

}  // namespace

sabot_status sabot_world_load_urdf(sabot_handle world, const char* path, const sabot_urdf_options* options,
                                   const char* packages, const sabot_vector3* positions, int32_t count,
                                   sabot_id* roots) {
    return with_world(world, [&](HostedWorld& host) {
        const std::span<sabot_id> results = SABOT_ITEMS(roots, count);
        std::vector<Vector3> places;
        for (const sabot_vector3& position : SABOT_ITEMS(positions, count))
            places.push_back(from_c(position));
        UrdfOptions chosen = options != nullptr ? urdf_options(*options) : UrdfOptions{};
        if (packages != nullptr) chosen.packages = packages_in(text_of(packages, "packages"));
        std::string warnings;
        chosen.on_warning = [&](const LoadWarning& warning) { add_line(warnings, warning.message()); };
        const bool keep_apart = options != nullptr && options->keep_apart != 0;
        std::ranges::transform(load_urdf_copies(host.world, path_of(path), places, chosen, keep_apart),
                               results.begin(), to_id);
        host.warnings += warnings;
    });
}

sabot_status sabot_robots_create(sabot_handle world, const sabot_id* roots, int32_t count,
                                 sabot_handle* robots) {
    return create(robots, [&] {
        const Pinned<HostedWorld> host = open<HostedWorld>(world);
        std::vector<ArticulationBody> links;
        for (const sabot_id root : SABOT_ITEMS(roots, count))
            links.push_back(SABOT_COMPONENT(ArticulationBody, *host, root));
        return HostedRobots{world, ArticulationArray(std::move(links))};
    });
}

sabot_status sabot_robots_get(sabot_handle robots, int32_t list, float* values, int32_t capacity,
                              int32_t* count) {
    return with_robots(robots, [&](const ArticulationArray& array) {
        Output(values, capacity, count).copy(array.get(enum_of<JointQuantity>(list, "list")));
    });
}

sabot_status sabot_robots_set(sabot_handle robots, int32_t list, const float* values, int32_t count) {
    return with_robots(robots, [&](const ArticulationArray& array) {
        array.set(enum_of<JointQuantity>(list, "list"), SABOT_ITEMS(values, count));
    });
}

sabot_status sabot_robots_reset(sabot_handle robots, const int32_t* chosen, int32_t chosen_count,
                                const float* positions, int32_t position_count, const float* velocities,
                                int32_t velocity_count) {
    return with_robots(robots, [&](const ArticulationArray& array) {
        array.reset(SABOT_ITEMS(chosen, chosen_count), SABOT_ITEMS(positions, position_count),
                    SABOT_ITEMS(velocities, velocity_count));
    });
}

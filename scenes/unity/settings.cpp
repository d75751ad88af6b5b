#include "unity/settings.h"

namespace sabot::unity {
namespace {

/// The cap of every editor from before it became a project setting.
constexpr float old_max_angular_speed = 7;

/// The matrix is 32 rows of 32 bits, each row as four bytes in hexadecimal, lowest first.
void apply_collision_matrix(Node matrix, World& world, const Warn& warn) {
    if (!matrix) return;
    constexpr int digits_per_row = World::layer_count / 4;
    const std::string_view digits = matrix.text();
    if (digits.size() != std::size_t{World::layer_count} * digits_per_row ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
        warn(matrix, "the layer collision matrix is not 256 hexadecimal digits; all layers collide");
        return;
    }
    for (int row = 0; row < World::layer_count; ++row) {
        for (int column = 0; column < World::layer_count; ++column) {
            const char digit = digits[row * digits_per_row + ((column / 4) ^ 1)];
            const int bits = digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
            if ((bits >> column % 4 & 1) == 0) world.ignore_layer_collision(row, column);
        }
    }
}

void apply_layer_names(Node names, World& world) {
    int layer = 0;
    for (const Node name : names) {
        if (layer == World::layer_count) break;
        world.set_layer_name(layer++, std::string(name.text()));
    }
}

}  // namespace

void apply_settings(Project& project, PropertyReader& reader, World& world, const Warn& warn) {
    const Node physics = project.settings("ProjectSettings/DynamicsManager.asset");
    world.set_improved_patch_friction(false);
    if (physics) world.set_default_max_angular_speed(old_max_angular_speed);
    // Unity 2022.2 replaced this switch with the mode.
    if (physics["m_AutoSimulation"].integer() == 0) world.set_simulation_mode(SimulationMode::Script);
    reader.apply({physics}, reflection::world_properties(), world, warn);
    reader.apply({project.settings("ProjectSettings/TimeManager.asset")}, reflection::world_properties(),
                 world, warn);
    // Where the package's settings page saves it.
    reader.apply({project.settings("Assets/Sabot/Resources/SabotSettings.asset")},
                 reflection::world_properties(), world, warn);

    if (const Node friction = physics["m_FrictionType"]; friction.integer().value_or(0) != 0) {
        warn(friction, "one- and two-directional friction are not simulated; using patch friction");
    }
    apply_collision_matrix(physics["m_LayerCollisionMatrix"], world, warn);
    apply_layer_names(project.settings("ProjectSettings/TagManager.asset")["layers"], world);
}

}  // namespace sabot::unity

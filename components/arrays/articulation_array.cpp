#include "sabot/articulation_array.h"

#include "reflection/validation.h"
#include "sabot/error.h"
#include "sabot/game_object.h"

namespace sabot {

using namespace detail;

namespace {

struct JointList {
    const char* name;
    std::vector<float> (ArticulationBody::*get)() const;
    void (ArticulationBody::*set)(std::span<const float>) const = nullptr;
    /// What `set` takes.
    Range range = any;
};

/// In the order of JointQuantity.
constexpr JointList joint_lists[] = {
    {"joint_positions", &ArticulationBody::get_joint_positions, &ArticulationBody::set_joint_positions,
     within(max_length)},
    {"joint_velocities", &ArticulationBody::get_joint_velocities, &ArticulationBody::set_joint_velocities,
     within(1e6)},
    {"joint_forces", &ArticulationBody::get_joint_forces, &ArticulationBody::set_joint_forces, within(1e12)},
    {"drive_targets", &ArticulationBody::get_drive_targets, &ArticulationBody::set_drive_targets,
     within(max_length / 100)},
    {"drive_target_velocities", &ArticulationBody::get_drive_target_velocities,
     &ArticulationBody::set_drive_target_velocities, within(max_speed / 100)},
    {"joint_accelerations", &ArticulationBody::get_joint_accelerations},
    {"drive_forces", &ArticulationBody::get_drive_forces},
    {"joint_gravity_forces", &ArticulationBody::get_joint_gravity_forces},
    {"joint_coriolis_centrifugal_forces", &ArticulationBody::get_joint_coriolis_centrifugal_forces},
    {"joint_external_forces", &ArticulationBody::get_joint_external_forces},
};
constexpr std::array settable_quantities{JointQuantity::Positions, JointQuantity::Velocities,
                                         JointQuantity::Forces, JointQuantity::DriveTargets,
                                         JointQuantity::DriveTargetVelocities};

const JointList& list_of(JointQuantity quantity) {
    const auto index = static_cast<std::size_t>(quantity);
    if (index >= std::size(joint_lists))
        reject({"ArticulationArray", "quantity"}, "a JointQuantity", std::to_string(index));
    return joint_lists[index];
}

const JointList& settable_list_of(JointQuantity quantity) {
    const JointList& list = list_of(quantity);
    if (list.set == nullptr) throw InvalidValueError(std::string("the list ") + list.name + " cannot be set");
    return list;
}

void require_freedoms(const ArticulationBody& root, std::size_t count, std::size_t expected) {
    if (count == expected) return;
    throw InvalidValueError("ArticulationArray: '" + root.game_object().path() + "' has " +
                            std::to_string(count) + " freedoms, but the array's rows have " +
                            std::to_string(expected));
}

}  // namespace

std::vector<float> get_joint_values(const ArticulationBody& link, JointQuantity quantity) {
    return (link.*list_of(quantity).get)();
}

void set_joint_values(const ArticulationBody& link, JointQuantity quantity, std::span<const float> values) {
    (link.*settable_list_of(quantity).set)(values);
}

ArticulationArray::ArticulationArray(std::vector<ArticulationBody> roots) : roots_(std::move(roots)) {
    for (ArticulationBody& root : roots_) {
        while (const std::optional<ArticulationBody> parent = root.parent()) root = *parent;
    }
    if (!roots_.empty()) dof_count_ = roots_[0].get_joint_forces().size();
    for (const JointQuantity quantity : settable_quantities) starting_values_.push_back(get(quantity));
}

std::vector<float> ArticulationArray::get(JointQuantity quantity) const {
    const auto read = list_of(quantity).get;
    std::vector<float> values;
    values.reserve(roots_.size() * dof_count_);
    for (const ArticulationBody& root : roots_) {
        const std::vector<float> row = (root.*read)();
        require_freedoms(root, row.size(), dof_count_);
        values.insert(values.end(), row.begin(), row.end());
    }
    return values;
}

void ArticulationArray::set(JointQuantity quantity, std::span<const float> values) const {
    check_rows(quantity, values, roots_.size());
    for (const ArticulationBody& root : roots_) check_robot(root);
    for (std::size_t row = 0; row < roots_.size(); ++row)
        set_joint_values(roots_[row], quantity, values.subspan(row * dof_count_, dof_count_));
}

void ArticulationArray::reset(std::span<const int> chosen, std::span<const float> positions,
                              std::span<const float> velocities) const {
    if (!positions.empty()) check_rows(JointQuantity::Positions, positions, chosen.size());
    if (!velocities.empty()) check_rows(JointQuantity::Velocities, velocities, chosen.size());
    for (const int index : chosen) {
        if (index < 0 || index >= std::ssize(roots_))
            reject({"ArticulationArray", "reset: index"},
                   "under the count of " + std::to_string(roots_.size()) + " and not negative",
                   std::to_string(index));
        check_robot(roots_[index]);
    }
    for (const JointQuantity quantity : settable_quantities) {
        std::span<const float> given;
        if (quantity == JointQuantity::Positions) given = positions;
        if (quantity == JointQuantity::Velocities) given = velocities;
        for (std::size_t row = 0; row < chosen.size(); ++row) {
            set_joint_values(roots_[chosen[row]], quantity,
                             given.empty() ? starting_row(quantity, chosen[row])
                                           : given.subspan(row * dof_count_, dof_count_));
        }
    }
}

std::span<const float> ArticulationArray::starting_row(JointQuantity quantity, int index) const {
    return std::span(starting_values_[static_cast<std::size_t>(quantity)])
        .subspan(index * dof_count_, dof_count_);
}

void ArticulationArray::check_robot(const ArticulationBody& root) const {
    require_freedoms(root, root.get_joint_forces().size(), dof_count_);
}

void ArticulationArray::check_rows(JointQuantity quantity, std::span<const float> values,
                                   std::size_t count) const {
    const JointList& list = settable_list_of(quantity);
    const Rule rule{"ArticulationArray", list.name, list.range};
    if (values.size() != count * dof_count_)
        reject(rule, std::to_string(count) + " rows of " + std::to_string(dof_count_) + " numbers",
               std::to_string(values.size()) + " numbers");
    for (const float value : values) checked(rule, value);
}

}  // namespace sabot

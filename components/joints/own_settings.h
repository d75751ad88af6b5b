#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "colliders/records.h"
#include "sabot/joint.h"

namespace sabot::detail {

/// What one class of joint has of its own.
template <class Class>
struct SettingsOf;

#define SABOT_JOINT_SETTINGS(Name, STORED) \
    template <>                            \
    struct SettingsOf<Name> {              \
        STORED(SABOT_STORED_FIELD)         \
    };
SABOT_JOINT_CLASSES(SABOT_JOINT_SETTINGS)

using OwnJointSettings = std::variant<SettingsOf<FixedJoint>, SettingsOf<HingeJoint>, SettingsOf<SpringJoint>,
                                      SettingsOf<CharacterJoint>, SettingsOf<ConfigurableJoint>,
                                      SettingsOf<BallJoint>, SettingsOf<SliderJoint>>;

/// Takes only as much memory as its own class needs: a ConfigurableJoint has more settings than all the rest
/// of its record. They are immutable, so snapshots share them.
class PackedJointSettings {
public:
    PackedJointSettings(const OwnJointSettings& settings = {});

    OwnJointSettings unpacked() const;
    /// Nothing unless they are of this class.
    template <class Class>
    std::optional<SettingsOf<Class>> of() const {
        const OwnJointSettings settings = unpacked();
        const auto* own = std::get_if<SettingsOf<Class>>(&settings);
        return own != nullptr ? std::optional(*own) : std::nullopt;
    }
    /// Its place in `OwnJointSettings`.
    std::size_t kind() const { return kind_; }

    void transfer(auto& archive) {
        OwnJointSettings settings = unpacked();
        archive.item(settings);
        if (archive.reading()) *this = settings;
    }

private:
    /// Null for a class that has no settings.
    std::shared_ptr<const void> settings_;
    std::size_t kind_;
};

}  // namespace sabot::detail

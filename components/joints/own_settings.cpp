#include "joints/own_settings.h"

namespace sabot::detail {
namespace {

template <std::size_t Kind = 0>
OwnJointSettings unpack(std::size_t kind, const void* settings) {
    if constexpr (Kind + 1 < std::variant_size_v<OwnJointSettings>) {
        if (kind != Kind) return unpack<Kind + 1>(kind, settings);
    }
    using Settings = std::variant_alternative_t<Kind, OwnJointSettings>;
    return settings != nullptr ? *static_cast<const Settings*>(settings) : Settings{};
}

}  // namespace

PackedJointSettings::PackedJointSettings(const OwnJointSettings& settings) : kind_(settings.index()) {
    const auto keep = [this]<class Settings>(const Settings& own) {
        if constexpr (!std::is_empty_v<Settings>) settings_ = std::make_shared<const Settings>(own);
    };
    std::visit(keep, settings);
}

OwnJointSettings PackedJointSettings::unpacked() const { return unpack(kind_, settings_.get()); }

}  // namespace sabot::detail

#pragma once

#include <optional>

#include "sabot/articulation_body.h"

// clang-format off
#define SABOT_JOINT_COUPLING_STORED(X) \
    X(float, multiplier, 1, within(1e4), "m_Multiplier", \
      "How far this joint moves for each radian or metre of the leader's. Meshed gears have a negative one.") \
    X(float, offset, 0, within(max_length), "m_Offset", \
      "This joint's position while the leader's is zero, in radians or metres.")

#define SABOT_JOINT_COUPLING_PROPERTIES(X) \
    X(std::optional<ArticulationBody>, connected_articulation_body, std::optional<ArticulationBody>(), any, "m_ConnectedArticulationBody", \
      "The leader: another link of the same articulation.") \
    SABOT_JOINT_COUPLING_STORED(X)

#define SABOT_JOINT_COUPLING_MEMBERS(READING, METHOD) \
    READING(bool, is_acting, \
      "Whether its object and the leader are active links of one articulation, each with one freedom.")
// clang-format on

namespace sabot {

struct JointCouplingProperties {
    SABOT_JOINT_COUPLING_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Keeps the joint position of its object's link at `multiplier` times the leader's, plus `offset`: a pair of
/// gears, a rack and pinion, or URDF's mimic joint. Forces pass both ways.
class JointCoupling : public Component {
public:
    using Properties = JointCouplingProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::JointCoupling; }

    SABOT_JOINT_COUPLING_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(JointCoupling, SABOT_JOINT_COUPLING_MEMBERS)

private:
    friend class GameObject;
    static JointCoupling add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot

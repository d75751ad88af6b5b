// Written by bindings/codegen/renew.py. Do not edit.

#pragma once

#include <string_view>

namespace sabot::unity {

struct ScriptGuid {
    std::string_view guid;
    /// Without the "Sabot" in front.
    std::string_view name;
};

// clang-format off
inline constexpr ScriptGuid script_guids[] = {
    {"fd9fda8f8b15c562812c26e190c6358d", "Rigidbody"},
    {"b38f55baad603ac34db9897e88606071", "BoxCollider"},
    {"45ddb084a43ca40584afc5fc7dfba2bd", "SphereCollider"},
    {"8595fd78d53507e4791d0d498502d705", "CapsuleCollider"},
    {"96a604c996ab7a0d838fc747d8f94b92", "MeshCollider"},
    {"07024f3a4be5615d3fb778e6e9d45b79", "CylinderCollider"},
    {"4d6fcb2fa63cfef39be21ce511d30a5d", "ConeCollider"},
    {"236b09c7a3fc92aa06bfc7e38b58b2fa", "CharacterController"},
    {"59e8ecbbcb54535c7834688778bc9967", "WheelCollider"},
    {"c3251153140ba14b42fc5e0950aa537f", "TerrainCollider"},
    {"8ec4d07d2619241eb931f219ad843b22", "ConstantForce"},
    {"f081da1f7dcdb2a5271439a2f6a45ddb", "FixedJoint"},
    {"7890ee4cdf9384108f1cae16dc8d257e", "HingeJoint"},
    {"d85a3ca095a0165a53b0d8935fdea4a3", "SpringJoint"},
    {"167635939e8b4f2aa7187346adb5337d", "CharacterJoint"},
    {"4c3cdd403fc33020b3bfddebc16ab014", "ConfigurableJoint"},
    {"f65b9a0ec5fa355c399bda89f55d598e", "BallJoint"},
    {"5cbf6276dc7a915ed8444ce370ab5e7c", "SliderJoint"},
    {"5a5ab73bb735e7bc524da4a6c96c9953", "SoftBody"},
    {"20001e9db06e5bf6c751a10d84a81e80", "ArticulationBody"},
    {"c0e5f3d3c8f1b71f6475dbc6d2ff1a9c", "JointCoupling"},
    {"6a2c8d451b917dc71a431467df6b69e7", "Settings"},
};
// clang-format on

}  // namespace sabot::unity

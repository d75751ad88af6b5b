#include "sabot/inverse_kinematics.h"

#include "handles.h"

namespace sabot::c {
namespace {

struct HostedChain {
    IkChain chain;
    /// To be pinned while the chain is used.
    sabot_handle world;
    /// Kept, because a caller whose list was too short cannot solve again from the same start.
    std::vector<float> joint_positions{};
};

}  // namespace

template <>
inline constexpr std::string_view kind_name<HostedChain> = "IkChain";

}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_ik_create(sabot_handle world, sabot_id tip, sabot_id root, sabot_handle* chain) {
    return create(chain, [&] {
        const Pinned host = open<HostedWorld>(world);
        const Transform end = object_of(*host, tip).transform();
        return HostedChain{root == 0 ? IkChain(end) : IkChain(end, object_of(*host, root).transform()),
                           world};
    });
}

sabot_status sabot_ik_create_from_bones(sabot_handle world, sabot_id tip, const sabot_ik_bone* bones,
                                        int32_t count, sabot_handle* chain) {
    return create(chain, [&] {
        const Pinned host = open<HostedWorld>(world);
        std::vector<IkBone> line;
        for (const sabot_ik_bone& bone : SABOT_ITEMS(bones, count)) {
            line.push_back({object_of(*host, bone.object).transform(), {}, bone.min, bone.max, bone.swing});
            if (bone.axis.has_value != 0) line.back().axis = from_c(bone.axis.value);
        }
        return HostedChain{IkChain(object_of(*host, tip).transform(), line), world};
    });
}

sabot_status sabot_ik_solve(sabot_handle chain, const sabot_ik_target* target, int32_t apply,
                            sabot_ik_result* result) {
    return guarded([&] {
        const sabot_ik_target& given = SABOT_REQUIRED(target);
        sabot_ik_result& place = SABOT_REQUIRED(result);
        IkTarget wanted{from_c(given.position), {}, {}, given.tolerance, given.angle_tolerance,
                        given.restarts};
        if (given.has_rotation != 0) wanted.rotation = from_c(given.rotation);
        if (given.pole.has_value != 0) wanted.pole = from_c(given.pole.value);
        const Pinned hosted = open<HostedChain>(chain);
        const Pinned host = open<HostedWorld>(hosted->world);
        IkResult found = hosted->chain.solve(wanted, enum_of<IkApply>(apply, "apply"));
        place = {found.reached ? 1 : 0, found.distance, found.angle};
        hosted->joint_positions = std::move(found.joint_positions);
    });
}

sabot_status sabot_ik_joint_positions(sabot_handle chain, float* positions, int32_t capacity,
                                      int32_t* count) {
    return guarded(
        [&] { Output(positions, capacity, count).copy(open<HostedChain>(chain)->joint_positions); });
}

sabot_status sabot_ik_objects(sabot_handle chain, sabot_id* objects, int32_t capacity, int32_t* count) {
    return guarded([&] {
        const Pinned hosted = open<HostedChain>(chain);
        const Pin world(hosted->world);
        Output(objects, capacity, count).convert(hosted->chain.transforms(), to_id);
    });
}

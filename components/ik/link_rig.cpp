#include <algorithm>

#include "articulations/records.h"
#include "articulations/upkeep.h"
#include "ik/carried_bodies.h"
#include "ik/rig.h"
#include "joints/upkeep.h"
#include "sabot/error.h"

namespace sabot::detail {
namespace {

class LinkRig final : public Rig {
public:
    LinkRig(const Transform& tip, const std::optional<Transform>& root)
        : state_(Access::resolve(tip).state), tip_(Access::resolve(tip).index) {
        find_links(tip, root);
    }

    void require_drives() const override {
        for (const Link& link : links_) {
            for (const adapter::LinkAxis& drive : link.joint.axes) {
                const bool has_spring = drive.mode != adapter::DriveMode::Velocity && drive.stiffness > 0;
                if (!drive.moves() ||
                    (drive.is_driven() && (has_spring || drive.mode == adapter::DriveMode::Target)))
                    continue;
                throw InvalidOperationError("IkChain: the link " + quoted_path(link.handle.transform()) +
                                            " cannot be driven. Each of its freedoms needs a drive with "
                                            "stiffness, or of the type Target.");
            }
        }
    }

    void measure() override {
        // Edits of scales and parents move anchors.
        state_.link->world->sync_transforms();
        for (const Link& link : links_) add_joint(link);
        chain.joints.front().on_parent = coming_pose(state_, base_) * chain.joints.front().on_parent;
        chain.tip = state_.hierarchy.frame(tip_).in_body;
    }

    ik::Posture drive_targets() const override {
        ik::Posture targets;
        for (const Link& link : links_) {
            Vector3 target;
            for (int axis = 0; axis < 3; ++axis) {
                if (link.joint.axes[axis].moves()) target[axis] = link.joint.axes[axis].target;
            }
            targets.push_back(link.coordinates(target));
        }
        return targets;
    }

    void drive(const ik::Posture& targets) const override {
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const Link& link = links_[i];
            const Vector3 target =
                link.position(targets[i]) / drive_unit(open_link(link.handle).record.settings);
            for (int axis = 0; axis < 3; ++axis) {
                if (link.joint.axes[axis].moves())
                    link.handle.set_drive_target(static_cast<ArticulationDriveAxis>(axis), target[axis]);
            }
        }
    }

    void pose(const ik::Posture& wanted) const override {
        const CarriedBodies carried = moving_bodies();
        move_articulation(open_link(links_.front().handle), [&](adapter::Articulation& edited) {
            for (std::size_t i = 0; i < links_.size(); ++i) {
                const Index place = open_link(links_[i].handle).record.place;
                edited.links[place].state.position = links_[i].position(wanted[i]);
                stop_link(edited, place);
            }
        });
        std::vector<core::Pose> poses;
        for (const Index body : carried.carriers()) poses.push_back(coming_pose(state_, body));
        carried.move(poses);
    }

    std::vector<Transform> transforms() const override { return moving_bodies().transforms(); }

private:
    struct Link {
        ik::Coordinates coordinates(Vector3 at) const {
            return joint.slides ? ik::Coordinates{at, {}} : ik::Coordinates{{}, at};
        }
        Vector3 position(const ik::Coordinates& at) const { return joint.slides ? at.slide : at.turn; }

        ArticulationBody handle;
        adapter::LinkJoint joint;
    };

    void find_links(const Transform& tip, const std::optional<Transform>& root) {
        const Index fixed = root ? Access::resolve(*root).object().body : none;
        base_ = Access::resolve(tip).object().body;
        if (state_.bodies[base_].simulated == none)
            throw InvalidOperationError("IkChain: the link that carries " + quoted_path(tip) +
                                        " is not active.");
        for (; base_ != fixed && is_link(state_, state_.bodies[base_].outer);
             base_ = state_.bodies[base_].outer) {
            const ArticulationBody handle = *link_handle(state_, base_);
            links_.push_back({handle, define_link_joint(open_link(handle).record.settings)});
        }
        require_chain(tip, root, base_ == fixed, links_.size());
        std::ranges::reverse(links_);
    }

    void add_joint(const Link& link) {
        const OpenLink opened = open_link(link.handle);
        const auto [on_parent, on_child] = anchors_of(opened.record);
        ik::Joint joint{.on_parent = on_parent, .on_child = on_child};
        for (int axis = 0; axis < 3; ++axis) {
            const adapter::LinkAxis& freedom = link.joint.axes[axis];
            joint.ranges[(link.joint.slides ? 0 : ik::first_turn) + axis] =
                range_of(freedom.freedom, freedom.low, freedom.high);
        }
        chain.joints.push_back(joint);
        posture.push_back(link.coordinates(joint_state_of(opened).position));
    }

    /// The first link, and all those below it.
    CarriedBodies moving_bodies() const {
        const Index top = open_link(links_.front().handle).body().object;
        std::vector<Index> bodies;
        for (const Index record : links_with(state_, base_)) {
            const Index body = state_.links.records[record].body;
            if (state_.hierarchy.contains(top, state_.bodies[body].object)) bodies.push_back(body);
        }
        return {state_, std::move(bodies), base_};
    }

    WorldState& state_;
    Index tip_;
    Index base_ = none;
    std::vector<Link> links_;
};

}  // namespace

std::unique_ptr<Rig> link_rig(const Transform& tip, const std::optional<Transform>& root) {
    return std::make_unique<LinkRig>(tip, root);
}

}  // namespace sabot::detail

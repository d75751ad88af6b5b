#pragma once

#include "soft/contacts.h"
#include "soft/mutual_contacts.h"
#include "threads/thread_pool.h"

namespace sabot::adapter {

/// Steps the soft bodies, just before the rigid ones. It keeps only scratch.
///
/// Soft bodies that are near each other or the same dynamic body form a group, which takes its substeps
/// together and sleeps together.
class SoftSolver {
public:
    /// `soft_bodies` are those in the back end's state. Both must outlive this.
    SoftSolver(RigidWorld& world, SoftBodies& soft_bodies) : world_(world), soft_bodies_(soft_bodies) {}

    /// Moves the soft bodies, and queues what they do to rigid ones.
    void step(ThreadPool& threads, float delta_time);
    /// After the rigid bodies have moved.
    void finish_step() const;

    /// That of a live soft body, made if need be. It lasts until the body's mesh or scale changes.
    Fabric& fabric_of(SoftBodyId id, Vector3 scale) { return rig_of(id, scale).fabric; }
    void free_memory_of(SoftBodyId id);
    /// For a state that was restored: frees what was made for bodies that it does not have.
    void free_memory_of_strangers();

private:
    /// What is worked out from a soft body's mesh and scale, and kept only to save time.
    struct Rig {
        Rig(RigidWorld& host, std::shared_ptr<const SoftTopology> source, Vector3 scale);
        Rig(const Rig&) = delete;
        Rig& operator=(const Rig&) = delete;
        ~Rig();

        RigidWorld& world;
        std::shared_ptr<const SoftTopology> topology;
        Fabric fabric;
        Rigging rigging;
        SoftContacts contacts;
    };

    /// A soft body in this step.
    struct Member {
        SoftBodyId id = 0;
        /// Only for reading, so that snapshots pass over a sleeper.
        const SoftBody* body = nullptr;
        Rig* rig = nullptr;
        std::vector<ShapeId> shapes;
        std::vector<Obstacle> obstacles;
        std::vector<StandIn*> holders;
        Bounds reach;
        /// The members whose faces its nodes may meet, itself perhaps among them.
        std::vector<std::uint32_t> met;
        std::uint32_t neighbour_count = 0;
    };

    struct Group {
        std::vector<Member*> members;
        /// The places of its stand-ins.
        std::vector<std::size_t> stand_ins;
        bool sleeps = false;
    };

    struct FastShape {
        ShapeId id;
        Bounds path;
    };

    const Backend& backend() const { return world_.backend(); }

    Rig& rig_of(SoftBodyId id, Vector3 scale);
    void list_members();
    void list_fast_shapes();
    void find_nearby_shapes(Member& member);
    bool meets(const SoftBody& body, ShapeId id) const;
    void find_meetings();
    void wake_if_disturbed(const Member& member) const;
    std::uint64_t hash_surroundings(const Member& member) const;
    float friction_of(const SoftBody& body, ShapeId id) const;
    template <class Visit>
    void for_bodies_near(const Member& member, const Visit& visit) const;
    void make_stand_ins(std::span<const SoftCoupling> last);
    std::size_t place_of(BodyId id) const;
    void list_obstacles(Member& member);
    /// Names each member's group after its first member.
    void form_groups();
    void step_groups(ThreadPool& threads);
    void gather(std::size_t first, Group& group);
    void begin(Group& group);
    void step_wave(ThreadPool& threads, std::span<const Group> groups);
    bool may_sleep(const Group& group) const;
    std::span<MutualContacts> begin_meetings(const Group& group, std::vector<MutualContacts>& meetings,
                                             float substep) const;
    void run_substeps(const Group& group, int worker);

    RigidWorld& world_;
    SoftBodies& soft_bodies_;
    /// By soft body.
    std::vector<std::unique_ptr<Rig>> rigs_;

    float delta_time_ = 0;
    std::vector<FastShape> fast_shapes_;
    std::vector<Member> members_;
    std::vector<std::uint32_t> groups_;

    /// These four go together.
    std::vector<BodyId> near_bodies_;
    std::vector<StandIn> fresh_stand_ins_;
    std::vector<StandIn> stand_ins_;
    std::vector<std::uint32_t> first_users_;
    std::vector<Support> supports_;

    /// The groups under way, and by stand-in whether one of them has it.
    std::vector<Group> wave_;
    std::vector<bool> is_in_wave_;
    /// By worker.
    std::vector<std::vector<MutualContacts>> meetings_;
};

}  // namespace sabot::adapter

#include "bullet/solvers/link_solver.h"

#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>

#include "bullet/contacts/manifolds.h"
#include "bullet/links/direct_blocks.h"
#include "bullet/links/friction_cone.h"
#include "bullet/links/joints_around_links.h"
#include "bullet/links/pairs_around_links.h"
#include "bullet/links/row_writer.h"
#include "bullet/solvers/unity_contacts.h"
#include "bullet/solvers/unity_joints.h"

namespace sabot::adapter::bullet {

/// What acts on a link is a multibody row. Between rigid bodies, it is one of the ordinary rows of the same
/// solver.
class LinkSolver::Solver final : public WithUnityContacts<WithUnityJoints<btMultiBodyConstraintSolver>> {
    using Base = WithUnityContacts<WithUnityJoints<btMultiBodyConstraintSolver>>;

public:
    explicit Solver(Simulation& simulation) : simulation_(simulation) {}

    void solve(const Island& island, const btContactSolverInfo& info) {
        sort_bodies(island, info.m_timeStep);
        sort_pairs(island, info.m_timeStep);
        sort_joints(island);
        touches_guests_ = !island.guest_manifolds.empty();
        const auto size_of = [](const auto& list) { return static_cast<int>(list.size()); };
        solveMultiBodyGroup(bodies_.data(), size_of(bodies_), manifolds_.data(), size_of(manifolds_),
                            constraints_.data(), size_of(constraints_), link_constraints_.data(),
                            size_of(link_constraints_), info, nullptr, &simulation_.dispatcher);
        writer_.record_joints();
        for (const PairId id : island.pairs) read_manifolds(simulation_, id);
        for (const Mover& mover : std::span(movers_).first(tree_count_))
            mover.tree()->finish(changes_of(mover), mover.is_held || touches_guests_);
    }

private:
    static std::span<float> changes_of(const Mover& tree) {
        return {&tree.change(0), static_cast<std::size_t>(tree.size())};
    }

    // Before Bullet's solver.

    void sort_bodies(const Island& island, float delta_time) {
        bodies_.assign(island.guests.begin(), island.guests.end());
        link_constraints_.clear();
        tree_count_ = 0;
        for (const BodyId id : island.bodies) {
            BodyObject& body = *simulation_.bodies[id];
            if (!body.is_link()) bodies_.push_back(&body.rigid);
            if (!body.is_link() || body.place.link != 0) continue;
            if (tree_count_ == trees_.size()) trees_.emplace_back();
            TreeStep& tree = trees_[tree_count_++];
            tree.begin(simulation_, body.place.articulation, delta_time);
            for (JointConstraint& joint : tree.multibody().constraints()) link_constraints_.push_back(&joint);
        }
    }

    void sort_pairs(const Island& island, float delta_time) {
        pairs_.divide(simulation_, island.pairs);
        for (const PairId id : island.pairs) fill_manifolds(simulation_, id, delta_time);
        manifolds_.assign(island.guest_manifolds.begin(), island.guest_manifolds.end());
        for (const PairId id : pairs_.outer())
            std::ranges::copy(simulation_.pairs[id].manifolds, std::back_inserter(manifolds_));
    }

    void sort_joints(const Island& island) {
        constraints_.assign(island.guest_constraints.begin(), island.guest_constraints.end());
        joints_.divide(simulation_, island.joints);
        for (const JointId id : joints_.outer()) {
            if (simulation_.constraints[id]) constraints_.push_back(simulation_.constraints[id].get());
        }
    }

    // Its set-up.

    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override {
        int speed_count = 0;
        for (std::size_t i = 0; i < tree_count_; ++i) {
            MultiBody& multibody = trees_[i].multibody();
            multibody.setUserIndex(static_cast<int>(i));
            multibody.setCompanionId(speed_count);
            speed_count += multibody.speed_count();
        }
        m_data.m_deltaVelocities.resize(speed_count, 0);
        Base::convertContacts(manifolds, count, info);
        for (int i = 0; i < m_multiBodyNonContactConstraints.size(); ++i) {
            btMultiBodySolverConstraint& row = m_multiBodyNonContactConstraints[i];
            row.m_appliedImpulse = row.m_orgConstraint->getAppliedImpulse(row.m_orgDofIndex);
        }
        // Those so far are of guests, and Bullet has written them.
        const int first_contact = m_multiBodyNormalContactConstraints.size();
        const int first_friction = m_multiBodyFrictionContactConstraints.size();
        for (int i = 0; i < first_contact; ++i) convert_to_kilograms(m_multiBodyNormalContactConstraints[i]);
        for (int i = 0; i < first_friction; ++i)
            convert_to_kilograms(m_multiBodyFrictionContactConstraints[i]);
        writer_.begin(info.m_timeStep);
        for (const JointId id : joints_.inner()) writer_.add_joint(id);
        for (const PairId id : pairs_.inner()) writer_.add_contacts(id);

        // Bullet would add the kinematic body of a joint without rows while it iterates, and move the pool.
        for (btTypedConstraint* joint : constraints_) {
            getOrInitSolverBody(joint->getRigidBodyA(), info.m_timeStep);
            getOrInitSolverBody(joint->getRigidBodyB(), info.m_timeStep);
        }
        movers_.clear();
        for (std::size_t i = 0; i < tree_count_; ++i)
            movers_.emplace_back(trees_[i],
                                 &m_data.m_deltaVelocities[trees_[i].multibody().getCompanionId()]);
        for (int i = 0; i < m_tmpSolverBodyPool.size(); ++i) movers_.emplace_back(m_tmpSolverBodyPool[i]);

        take_rows(first_contact, first_friction);
        start_warm();
        blocks_.form(rows_, movers_);
    }

    /// For a row between a guest and a link, which Bullet has weighed in the multibody's units.
    void convert_to_kilograms(btMultiBodySolverConstraint& row) {
        const auto& multibody =
            static_cast<MultiBody&>(*(row.m_multiBodyA ? row.m_multiBodyA : row.m_multiBodyB));
        const int index = row.m_multiBodyA ? row.m_jacAindex : row.m_jacBindex;
        const float missing =
            yield_at(m_data, index, multibody.speed_count()) * (multibody.units_per_kilogram() - 1);
        for (int i = 0; i < multibody.speed_count(); ++i)
            m_data.m_deltaVelocitiesUnitImpulse[index + i] *= multibody.units_per_kilogram();
        const float share = 1 / (1 + missing * row.m_jacDiagABInv);
        for (btScalar* number : {&row.m_jacDiagABInv, &row.m_rhs, &row.m_cfm}) *number *= share;
    }

    Mover* mover_for(const btMultiBody* multibody, int solver_body) {
        if (multibody != nullptr) return &movers_[multibody->getUserIndex()];
        return solver_body < 0 ? nullptr : &movers_[tree_count_ + solver_body];
    }

    void take_rows(int first_contact, int first_friction) {
        btMultiBodyConstraintArray& joints = m_multiBodyNonContactConstraints;
        btMultiBodyConstraintArray& contacts = m_multiBodyNormalContactConstraints;
        btMultiBodyConstraintArray& frictions = m_multiBodyFrictionContactConstraints;
        rows_.clear();
        rows_.reserve(joints.size() + contacts.size() + frictions.size());
        cones_.clear();
        for (int i = 0; i < joints.size(); ++i) take_row(joints[i], LinkRow::Kind::Joint);
        for (int i = first_contact; i < contacts.size(); ++i) take_row(contacts[i], LinkRow::Kind::Contact);
        for (int i = first_friction; i < frictions.size(); i += 2) {
            FrictionCone cone{&contacts[frictions[i].m_frictionIndex], frictions[i].m_friction};
            for (const int axis : {0, 1}) {
                if (cone.load->m_appliedImpulse == 0) forbid(frictions[i + axis]);
                cone.rows[axis] = take_row(frictions[i + axis], LinkRow::Kind::Friction);
            }
            cones_.push_back(cone);
        }
    }

    static void forbid(btMultiBodySolverConstraint& row) { row.m_lowerLimit = row.m_upperLimit = 0; }

    /// Turns its law into Bullet's numbers. Null if it is not to act.
    LinkRow* take_row(btMultiBodySolverConstraint& solved, LinkRow::Kind kind) {
        LinkRow row{.solved = &solved, .law = read_law(solved), .kind = kind};
        const std::array movers{mover_for(solved.m_multiBodyA, solved.m_solverBodyIdA),
                                mover_for(solved.m_multiBodyB, solved.m_solverBodyIdB)};
        float yield = 0;
        float mass = 0;
        for (const int side : {0, 1}) {
            if (movers[side] == nullptr || (side == 1 && movers[1] == movers[0])) continue;
            const int index = side == 0 ? solved.m_jacAindex : solved.m_jacBindex;
            row.ends[side] = {movers[side], &m_data.m_jacobians[index]};
            yield += yield_at(m_data, index, movers[side]->size());
            mass = core::greater(mass, movers[side]->mass());
        }
        row.is_inner = solved.m_orgConstraint != nullptr || movers[0] == movers[1];

        // A row that can hardly move anything would fling it.
        const bool acts = yield * mass > (solved.m_orgConstraint ? 0 : 1e-6F) &&
                          std::isfinite(yield + row.law.softness + row.law.target + row.law.push);
        if (!acts) {
            write_law(solved, {.low = 0, .high = 0});
            solved.m_appliedImpulse = solved.m_friction = 0;
            return nullptr;
        }
        solved.m_jacDiagABInv = 1 / (yield + row.law.softness);
        solved.m_cfm = row.law.softness * solved.m_jacDiagABInv;
        solved.m_rhs = static_cast<float>((row.law.target - row.free_speed()) * solved.m_jacDiagABInv);
        solved.m_appliedImpulse = core::clamped(solved.m_appliedImpulse, row.law.low, row.law.high);
        return &rows_.emplace_back(row);
    }

    /// A drive and the obstacle that it presses on can cancel to many digits, so they are summed first. If
    /// they no longer cancel, the rounding in undoing that would be worse than a cold start.
    void start_warm() {
        /// In m/s or rad/s.
        constexpr float greatest_change = 30;

        for (const LinkRow& row : rows_) {
            for (const auto [mover, jacobian] : row.ends) {
                if (mover != nullptr) mover->gather(jacobian, row.solved->m_appliedImpulse);
            }
        }
        if (std::ranges::all_of(movers_,
                                [](Mover& mover) { return mover.weigh_gathered() < greatest_change; })) {
            for (Mover& mover : movers_) mover.apply_gathered();
        } else {
            for (const LinkRow& row : rows_) row.solved->m_appliedImpulse = 0;
        }
    }

    // Its iterations.

    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        /// The iterations that take the Coriolis forces again. The rest settle what that changes.
        constexpr int refinements = 3;

        bool changed = iteration == 0;
        for (std::size_t i = 0; i < tree_count_ && iteration > 0 && iteration <= refinements; ++i)
            changed |= trees_[i].refine(changes_of(movers_[i]));

        Base::solveSingleIteration(iteration, bodies, body_count, manifolds, manifold_count, constraints,
                                   constraint_count, info, drawer);
        // Bullet skips the friction of a point that bears no load, which would keep what it had.
        for (const FrictionCone& cone : cones_) {
            for (const LinkRow* row : cone.rows) {
                if (!row || cone.load->m_appliedImpulse > 0 || row->solved->m_appliedImpulse == 0) continue;
                forbid(*row->solved);
                resolveSingleConstraintRowGeneric(*row->solved);
            }
        }
        // The blocks have the last word: a pass that has not settled can fling a light body.
        changed |= blocks_.solve();
        for (const FrictionCone& cone : cones_) cone.follow();
        return changed || !blocks_.is_one() || manifold_count + constraint_count > 0 ? 1 : 0;
    }

    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                               btPersistentManifold** manifolds, int manifold_count,
                                               btTypedConstraint** constraints, int constraint_count,
                                               const btContactSolverInfo& info,
                                               btIDebugDraw* drawer) override {
        Base::solveGroupCacheFriendlyIterations(bodies, body_count, manifolds, manifold_count, constraints,
                                                constraint_count, info, drawer);
        note_held_trees();
        if (is_jointed() || std::ranges::any_of(rows_, [](const LinkRow& row) { return row.law.push != 0; }))
            find_pushes(info);
        return 0;
    }

    bool is_jointed() const { return has_joints() || !joints_.inner().empty(); }

    void note_held_trees() {
        for (const LinkRow& row : rows_) {
            for (const LinkRow::End& end : row.ends) {
                if (end.mover && !row.is_inner && row.solved->m_appliedImpulse != 0)
                    end.mover->is_held = true;
            }
        }
    }

    /// Solves once more, with the errors to undo. What that adds moves the bodies, and leaves no velocity.
    void find_pushes(const btContactSolverInfo& info) {
        for (Mover& mover : movers_) mover.begin_push();
        writer_.push_along_arcs(m_tmpSolverBodyPool);
        for (LinkRow& row : rows_) {
            row.law.push = read_law(*row.solved).push;
            row.solved->m_appliedPushImpulse = row.solved->m_appliedImpulse;
            row.solved->m_rhs += row.law.push * row.solved->m_jacDiagABInv;
            row.law.target += row.law.push;
        }
        // The ordinary joints take turns with these rows. On its own, each side would just move the light
        // body between them, and never the load. Joints also undo what the contacts' pushes would open.
        const int passes = blocks_.is_one() && !has_joints() ? 1 : info.m_numIterations;
        for (int pass = 0; pass < passes; ++pass) {
            if (is_jointed()) {
                if (pass > 0) std::ranges::for_each(movers_, &Mover::hand_over_push);
                push_joints(pass);
                std::ranges::for_each(movers_, &Mover::take_up_push);
            }
            for (const LinkRow& row : rows_) {
                if (!blocks_.is_one()) resolveSingleConstraintRowGeneric(*row.solved);
            }
            blocks_.solve();
        }
        note_held_trees();
        for (const LinkRow& row : rows_) row.solved->m_appliedImpulse = row.solved->m_appliedPushImpulse;
        for (Mover& mover : movers_) mover.end_push(info.m_timeStep);
    }

    Simulation& simulation_;
    RowWriter writer_{simulation_,
                      {m_data, m_multiBodyNonContactConstraints, m_multiBodyNormalContactConstraints,
                       m_multiBodyFrictionContactConstraints}};

    // Of the island under way. Only the first few trees are in use; the rest keep their memory.
    std::deque<TreeStep> trees_;
    std::size_t tree_count_ = 0;
    DirectBlocks blocks_;
    bool touches_guests_ = false;
    /// The trees, and then the solver's bodies.
    std::vector<Mover> movers_;
    std::vector<LinkRow> rows_;
    std::vector<FrictionCone> cones_;

    PairsAroundLinks pairs_;
    JointsAroundLinks joints_;
    std::vector<btCollisionObject*> bodies_;
    std::vector<btPersistentManifold*> manifolds_;
    std::vector<btTypedConstraint*> constraints_;
    std::vector<btMultiBodyConstraint*> link_constraints_;
};

LinkSolver::LinkSolver(Simulation& simulation) : solver_(std::make_unique<Solver>(simulation)) {}

LinkSolver::~LinkSolver() = default;

void LinkSolver::solve(const Island& island, btContactSolverInfo info) {
    /// The Coriolis forces, the loads and the friction that they allow each need one.
    constexpr int least_iterations = 6;

    info.m_numIterations = std::max(info.m_numIterations, least_iterations);
    // `FrictionCone` takes its place.
    info.m_solverMode |= SOLVER_DISABLE_IMPLICIT_CONE_FRICTION;
    // Bullet undoes a guest's overlap with a link by a velocity, which stays.
    if (!island.guest_manifolds.empty()) info.m_erp2 = 0.2F;
    solver_->solve(island, info);
}

}  // namespace sabot::adapter::bullet

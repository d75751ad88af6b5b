#include "simd/direct/contact_bonds.h"

namespace sabot::adapter::simd {

using namespace core;

std::span<Row> ContactBonds::rows_of(const Contact& contact) const {
    const Bond& bond = work_->system.bonds[contact.bond];
    return std::span(work_->system.rows).subspan(bond.first_row, bond.end_row - bond.first_row);
}

void ContactBonds::add_row(const JointRow& law, float last_impulse) {
    laws_.push_back(law);
    work_->system.rows.push_back({.impulse = work_->loaded(last_impulse), .turns = law.turns()});
}

void ContactBonds::add(const AwakeContact& given) {
    RowSystem& system = work_->system;
    Manifold& manifold = work_->state->manifolds[given.manifold];
    const Body& a = work_->state->bodies[given.bodies[0]];
    const Body& b = work_->state->bodies[given.bodies[1]];
    const Vector3 offset = a.center - b.center;
    Contact& contact = contacts_.emplace_back(
        Contact{.manifold = &manifold,
                .drive = manifold.has_drive ? &drive_of(work_->state->drives, given.manifold) : nullptr,
                .movers = {work_->mover_of(given.bodies[0]), work_->mover_of(given.bodies[1])},
                .bond = static_cast<std::uint32_t>(system.bonds.size()),
                .first_law = static_cast<std::uint32_t>(laws_.size()),
                .slop = slop_of(manifold, a)});
    Bond& bond = work_->add_bond(contact.movers);

    const Vector3 middle = friction_center(manifold);
    const bool loaded = std::ranges::max(manifold.impulses) > 0;
    for (int i = 0; i < manifold.point_count; ++i) {
        const ContactPoint& point = manifold.points[i];
        add_row(row_along(manifold.normal, {point.position, point.position + offset}), manifold.impulses[i]);
        system.rows.back().min_impulse = 0;
        if (!loaded && point.separation < contact.slop) system.rows.back().impulse = token_impulse;
        contact.separations[i] = point.separation;
        contact.radii[i] = distance(point.position, middle);
    }
    bond.row_count = manifold.point_count;

    const auto begin_grip = [&](std::uint32_t row_count) {
        system.grips.push_back({static_cast<std::uint32_t>(system.rows.size()), row_count});
        ++bond.grip_count;
    };
    const Vector3 tangent = perpendicular(manifold.normal);
    const std::array tangents{tangent, cross(manifold.normal, tangent)};
    begin_grip(2);
    for (const Vector3 along : tangents)
        add_row(row_along(along, {middle, middle + offset}), dot(manifold.friction_impulse, along));
    begin_grip(1);
    add_row(row_about(manifold.normal), manifold.twist_impulse);
    if (manifold.rolling_friction > 0) {
        begin_grip(2);
        for (const Vector3 axis : tangents) add_row(row_about(axis), dot(manifold.rolling_impulse, axis));
    }
    bond.end_row = static_cast<std::uint32_t>(system.rows.size());

    contact.slides = is_slipping(manifold, a, b, middle, contact.drive ? contact.drive->slide : Vector3{});
}

void ContactBonds::list(Workspace& work, std::span<const AwakeContact> contacts) {
    work_ = &work;
    contacts_.clear();
    laws_.clear();
    for (const AwakeContact& contact : contacts) add(contact);
}

void ContactBonds::aim(Placement Mover::* when) {
    for (const Contact& contact : contacts_) {
        const JointRow* law = &laws_[contact.first_law];
        for (Row& row : rows_of(contact)) {
            for (int side = 0; side < 2; ++side) {
                const Mover& mover = work_->movers[contact.movers[side]];
                mover.aim(*law, side, mover.*when, row);
            }
            ++law;
        }
    }
}

bool ContactBonds::overlap() const {
    return std::ranges::any_of(contacts_, [](const Contact& contact) {
        return std::ranges::min(contact.separations) < -contact.slop;
    });
}

bool ContactBonds::overlap_visibly() const {
    /// In metres, and as a share of the thinner shape.
    constexpr float unseen_depth = 3e-3F;
    constexpr float unseen_share = 0.04F;

    return std::ranges::any_of(contacts_, [](const Contact& contact) {
        const float unseen = lesser(unseen_depth, unseen_share * contact.manifold->thickness);
        return std::ranges::min(contact.separations) < -greater(unseen, contact.slop);
    });
}

double ContactBonds::point_target(const Contact& contact, int point, Stage stage) const {
    const Manifold& manifold = *contact.manifold;
    const double separation = contact.separations[point];
    const bool bounces = (manifold.bouncing_points >> point & 1) != 0;
    if (stage != Stage::Recover && bounces) return manifold.rebound;
    if (contact.drive && contact.drive->parting_speeds[point] != ContactDrive::no_speed)
        return stage == Stage::Recover ? 0 : contact.drive->parting_speeds[point];
    const bool first_substep = work_->time_left == work_->delta_time;
    if (stage != Stage::Recover || separation >= 0 || !first_substep)
        return least_speed(stage, separation, contact.slop, work_->substep);
    const double share = bounces ? 1 - square(manifold.bounciness) : overlap_recovery;
    return std::min<double>(-separation * share, manifold.max_push_speed * work_->delta_time) /
           work_->substep;
}

void ContactBonds::set_grips(const Contact& contact, Stage stage) {
    const Manifold& manifold = *contact.manifold;
    const Bond& bond = work_->system.bonds[contact.bond];
    Grip* grips = &work_->system.grips[bond.first_grip];
    const float friction = (contact.slides ? manifold.dynamic_friction : manifold.static_friction) *
                           friction_scale(work_->state->settings, manifold.point_count);
    grips[0].coefficients.fill(friction);
    for (int i = 0; i < Patch::max_points; ++i) grips[1].coefficients[i] = friction * contact.radii[i];
    if (bond.grip_count > 2) grips[2].coefficients.fill(manifold.rolling_friction);

    // Lifting a heavy body would squeeze a light one out from under it.
    const bool grips_now = stage != Stage::Recover || (!contact.slides && manifold.point_count > 1);
    const Vector3 slide = contact.drive ? -contact.drive->slide : manifold.creep / work_->delta_time;
    const std::span<Row> rows = rows_of(contact);
    for (std::size_t i = bond.row_count; i < rows.size(); ++i) {
        rows[i].target =
            stage == Stage::Recover ? rows[i].given_speed : dot(slide, laws_[contact.first_law + i].linear);
        rows[i].stiffness = grips_now ? work_->stiffness_of(rows[i], rank::friction) : 0;
        if (stage == Stage::Recover) rows[i].impulse = 0;
    }
}

void ContactBonds::set_targets(Stage stage) {
    for (const Contact& contact : contacts_) {
        const std::span<Row> rows = rows_of(contact);
        for (int i = 0; i < contact.manifold->point_count; ++i) {
            rows[i].target = point_target(contact, i, stage);
            rows[i].stiffness = work_->stiffness_of(rows[i], rank::obstacle);
            rows[i].may_give_way = stage != Stage::Recover && rows[i].given_speed != 0;
            if (contact.drive && contact.drive->max_forces[i] < infinity) {
                rows[i].max_impulse =
                    stage == Stage::Recover ? token_impulse : contact.drive->max_forces[i] * work_->substep;
                rows[i].impulse = rows[i].within_bounds(rows[i].impulse);
            }
            if (stage != Stage::Recover) continue;
            rows[i].target += rows[i].given_speed;
            rows[i].impulse = contact.separations[i] < contact.slop ? token_impulse : 0;
        }
        set_grips(contact, stage);
    }
}

bool ContactBonds::accept_jammed_overlaps() {
    const double most = jamming_overload * demand_of(work_->system, work_->bulk);
    bool any_accepted = false;
    for (const Contact& contact : contacts_) {
        const std::span<Row> rows = rows_of(contact).first(contact.manifold->point_count);
        const bool is_jammed = std::ranges::any_of(
            rows, [&](const Row& row) { return row.impulse > impulse_for(most, row, work_->bulk); });
        for (Row& row : rows) {
            if (!is_jammed || row.target <= row.given_speed) continue;
            row.target = row.given_speed;
            any_accepted = true;
        }
    }
    for (Row& row : work_->system.rows)
        row.impulse = any_accepted ? std::clamp(row.impulse, 0., token_impulse) : row.impulse;
    return any_accepted;
}

bool ContactBonds::follow_motion(Stage stage) {
    bool any_closed = false;
    for (Contact& contact : contacts_) {
        const std::span<const Row> rows = rows_of(contact);
        for (int i = 0; i < contact.manifold->point_count; ++i) {
            const double speed = work_->system.speed_of(work_->system.bonds[contact.bond], rows[i]);
            contact.separations[i] +=
                (speed - (stage == Stage::Recover ? rows[i].given_speed : 0)) * work_->substep;
            any_closed |= rows[i].target < 0 && rows[i].impulse > token_impulse;
        }
    }
    return any_closed;
}

void ContactBonds::end_substep() {
    for (Contact& contact : contacts_) {
        const Bond& bond = work_->system.bonds[contact.bond];
        const std::span<const Row> rows = rows_of(contact);
        for (std::uint32_t i = 0; i < bond.row_count; ++i) {
            contact.step_impulses[i] += std::max(rows[i].impulse, 0.);
        }
        const auto slip = [&](const Row& row) { return work_->system.speed_of(bond, row) - row.target; };
        contact.slides =
            std::abs(slip(rows[bond.row_count])) + std::abs(slip(rows[bond.row_count + 1])) > slip_speed;
    }
}

void ContactBonds::store(float lasting_share) const {
    for (const Contact& contact : contacts_) {
        Manifold& manifold = *contact.manifold;
        const std::span<const Row> rows = rows_of(contact);
        for (int i = 0; i < manifold.point_count; ++i) {
            manifold.impulses[i] =
                rows[i].impulse > token_impulse ? work_->stored(rows[i].impulse * lasting_share) : 0;
            if (!std::isfinite(static_cast<float>(contact.separations[i] + contact.step_impulses[i])))
                continue;
            manifold.step_impulses[i] = static_cast<float>(contact.step_impulses[i]);
            manifold.points[i].separation = static_cast<float>(contact.separations[i]);
        }
        const Row* grip = &rows[manifold.point_count];
        const JointRow* law = &laws_[contact.first_law + manifold.point_count];
        const auto impulse = [&](int i) { return work_->stored(grip[i].impulse * lasting_share); };
        manifold.friction_impulse = law[0].linear * impulse(0) + law[1].linear * impulse(1);
        manifold.twist_impulse = impulse(2);
        if (manifold.rolling_friction > 0)
            manifold.rolling_impulse = law[3].angular[1] * impulse(3) + law[4].angular[1] * impulse(4);
    }
}

}  // namespace sabot::adapter::simd

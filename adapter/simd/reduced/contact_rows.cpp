#include "simd/reduced/contact_rows.h"

namespace sabot::adapter::simd {

using namespace core;

bool ReducedContacts::list(Model& model, const GroupStep& step, std::span<const AwakeContact> contacts) {
    model_ = &model;
    step_ = &step;
    contacts_.clear();
    std::size_t likely_lines = 0;
    for (const AwakeContact& given : contacts) {
        Manifold& manifold = step.state.manifolds[given.manifold];
        const Body& a = std::as_const(step.state).bodies[given.bodies[0]];
        const Body& b = std::as_const(step.state).bodies[given.bodies[1]];
        if (manifold.bouncing_points != 0 || manifold.has_drive || b.has_target) return false;

        Contact& contact = contacts_.emplace_back();
        contact.manifold = &manifold;
        contact.parts = {model.part_of(given.bodies[0]), model.part_of(given.bodies[1])};
        contact.acts = model.parts[contact.parts[0]].freedom != model.parts[contact.parts[1]].freedom;
        if (!contact.acts) continue;
        model.note_touch(contact.parts[0], contact.parts[1]);
        contact.offset = a.center - b.center;
        contact.middle = friction_center(manifold);
        contact.tangents[0] = perpendicular(manifold.normal);
        contact.tangents[1] = cross(manifold.normal, contact.tangents[0]);
        contact.slop = slop_of(manifold, a);
        contact.slides = is_slipping(manifold, a, b, contact.middle);
        for (int i = 0; i < manifold.point_count; ++i) {
            contact.separations[i] = manifold.points[i].separation;
            contact.forces[i] =
                step.old_impulse_duration > 0 ? manifold.impulses[i] / step.old_impulse_duration : 0;
        }
        const auto loaded = std::ranges::count_if(contact.forces, [](double force) { return force > 0; });
        likely_lines += loaded > 0 ? loaded + 2 : 0;
    }
    return model.system.can_afford(likely_lines);
}

bool ReducedContacts::overlap() const {
    return std::ranges::any_of(contacts_, [](const Contact& contact) {
        return std::ranges::min(contact.separations) < -contact.slop;
    });
}

WideRow& ReducedContacts::add_row(const Contact& contact, double stiffness) {
    WideRow& row = model_->system.wide_rows.emplace_back();
    row.freedoms = {model_->parts[contact.parts[0]].freedom, model_->parts[contact.parts[1]].freedom};
    row.stiffness = stiffness;
    row.grips = true;
    return row;
}

WideRow& ReducedContacts::add_row_along(const Contact& contact, Vector3 direction, Vector3 arm, double rank) {
    WideRow& row = add_row(contact, rank * model_->bulk.mass);
    row.loads[0] = force_at(model_->parts[contact.parts[0]].center + widened(arm), -widened(direction));
    if (contact.parts[1] != 0)
        row.loads[1] = force_at(model_->parts[contact.parts[1]].center + widened(arm + contact.offset),
                                widened(direction));
    return row;
}

WideRow& ReducedContacts::add_row_about(const Contact& contact, Vector3 axis) {
    WideRow& row = add_row(contact, rank::friction * model_->bulk.inertia);
    row.loads = {spatial({}, -widened(axis)), spatial({}, widened(axis))};
    return row;
}

void ReducedContacts::add_points(const Contact& contact, Stage stage, const Pace& pace) {
    const Manifold& manifold = *contact.manifold;
    const bool is_loaded = stage == Stage::Move && std::ranges::max(contact.forces) > 0;
    for (int i = 0; i < manifold.point_count; ++i) {
        const double separation = contact.separations[i];
        WideRow& row = add_row_along(contact, manifold.normal, manifold.points[i].position, rank::obstacle);
        row.grips = false;
        row.least = 0;
        row.target = least_speed(stage, separation, contact.slop, pace.substep);
        if (stage == Stage::Recover && separation < 0) {
            row.target = std::min<double>(-separation * overlap_recovery,
                                          manifold.max_push_speed * step_->delta_time) /
                         pace.substep;
        }
        row.impulse = is_loaded ? contact.forces[i] * pace.substep * pace.lead : 0;
        row.hold = (is_loaded ? row.impulse > 0 : separation < contact.slop) ? Hold::Holding : Hold::AtLeast;
    }
}

void ReducedContacts::add_grips(Contact& contact, Stage stage, const Pace& pace) {
    ReducedSystem& system = model_->system;
    const Manifold& manifold = *contact.manifold;
    contact.friction_row = contact.twist_row = contact.rolling_row = none;
    // Lifting a heavy body would squeeze a light one out from under it.
    if (stage == Stage::Recover && (contact.slides || manifold.point_count == 1)) return;

    const bool touches =
        std::ranges::any_of(points_of(contact), [](const WideRow& row) { return row.hold == Hold::Holding; });
    const auto begin_grip = [&](std::uint32_t& first_row, std::uint32_t row_count) -> std::array<float, 4>& {
        first_row = static_cast<std::uint32_t>(system.wide_rows.size());
        system.grips.push_back(
            {first_row, row_count, contact.first_row, static_cast<std::uint32_t>(manifold.point_count)});
        system.grips.back().hold = touches ? Hold::Holding : Hold::AtMost;
        return system.grips.back().coefficients;
    };
    const float friction = (contact.slides ? manifold.dynamic_friction : manifold.static_friction) *
                           friction_scale(step_->state.settings, manifold.point_count);
    const float warmth = stage == Stage::Move && step_->old_impulse_duration > 0
                             ? pace.substep * pace.lead / step_->old_impulse_duration
                             : 0;
    if (friction > 0) {
        begin_grip(contact.friction_row, 2).fill(friction);
        for (const Vector3 along : contact.tangents) {
            WideRow& row = add_row_along(contact, along, contact.middle, rank::friction);
            if (stage == Stage::Recover) continue;
            row.target = dot(manifold.creep, along) / step_->delta_time;
            row.impulse = dot(manifold.friction_impulse, along) * warmth;
        }
    }
    if (friction > 0 && manifold.point_count > 1) {
        std::array<float, 4>& coefficients = begin_grip(contact.twist_row, 1);
        for (int i = 0; i < manifold.point_count; ++i)
            coefficients[i] = friction * distance(manifold.points[i].position, contact.middle);
        add_row_about(contact, manifold.normal).impulse = manifold.twist_impulse * warmth;
    }
    if (manifold.rolling_friction > 0) {
        begin_grip(contact.rolling_row, 2).fill(manifold.rolling_friction);
        for (const Vector3 axis : contact.tangents)
            add_row_about(contact, axis).impulse = dot(manifold.rolling_impulse, axis) * warmth;
    }
}

void ReducedContacts::add_rows(Stage stage, const Pace& pace) {
    for (Contact& contact : contacts_) {
        contact.first_row = static_cast<std::uint32_t>(model_->system.wide_rows.size());
        if (contact.acts) {
            add_points(contact, stage, pace);
            add_grips(contact, stage, pace);
        }
        contact.end_row = static_cast<std::uint32_t>(model_->system.wide_rows.size());
    }
}

bool ReducedContacts::accept_jammed_overlaps() {
    double wanted = 0;
    for (const Contact& contact : contacts_) {
        double fastest = 0;
        for (const WideRow& row : points_of(contact)) fastest = std::max(fastest, row.target);
        wanted += 2 * fastest;
    }
    const double most = jamming_overload * wanted * model_->bulk.mass;
    bool any_accepted = false;
    for (const Contact& contact : contacts_) {
        const std::span<WideRow> points = points_of(contact);
        if (std::ranges::none_of(points, [&](const WideRow& row) { return row.impulse > most; })) continue;
        for (WideRow& row : points) {
            any_accepted |= row.target > 0;
            row.target = std::min(row.target, 0.);
        }
    }
    return any_accepted;
}

void ReducedContacts::follow_motion(float substep) {
    for (Contact& contact : contacts_) {
        const std::span<const WideRow> points = points_of(contact);
        for (std::size_t i = 0; i < points.size(); ++i)
            contact.next_separations[i] = contact.separations[i] + points[i].speed * substep;
    }
}

void ReducedContacts::aim_for_settling(float substep) {
    for (const Contact& contact : contacts_) {
        const std::span<WideRow> points = points_of(contact);
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i].target = least_speed(Stage::Settle, contact.next_separations[i], contact.slop, substep);
    }
}

void ReducedContacts::move_on() {
    for (Contact& contact : contacts_) contact.separations = contact.next_separations;
}

void ReducedContacts::end_substep(float substep) {
    const std::span<const WideRow> rows = model_->system.wide_rows;
    last_substep_ = substep;
    move_on();
    for (Contact& contact : contacts_) {
        const std::span<const WideRow> points = points_of(contact);
        for (std::size_t i = 0; i < points.size(); ++i) {
            contact.forces[i] = std::max(points[i].total, 0.) / substep;
            contact.step_impulses[i] += std::max(points[i].total, 0.);
        }
        for (const WideRow& row : rows.subspan(contact.first_row, contact.end_row - contact.first_row)) {
            for (int side = 0; side < 2; ++side)
                model_->give(contact.parts[side], row.loads[side], row.total);
        }
        if (contact.friction_row == none) continue;
        const auto slip = [&](std::uint32_t row) { return std::abs(rows[row].speed - rows[row].target); };
        contact.slides = slip(contact.friction_row) + slip(contact.friction_row + 1) > slip_speed;
    }
}

void ReducedContacts::store() const {
    const float duration = step_->state.impulse_duration;
    const auto impulse_of = [&](std::uint32_t row) {
        return static_cast<float>(model_->system.wide_rows[row].total * duration / last_substep_);
    };
    for (const Contact& contact : contacts_) {
        Manifold& manifold = *contact.manifold;
        for (int i = 0; i < manifold.point_count; ++i) {
            manifold.impulses[i] = static_cast<float>(contact.forces[i] * duration);
            manifold.step_impulses[i] = static_cast<float>(contact.step_impulses[i]);
            if (contact.acts) manifold.points[i].separation = static_cast<float>(contact.separations[i]);
        }
        const auto along_tangents = [&](std::uint32_t row) {
            return row == none
                       ? Vector3{}
                       : contact.tangents[0] * impulse_of(row) + contact.tangents[1] * impulse_of(row + 1);
        };
        manifold.friction_impulse = along_tangents(contact.friction_row);
        manifold.twist_impulse = contact.twist_row == none ? 0 : impulse_of(contact.twist_row);
        manifold.rolling_impulse = along_tangents(contact.rolling_row);
    }
}

}  // namespace sabot::adapter::simd

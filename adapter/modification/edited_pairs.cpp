#include "modification/edited_pairs.h"

#include <algorithm>

#include "containers/containers.h"

namespace sabot::adapter {
namespace {

/// A contact of limited strength undoes this share of an overlap in a step. It does so with real velocity,
/// since moving the bodies apart would take no strength at all.
constexpr float limited_recovery = 0.2F;
/// In m/s. A target along a surface has this much across it from rounding alone, for each m/s of its own.
constexpr float stray_speed = 1e-4F;
/// In m/s. A contact that could stop its body from this speed is taken to bear any load.
constexpr float ample_speed = 100;

std::uint64_t key_of(const EditedPair& pair) { return pair_key(pair.shapes()[0], pair.shapes()[1]); }

/// What the target velocity asks along the normal.
float parting_speed(const ContactTerms& terms) {
    const float speed = dot(terms.target_velocity, terms.normal);
    return std::abs(speed) > stray_speed * magnitude(terms.target_velocity) ? speed : 0;
}

bool can_share(const EditedPatch& patch, const EditedPatch& other) {
    return patch.count < Patch::max_points && patch.normal == other.normal &&
           patch.surface == other.surface && patch.drive.slide == other.drive.slide;
}

void append(EditedPatch& patch, const EditedPatch& single) {
    const int i = patch.count++;
    patch.points[i] = single.points[0];
    patch.sources[i] = single.sources[0];
    patch.drive.parting_speeds[i] = single.drive.parting_speeds[0];
    patch.drive.max_forces[i] = single.drive.max_forces[0];
}

}  // namespace

bool EditedPair::gives_way() const {
    const auto closing_speed = [](const ContactEdit& edit) { return edit.found.closing_speed; };
    const auto& [shapes, found, wanted] = *std::ranges::max_element(edits_, {}, closing_speed);
    if (wanted.max_impulse == 0 || parting_speed(wanted) < 0) return true;
    // Once the contact has caught it, a load from above may yet press it in.
    const bool is_weak = wanted.max_impulse < found.mass * ample_speed;
    if (found.terms.separation < 0 && (is_weak || wanted.separation > found.terms.separation)) return true;
    float strength = 0;
    for (const ContactEdit& edit : edits_)
        strength += edit.found.closing_speed > 0 ? edit.wanted.max_impulse : 0;
    return strength < found.mass * found.closing_speed;
}

bool EditedPair::stirs() const {
    return std::ranges::any_of(edits_, [](const ContactEdit& edit) {
        return edit.wanted.max_impulse == 0 || edit.wanted.target_velocity != Vector3{};
    });
}

const ContactEdit& EditedPair::nearest_to(Vector3 point) const {
    return *std::ranges::min_element(
        edits_, {}, [&](const ContactEdit& edit) { return sqr_magnitude(edit.found.terms.point - point); });
}

Surface EditedPair::surface_at(Vector3 point, Surface surface) const {
    const ContactTerms& wanted = nearest_to(point).wanted;
    surface.static_friction = core::greater(wanted.static_friction, wanted.dynamic_friction);
    surface.dynamic_friction = wanted.dynamic_friction;
    surface.bounciness = wanted.bounciness;
    return surface;
}

EditedPatch EditedPair::edited(const FoundContact& found, EditedPatch::Source source) const {
    const Patch& patch = found.collision.patches[source.patch];
    const ContactPoint& point = patch.points[source.point];
    const ContactEdit& edit = nearest_to(found.origin + point.position);
    const ContactTerms& before = edit.found.terms;
    const ContactTerms& wanted = edit.wanted;
    EditedPatch result;
    if (wanted.max_impulse == 0) return result;

    const float side = found.first == edit.shapes[0] ? 1 : -1;
    result.count = 1;
    result.sources[0] = source;
    result.normal = wanted.normal == before.normal ? patch.normal : wanted.normal * -side;
    result.points[0] = {point.position + (wanted.point - before.point),
                        point.separation + (wanted.separation - before.separation)};
    result.surface = surface_at(found.origin + point.position, found.surface);
    result.drive.slide = project_on_plane(wanted.target_velocity * side, result.normal);
    result.drive.max_forces[0] = wanted.max_impulse / delta_time_;

    // The usual bounce and the usual way out of an overlap know no bounds, so here both become a speed.
    float& separation = result.points[0].separation;
    const float target = separation <= found.margin ? parting_speed(wanted) : 0;
    if (target == 0 && wanted.max_impulse == core::infinity) return result;
    float& speed = result.drive.parting_speeds[0];
    const float closing = edit.found.closing_speed;
    if (target != 0) speed = target;
    if (target >= 0 && separation < 0)
        speed = core::greater(speed, -separation * limited_recovery / delta_time_);
    if (wanted.bounciness > 0 && closing > bounce_threshold_ && closing * delta_time_ > separation)
        speed = core::greater(speed, closing * wanted.bounciness);
    separation = core::greater(separation, 0);
    result.surface.bounciness = 0;
    return result;
}

void EditedPair::apply(const FoundContact& found, std::vector<EditedPatch>& patches) const {
    patches.clear();
    for (int patch = 0; patch < found.collision.count; ++patch) {
        const auto first_new = std::ssize(patches);
        const auto later_patches = static_cast<std::size_t>(found.collision.count - patch - 1);
        for (int point = 0; point < found.collision.patches[patch].count; ++point) {
            const EditedPatch single = edited(found, {patch, point});
            if (single.count == 0) continue;
            const auto fellow =
                std::find_if(patches.begin() + first_new, patches.end(),
                             [&](const EditedPatch& other) { return can_share(other, single); });
            if (fellow != patches.end()) {
                append(*fellow, single);
            } else if (patches.size() + later_patches < Collision::max_patches) {
                patches.push_back(single);
            } else {
                // With no room to tell them apart, it had better hold on its neighbour's terms than not at
                // all.
                append(patches.back(), single);
            }
        }
    }
}

void EditedPairs::assign(std::span<const ContactEdit> edits, float delta_time, float bounce_threshold) {
    edits_.assign(edits.begin(), edits.end());
    pairs_.clear();
    for (auto first = edits_.begin(); first != edits_.end();) {
        const auto end = std::find_if(first, edits_.end(),
                                      [&](const ContactEdit& edit) { return edit.shapes != first->shapes; });
        if (std::any_of(first, end, [](const ContactEdit& edit) { return edit.wanted != edit.found.terms; }))
            pairs_.emplace_back(std::span(first, end), delta_time, bounce_threshold);
        first = end;
    }
    std::ranges::sort(pairs_, {}, key_of);
}

const EditedPair* EditedPairs::find(ShapeId a, ShapeId b) const {
    const auto found = std::ranges::lower_bound(pairs_, pair_key(a, b), {}, key_of);
    return found != pairs_.end() && key_of(*found) == pair_key(a, b) ? &*found : nullptr;
}

}  // namespace sabot::adapter

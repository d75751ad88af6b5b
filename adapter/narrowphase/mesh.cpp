// A convex shape against a one-sided triangle mesh.
//
// Each triangle is tested alone, and alone it has three sharp edges for a sliding body to trip on. So a
// contact with an edge or a corner counts only if the neighbouring triangles leave it exposed in that
// direction.

#include "narrowphase/box_and_triangle.h"
#include "narrowphase/flat_rest.h"
#include "narrowphase/local_mesh.h"
#include "narrowphase/outskirts.h"
#include "narrowphase/patch_collector.h"
#include "narrowphase/routines.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// Works on the mesh's axes, with the convex shape's position as the origin.
class MeshCollision {
public:
    MeshCollision(const PlacedShape& shape, const PlacedShape& mesh, float margin,
                  std::span<const Cover> covers = {})
        : mesh_(mesh, shape.position),
          convex_(shape, {}, inverse(mesh.rotation) * shape.rotation),
          margin_(margin),
          flush_(flush_for(shape)),
          covers_(covers),
          patches_(convex_.size()) {}

    void run(Collision& result) {
        // Under a large body, every centimetre more takes in many triangles.
        clearance_ = lesser(clearance_, (convex_.size() > 50 * margin_ ? 1.1F : 1.5F) * margin_);
        keep_clear(mesh_.for_facets_near(
            convex_, margin_, clearance_, [this](const Facet& facet) { test(facet); },
            [this](const Facet& facet, const PartUnderFace& part) { return settle_part(facet, part); }));
        patches_.finish(result);
        for (Patch& patch : std::span(result.patches).first(result.count)) {
            if (is_flat_cone_or_hull(convex_)) spread_if_sunk(patch);
            patch.normal = face_lying_on(convex_, patch, flush_).value_or(patch.normal);
        }
        result.clearance = clearance_;
        result.near_an_edge = near_an_edge_;
    }

    float distance() {
        keep_clear(mesh_.for_facets_near(convex_, margin_, clearance_, [this](const Facet& facet) {
            if (clearance_ <= 0) return;
            const Convex triangle(facet.corners, facet.normal);
            keep_clear(find_approach(convex_, triangle, -facet.normal, clearance_).witness.separation);
        }));
        return greater(clearance_, 0);
    }

private:
    /// How the shape stands over one triangle.
    struct Stance {
        const Facet& facet;
        /// The core's point that is lowest along the normal, and the surface's height over the plane there.
        Vector3 lowest;
        float gap;
    };

    void keep_clear(float distance) { clearance_ = lesser(clearance_, distance); }

    static bool is_under(const Facet& facet, const Cover& cover) {
        return std::ranges::all_of(facet.corners,
                                   [&](Vector3 corner) { return dot(corner, cover.normal) <= cover.level; });
    }

    void add(const Facet& facet, Vector3 normal, const PointList& points) {
        const auto passes_over = [&](const Cover& cover) {
            return cover.is_own_face && -dot(normal, cover.normal) < cos_five_degrees &&
                   is_under(facet, cover);
        };
        if (std::ranges::none_of(covers_, passes_over)) patches_.add(normal, points);
    }

    /// Whether it is a side of the mesh that lies under another shape's surface.
    bool is_buried(const Facet& facet) const {
        return std::ranges::any_of(covers_, [&](const Cover& cover) {
            return !cover.is_own_face && dot(facet.normal, cover.normal) < 0.5F && is_under(facet, cover);
        });
    }

    bool is_covered(const Approach& approach) const {
        const Vector3 point = approach.witness.position + approach.normal * (approach.witness.separation / 2);
        return std::ranges::any_of(covers_, [&](const Cover& cover) {
            return !cover.is_own_face && dot(point, cover.normal) <= cover.level;
        });
    }

    void test(const Facet& facet) {
        if (!covers_.empty() && is_buried(facet)) return keep_clear(0);
        const float height = dot(convex_.center() - facet.corners[0], facet.normal);
        if (height < 0) return keep_clear(margin_ - height);
        const Vector3 lowest = convex_.support(-facet.normal);
        const Stance stance{facet, lowest, dot(lowest - facet.corners[0], facet.normal) - convex_.radius()};
        if (stance.gap > margin_) return keep_clear(stance.gap);

        if (const float outside = largest(facet.outside(lowest)); outside <= 0) {
            if (convex_.has_faces() && may_leave_by_rim(convex_.size(), stance.gap, outside) &&
                !mesh_.is_smooth(facet))
                return touch_rim(stance);
            near_an_edge_ |= outside > -margin_;
            return touch_face(stance);
        }
        if (convex_.has_faces() ? settle_faced(stance) : settle_round(stance)) return;
        touch_rim(stance);
    }

    /// The outskirts may be over other triangles than the strip is.
    void spread_if_sunk(Patch& patch) const {
        PointList points;
        for (const ContactPoint& point : std::span(patch.points).first(patch.count)) points.add(point);
        const auto clip = [&](const Feature& tip, PointList& found) {
            const int known = found.size();
            mesh_.for_facets_near(convex_, margin_, margin_, [&](const Facet& facet) {
                if (found.size() == known && -dot(facet.normal, patch.normal) > cos_five_degrees &&
                    dot(convex_.center() - facet.corners[0], facet.normal) >= 0)
                    facet.clip(tip, margin_, found);
            });
        };
        if (spread_to_outskirts(convex_, patch.normal, clip, points)) reduce(points, patch.normal, patch);
    }

    /// Where the ground is gentle and the overlap slight, the part's highest spot is the nearest point.
    /// False, with nothing added, where it may not be.
    bool settle_part(const Facet& facet, const PartUnderFace& part) {
        const float facing = -dot(facet.normal, part.face_normal);
        if (!covers_.empty() || facing < cos_gentle_ground || part.spots[0].gap < -2e-3F * convex_.size())
            return false;
        const bool is_at_a_corner = part.across_edges == Vector3{};
        Vector3 up = facet.normal;
        if (!mesh_.is_smooth(facet) || (is_at_a_corner && facing < cos_five_degrees)) {
            near_an_edge_ = true;
            if (is_at_a_corner) {
                up = -part.face_normal;
            } else {
                const Vector3 across = normalized(part.across_edges);
                const float lean = -dot(across, part.face_normal);
                if (std::abs(lean) < cos_gentle_ground) return false;
                if (const Vector3 out = lean < 0 ? -across : across; mesh_.is_exposed(facet, out)) up = out;
            }
        }
        const float stretch = -1 / dot(up, part.face_normal);
        PointList points;
        for (const auto& [position, gap] : part.spots)
            points.add_if(gap * stretch <= margin_, {position + up * (gap * stretch / 2), gap * stretch});
        patches_.add(-up, points);
        keep_clear(0);
        return true;
    }

    /// The shape's lowest point is over the triangle.
    void touch_face(const Stance& stance) {
        const Vector3 normal = stance.facet.normal;
        PointList points;
        clip_underside(stance, points);
        include_witness({stance.lowest - normal * (convex_.radius() + stance.gap / 2), stance.gap},
                        2e-3F * convex_.size(), points);
        add(stance.facet, -normal, points);
        keep_clear(0);
    }

    // Amid smooth ground a triangle's own normal will do, so clipping is all that it takes. These two return
    // false, with nothing added, where it may not.

    bool settle_round(const Stance& stance) {
        // Over a smooth ridge, the two prisms leave a wedge that only the edge between them covers.
        const bool clear_of_wedge =
            largest(stance.facet.outside(stance.lowest)) > 0.09F * (convex_.radius() + margin_) &&
            stance.gap > -0.1F * convex_.size();
        if (!clear_of_wedge || !mesh_.is_smooth(stance.facet)) return false;
        PointList points;
        clip_underside(stance, points);
        add(stance.facet, -stance.facet.normal, points);
        keep_clear(stance.gap);
        return true;
    }

    bool settle_faced(const Stance& stance) {
        const Facet& facet = stance.facet;
        // The shape is nearest to an edge that its lowest point is beyond, so the others matter less.
        const bool is_smooth = mesh_.is_smooth(facet);
        if (!is_smooth && !mesh_.is_smooth_toward(facet, stance.lowest)) return false;
        PointList points;
        clip_underside(stance, points);
        for (const ContactPoint& point : points) {
            // So deep a point may be under the mesh rather than in it, or have a shorter way out.
            if (point.separation < (is_smooth ? -0.1F : -2e-3F) * convex_.size()) return false;
            // A blunt peak, whose edges are all smooth, presses along the face's normal.
            const Vector3 on_triangle = point.position - facet.normal * (point.separation / 2);
            const auto is_peak = [&](Vector3 corner) {
                return sqr_magnitude(corner - on_triangle) < 1e-6F * square(convex_.size());
            };
            if (dot(underside_.normal, facet.normal) > -0.996F && std::ranges::any_of(facet.corners, is_peak))
                return false;
        }
        near_an_edge_ |= !is_smooth;
        add(facet, -facet.normal, points);
        keep_clear(stance.gap);
        return true;
    }

    /// The general case: the shape is nearest to an edge or a corner.
    void touch_rim(const Stance& stance) {
        const Facet& facet = stance.facet;
        if (convex_.is_box()) {
            // Most rims are hidden, and a rough direction tells that.
            auto [rough, is_exact, runner_up] = part_box_from_triangle(convex_, facet);
            if (rough.witness.separation > margin_) return keep_clear(rough.witness.separation);
            if (is_exact) {
                if (runner_up > rough.witness.separation - 1e-3F * convex_.size())
                    snap_to_face(convex_, Convex(facet.corners, facet.normal), rough);
                return touch_rim(stance, rough);
            }
            if (rough.witness.separation > 0 &&
                (rough.normal == -facet.normal || !mesh_.is_exposed(facet, -rough.normal)))
                return rest_on_triangle(stance, rough.witness.separation);
        }
        touch_rim(stance, approach_rim(facet, stance.gap));
    }

    void touch_rim(const Stance& stance, const Approach& approach) {
        const Facet& facet = stance.facet;
        if (approach.witness.separation > margin_) return keep_clear(approach.witness.separation);
        if (approach.normal != -facet.normal &&
            (!mesh_.is_exposed(facet, -approach.normal) || is_covered(approach)))
            return rest_on_triangle(stance, approach.witness.separation);
        keep_clear(0);
        near_an_edge_ = true;
        PointList points;
        find_points(convex_, Convex(facet.corners, facet.normal), approach, margin_, points);
        add(facet, approach.normal, points);
    }

    /// What of the shape is over the triangle rests on it, unless that is deeper than the shapes overlap.
    void rest_on_triangle(const Stance& stance, float separation) {
        keep_clear(0);
        near_an_edge_ = true;
        PointList clipped;
        clip_underside(stance, clipped);
        PointList points;
        for (const ContactPoint& point : clipped)
            points.add_if(point.separation >= separation - margin_, point);
        add(stance.facet, -stance.facet.normal, points);
    }

    void clip_underside(const Stance& stance, PointList& points) {
        if (convex_.has_extent())
            stance.facet.clip(underside(stance.facet.normal, stance.lowest), margin_, points);
    }

    /// Neighbouring triangles mostly face the same feature of the shape, so the last one is kept.
    const Feature& underside(Vector3 normal, Vector3 lowest) {
        const bool known = dot(underside_.normal, normal) < -0.99F || dot(normal, underside_for_) > 0.996F;
        if (!known || std::ranges::find(underside_.corners, lowest) == underside_.corners.end()) {
            convex_.feature(-normal, underside_);
            underside_for_ = normal;
        }
        return underside_;
    }

    Approach approach_rim(const Facet& facet, float gap) const {
        if (convex_.has_faces() || gap < -0.9F * convex_.radius())
            return find_approach(convex_, Convex(facet.corners, facet.normal), -facet.normal, margin_);
        // A core that is wholly above the plane, and lowest beside the triangle, is nearest to its rim.
        const auto [on_core, on_rim] = closest_points_to_rim(convex_.segment(), facet.corners);
        const float distance = magnitude(on_rim - on_core);
        const Vector3 direction = (on_rim - on_core) / distance;
        const float separation = distance - convex_.radius();
        return {direction, {on_rim - direction * (separation / 2), separation}};
    }

    LocalMesh mesh_;
    Convex convex_;
    float margin_;
    float flush_;
    std::span<const Cover> covers_;
    /// Looking a little farther than the margin lets a slow body skip the next few tests.
    float clearance_ = margin_ + 0.05F * convex_.size();
    bool near_an_edge_ = false;
    PatchCollector patches_;
    Feature underside_;
    Vector3 underside_for_;
};

}  // namespace

void collide_convex_and_mesh(const PlacedShape& shape, const PlacedShape& mesh, float margin,
                             Collision& result, std::span<const Cover> covers) {
    const Matrix3 axes = to_matrix(mesh.rotation);
    SmallList<Cover, Collision::max_patches> local_covers;
    for (const Cover& cover : covers)
        local_covers.add({unrotate(axes, cover.normal), cover.level, cover.is_own_face});
    MeshCollision(shape, mesh, margin, local_covers).run(result);
    for (Patch& patch : std::span(result.patches).first(result.count)) transform(patch, axes, {});
}

float distance_to_mesh(const PlacedShape& shape, const PlacedShape& mesh) {
    return MeshCollision(shape, mesh, 0).distance();
}

}  // namespace sabot::adapter

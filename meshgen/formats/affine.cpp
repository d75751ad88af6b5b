#include "formats/affine.h"

#include "core/geometry.h"
#include "mesh_data.h"
#include "sabot/error.h"

namespace sabot::meshgen {

Mesh placed(const Mesh& mesh, const Affine& affine) {
    if (affine == Affine{}) return mesh;
    MeshData moved = copy_of(mesh);
    for (Vector3& vertex : moved.vertices) {
        vertex = rounded(affine.point(widened(vertex)));
        if (!core::is_finite(vertex))
            throw InvalidValueError("a vertex is not finite once it is scaled and put in its place");
    }
    const Affine cofactors{cross(affine.y, affine.z), cross(affine.z, affine.x), cross(affine.x, affine.y)};
    const double outward = affine.mirrors() ? -1 : 1;
    for (Vector3& normal : moved.attributes.normals)
        normal = rounded(unit(cofactors.vector(widened(normal)) * outward));
    if (affine.mirrors()) moved.reverse_winding();
    return moved.finish();
}

}  // namespace sabot::meshgen

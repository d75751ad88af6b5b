// Meshes and height fields as bytes. Each is stored once, however many colliders and shapes use it.

#include "adapter/saved_state.h"
#include "core/archive.h"

namespace sabot {
namespace {

template <class T>
std::vector<T> copy_of(std::span<const T> items) {
    return {items.begin(), items.end()};
}

}  // namespace

void transfer(core::Archive& archive, Mesh& mesh) {
    archive.shared(mesh, mesh.vertices().data(), [&] {
        auto vertices = copy_of(mesh.vertices());
        auto triangles = copy_of(mesh.triangles());
        VertexAttributes attributes = mesh.attributes();
        archive(vertices, triangles, attributes);
        if (archive.reading()) mesh = Mesh(std::move(vertices), std::move(triangles), std::move(attributes));
    });
}

void transfer(core::Archive& archive, HeightField& field) {
    archive.shared(field, field.heights().data(), [&] {
        int columns = field.columns();
        int rows = field.rows();
        auto heights = copy_of(field.heights());
        auto holes = copy_of(field.holes());
        archive(columns, rows, heights, holes);
        if (archive.reading()) field = HeightField(columns, rows, std::move(heights), std::move(holes));
    });
}

}  // namespace sabot

#include "soft/saving.h"

#include "adapter/saved_state.h"

namespace sabot::adapter {

void transfer(core::Archive& archive, std::shared_ptr<const SoftTopology>& topology) {
    archive.shared(topology, topology.get(), [&] {
        Mesh mesh = topology ? topology->mesh : Mesh();
        bool is_solid = topology && topology->is_solid;
        archive(mesh, is_solid);
        if (!archive.reading()) return;
        archive.allow_for(mesh.vertices().size_bytes() + mesh.triangles().size_bytes());
        topology = std::make_shared<SoftTopology>(std::move(mesh), is_solid);
    });
}

}  // namespace sabot::adapter

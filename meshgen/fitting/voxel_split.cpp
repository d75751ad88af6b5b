#include "fitting/voxel_split.h"

#include <VHACD.h>
#include <vhacdVolume.h>

#include <algorithm>
#include <charconv>
#include <exception>
#include <memory>
#include <string_view>

#include "core/geometry.h"
#include "core/portable_math.h"
#include "meshgen/normals.h"

// V-HACD is built without OpenMP or OpenCL and is given no logger, so it is silent, keeps to the calling
// thread and has no global state.

namespace sabot::meshgen {
namespace {

constexpr int max_cuts_deep = 10;

struct Releaser {
    void operator()(VHACD::IVHACD* splitter) const {
        splitter->Clean();
        splitter->Release();
    }
};

/// Reports progress, and holds back an exception, since V-HACD would leak if one passed through it.
class ProgressRelay final : public VHACD::IVHACD::IUserCallback {
public:
    ProgressRelay(VHACD::IVHACD& splitter, core::FunctionRef<void(float)> progress)
        : splitter_(splitter), progress_(progress) {}

    void Update(double, double, double percent, const char*, const char* operation) override {
        if (failure_) return;
        // Its own overall figure stands still while it cuts, which is nearly all the time.
        constexpr std::string_view cutting = "Subdivision level ";
        if (const std::string_view text = operation; text.starts_with(cutting)) {
            int level = 1;
            std::from_chars(text.data() + cutting.size(), text.data() + text.size(), level);
            done_ = std::max(done_, static_cast<float>((level - 1 + percent / 100) / max_cuts_deep));
        }
        try {
            progress_(done_);
        } catch (...) {
            failure_ = std::current_exception();
            splitter_.Cancel();
        }
    }

    void rethrow() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    VHACD::IVHACD& splitter_;
    core::FunctionRef<void(float)> progress_;
    float done_ = 0;
    std::exception_ptr failure_;
};

/// V-HACD starts with 64 voxels a side and refines until it has a given number of solid ones. A fixed number
/// would take gigabytes for a wiry model, so it is scaled from what this model has at 64.
unsigned voxel_target(const std::vector<Vector3>& points, const int* indices, unsigned triangles,
                      int resolution) {
    constexpr int first_resolution = 64;
    if (resolution == first_resolution) return 1;
    const double upright[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    VHACD::Volume grid;
    grid.Voxelize(&points[0].x, 3, static_cast<unsigned>(points.size()), indices, 3, triangles,
                  first_resolution, {0, 0, 0}, upright);
    const auto solid = static_cast<double>(grid.GetNPrimitivesOnSurf() + grid.GetNPrimitivesInsideSurf());
    return static_cast<unsigned>(solid *
                                 portable::pow(static_cast<double>(resolution) / first_resolution, 3));
}

}  // namespace

std::vector<std::vector<Vector3>> split_by_voxels(const Mesh& mesh, const DecompositionOptions& options,
                                                  core::FunctionRef<void(float)> progress) {
    // V-HACD overlooks a hollow that is small beside the surface voxels, such as the hole in a washer.
    // Stretching the mesh to a cube, which keeps convex things convex, gives its thin sides finer voxels.
    const Bounds bounds = mesh.bounds();
    const Vector3 units = bounds.size();
    std::vector<Vector3> points;
    for (const Vector3 vertex : mesh.vertices()) points.push_back(core::divide(vertex - bounds.min, units));
    const auto* indices = reinterpret_cast<const int*>(mesh.triangles().data());
    const auto triangles = static_cast<unsigned>(mesh.triangles().size());

    const std::unique_ptr<VHACD::IVHACD, Releaser> splitter(VHACD::CreateVHACD());
    ProgressRelay relay(*splitter, progress);
    VHACD::IVHACD::Parameters parameters;
    parameters.m_resolution = voxel_target(points, indices, triangles, options.resolution);
    parameters.m_depth = max_cuts_deep;
    parameters.m_concavity = options.tolerance;
    parameters.m_oclAcceleration = 0;
    parameters.m_callback = &relay;
    // Its merging cannot stop at a number of parts, so that and simplifying are left to the caller.
    parameters.m_gamma = 0;
    parameters.m_maxNumVerticesPerCH = 0;
    splitter->Compute(&points[0].x, 3, static_cast<unsigned>(points.size()), indices, 3, triangles,
                      parameters);
    relay.rethrow();

    std::vector<std::vector<Vector3>> pieces(splitter->GetNConvexHulls());
    for (unsigned i = 0; i < pieces.size(); ++i) {
        VHACD::IVHACD::ConvexHull hull{};
        splitter->GetConvexHull(i, hull);
        for (std::size_t k = 0; k < hull.m_nPoints; ++k) {
            const double* p = hull.m_points + 3 * k;
            pieces[i].push_back(bounds.min + scale(rounded({p[0], p[1], p[2]}), units));
        }
    }
    return pieces;
}

}  // namespace sabot::meshgen

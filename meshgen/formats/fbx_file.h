#pragma once

#include <memory>

#include "formats/model_content.h"
#include "libraries/ufbx_build.h"

namespace sabot::meshgen {

/// An FBX file as ufbx parses it, in the file's own unit and axes.
class FbxFile {
public:
    /// Throws InvalidValueError. `options` need only say what to do with inherited scales and with animation.
    FbxFile(ModelSource source, ufbx_load_opts options);

    const ufbx_scene* get() const { return scene_.get(); }
    const ufbx_scene* operator->() const { return scene_.get(); }
    /// In the order of the scene's meshes. Their runs index the scene's materials.
    std::vector<Group> meshes() const;
    /// The turn that brings the file's axes to X right, Y up and Z front.
    Affine upright() const;

private:
    struct Free {
        void operator()(ufbx_scene* scene) const { sabot_ufbx_free(scene); }
    };

    bool geometry_only_;
    std::unique_ptr<ufbx_scene, Free> scene_;
};

inline Precise precise(ufbx_vec3 v) { return {v.x, v.y, v.z}; }
inline Affine affine_of(const ufbx_matrix& m) {
    return {precise(m.cols[0]), precise(m.cols[1]), precise(m.cols[2]), precise(m.cols[3])};
}
inline std::string text_of(ufbx_string text) { return {text.data, text.length}; }

}  // namespace sabot::meshgen

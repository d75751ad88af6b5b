#pragma once

// clang-format off
#include <sabot_names.h>
#include <cgltf.h>
// clang-format on

#include <map>
#include <memory>

#include "formats/model_content.h"

namespace sabot::meshgen {

/// A glTF or GLB file as cgltf parses it, with checked access to its numbers. Only the buffers that are asked
/// for are read. Everything throws InvalidValueError.
class GltfFile {
public:
    explicit GltfFile(ModelSource source);

    const cgltf_data* operator->() const { return data_.get(); }
    /// `width` numbers for each element.
    std::vector<float> floats(cgltf_accessor& accessor, std::size_t width);
    std::vector<std::uint32_t> indices(cgltf_accessor& accessor);

private:
    struct Free {
        void operator()(cgltf_data* data) const { cgltf_free(data); }
    };

    void prepare(cgltf_accessor& accessor);
    void require(cgltf_buffer_view& view, std::size_t offset, std::size_t count, std::size_t stride,
                 std::size_t width);
    void load(cgltf_buffer& buffer);

    const std::filesystem::path& path_;
    std::string bytes_;
    std::map<std::filesystem::path, std::string> files_;
    std::unique_ptr<cgltf_data, Free> data_;
};

/// A JSON string that cgltf has left as it is written. It may be null.
std::string unescaped(const char* text);
/// The same for a URI, whose %20 becomes a space.
std::string path_in_uri(const char* uri);

}  // namespace sabot::meshgen

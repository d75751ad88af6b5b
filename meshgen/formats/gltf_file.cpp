#include "formats/gltf_file.h"

#include <cstring>

#include "core/files.h"
#include "formats/text.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

[[noreturn]] void throw_damaged_gltf(const std::string& problem) {
    throw InvalidValueError("the file is truncated or damaged: " + problem);
}

void check_parse(cgltf_result result, std::string_view bytes) {
    if (result == cgltf_result_success) return;
    if (result == cgltf_result_out_of_memory) throw std::bad_alloc();
    if (result == cgltf_result_legacy_gltf)
        throw InvalidValueError("this is glTF 1, which is not read; convert it to glTF 2");
    const bool is_json = bytes.find_first_not_of(" \t\r\n") == bytes.find('{');
    if (!is_json && !bytes.starts_with("glTF"))
        throw InvalidValueError("this is not a glTF file: it starts with neither \"glTF\" nor \"{\"");
    if (is_json) refuse_merge_conflict(bytes);
    throw_damaged_gltf(result == cgltf_result_data_too_short ? "it is shorter than it states"
                       : result == cgltf_result_invalid_gltf
                           ? "a value is of the wrong type, or an index names a part that it lacks"
                           : "its JSON is not that of a glTF 2 model");
}

}  // namespace

std::string unescaped(const char* text) {
    std::string copy = text != nullptr ? text : "";
    copy.resize(cgltf_decode_string(copy.data()));
    return as_utf8(copy);
}

std::string path_in_uri(const char* uri) {
    std::string copy = unescaped(uri);
    copy.resize(cgltf_decode_uri(copy.data()));
    return as_utf8(copy);
}

GltfFile::GltfFile(ModelSource source)
    : path_(source.path), bytes_(decoded(source.path, std::move(source.bytes))) {
    const cgltf_options options{};
    cgltf_data* data = nullptr;
    check_parse(cgltf_parse(&options, bytes_.data(), bytes_.size(), &data), bytes_);
    data_.reset(data);
    for (const std::string_view name :
         std::span(data->extensions_required, data->extensions_required_count)) {
        if (!name.ends_with("_mesh_compression") && !name.ends_with("_meshopt_compression")) continue;
        throw InvalidValueError("the meshes are compressed with " + excerpt(name) +
                                ", which is not read; export the model without compression");
    }
}

std::vector<float> GltfFile::floats(cgltf_accessor& accessor, std::size_t width) {
    if (cgltf_num_components(accessor.type) != width) throw_damaged_gltf("an accessor is of the wrong type");
    prepare(accessor);
    std::vector<float> numbers(accessor.count * width);
    if (!numbers.empty()) cgltf_accessor_unpack_floats(&accessor, numbers.data(), numbers.size());
    return numbers;
}

std::vector<std::uint32_t> GltfFile::indices(cgltf_accessor& accessor) {
    // cgltf reads an index of any other type as 0.
    const bool is_unsigned = accessor.component_type == cgltf_component_type_r_8u ||
                             accessor.component_type == cgltf_component_type_r_16u ||
                             accessor.component_type == cgltf_component_type_r_32u;
    if (accessor.type != cgltf_type_scalar || !is_unsigned)
        throw_damaged_gltf("its indices are not unsigned integers");
    if (accessor.is_sparse) throw InvalidValueError("sparse indices are not read; export the model again");
    check_mesh_size(accessor.count / 3, "triangles");
    prepare(accessor);
    std::vector<std::uint32_t> numbers(accessor.count);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = static_cast<std::uint32_t>(cgltf_accessor_read_index(&accessor, i));
    return numbers;
}

// cgltf_validate would refuse a file for a bad normal, and its sums can overflow.
void GltfFile::prepare(cgltf_accessor& accessor) {
    if (accessor.type != cgltf_type_scalar) check_mesh_size(accessor.count, "vertices");
    const std::size_t width = cgltf_calc_size(accessor.type, accessor.component_type);
    if (width == 0) throw_damaged_gltf("an accessor is of an unknown type");
    if (accessor.buffer_view != nullptr)
        require(*accessor.buffer_view, accessor.offset, accessor.count, accessor.stride, width);
    else if (!accessor.is_sparse || accessor.count / 1000 > bytes_.size())
        throw_damaged_gltf("an accessor has no data");
    if (!accessor.is_sparse) return;

    const cgltf_accessor_sparse& sparse = accessor.sparse;
    cgltf_accessor places{};
    places.component_type = sparse.indices_component_type;
    places.type = cgltf_type_scalar;
    places.offset = sparse.indices_byte_offset;
    places.count = sparse.count;
    places.stride = cgltf_component_size(places.component_type);
    places.buffer_view = sparse.indices_buffer_view;
    for (const std::uint32_t place : indices(places)) {
        if (place >= accessor.count) throw_damaged_gltf("a sparse accessor reaches past its end");
    }
    require(*sparse.values_buffer_view, sparse.values_byte_offset, sparse.count, accessor.stride, width);
}

void GltfFile::require(cgltf_buffer_view& view, std::size_t offset, std::size_t count, std::size_t stride,
                       std::size_t width) {
    load(*view.buffer);
    const std::size_t total = view.buffer->size;
    if (view.offset > total || view.size > total - view.offset)
        throw_damaged_gltf("a buffer view reaches past the end of its buffer");
    if (count == 0) return;
    if (stride < width || offset > view.size || width > view.size - offset ||
        count - 1 > (view.size - offset - width) / stride) {
        throw_damaged_gltf("an accessor reaches past the end of its buffer view");
    }
}

void GltfFile::load(cgltf_buffer& buffer) {
    if (buffer.data != nullptr) return;
    const auto take = [&](const void* bytes, std::size_t size, const std::string& name) {
        if (bytes == nullptr || size < buffer.size) throw_damaged_gltf(name + " is shorter than stated");
        buffer.data = const_cast<void*>(bytes);
    };
    if (buffer.uri == nullptr) return take(data_->bin, data_->bin_size, "its binary chunk");

    if (std::string_view(buffer.uri).starts_with("data:")) {
        const std::string uri = unescaped(buffer.uri);
        constexpr std::string_view mark = ";base64,";
        const std::size_t start = uri.find(mark);
        const cgltf_options options{};
        if (start == std::string::npos || buffer.size > uri.size() ||
            cgltf_load_buffer_base64(&options, buffer.size, uri.c_str() + start + mark.size(),
                                     &buffer.data) != cgltf_result_success) {
            throw_damaged_gltf("an embedded buffer is too short, or is not base64");
        }
        buffer.data_free_method = cgltf_data_free_method_memory_free;
        return;
    }
    const std::string name = path_in_uri(buffer.uri);
    const std::filesystem::path file = (path_.parent_path() / path_from_utf8(name)).lexically_normal();
    try {
        if (!files_.contains(file)) files_[file] = read_model_bytes(file);
    } catch (const FileError& error) {
        throw InvalidValueError(std::string("its buffer cannot be read (") + error.what() + ")");
    }
    take(files_[file].data(), files_[file].size(), "its buffer " + excerpt(name));
}

}  // namespace sabot::meshgen

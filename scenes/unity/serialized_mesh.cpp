#include "unity/serialized_mesh.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "meshgen/checks.h"
#include "sabot/error.h"
#include "unity/hex_bytes.h"

namespace sabot::unity {
namespace {

/// Small enough that a product of two cannot overflow.
std::size_t read_count(Node field) {
    const auto count = field.integer();
    if (!count || *count < 0 || *count >= 1 << 30) reject_field(field, "is not a count");
    return static_cast<std::size_t>(*count);
}

float from_half(std::uint32_t bits) {
    const int exponent = static_cast<int>(bits >> 10 & 0x1F);
    const auto mantissa = static_cast<float>((bits & 0x3FF) | (exponent > 0 ? 0x400 : 0));
    const float size = exponent == 0x1F ? INFINITY : std::ldexp(mantissa, std::max(exponent, 1) - 25);
    return bits & 0x8000 ? -size : size;
}

/// One attribute of every vertex. The attributes of one stream are interleaved.
struct Channel {
    std::size_t stream;
    std::size_t offset;
    /// The bytes in each of its numbers.
    std::size_t width;
    std::size_t dimension;
};

Channel read_channel(Node fields) {
    // By UnityEngine.Rendering.VertexAttributeFormat.
    constexpr std::size_t widths[] = {4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4};
    const std::size_t format = read_count(fields["format"]);
    if (format >= std::size(widths)) reject_field(fields["format"], "is unknown");
    return {read_count(fields["stream"]) % 4, read_count(fields["offset"]), widths[format],
            read_count(fields["dimension"]) % 16};
}

std::size_t stride_of(const std::vector<Channel>& channels, std::size_t stream) {
    std::size_t end = 0;
    for (const Channel& c : channels) {
        if (c.stream == stream && c.dimension > 0) end = std::max(end, c.offset + c.width * c.dimension);
    }
    return (end + 3) / 4 * 4;
}

std::vector<Vector3> read_positions(Node data) {
    const std::size_t count = read_count(data["m_VertexCount"]);
    if (count == 0) return {};
    std::vector<Channel> channels;
    for (const Node channel : data["m_Channels"]) channels.push_back(read_channel(channel));
    if (channels.empty() || channels[0].dimension < 2 ||
        read_count((*data["m_Channels"].begin())["format"]) > 1) {
        reject_field(data["m_Channels"], "has no positions in floating point");
    }
    const Channel position = channels[0];
    std::size_t start = 0;
    // Each stream starts on a multiple of 16 bytes.
    for (std::size_t stream = 0; stream < position.stream; ++stream)
        start += (count * stride_of(channels, stream) + 15) / 16 * 16;
    const std::size_t stride = stride_of(channels, position.stream);

    const HexBytes bytes(data["_typelessdata"]);
    bytes.require(start + count * stride);
    meshgen::check_mesh_size(count, "vertices");
    std::vector<Vector3> positions(count);
    for (std::size_t i = 0; i < count; ++i) {
        for (int axis = 0; axis < std::min(static_cast<int>(position.dimension), 3); ++axis) {
            const auto bits = static_cast<std::uint32_t>(
                bytes.read(start + i * stride + position.offset + axis * position.width, position.width));
            positions[i][axis] = position.width == 4 ? std::bit_cast<float>(bits) : from_half(bits);
        }
    }
    return positions;
}

/// A run of faces in the index buffer.
struct Submesh {
    std::size_t first_byte;
    std::size_t face_count;
    std::size_t corners;
    std::size_t base_vertex;
};

std::vector<Submesh> read_submeshes(Node list) {
    // By UnityEngine.MeshTopology. Lines and points touch nothing.
    constexpr std::size_t triangle_list = 0;
    constexpr std::size_t quad_list = 2;
    std::vector<Submesh> submeshes;
    std::size_t triangle_count = 0;
    for (const Node fields : list) {
        const std::size_t topology = read_count(fields["topology"]);
        if (topology != triangle_list && topology != quad_list) continue;
        const std::size_t corners = topology == quad_list ? 4 : 3;
        submeshes.push_back({read_count(fields["firstByte"]), read_count(fields["indexCount"]) / corners,
                             corners, fields["baseVertex"] ? read_count(fields["baseVertex"]) : 0});
        // Submeshes may share their indices, so the size of the buffer does not bound them.
        triangle_count += submeshes.back().face_count * (corners - 2);
        meshgen::check_mesh_size(triangle_count, "triangles");
    }
    return submeshes;
}

/// Numbers of a few bits each, lowest bit first, as a compressed mesh holds them.
class PackedNumbers {
public:
    explicit PackedNumbers(Node fields)
        : bytes_(fields["m_Data"]),
          count_(read_count(fields["m_NumItems"])),
          bits_(read_count(fields["m_BitSize"])) {
        if (bits_ > 32 || (bits_ == 0 && count_ > 3))
            reject_field(fields["m_BitSize"], "is not from 1 to 32");
        bytes_.require((std::uint64_t{count_} * bits_ + 7) / 8);
    }

    std::size_t size() const { return count_; }
    std::uint32_t largest() const { return static_cast<std::uint32_t>((std::uint64_t{1} << bits_) - 1); }
    std::uint32_t operator[](std::uint64_t index) const {
        const std::uint64_t first = index * bits_;
        const std::uint64_t window =
            bytes_.read(first / 8, static_cast<std::size_t>((first % 8 + bits_ + 7) / 8));
        return static_cast<std::uint32_t>(window >> first % 8) & largest();
    }

private:
    HexBytes bytes_;
    std::size_t count_;
    std::size_t bits_;
};

std::vector<Vector3> unpack_positions(Node fields) {
    const PackedNumbers numbers(fields);
    meshgen::check_mesh_size(numbers.size() / 3, "vertices");
    const double start = fields["m_Start"].number().value_or(0);
    const double step = fields["m_Range"].number().value_or(0) / std::max(1.0, 1.0 * numbers.largest());
    std::vector<Vector3> positions(numbers.size() / 3);
    for (std::size_t i = 0; i < 3 * positions.size(); ++i)
        positions[i / 3][static_cast<int>(i % 3)] = static_cast<float>(start + step * numbers[i]);
    return positions;
}

/// `read_index` takes the offset in an uncompressed index buffer, and the width of an index there.
template <class ReadIndex>
std::vector<Triangle> read_triangles(Node fields, const ReadIndex& read_index) {
    const std::size_t width = fields["m_IndexFormat"].integer() == 1 ? 4 : 2;
    std::vector<Triangle> triangles;
    for (const Submesh& submesh : read_submeshes(fields["m_SubMeshes"])) {
        const auto index = [&](std::size_t i) {
            return static_cast<std::uint32_t>(
                submesh.base_vertex + read_index(submesh.first_byte + std::uint64_t{i} * width, width));
        };
        for (std::size_t face = 0; face < submesh.face_count; ++face) {
            const std::size_t i = face * submesh.corners;
            for (std::size_t k = 2; k < submesh.corners; ++k)
                triangles.push_back({index(i), index(i + k - 1), index(i + k)});
        }
    }
    return triangles;
}

}  // namespace

Mesh read_serialized_mesh(Node fields) {
    const Node compressed = fields["m_CompressedMesh"];
    if (compressed["m_Vertices"]["m_NumItems"].integer().value_or(0) > 0) {
        const PackedNumbers indices(compressed["m_Triangles"]);
        return {
            unpack_positions(compressed["m_Vertices"]),
            read_triangles(fields, [&](std::uint64_t at, std::size_t width) { return indices[at / width]; })};
    }
    const HexBytes indices(fields["m_IndexBuffer"]);
    return {
        read_positions(fields["m_VertexData"]),
        read_triangles(fields, [&](std::uint64_t at, std::size_t width) { return indices.read(at, width); })};
}

}  // namespace sabot::unity

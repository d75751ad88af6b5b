#include "unity/serialized_mesh.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::unity {
namespace {

[[noreturn]] void reject_field(Node field, const std::string& problem) {
    if (!field) throw Error("it is cut short, or from a Unity before version 5");
    throw FileError(field.file(), field.line(), std::string(field.key()) + " " + problem);
}

/// Small enough that a product of two cannot overflow.
std::size_t read_count(Node field) {
    const auto count = field.integer();
    if (!count || *count < 0 || *count >= 1 << 30) reject_field(field, "is not a count");
    return static_cast<std::size_t>(*count);
}

/// Bytes that are written as hexadecimal digits.
class HexBytes {
public:
    explicit HexBytes(Node field) : field_(field), digits_(field.text()) {}

    void require(std::size_t bytes) const {
        if (bytes > digits_.size() / 2) reject_field(field_, "is too short");
    }

    /// The little-endian number of `size` bytes at `offset`.
    std::uint32_t read(std::size_t offset, std::size_t size) const {
        require(offset + size);
        std::uint32_t number = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const char* const first = digits_.data() + 2 * (offset + i);
            std::uint32_t byte = 0;
            if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2)
                reject_field(field_, "is not hexadecimal");
            number |= byte << 8 * i;
        }
        return number;
    }

private:
    Node field_;
    std::string_view digits_;
};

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
            const std::uint32_t bits =
                bytes.read(start + i * stride + position.offset + axis * position.width, position.width);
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

std::vector<Triangle> read_triangles(Node fields) {
    const HexBytes bytes(fields["m_IndexBuffer"]);
    const std::size_t width = fields["m_IndexFormat"].integer() == 1 ? 4 : 2;
    std::vector<Triangle> triangles;
    for (const Submesh& submesh : read_submeshes(fields["m_SubMeshes"])) {
        const auto index = [&](std::size_t i) {
            return static_cast<std::uint32_t>(submesh.base_vertex +
                                              bytes.read(submesh.first_byte + i * width, width));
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
    if (fields["m_CompressedMesh"]["m_Vertices"]["m_NumItems"].integer().value_or(0) > 0) {
        reject_field(fields["m_CompressedMesh"], "is not supported; save the mesh without compression");
    }
    std::vector<Vector3> positions = read_positions(fields["m_VertexData"]);
    return {std::move(positions), read_triangles(fields)};
}

}  // namespace sabot::unity

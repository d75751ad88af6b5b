#include "snapshots/version_1/reader.h"

namespace sabot::detail::version_1 {
namespace {

struct StoredAttributes {
    std::vector<Vector3> normals;
    std::vector<Tangent> tangents;
    std::vector<Vector2> uvs;
    std::vector<Color> colors;
};

}  // namespace

void Reader::read(std::string_view& text) {
    const std::span block = bytes_.block();
    text = {reinterpret_cast<const char*>(block.data()), block.size()};
}

bool Reader::is_new(std::uint64_t& number, std::uint64_t known) {
    read(number);
    if (number > known + 1) core::refuse_bytes();
    return number == known + 1;
}

void Reader::read(Shared<Mesh>& mesh) {
    if (!is_new(mesh.number, description_.meshes.size())) return;
    std::vector<Vector3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    StoredAttributes stored;
    read_struct(vertices, triangles, stored);
    description_.meshes.emplace_back(std::move(vertices), std::move(triangles),
                                     VertexAttributes{.normals = std::move(stored.normals),
                                                      .tangents = std::move(stored.tangents),
                                                      .uvs = std::move(stored.uvs),
                                                      .colors = std::move(stored.colors)});
}

void Reader::read(Shared<HeightField>& field) {
    if (!is_new(field.number, description_.height_fields.size())) return;
    int columns = 0;
    int rows = 0;
    std::vector<float> heights;
    std::vector<std::uint8_t> holes;
    read_struct(columns, rows, heights, holes);
    description_.height_fields.emplace_back(columns, rows, std::move(heights), std::move(holes));
}

std::optional<decltype(Cell::value)> Reader::read_value(Kind kind) {
    const auto next = [this](auto value) {
        read(value);
        return value;
    };
    const auto place_of = [](std::uint64_t number) -> std::optional<decltype(Cell::value)> {
        if (number == 0) return std::nullopt;
        return static_cast<std::int64_t>(number - 1);
    };
    switch (kind) {
        case Kind::Integer:
            return next(std::int64_t());
        case Kind::Float:
            return next(float());
        case Kind::Vector:
            return next(Vector3());
        case Kind::OptionalVector:
            return next(std::optional<Vector3>());
        case Kind::Rotation:
            return next(Quaternion());
        case Kind::Text:
            return next(std::string_view());
        case Kind::Layers:
            return std::int64_t{next(Word()).bits};
        case Kind::Mesh:
            return place_of(next(Shared<Mesh>()).number);
        case Kind::HeightField:
            return place_of(next(Shared<HeightField>()).number);
        case Kind::Struct:
            break;
    }
    return std::nullopt;
}

void Reader::read_cells(std::span<const Field> list, const Field* outer, std::vector<Cell>& cells,
                        std::size_t& left) {
    for (const Field& field : list.first(std::min(left, list.size()))) {
        --left;
        if (field.kind == Kind::Struct) {
            std::size_t members_left = bytes_.count();
            read_cells(field.members, &field, cells, members_left);
            if (members_left > 0) core::refuse_bytes();
        } else if (const auto value = read_value(field.kind)) {
            allowance_.spend(sizeof(Cell));
            cells.push_back(outer != nullptr ? Cell{outer, &field, *value} : Cell{&field, nullptr, *value});
        }
    }
}

}  // namespace sabot::detail::version_1

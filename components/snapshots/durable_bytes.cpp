#include "snapshots/durable.h"

namespace sabot::detail {
namespace {

/// The numbers of values that are nothing else, such as vertices or triangles.
template <class Number, class Item>
std::vector<Number> flattened(std::span<const Item> items) {
    std::vector<Number> numbers(items.size_bytes() / sizeof(Number));
    if (!items.empty()) std::memcpy(numbers.data(), items.data(), items.size_bytes());
    return numbers;
}

template <class Number, class Item>
std::vector<Item> items_in(const core::Row& row, const char* column) {
    const auto numbers = row.find<std::vector<Number>>(column).value_or(std::vector<Number>());
    const std::span bytes = std::as_bytes(std::span(numbers));
    if (bytes.size() % sizeof(Item) != 0) row.refuse(column);
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    return items;
}

}  // namespace

void append_assets(core::Bytes& bytes, const Description& description) {
    core::Table meshes("Mesh");
    for (const Mesh& mesh : description.meshes) {
        const VertexAttributes& attributes = mesh.attributes();
        meshes.add_row().put("vertices", mesh.vertices());
        meshes.put("triangles", flattened<std::uint32_t>(mesh.triangles()));
        meshes.put("normals", attributes.normals);
        meshes.put("tangents", flattened<float>(std::span(attributes.tangents)));
        meshes.put("uvs", flattened<float>(std::span(attributes.uvs)));
        meshes.put("colors", flattened<float>(std::span(attributes.colors)));
    }
    meshes.append_to(bytes);

    core::Table fields("HeightField");
    for (const HeightField& field : description.height_fields) {
        fields.add_row().put("heights", field.heights());
        fields.put("columns", field.columns());
        fields.put("rows", field.rows());
        fields.put("holes", field.holes());
    }
    fields.append_to(bytes);
}

void read_assets(core::ByteReader& reader, Description& description) {
    const core::Table meshes = core::Table::read_from(reader);
    for (std::size_t place = 0; place < meshes.size(); ++place) {
        const core::Row row = meshes[place];
        if (description.meshes
                .emplace_back(items_in<float, Vector3>(row, "vertices"),
                              items_in<std::uint32_t, Triangle>(row, "triangles"),
                              VertexAttributes{.normals = items_in<float, Vector3>(row, "normals"),
                                               .tangents = items_in<float, Tangent>(row, "tangents"),
                                               .uvs = items_in<float, Vector2>(row, "uvs"),
                                               .colors = items_in<float, Color>(row, "colors")})
                .empty())
            row.refuse("vertices");
    }

    const core::Table fields = core::Table::read_from(reader);
    for (std::size_t place = 0; place < fields.size(); ++place) {
        const core::Row row = fields[place];
        description.height_fields.emplace_back(row.get<int>("columns"), row.get<int>("rows"),
                                               row.get<std::vector<float>>("heights"),
                                               row.get<std::vector<std::uint8_t>>("holes"));
    }
}

void append_tables(core::Bytes& bytes, const Description& description) {
    core::append_integer(bytes, description.tables.size());
    for (const core::Table& table : description.tables) table.append_to(bytes);
}

void read_tables(core::ByteReader& reader, Description& description) {
    constexpr std::size_t max_tables = 1024;

    const std::size_t count = reader.count();
    if (count > max_tables) core::refuse_bytes();
    for (std::size_t i = 0; i < count; ++i) {
        core::Table table = core::Table::read_from(reader);
        core::Table& place = description.table(table.name());
        if (description.tables.size() != i + 1) core::refuse_bytes();
        place = std::move(table);
    }
}

}  // namespace sabot::detail

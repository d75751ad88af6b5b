#pragma once

#include <array>
#include <variant>

#include <boost/pfr/core.hpp>

#include "snapshots/version_1/properties.h"
#include "state/description.h"

// The encoding of version 1. A struct, a list and an optional are each a count and then that many things. A
// struct may have fewer fields than it is read into. A variant is an index and then its value.

namespace sabot::detail::version_1 {

/// One property, or one member of one.
struct Cell {
    const Field* field;
    const Field* member;
    std::variant<std::int64_t, float, Vector3, Quaternion, std::string_view> value;
};

/// A run of a struct's fields, one for each property.
template <const auto& list>
struct Properties {
    std::vector<Cell> cells;
};

/// A struct that is read only to get past it.
template <class... Fields>
struct Unused {};

/// Four bytes as they lay in memory.
struct Word {
    std::uint32_t bits = UINT32_MAX;
};

/// What several records may share. Zero is nothing, and the next unused number is followed by the content.
template <class Content>
struct Shared {
    std::uint64_t number = 0;
};

class Reader {
public:
    /// Meshes and height fields go straight to the description.
    Reader(std::span<const std::byte> bytes, Description& description)
        : bytes_(bytes), allowance_(bytes.size()), description_(description) {}

    bool at_end() const { return bytes_.at_end(); }

    template <class T>
    void read(T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            value = bytes_.raw<T>();
        } else if constexpr (std::is_same_v<T, std::uint32_t>) {
            // These were stored plus one, for the sake of "none".
            value = static_cast<T>(bytes_.integer() - 1);
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(bytes_.integer());
        } else {
            std::apply([&](auto&... fields) { read_struct(fields...); }, boost::pfr::structure_tie(value));
        }
    }

    void read(Word& word) { word.bits = bytes_.raw<std::uint32_t>(); }
    void read(Vector3& vector) { read_struct(vector.x, vector.y, vector.z); }
    void read(Quaternion& rotation) { read_struct(rotation.x, rotation.y, rotation.z, rotation.w); }
    void read(core::Pose& pose) { read_struct(pose.position, pose.rotation); }
    void read(Vector2& uv) { read_struct(uv.x, uv.y); }
    void read(Tangent& tangent) { read_struct(tangent.direction, tangent.sign); }
    void read(Color& color) { read_struct(color.r, color.g, color.b, color.a); }
    void read(std::string_view& text);
    void read(Shared<Mesh>& mesh);
    void read(Shared<HeightField>& field);

    template <class Content>
    void read(Shared<Content>& shared) {
        std::uint64_t& known = shared_counts_[Content::kind];
        if (!is_new(shared.number, known)) return;
        ++known;
        if constexpr (requires { Content::value; }) {
            Content content;
            read(content.value);
        }
    }

    template <class T>
    void read(std::vector<T>& items) {
        const std::size_t size = bytes_.count();
        allowance_.spend(std::uint64_t{size} * sizeof(T));
        items.resize(size);
        for (T& item : items) read(item);
    }

    template <class T, std::size_t Size>
    void read(std::array<T, Size>& items) {
        const std::size_t size = bytes_.count();
        if (size > Size) core::refuse_bytes();
        for (T& item : std::span(items).first(size)) read(item);
    }

    template <class T>
    void read(std::optional<T>& value) {
        if (bytes_.count() > 0) read(value.emplace());
    }

    template <class... Types>
    void read(std::variant<Types...>& value) {
        const std::uint64_t index = bytes_.integer();
        if (index >= sizeof...(Types)) core::refuse_bytes();
        [&]<std::size_t... places>(std::index_sequence<places...>) {
            ((places == index ? read(value.template emplace<places>()) : void()), ...);
        }(std::index_sequence_for<Types...>());
    }

    template <class... Fields>
    void read(Unused<Fields...>& /*nothing*/) {
        std::tuple<Fields...> discarded;
        std::apply([&](auto&... fields) { read_struct(fields...); }, discarded);
    }

private:
    template <class... Fields>
    void read_struct(Fields&... fields) {
        std::size_t left = bytes_.count();
        (read_field(fields, left), ...);
        if (left > 0) core::refuse_bytes();
    }

    template <class T>
    void read_field(T& field, std::size_t& left) {
        if (left == 0) return;
        --left;
        read(field);
    }

    template <const auto& list>
    void read_field(Properties<list>& properties, std::size_t& left) {
        properties.cells.reserve(std::min(left, std::size(list)));
        read_cells(list, nullptr, properties.cells, left);
    }

    /// `outer` is the property whose members these are, if any.
    void read_cells(std::span<const Field> list, const Field* outer, std::vector<Cell>& cells,
                    std::size_t& left);
    std::optional<decltype(Cell::value)> read_value(Kind kind);
    bool is_new(std::uint64_t& number, std::uint64_t known);

    core::ByteReader bytes_;
    core::MemoryAllowance allowance_;
    Description& description_;
    /// By the `kind` of the content.
    std::array<std::uint64_t, 3> shared_counts_{};
};

}  // namespace sabot::detail::version_1

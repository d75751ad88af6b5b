#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/audit.h"
#include "core/bytes.h"
#include "core/geometry.h"

// Rows of values under named columns, for what must outlast any layout of structs. docs/file-formats.md has
// the encoding.
//
// A cell is absent, or holds text or a list of numbers. As a value that is an integer, a bool, an enum, a
// float, a double, a Vector3, a Quaternion or a Pose; a std::vector of one of those; or a std::string.

namespace sabot::core {

enum class CellKind : std::uint8_t { Integers, Floats, Doubles, Text };

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept MadeOfFloats = std::same_as<T, float> || std::same_as<T, Vector3> || std::same_as<T, Quaternion> ||
                       std::same_as<T, Pose>;
template <class T>
concept CellItem = Whole<T> || MadeOfFloats<T> || std::same_as<T, double>;

template <CellItem T>
constexpr CellKind cell_kind = Whole<T>          ? CellKind::Integers
                               : MadeOfFloats<T> ? CellKind::Floats
                                                 : CellKind::Doubles;

class Row;

class Table {
public:
    explicit Table(std::string name) : name_(std::move(name)) {}

    const std::string& name() const { return name_; }
    std::size_t size() const { return row_count_; }
    Row operator[](std::size_t row) const;

    /// `put` fills this row from now on, each column at most once.
    Table& add_row() {
        ++row_count_;
        return *this;
    }

    template <CellItem T>
    void put(std::string_view column, const T& value) {
        put(column, std::span(&value, 1));
    }
    template <CellItem T>
    void put(std::string_view column, const std::vector<T>& items) {
        put(column, std::span(items));
    }
    template <CellItem T>
    void put(std::string_view column, std::span<const T> items) {
        if constexpr (Whole<T>) {
            integers_.clear();
            for (const T item : items) append_signed(static_cast<std::int64_t>(item));
            put_cell(column, cell_kind<T>, integers_);
        } else {
            put_cell(column, cell_kind<T>, std::as_bytes(items));
        }
    }
    void put(std::string_view column, std::string_view text) {
        put_cell(column, CellKind::Text, std::as_bytes(std::span(text)));
    }
    template <class T>
    void put(std::string_view column, const std::optional<T>& value) {
        if (value) put(column, *value);
    }

    void append_to(Bytes& bytes) const;
    /// Throws InvalidValueError. The cells, with every repeat counted, stay in proportion to the bytes.
    static Table read_from(ByteReader& reader);

private:
    friend class Row;

    /// Neighbouring rows with the same cell.
    struct Run {
        std::size_t end_row;
        std::size_t offset;
        /// One more than the cell's length, or zero if it is absent.
        std::size_t length_code;
    };
    struct Column {
        std::string name;
        CellKind kind{};
        /// The rows after the last are absent.
        std::vector<Run> runs{};
        Bytes cells{};

        std::size_t end_row() const { return runs.empty() ? 0 : runs.back().end_row; }
    };

    /// The sign goes in the lowest bit, which keeps small negative numbers short.
    void append_signed(std::int64_t number) {
        append_integer(integers_,
                       static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
    }
    /// Columns tend to be wanted in order, so the search starts at `next`, and leaves it after the one found.
    std::optional<std::size_t> find_column(std::string_view name, std::size_t& next) const;
    void put_cell(std::string_view name, CellKind kind, std::span<const std::byte> cell);
    Column read_column(ByteReader& reader) const;

    std::string name_;
    std::size_t row_count_ = 0;
    std::vector<Column> columns_;
    std::size_t next_column_ = 0;
    Bytes integers_;
};

/// Reading throws InvalidValueError, with the names of the table and the column, for a cell of another type.
class Row {
public:
    Row(const Table& table, std::size_t row) : table_(&table), row_(row) {}

    /// Nothing if the cell is absent. The numbers are not judged.
    template <class T>
    std::optional<T> find(std::string_view column) const {
        T value{};
        return fill(column, value) ? std::optional(std::move(value)) : std::nullopt;
    }

    /// Refuses a cell that is absent, or not `is_sound` within the limit.
    template <class T>
    T get(std::string_view column, float limit = std::numeric_limits<float>::max()) const {
        T value{};
        if (!read(column, value, limit)) refuse(column);
        return value;
    }

    /// The same, but an absent cell leaves the value as it is. Returns whether there was one.
    template <class T>
    bool read(std::string_view column, T& value, float limit = std::numeric_limits<float>::max()) const {
        if (!fill(column, value)) return false;
        if (!is_sound(value, limit)) refuse(column);
        return true;
    }
    template <class T>
    bool read(std::string_view column, std::optional<T>& value,
              float limit = std::numeric_limits<float>::max()) const {
        if (T given{}; read(column, given, limit)) value = given;
        return value.has_value();
    }

    /// For what a step measured, which may have overflowed in a true world too. Such a value is left out.
    template <class T>
    void read_measured(std::string_view column, T& value) const {
        if (const std::optional<T> given = find<T>(column); given && is_sound(*given)) value = *given;
    }

    bool flag(std::string_view column) const { return find<bool>(column).value_or(false); }

    [[noreturn]] void refuse(std::string_view column) const;

private:
    std::optional<std::span<const std::byte>> cell(std::string_view column, CellKind kind) const;

    template <CellItem T>
    T next_item(ByteReader& reader, std::string_view column) const {
        if constexpr (Whole<T>) {
            const std::uint64_t code = reader.integer();
            const auto number = static_cast<std::int64_t>(code >> 1 ^ (0 - (code & 1)));
            if (static_cast<std::int64_t>(static_cast<T>(number)) != number) refuse(column);
            return static_cast<T>(number);
        } else {
            if (reader.unread().size() < sizeof(T)) refuse(column);
            return reader.raw<T>();
        }
    }

    template <CellItem T>
    bool fill(std::string_view column, T& value) const {
        const auto bytes = cell(column, cell_kind<T>);
        if (!bytes) return false;
        ByteReader reader(*bytes);
        value = next_item<T>(reader, column);
        if (!reader.at_end()) refuse(column);
        return true;
    }
    template <CellItem T>
    bool fill(std::string_view column, std::vector<T>& items) const {
        const auto bytes = cell(column, cell_kind<T>);
        if (!bytes) return false;
        items.clear();
        items.reserve(bytes->size() / sizeof(T));
        for (ByteReader reader(*bytes); !reader.at_end();) items.push_back(next_item<T>(reader, column));
        return true;
    }
    bool fill(std::string_view column, std::string& text) const;

    const Table* table_;
    std::size_t row_;
    mutable std::size_t next_column_ = 0;
};

inline Row Table::operator[](std::size_t row) const { return {*this, row}; }

}  // namespace sabot::core

#include "core/table.h"

#include <algorithm>

namespace sabot::core {
namespace {

// These keep a few bytes from standing for much work or memory. For the same reason the first column repeats
// nothing, so that every row takes a byte.
constexpr std::size_t longest_repeated_cell = 64;
constexpr std::size_t max_columns = 1024;

std::string text_from(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::optional<std::size_t> Table::find_column(std::string_view name, std::size_t& next) const {
    for (std::size_t left = columns_.size(); left > 0; --left) {
        if (next >= columns_.size()) next = 0;
        if (columns_[next++].name == name) return next - 1;
    }
    return std::nullopt;
}

void Table::put_cell(std::string_view name, CellKind kind, std::span<const std::byte> cell) {
    const std::optional<std::size_t> place = find_column(name, next_column_);
    Column& column = place ? columns_[*place] : columns_.emplace_back(Column{std::string(name), kind});
    if (column.end_row() + 1 < row_count_) column.runs.push_back({row_count_ - 1, column.cells.size(), 0});

    if (!column.runs.empty() && &column != columns_.data() && cell.size() <= longest_repeated_cell) {
        Run& last = column.runs.back();
        if (last.length_code == cell.size() + 1 &&
            std::ranges::equal(cell, std::span(column.cells).subspan(last.offset))) {
            last.end_row = row_count_;
            return;
        }
    }
    column.runs.push_back({row_count_, column.cells.size(), cell.size() + 1});
    append_raw(column.cells, cell);
}

void Table::append_to(Bytes& bytes) const {
    append_block(bytes, std::as_bytes(std::span(name_)));
    append_integer(bytes, row_count_);
    append_integer(bytes, columns_.size());
    for (const Column& column : columns_) {
        append_block(bytes, std::as_bytes(std::span(column.name)));
        append_integer(bytes, static_cast<std::uint64_t>(column.kind));
        append_integer(bytes, column.runs.size());
        std::size_t row = 0;
        for (const Run& run : column.runs) {
            const std::size_t rows = run.end_row - std::exchange(row, run.end_row);
            append_integer(bytes, 2 * std::uint64_t{run.length_code} + (rows > 1 ? 1 : 0));
            if (rows > 1) append_integer(bytes, rows);
            if (run.length_code > 0)
                append_raw(bytes, std::span(column.cells).subspan(run.offset, run.length_code - 1));
        }
    }
}

Table::Column Table::read_column(ByteReader& reader) const {
    Column column{text_from(reader.block())};
    const std::uint64_t kind = reader.integer();
    if (kind > static_cast<std::uint64_t>(CellKind::Text)) refuse_bytes();
    column.kind = static_cast<CellKind>(kind);
    for (std::size_t left = reader.count(); left > 0; --left) {
        const std::uint64_t head = reader.integer();
        const std::uint64_t rows = head % 2 == 1 ? reader.integer() : 1;
        const std::span cell = reader.take(head < 2 ? 0 : head / 2 - 1);
        if (rows == 0 || rows > row_count_ - column.end_row()) refuse_bytes();
        if (rows > 1 && cell.size() > longest_repeated_cell) refuse_bytes();
        column.runs.push_back({column.end_row() + static_cast<std::size_t>(rows), column.cells.size(),
                               static_cast<std::size_t>(head / 2)});
        append_raw(column.cells, cell);
    }
    return column;
}

Table Table::read_from(ByteReader& reader) {
    Table table(text_from(reader.block()));
    table.row_count_ = reader.count();
    const std::size_t column_count = reader.count();
    if (column_count > max_columns) refuse_bytes();
    while (table.columns_.size() < column_count) table.columns_.push_back(table.read_column(reader));
    if (table.row_count_ != (column_count == 0 ? 0 : table.columns_[0].runs.size())) refuse_bytes();
    return table;
}

std::optional<std::span<const std::byte>> Row::cell(std::string_view name, CellKind kind) const {
    const std::optional<std::size_t> place = table_->find_column(name, next_column_);
    if (!place) return std::nullopt;
    const Table::Column& column = table_->columns_[*place];
    if (column.kind != kind) refuse(name);
    if (row_ >= column.end_row()) return std::nullopt;
    const Table::Run& run = column.runs.size() == column.end_row()
                                ? column.runs[row_]
                                : *std::ranges::upper_bound(column.runs, row_, {}, &Table::Run::end_row);
    if (run.length_code == 0) return std::nullopt;
    return std::span(column.cells).subspan(run.offset, run.length_code - 1);
}

bool Row::fill(std::string_view column, std::string& text) const {
    const auto bytes = cell(column, CellKind::Text);
    if (bytes) text = text_from(*bytes);
    return bytes.has_value();
}

void Row::refuse(std::string_view column) const {
    throw InvalidValueError("The snapshot is inconsistent in " + table_->name() + "." + std::string(column) +
                            ", row " + std::to_string(row_) + ".");
}

}  // namespace sabot::core

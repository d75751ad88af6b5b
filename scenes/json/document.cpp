#include "json/document.h"

#include <yyjson.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/from_chars.h"

namespace sabot::json {
namespace {

/// Numbers stay text, which gives them a place and rounds them to a float once, not twice.
constexpr yyjson_read_flag read_flags = YYJSON_READ_INSITU | YYJSON_READ_NUMBER_AS_RAW |
                                        YYJSON_READ_ALLOW_COMMENTS | YYJSON_READ_ALLOW_TRAILING_COMMAS |
                                        YYJSON_READ_ALLOW_INF_AND_NAN;

/// Of a string or a number. Null for anything else.
std::string_view text_of(yyjson_val* value) {
    if (!yyjson_is_str(value) && !yyjson_is_raw(value)) return {};
    return {unsafe_yyjson_get_str(value), yyjson_get_len(value)};
}

/// Only strings and numbers know their place, so a container borrows that of the first thing in it.
const char* place_of(yyjson_val* value, const char* otherwise) {
    while (yyjson_is_ctn(value) && yyjson_get_len(value) > 0) value = unsafe_yyjson_get_first(value);
    const char* place = text_of(value).data();
    return place == nullptr ? otherwise : place;
}

template <class Number>
std::optional<Number> parsed(std::string_view text) {
    Number number{};
    const auto [end, error] = core::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string description_of(yyjson_val* value) {
    if (yyjson_is_str(value)) return "the string " + cited(text_of(value));
    if (yyjson_is_raw(value)) return std::string(text_of(value).substr(0, 40));
    if (yyjson_is_arr(value)) return "an array of " + std::to_string(yyjson_get_len(value));
    if (yyjson_is_obj(value)) return "an object";
    return yyjson_is_null(value) ? "null" : yyjson_is_true(value) ? "true" : "false";
}

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

Document::Document(std::filesystem::path path, std::string text)
    : path_(std::move(path)),
      text_(std::move(text)),
      buffer_(text_ + std::string(YYJSON_PADDING_SIZE, '\0')),
      tree_(nullptr, yyjson_doc_free) {
    yyjson_read_err error{};
    tree_.reset(yyjson_read_opts(buffer_.data(), text_.size(), read_flags, nullptr, &error));
    if (tree_) return;
    if (error.code == YYJSON_READ_ERROR_MEMORY_ALLOCATION) throw std::bad_alloc();
    const bool cut = error.code == YYJSON_READ_ERROR_UNEXPECTED_END;
    throw FileError(path_, line_at(buffer_.data() + error.pos),
                    std::string("this is not valid JSON: ") + error.msg +
                        (cut ? "; the file may be truncated, or lack a closing bracket" : ""));
}

Node Document::root() const {
    yyjson_val* value = yyjson_doc_get_root(tree_.get());
    return {*this, value, "", place_of(value, buffer_.data())};
}

int Document::line_at(const char* place) const {
    const std::string_view before = std::string_view(text_).substr(0, place - buffer_.data());
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

bool Node::is_null() const { return yyjson_is_null(value_); }
bool Node::is_string() const { return yyjson_is_str(value_); }
bool Node::is_array() const { return yyjson_is_arr(value_); }
bool Node::is_object() const { return yyjson_is_obj(value_); }

bool Node::boolean() const {
    if (!yyjson_is_bool(value_)) fail_to_be("true or false");
    return yyjson_is_true(value_);
}

int Node::integer() const {
    const std::optional<double> number =
        yyjson_is_raw(value_) ? parsed<double>(text_of(value_)) : std::nullopt;
    if (!number || *number != std::floor(*number)) fail_to_be("a whole number");
    if (std::abs(*number) > std::numeric_limits<int>::max()) fail_to_be("a whole number that fits 32 bits");
    return static_cast<int>(*number);
}

float Node::number() const {
    const std::string_view text = text_of(value_);
    if (!yyjson_is_raw(value_) && text != "Infinity" && text != "-Infinity") fail_to_be("a number");
    if (const std::optional<float> number = parsed<float>(text)) return *number;
    // What another program worked out in double precision may be too near to zero for a float.
    const std::optional<double> wide = parsed<double>(text);
    if (!wide || std::abs(*wide) > 1) fail_to_be("a number that fits a 32-bit float");
    return static_cast<float>(*wide);
}

std::string_view Node::string() const {
    if (!is_string()) fail_to_be("a string");
    return text_of(value_);
}

std::size_t Node::size() const {
    if (!is_array()) fail_to_be("an array");
    return yyjson_get_len(value_);
}

std::vector<Node> Node::items() const {
    std::vector<Node> found;
    found.reserve(size());
    const char* place = place_;
    yyjson_arr_iter rest = yyjson_arr_iter_with(value_);
    while (yyjson_val* item = yyjson_arr_iter_next(&rest)) {
        place = place_of(item, place);
        found.push_back({*document_, item, key_, place});
    }
    return found;
}

std::vector<Node> Node::items(std::size_t count, std::string_view shape) const {
    if (!is_array() || yyjson_get_len(value_) != count) fail_to_be(shape);
    return items();
}

std::vector<Node> Node::members() const {
    if (!is_object()) fail_to_be("an object");
    std::vector<Node> found;
    yyjson_obj_iter rest = yyjson_obj_iter_with(value_);
    while (yyjson_val* key = yyjson_obj_iter_next(&rest)) {
        found.push_back({*document_, yyjson_obj_iter_get_val(key), text_of(key), text_of(key).data()});
    }

    std::vector<Node> sorted = found;
    std::ranges::stable_sort(sorted, {}, &Node::key_);
    if (const auto first = std::ranges::adjacent_find(sorted, {}, &Node::key_); first != sorted.end()) {
        first[1].fail(cited(first->key_) + " was already given on line " +
                      std::to_string(document_->line_at(first->place_)) + "; remove one of them");
    }
    return found;
}

std::optional<Node> Node::find(std::string_view key) const {
    if (!is_object()) fail_to_be("an object");
    yyjson_obj_iter rest = yyjson_obj_iter_with(value_);
    while (yyjson_val* candidate = yyjson_obj_iter_next(&rest)) {
        const std::string_view name = text_of(candidate);
        if (name == key) return Node(*document_, yyjson_obj_iter_get_val(candidate), name, name.data());
    }
    return std::nullopt;
}

Node Node::require(std::string_view key) const {
    if (const std::optional<Node> member = find(key)) return *member;
    fail(cited(key) + " is missing" + (key_.empty() ? "" : " in " + cited(key_)));
}

void Node::allow_only(std::span<const std::string_view> keys, std::string_view owner) const {
    for (const Node& member : members()) {
        if (std::ranges::find(keys, member.key_) != keys.end()) continue;
        member.fail(std::string(owner) + " has no key " + cited(member.key_) + suggestion(member.key_, keys));
    }
}

void Node::fail(const std::string& problem) const {
    throw FileError(document_->path_, document_->line_at(place_), problem);
}

void Node::fail_to_be(std::string_view expected) const {
    const bool is_item = place_ != key_.data();
    const std::string subject = key_.empty() ? "this" : is_item ? "an item of " + cited(key_) : cited(key_);
    fail(subject + " must be " + std::string(expected) + ", not " + description_of(value_));
}

std::string suggestion(std::string_view wrong, std::span<const std::string_view> names) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t most_listed = 40;

    const std::string letters = letters_of(wrong.substr(0, longest_compared));
    std::optional<std::string_view> nearest;
    std::size_t fewest = SIZE_MAX;
    for (const std::string_view name : names) {
        const std::string other = letters_of(name.substr(0, longest_compared));
        const std::size_t edits = edits_between(letters, other);
        const bool is_part = letters.size() > 2 && other.find(letters) != std::string::npos;
        if (edits >= fewest || (edits > (letters.size() + 1) / 3 && !is_part)) continue;
        nearest = name;
        fewest = edits;
    }
    if (nearest) return "; did you mean " + cited(*nearest) + "?";
    if (names.size() > most_listed) return "";

    std::string list;
    for (const std::string_view name : names)
        list += (list.empty() ? "; the choices are " : ", ") + cited(name);
    return list;
}

std::string letters_of(std::string_view name) {
    std::string letters;
    for (const char letter : name) {
        if (letter == '_' || letter == '-' || letter == ' ') continue;
        letters += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return letters;
}

std::string cited(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, '?');
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

}  // namespace sabot::json

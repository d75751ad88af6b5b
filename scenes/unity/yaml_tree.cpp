#include "unity/yaml_tree.h"

#include <yaml.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <new>

#include "core/from_chars.h"
#include "sabot/error.h"

namespace sabot::unity {
namespace {

template <class Number, class... Format>
std::optional<Number> parse_whole(std::string_view text, Format... format) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = core::from_chars(text.data(), end, value, format...);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// The UTF-16 surrogate that a "\uD83D" escape at the start of `text` stands for, or 0.
std::uint32_t escaped_surrogate(std::string_view text) {
    if (text.size() < 6 || !text.starts_with("\\u")) return 0;
    const std::uint32_t unit = parse_whole<std::uint32_t>(text.substr(2, 4), 16).value_or(0);
    return unit >= 0xD800 && unit < 0xE000 ? unit : 0;
}

/// Unity may escape an emoji as two UTF-16 halves, which YAML forbids. Rewrites each pair as one "\U" escape.
std::string join_surrogates(std::string_view text) {
    std::string joined;
    while (!text.empty()) {
        const std::uint32_t high = escaped_surrogate(text);
        if (high == 0) {
            const std::string_view kept = text.substr(0, text.starts_with("\\\\") ? 2 : 1);
            joined += kept;
            text.remove_prefix(kept.size());
            continue;
        }
        const std::uint32_t low = escaped_surrogate(text.substr(6));
        const bool paired = high < 0xDC00 && low >= 0xDC00;
        const std::uint32_t code = paired ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : 0xFFFD;
        joined += "\\U";
        for (int shift = 28; shift >= 0; shift -= 4) joined += "0123456789ABCDEF"[(code >> shift) & 15];
        text.remove_prefix(paired ? 12 : 6);
    }
    return joined;
}

}  // namespace

/// Turns libyaml's events for one document into entries.
class YamlTree::Parser {
public:
    Parser(YamlTree& tree, std::string_view text, int first_line)
        : tree_(tree), text_(text), first_line_(first_line) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    void run() {
        do {
            next_event();
            switch (event_.type) {
                case YAML_SCALAR_EVENT:
                    add_scalar();
                    break;
                case YAML_MAPPING_START_EVENT:
                    open(true);
                    break;
                case YAML_SEQUENCE_START_EVENT:
                    open(false);
                    break;
                case YAML_MAPPING_END_EVENT:
                case YAML_SEQUENCE_END_EVENT:
                    close();
                    break;
                case YAML_ALIAS_EVENT:
                    fail(line(), "Unity's files cannot hold a YAML alias");
                default:
                    break;
            }
        } while (event_.type != YAML_STREAM_END_EVENT);
    }

private:
    struct Container {
        std::size_t index;
        bool is_mapping;
    };

    int line() const { return first_line_ + static_cast<int>(event_.start_mark.line); }
    bool expects_key() const { return !open_.empty() && open_.back().is_mapping && !key_; }

    [[noreturn]] void fail(int at, const std::string& problem) const {
        throw FileError(tree_.path_, at,
                        problem + "; the file is truncated or damaged, so restore it from version control");
    }

    void next_event() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) return;
        if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
        const auto lines_in = [](std::string_view text) { return std::ranges::count(text, '\n'); };
        if (parser_.error == YAML_READER_ERROR) {
            const auto at = first_line_ + lines_in(text_.substr(0, parser_.problem_offset));
            throw FileError(tree_.path_, static_cast<int>(at),
                            std::string("this is not UTF-8 text (") + parser_.problem +
                                "); save the file as UTF-8, or restore it from version control");
        }
        // libyaml places the end of the text on the line after its last.
        const auto last_line = static_cast<std::size_t>(lines_in(text_.substr(0, text_.size() - 1)));
        const int at = first_line_ + static_cast<int>(std::min(parser_.problem_mark.line, last_line));
        const std::string problem = std::string("invalid YAML (") + parser_.problem + ")";
        // These look like spaces in an editor, so libyaml's account of them helps nobody.
        if (text_.find("\n\t") != std::string_view::npos ||
            text_.find(":\xC2\xA0") != std::string_view::npos) {
            throw FileError(tree_.path_, at,
                            problem + "; replace tabs and no-break spaces with plain spaces");
        }
        fail(at, problem);
    }

    Text store(std::string_view text) { return tree_.store(text); }

    void add_entry(Text scalar) {
        const auto end = static_cast<std::uint32_t>(tree_.entries_.size() + 1);
        tree_.entries_.push_back({key_.value_or(Text{}), scalar, end, key_ ? key_line_ : line()});
        key_.reset();
    }

    void add_scalar() {
        const std::string_view text(reinterpret_cast<const char*>(event_.data.scalar.value),
                                    event_.data.scalar.length);
        if (!expects_key()) {
            add_entry(store(text));
            place_of_decimals_ = event_.end_mark.index + 1;
        } else if (event_.start_mark.index == place_of_decimals_ && parse_whole<float>(text)) {
            // YAML splits a decimal comma, "{x: 1,5}", into x = 1 and a key 5 that has no value.
            tree_.entries_.back().scalar.size += store("." + std::string(text)).size;
            next_event();
            if (event_.type != YAML_SCALAR_EVENT || event_.data.scalar.length != 0) {
                fail(line(), "a field has a number for its name");
            }
        } else {
            key_ = store(text);
            key_line_ = line();
        }
    }

    void open(bool is_mapping) {
        if (expects_key()) fail(line(), "a field has no name");
        if (open_.size() == max_depth) {
            fail(line(), "values are nested more than " + std::to_string(max_depth) + " deep");
        }
        open_.push_back({tree_.entries_.size(), is_mapping});
        add_entry({});
    }

    void close() {
        tree_.entries_[open_.back().index].end = static_cast<std::uint32_t>(tree_.entries_.size());
        open_.pop_back();
    }

    YamlTree& tree_;
    std::string_view text_;
    int first_line_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::vector<Container> open_;
    std::optional<Text> key_;
    int key_line_ = 0;
    /// One character after the end of the last value.
    std::size_t place_of_decimals_ = SIZE_MAX;
};

Node YamlTree::parse(std::string_view text, int first_line) {
    std::string repaired;
    if (text.find("\\uD") != std::string_view::npos || text.find("\\ud") != std::string_view::npos) {
        text = repaired = join_surrogates(text);
    }
    const auto root = static_cast<std::uint32_t>(entries_.size());
    Parser(*this, text, first_line).run();
    return root < entries_.size() ? Node{this, root} : Node{};
}

YamlTree::Text YamlTree::store(std::string_view text) {
    const auto start = static_cast<std::uint32_t>(characters_.size());
    characters_ += text;
    return {start, static_cast<std::uint32_t>(text.size())};
}

Node YamlTree::add(std::string_view key, std::string_view scalar) {
    const auto index = static_cast<std::uint32_t>(entries_.size());
    if (std::uint64_t{index} * sizeof(Entry) + characters_.size() + key.size() + scalar.size() > max_bytes_)
        throw InvalidValueError("it unpacks to more than the limit of " + std::to_string(max_bytes_) +
                                " bytes");
    entries_.push_back({store(key), store(scalar), index + 1, 0});
    return {this, index};
}

void YamlTree::close(Node parent) {
    entries_[parent.index_].end = static_cast<std::uint32_t>(entries_.size());
}

Node Node::operator[](std::string_view key) const {
    Node found;
    for (const Node child : *this) {
        if (child.key() == key) found = child;
    }
    return found;
}

std::optional<std::int64_t> Node::integer() const { return parse_integer(text()); }

std::optional<float> Node::number() const {
    const std::string_view digits = text();
    if (const auto value = parse_whole<float>(digits)) return value;
    if (digits.starts_with("0x")) {
        const auto bits = parse_whole<std::uint32_t>(digits.substr(0, digits.find('(')).substr(2), 16);
        return bits ? std::optional(std::bit_cast<float>(*bits)) : std::nullopt;
    }
    std::string with_point(digits);
    std::ranges::replace(with_point, ',', '.');
    // As a double, so that a value too small for a float becomes zero.
    const auto wide = parse_whole<double>(with_point);
    return wide ? std::optional(static_cast<float>(*wide)) : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse_whole<std::int64_t>(text); }

std::string to_text(float number) {
    char digits[32];
    return {digits, std::to_chars(digits, digits + sizeof digits, number).ptr};
}

}  // namespace sabot::unity

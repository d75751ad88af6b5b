#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sabot::unity {

class Node;

/// The YAML values of one file, stored flat: each is followed by its descendants.
class YamlTree {
public:
    static constexpr std::size_t max_depth = 32;

    explicit YamlTree(std::filesystem::path path) : path_(std::move(path)) {}
    YamlTree(const YamlTree&) = delete;
    YamlTree& operator=(const YamlTree&) = delete;

    /// Adds one document, which starts on `first_line` of the file, and returns its root. Throws FileError.
    Node parse(std::string_view text, int first_line);

    /// For what does not come from text. Adds a scalar, or else a value whose children are all that is added
    /// until it is closed. Throws InvalidValueError past the limit.
    Node add(std::string_view key, std::string_view scalar = {});
    void close(Node parent);
    /// Of the memory that `add` may take.
    void limit_to(std::uint64_t bytes) { max_bytes_ = bytes; }

    const std::filesystem::path& path() const { return path_; }

private:
    friend class Node;
    class Parser;

    struct Text {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    struct Entry {
        Text key;
        Text scalar;
        /// The index after its last descendant.
        std::uint32_t end = 0;
        int line = 0;
    };

    std::string_view view(Text text) const { return {characters_.data() + text.start, text.size}; }

    Text store(std::string_view text);

    std::filesystem::path path_;
    std::uint64_t max_bytes_ = std::uint64_t{2} << 30;
    std::vector<Entry> entries_;
    std::string characters_;
};

/// A scalar, mapping or sequence. An absent node is false and empty, so lookups can be chained.
class Node {
public:
    Node() = default;

    explicit operator bool() const { return tree_ != nullptr; }
    /// The value under `key`; the last one if the key repeats.
    Node operator[](std::string_view key) const;

    std::string_view key() const { return tree_ ? tree_->view(entry().key) : std::string_view{}; }
    std::string_view text() const { return tree_ ? tree_->view(entry().scalar) : std::string_view{}; }
    std::optional<std::int64_t> integer() const;
    /// Independent of the locale. Also reads infinities, NaN, a decimal comma and Unity's "0x3f800000(1)".
    std::optional<float> number() const;
    bool has_children() const { return begin() != end(); }

    std::filesystem::path file() const { return tree_ ? tree_->path() : std::filesystem::path{}; }
    int line() const { return tree_ ? entry().line : 0; }

    // A node is its own iterator: it steps to its next sibling.
    Node begin() const { return tree_ ? Node{tree_, index_ + 1} : Node{}; }
    Node end() const { return tree_ ? Node{tree_, entry().end} : Node{}; }
    Node operator*() const { return *this; }
    Node& operator++() { return *this = end(); }
    friend auto operator<=>(const Node&, const Node&) = default;

private:
    friend class YamlTree;
    Node(const YamlTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
    const YamlTree::Entry& entry() const { return tree_->entries_[index_]; }

    const YamlTree* tree_ = nullptr;
    std::uint32_t index_ = 0;
};

/// The whole of `text` as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The shortest text that reads back as `number`.
std::string to_text(float number);

}  // namespace sabot::unity

#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sabot/error.h"

struct yyjson_doc;
struct yyjson_val;

// JSON that remembers where each value was written, so that every complaint has a line.

namespace sabot::json {

class Document;

/// A value in a Document, which must outlive it. Asking for a type that it lacks throws FileError.
class Node {
public:
    /// The key of this member, or of the array that this item is in.
    std::string_view key() const { return key_; }

    bool is_null() const;
    bool is_string() const;
    bool is_array() const;
    bool is_object() const;

    bool boolean() const;
    int integer() const;
    /// Also from the strings "Infinity" and "-Infinity", since JSON has no such numbers.
    float number() const;
    std::string_view string() const;
    /// Of an array. It costs nothing, so ask before `items` if that may be absurd.
    std::size_t size() const;
    std::vector<Node> items() const;
    /// `shape` describes an array of `count` items, such as "[x, y, z]".
    std::vector<Node> items(std::size_t count, std::string_view shape) const;
    /// In the order of the file. A key that comes twice is an error.
    std::vector<Node> members() const;
    std::optional<Node> find(std::string_view key) const;
    Node require(std::string_view key) const;
    /// Fails at the first member that is not among `keys`. `owner` says what this object is.
    void allow_only(std::span<const std::string_view> keys, std::string_view owner) const;

    [[noreturn]] void fail(const std::string& problem) const;
    /// Fails with "KEY must be `expected`, not ...".
    [[noreturn]] void fail_to_be(std::string_view expected) const;

    /// Runs `action`, and blames this node for any Error of it.
    template <class Action>
    auto blame(Action action) const {
        try {
            return action();
        } catch (const FileError&) {
            throw;
        } catch (const Error& error) {
            fail(error.what());
        }
    }

private:
    friend class Document;
    Node(const Document& document, yyjson_val* value, std::string_view key, const char* place)
        : document_(&document), value_(value), key_(key), place_(place) {}

    const Document* document_;
    yyjson_val* value_;
    std::string_view key_;
    /// In the document's buffer, at or near the value.
    const char* place_;
};

class Document {
public:
    /// Takes comments and trailing commas too. `path` is for errors.
    Document(std::filesystem::path path, std::string text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    Node root() const;

private:
    friend class Node;
    int line_at(const char* place) const;

    std::filesystem::path path_;
    std::string text_;
    /// The parser unescapes in place, which leaves each string and number at its offset in `text_`.
    std::string buffer_;
    std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> tree_;
};

/// The end of a message that proposes the nearest name or, if none is near, lists them.
std::string suggestion(std::string_view wrong, std::span<const std::string_view> names);

/// In lower case and without punctuation, so that Unity's spelling of a name matches ours.
std::string letters_of(std::string_view name);

/// In quotes, and cut short if it is long.
std::string cited(std::string_view text);

}  // namespace sabot::json

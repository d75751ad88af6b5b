#include "unity/binary_file.h"

#include <algorithm>

#include "sabot/error.h"
#include "unity/sabot_scripts.h"
#include "unity/type_tree.h"

namespace sabot::unity {
namespace {

constexpr std::uint32_t oldest_binary_format = 14;
constexpr std::uint32_t newest_binary_format = 22;

/// A header, the classes, the objects' places, the scripts, the other files, and then the objects.
class BinaryFile {
public:
    explicit BinaryFile(std::string_view bytes) : bytes_(bytes), reader_(bytes) {
        read_header();
        for (std::size_t left = reader_.read_count(); left > 0; --left) read_type();
        for (std::size_t left = reader_.read_count(); left > 0; --left) read_place();
        for (std::size_t left = reader_.read_count(); left > 0; --left) read_script();
        for (std::size_t left = reader_.read_count(); left > 0; --left) read_guid();
    }

    std::vector<Object> convert(YamlTree& tree) const {
        std::vector<Object> objects;
        for (const Place& place : places_) {
            Object& object = objects.emplace_back(Object{place.id, class_of(place), place.stripped, 0, {}});
            object.size = place.bytes.size();
            if (object.type != nullptr)
                object.fields = types_[place.type].fields.convert(place.bytes, guids_, tree);
        }
        return objects;
    }

private:
    struct Type {
        /// Before format 16 a script has a negative number of its own.
        std::int32_t class_id;
        bool stripped;
        int script;
        TypeTree fields;
    };

    struct Place {
        FileId id;
        std::string_view bytes;
        std::size_t type;
        int script;
        bool stripped;
    };

    std::uint64_t read_big_endian(std::size_t size) {
        std::uint64_t number = 0;
        for (const char byte : reader_.take(size)) number = number << 8 | static_cast<unsigned char>(byte);
        return number;
    }

    void read_header() {
        reader_.take(4);
        std::uint64_t size = read_big_endian(4);
        format_ = static_cast<std::uint32_t>(read_big_endian(4));
        start_of_objects_ = read_big_endian(4);
        if (format_ < oldest_binary_format) throw InvalidValueError("it is from before Unity 5");
        if (format_ > newest_binary_format)
            throw InvalidValueError("its format, " + std::to_string(format_) + ", is newer than Sabot knows");
        if (reader_.take(4)[0] != 0) throw InvalidValueError("it is big-endian");
        if (format_ >= 22) {
            reader_.take(4);
            size = read_big_endian(8);
            start_of_objects_ = read_big_endian(8);
            reader_.take(8);
        }
        if (size > bytes_.size()) throw InvalidValueError("it is truncated");
        reader_.take_text();  // The editor's version,
        reader_.take(4);      // and the platform.
        if (reader_.read<std::uint8_t>() == 0)
            throw InvalidValueError("it is from a built game, which leaves out the names of fields");
    }

    void read_type() {
        const auto class_id = reader_.read<std::int32_t>();
        const bool stripped = format_ >= 16 && reader_.read<std::uint8_t>() != 0;
        const int script = format_ >= 17 ? reader_.read<std::int16_t>() : -1;
        const bool is_script = class_id < 0 || class_id == mono_behaviour_id;
        reader_.take(is_script && (format_ >= 16) == (class_id > 0) ? 32 : 16);  // Hashes.
        type_of_class_.try_emplace(class_id, types_.size());
        types_.push_back({class_id, stripped, script, TypeTree(reader_, format_)});
        if (format_ >= 21) reader_.take(std::uint64_t{4} * reader_.read_count());
    }

    void read_place() {
        reader_.align();
        const auto id = reader_.read<FileId>();
        const std::uint64_t start =
            format_ >= 22 ? reader_.read<std::uint64_t>() : reader_.read<std::uint32_t>();
        ByteReader objects(bytes_);
        objects.take(start_of_objects_);
        objects.take(start);
        const std::string_view bytes = objects.take(reader_.read<std::uint32_t>());

        const auto type_id = reader_.read<std::int32_t>();
        auto type = static_cast<std::size_t>(type_id);
        if (format_ < 16) {
            reader_.take(2);
            const auto entry = type_of_class_.find(type_id);
            type = entry != type_of_class_.end() ? entry->second : types_.size();
        }
        if (type >= types_.size())
            throw InvalidValueError("an object is of a class that it does not describe");
        const int script = format_ < 17 ? reader_.read<std::int16_t>() : types_[type].script;
        const bool stripped =
            format_ == 15 || format_ == 16 ? reader_.read<std::uint8_t>() != 0 : types_[type].stripped;
        places_.push_back({id, bytes, type, script, stripped});
    }

    void read_script() {
        script_files_.push_back(reader_.read<std::uint32_t>());
        reader_.align();
        reader_.take(sizeof(FileId));
    }

    void read_guid() {
        reader_.take_text();
        std::string guid = to_hexadecimal(reader_.take(16));
        // The text format has the low digit of each byte first.
        for (std::size_t i = 0; i < guid.size(); i += 2) std::swap(guid[i], guid[i + 1]);
        guids_.push_back(std::move(guid));
        reader_.take(4);
        reader_.take_text();
    }

    const Class* class_of(const Place& place) const {
        const std::int32_t class_id = types_[place.type].class_id;
        if (class_id >= 0 && class_id != mono_behaviour_id) return find_class(class_id);
        if (place.script < 0 || place.script >= std::ssize(script_files_)) return nullptr;
        const std::uint32_t file = script_files_[place.script];
        return file > 0 && file <= guids_.size() ? class_of_script_guid(guids_[file - 1]) : nullptr;
    }

    std::string_view bytes_;
    ByteReader reader_;
    std::uint32_t format_ = 0;
    std::uint64_t start_of_objects_ = 0;
    std::vector<Type> types_;
    std::unordered_map<std::int32_t, std::size_t> type_of_class_;
    std::vector<Place> places_;
    /// Counted from 1 in `guids_`.
    std::vector<std::uint32_t> script_files_;
    std::vector<std::string> guids_;
};

}  // namespace

bool has_binary_header(std::string_view bytes) {
    // The format's number, which is small and big-endian.
    return bytes.size() >= 12 && bytes.substr(8, 3) == std::string_view("\0\0\0", 3) && bytes[11] != 0;
}

std::vector<Object> read_binary_objects(std::string_view bytes, YamlTree& tree) {
    // Objects may overlap and fields may take no bytes, so nothing else bounds the work.
    constexpr std::uint64_t most_growth = 64;
    tree.limit_to(std::min(most_growth * bytes.size(), std::uint64_t{2} << 30));
    return BinaryFile(bytes).convert(tree);
}

}  // namespace sabot::unity

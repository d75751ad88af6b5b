#include "objects/search.h"
#include "objects/hierarchy.h"

namespace sabot::detail {
namespace {

/// If the object's path ends with `path`, the parent of the object where that part begins. Names are matched
/// whole, so one that has a slash in it can still be found.
std::optional<Index> parent_of_match(const WorldState& state, Index object, std::string_view path) {
    for (Index at = object; at != none && path.ends_with(state.hierarchy.names[at].text());
         at = state.hierarchy[at].parent) {
        path.remove_suffix(state.hierarchy.names[at].text().size());
        if (path.empty()) return state.hierarchy[at].parent;
        if (path.back() != '/') break;
        path.remove_suffix(1);
    }
    return std::nullopt;
}

}  // namespace

std::string path_of(const WorldState& state, Index object) {
    std::vector<Index> line;
    for (Index at = object; at != none; at = state.hierarchy[at].parent) line.push_back(at);

    std::string path;
    for (auto at = line.rbegin(); at != line.rend(); ++at) {
        if (at != line.rbegin()) path += '/';
        path += state.hierarchy.names[*at].text();
    }
    return path;
}

Index find_object(const WorldState& state, std::string_view path, bool include_inactive) {
    if (path.starts_with('/')) return find_below(state, none, path.substr(1), include_inactive);

    Index found = none;
    state.hierarchy.walk(none, [&](Index at) {
        if (found != none || !(include_inactive || state.hierarchy[at].active)) return false;
        if (parent_of_match(state, at, path)) found = at;
        return true;
    });
    return found;
}

Index find_below(const WorldState& state, Index parent, std::string_view path, bool include_inactive) {
    Index found = none;
    state.hierarchy.walk(parent, [&](Index at) {
        if (at == parent) return true;
        if (found != none || !(include_inactive || state.hierarchy[at].active)) return false;
        if (parent_of_match(state, at, path) == parent) found = at;
        return path.find(state.hierarchy.names[at].text()) != std::string_view::npos;
    });
    return found;
}

}  // namespace sabot::detail

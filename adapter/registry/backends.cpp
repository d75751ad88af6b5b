// The back ends by name.

#include <algorithm>
#include <string>

#include "adapter/backend.h"
#include "adapter/saved_state.h"
#include "bullet/backend/factory.h"
#include "core/archive.h"
#include "gpu/backend/factory.h"
#include "sabot/error.h"
#include "simd/backend/factory.h"

namespace sabot::adapter {
namespace {

struct BackendKind {
    std::string_view name;
    std::string_view broad_phase;
    std::vector<std::string_view> (*solver_names)();
    std::unique_ptr<Backend> (*make)();
    std::unique_ptr<SavedState::Records> (*make_records)();
};

constexpr std::array backend_kinds{
    BackendKind{simd::backend_name, "bvh", simd::solver_names, simd::make_backend, simd::make_saved_records},
    BackendKind{bullet::backend_name, bullet::broad_phase_name, bullet::solver_names, bullet::make_backend,
                bullet::make_saved_records},
    BackendKind{gpu::backend_name, "bvh", gpu::solver_names, gpu::make_backend, gpu::make_saved_records}};

const BackendKind* default_kind = backend_kinds.data();

const BackendKind& kind_named(std::string_view name) {
    std::string choices;
    for (const BackendKind& kind : backend_kinds) {
        if (kind.name == name) return kind;
        choices += "'" + std::string(kind.name) + "', ";
    }
    throw InvalidValueError("backend must be one of " + choices + "not '" + std::string(name) + "'");
}

}  // namespace

std::vector<std::string_view> backend_names() {
    std::vector<std::string_view> names{default_kind->name};
    for (const BackendKind& kind : backend_kinds) {
        if (&kind != default_kind) names.push_back(kind.name);
    }
    return names;
}

std::string_view default_broad_phase(std::string_view backend) { return kind_named(backend).broad_phase; }

void set_default_backend_for_tests(std::string_view name) { default_kind = &kind_named(name); }

std::vector<std::string_view> solver_names(std::string_view backend) {
    return kind_named(backend).solver_names();
}

std::vector<std::string_view> simd_target_names() { return simd::target_names(); }

std::unique_ptr<Backend> make_backend(std::string_view name) { return kind_named(name).make(); }

void SavedState::transfer(core::Archive& archive) {
    std::string name(archive.reading() ? "" : records->backend_name());
    archive.item(name);
    if (archive.reading()) {
        const auto kind = std::ranges::find(backend_kinds, name, &BackendKind::name);
        if (kind == backend_kinds.end()) core::Archive::refuse();
        records = kind->make_records();
    }
    records->transfer(archive);
}

}  // namespace sabot::adapter

// The targets that read one file.

#include "components/snapshots/snapshot_bytes.h"
#include "core/files.h"
#include "json/format.h"
#include "support.h"

namespace sabot::fuzz {
namespace {

bool run_json(std::string_view input) {
    // No test should start a graphics driver.
    if (input.find("opencl") != std::string_view::npos) return false;
    return run_scene(write_scratch("scene.json", input));
}

Inputs json_seeds() {
    Inputs seeds{core::read_bytes(SABOT_FUZZ_FOLDER "/../scenes/fixtures/version_1.json", "scene")};
    for (World& world : sample_worlds()) {
        world.step();
        seeds.push_back(json::write_scene(world));
    }
    return seeds;
}

bool run_model_file(const std::filesystem::path& path, bool geometry_only) {
    World world({.threads = 1});
    try {
        const Mesh mesh = meshgen::load(path, {.geometry_only = geometry_only});
        world.create_object("Hollow").add_component<MeshCollider>({.mesh = mesh});
        const GameObject solid = world.create_object("Solid", {.position = {0, 0.2F, 0}});
        solid.add_component<MeshCollider>({.mesh = mesh, .convex = true});
        solid.add_component<Rigidbody>();
    } catch (const Error&) {
        return false;
    }
    world.step();
    expect_healthy(world);
    exercise(world);
    return true;
}

/// The text is its own material library, so that one input reaches both readers.
bool run_obj(std::string_view input) {
    write_scratch("model.mtl", input);
    return run_model_file(write_scratch("model.obj", input), input.size() % 4 == 0);
}

Inputs obj_seeds() { return read_folder("seeds/obj"); }

/// Its first byte tells the format. An FBX file is also imported as Unity would.
bool run_model(std::string_view input) {
    const bool is_fbx = input.starts_with('K') || input.starts_with(';');
    const std::string name = is_fbx                                             ? "model.fbx"
                             : input.starts_with('{') || input.starts_with('g') ? "model.glb"
                             : input.starts_with('<')                           ? "model.dae"
                             : input.starts_with('p')                           ? "model.ply"
                                                                                : "model.stl";
    if (!run_model_file(write_scratch(name, input), false)) return false;
    if (!is_fbx) return true;
    write_scratch("Assets/Model.fbx", input);
    write_scratch("Assets/Model.fbx.meta", "guid: f\nModelImporter: {meshes: {addColliders: 1}}\n");
    return run_scene(write_scratch("Assets/Model.unity",
                                   "%YAML 1.1\n--- !u!1001 &1\nPrefabInstance:\n"
                                   "  m_SourcePrefab: {fileID: 1, guid: f}\n"));
}

Inputs model_seeds() { return read_folder("seeds/model"); }
Inputs model_text_seeds() { return read_folder("seeds/model_text"); }

bool run_urdf(std::string_view input) {
    write_scratch("part.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    return run_scene(write_scratch("robot.urdf", input));
}

Inputs urdf_seeds() { return read_folder("seeds/urdf"); }

bool run_unity_binary(std::string_view input) { return run_scene(write_scratch("binary.unity", input)); }

Inputs unity_binary_seeds() { return read_folder("seeds/unity_binary"); }

/// The input is the content alone. The header is made to match, or no mutation would get past it.
template <int version>
bool run_snapshot(std::string_view input) {
    static const core::Bytes sample = World({.threads = 1}).snapshot().to_bytes();
    core::Bytes bytes(sample.begin(), sample.begin() + snapshot_header_size);
    bytes[12] = std::byte{version};
    core::append_raw(bytes, std::as_bytes(std::span(input)));

    World world({.threads = 1});
    try {
        world.restore(Snapshot::from_bytes(resealed(bytes)));
    } catch (const Error&) {
        return false;
    }
    world.snapshot().to_bytes();
    exercise(world);
    return true;
}

Inputs version_1_seeds() {
    Inputs seeds;
    for (const char* name : {"version_1.snapshot", "version_1/substep.snapshot"}) {
        const std::filesystem::path folder = SABOT_FUZZ_FOLDER "/../components/snapshots/fixtures";
        seeds.push_back(core::read_bytes(folder / name, "snapshot").substr(snapshot_header_size));
    }
    return seeds;
}

template <bool with_warm_part>
Inputs snapshot_seeds() {
    Inputs seeds;
    for (World& world : sample_worlds()) {
        // Some have edits waiting, and some have fallen asleep.
        world.step(seeds.size() % 3 == 0 ? 100 : 2);
        if (seeds.size() % 3 == 1) {
            world.find("Child")->destroy();
            world.find("Other")->transform().set_position({0, 0.6F, 0});
            world.create_object().add_component<SphereCollider>();
        }
        world.advance(0.01);
        core::Bytes bytes = world.snapshot().to_bytes();
        if (!with_warm_part) bytes = without_warm_part(bytes);
        seeds.emplace_back(reinterpret_cast<const char*>(&bytes[snapshot_header_size]),
                           bytes.size() - snapshot_header_size);
    }
    return seeds;
}

}  // namespace

bool run_scene(const std::filesystem::path& path) {
    std::optional<LoadedScene> scene;
    try {
        scene = load(path, {.threads = 1});
    } catch (const FileError&) {
        return false;
    }
    json::write_scene(scene->world);
    exercise(scene->world);
    expect_healthy(scene->world);
    return true;
}

std::span<const Target> targets() {
    static constexpr std::array all{Target{"unity", true, run_unity, unity_seeds},
                                    Target{"json", true, run_json, json_seeds},
                                    Target{"obj", true, run_obj, obj_seeds},
                                    Target{"model", false, run_model, model_seeds},
                                    Target{"model_text", true, run_model, model_text_seeds},
                                    Target{"urdf", true, run_urdf, urdf_seeds},
                                    Target{"unity_binary", false, run_unity_binary, unity_binary_seeds},
                                    Target{"snapshot", false, run_snapshot<2>, snapshot_seeds<true>},
                                    Target{"durable", false, run_snapshot<2>, snapshot_seeds<false>},
                                    Target{"snapshot_1", false, run_snapshot<1>, version_1_seeds},
                                    Target{"calls", false, run_calls, call_seeds}};
    return all;
}

}  // namespace sabot::fuzz

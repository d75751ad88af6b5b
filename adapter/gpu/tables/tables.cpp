#include "gpu/tables/tables.h"

#include "gpu/tables/assemblies.h"
#include "gpu/tables/derivation.h"
#include "threads/float_mode.h"

namespace sabot::adapter::gpu {
namespace {

template <class Item, class Derive>
void send(Channel& channel, Array<Item> array, Edits& edits, std::uint32_t count, std::uint32_t kept,
          const Derive& derive) {
    channel.reserve(array, count, kept);
    edits.for_ranges([&](std::uint32_t begin, std::uint32_t end) {
        std::vector<Item> items(end - begin);
        {
            // The mode must not reach a driver that runs kernels on this thread.
            const ScopedFloatMode float_mode;
            for (std::uint32_t id = begin; id < end; ++id) items[id - begin] = derive(id);
        }
        channel.hand_over(array, begin, std::move(items));
    });
}

}  // namespace

void Tables::count_jointed(const JointDefinition& joint, int change) {
    const auto [a, b] = joint.bodies;
    if (joint.bodies_collide || a == static_body || b == static_body) return;
    if ((jointed_[pair_key(a, b)] += change) == 0) jointed_.erase(pair_key(a, b));
    jointed_changed_ = true;
}

void Tables::renew_all(const State& state) {
    traits.set_all(state.bodies.extent());
    requests.set_all(state.bodies.extent());
    shapes.set_all(state.shapes.extent());
    joints.set_all(state.joints.extent());
    body_count_ = shape_count_ = joint_count_ = 0;
    ignored_changed = assemblies_changed = jointed_changed_ = true;
    jointed_.clear();
    for (JointId id = 0; id < state.joints.extent(); ++id) {
        if (state.joints[id].linked) count_jointed(state.joints[id].definition, 1);
    }
}

bool Tables::has_edits() const {
    return settings_changed || ignored_changed ||
           !(traits.empty() && requests.empty() && shapes.empty() && joints.empty());
}

void Tables::send_key_pairs(const State& state, Channel& channel) const {
    const auto send_all = [&](Array<cl::KeyPair> array, std::vector<cl::KeyPair> pairs) {
        channel.reserve(array, pairs.size());
        channel.hand_over(array, 0, std::move(pairs));
    };
    if (ignored_changed) {
        std::vector<cl::KeyPair> pairs;
        for (const auto& [a, b] : state.ignored_pairs) pairs.push_back({a, b});
        send_all(arrays::ignored, std::move(pairs));
    }
    if (jointed_changed_) {
        std::vector<cl::KeyPair> pairs;
        for (const auto& [key, count] : jointed_) pairs.push_back({key >> 32, key & 0xFFFFFFFF});
        send_all(arrays::jointed, std::move(pairs));
    }
}

void Tables::send_assemblies(const State& state, Channel& channel) {
    Assemblies assemblies(state);
    assembly_count_ = static_cast<std::uint32_t>(assemblies.all.size());
    assembly_pages_ = assemblies.pages;
    channel.reserve(arrays::assemblies, assemblies.all.size());
    channel.reserve(arrays::members, assemblies.members.size());
    channel.hand_over(arrays::assemblies, 0, std::move(assemblies.all));
    channel.hand_over(arrays::members, 0, std::move(assemblies.members));
}

void Tables::send_edits(const State& state, Channel& channel, cl::Step& step) {
    if (geometry_.is_cluttered()) {
        geometry_.clear();
        shapes.set_all(state.shapes.extent());
    }
    step.body_count = state.bodies.extent();
    step.shape_count = state.shapes.extent();
    step.joint_count = state.joints.extent();
    send(channel, arrays::traits, traits, step.body_count, body_count_,
         [&](BodyId id) { return traits_of(state, id); });
    send(channel, arrays::requests, requests, step.body_count, body_count_,
         [&](BodyId id) { return request_of(state, id); });
    send(channel, arrays::shapes, shapes, step.shape_count, shape_count_, [&](ShapeId id) {
        cl::Shape shape = shape_of(state, id);
        geometry_.locate(state.shapes[id].definition.geometry, shape);
        ++sent_shapes_;
        return shape;
    });
    send(channel, arrays::joints, joints, step.joint_count, joint_count_, [&](JointId id) {
        const cl::Joint joint = joint_of(state, id);
        rows_per_joint_ = std::max(rows_per_joint_, joint.row_count);
        return joint;
    });
    geometry_.send_edits(channel);
    send_key_pairs(state, channel);
    if (assemblies_changed) send_assemblies(state, channel);
    step.assembly_count = assembly_count_;
    step.assembly_pages = assembly_pages_;
    step.ignored_count = static_cast<std::uint32_t>(state.ignored_pairs.size());
    step.jointed_count = static_cast<std::uint32_t>(jointed_.size());
    step.rows_per_joint = rows_per_joint_;
}

void Tables::note_sent(const State& state) {
    for (Edits* edits : {&traits, &requests, &shapes, &joints}) edits->clear();
    settings_changed = ignored_changed = assemblies_changed = jointed_changed_ = false;
    geometry_.note_sent();
    body_count_ = state.bodies.extent();
    shape_count_ = state.shapes.extent();
    joint_count_ = state.joints.extent();
}

}  // namespace sabot::adapter::gpu

#include "sabot/camera.h"

#include <pybind11/numpy.h>

#include "module.h"

namespace sabot::python {
namespace {

Camera camera_from(py::handle given, const std::string& label) {
    if (!py::isinstance(given, py::module_::import("sabot._camera").attr("Camera")))
        throw_wrong_type(label, "a Camera", given);
    const auto read = [&]<class T>(const char* name, T& field) {
        field = convert<T>(given.attr(name), std::string("Camera.") + name);
    };
    Camera camera;
    read("position", camera.position);
    read("look_at", camera.look_at);
    read("up", camera.up);
    read("width", camera.width);
    read("height", camera.height);
    read("field_of_view", camera.field_of_view);
    read("orthographic_size", camera.orthographic_size);
    read("near_clip_plane", camera.near_clip_plane);
    read("far_clip_plane", camera.far_clip_plane);
    read("culling_mask", camera.culling_mask);
    read("light_direction", camera.light_direction);
    read("colliders_only", camera.colliders_only);
    Vector3 background;
    read("background", background);
    camera.background = {background.x, background.y, background.z};
    return camera;
}

/// An array that owns the vector's memory.
template <class Number>
py::array adopted(std::vector<Number>&& values, const std::vector<py::ssize_t>& shape) {
    auto* held = new std::vector<Number>(std::move(values));
    const py::capsule owner(held, [](void* vector) { delete static_cast<std::vector<Number>*>(vector); });
    return {py::dtype::of<Number>(), shape, held->data(), owner};
}

py::object render_image(py::handle self, const Call& call) {
    const Camera camera = camera_from(call.arguments[0], call.parameters[0].label);
    Image image;
    storage<World>(self).run([&](World& world) {
        image = world.render(camera);
        return false;
    });
    return py::module_::import("sabot._camera")
        .attr("Image")(adopted(std::move(image.color), {image.height, image.width, 3}),
                       adopted(std::move(image.depth), {image.height, image.width}),
                       adopted(std::move(image.ids), {image.height, image.width}));
}

}  // namespace

void bind_camera(py::module_& module) {
    define(module.attr("World"), "render", {{{"camera", {}, "Camera"}}, "Image"},
           "What the camera sees: MeshFilters where there are any, and colliders otherwise. It needs no "
           "display.",
           render_image);
}

}  // namespace sabot::python

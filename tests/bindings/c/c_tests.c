// c_tests UNITY_SCENE. It leaves the scene's hash in c_tests.hash, for comparing platforms.

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sabot.h"

static int checks = 0;

static void check(int passed, const char* what, int line) {
    ++checks;
    if (passed) return;
    fprintf(stderr, "c_tests.c:%d: %s failed. Last error: %s\n", line, what, sabot_last_error());
    exit(1);
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == SABOT_OK)
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(sabot_last_error(), words) != NULL)
#define NEAR(value, expected, tolerance) \
    CHECK((value) > (expected) - (tolerance) && (value) < (expected) + (tolerance))

static sabot_property property(const char* class_name, const char* name) {
    sabot_property found = -1;
    OK(sabot_find_property(class_name, name, &found));
    return found;
}

static sabot_handle make_world(int32_t threads) {
    const sabot_setting setting = {property("World", "threads"), sizeof threads, &threads};
    sabot_handle world = 0;
    OK(sabot_world_create(&setting, 1, &world));
    return world;
}

static sabot_id make_object(sabot_handle world, float x, float y) {
    const sabot_placement placement = {0, {{x, y, 0}, {0, 0, 0, 1}}, {1, 1, 1}, 0, 1};
    sabot_id object = 0;
    OK(sabot_object_create(world, "Thing", &placement, &object));
    return object;
}

static sabot_id add(sabot_handle world, sabot_id object, const char* class_name) {
    sabot_id component = 0;
    OK(sabot_component_add(world, object, class_name, NULL, 0, &component));
    return component;
}

static void step(sabot_handle world, int count) {
    while (count-- > 0) OK(sabot_world_step(world));
}

static void test_layouts_are_those_of_version_1(void) {
    CHECK(sabot_abi_version() == (SABOT_ABI_MAJOR << 16 | SABOT_ABI_MINOR));
    CHECK(sizeof(sabot_object_pose) == 40 && sizeof(sabot_event) == 104 && sizeof(sabot_contact) == 40);
    CHECK(sizeof(sabot_query) == 76 && sizeof(sabot_hit) == 72 && sizeof(sabot_force) == 40);
    CHECK(sizeof(sabot_placement) == 56 && sizeof(sabot_profile) == 88 && sizeof(sabot_joint_break) == 24);
    CHECK(sizeof(sabot_soft_vertex) == 24 && sizeof(sabot_pinned_vertex) == 24);
    CHECK(sizeof(sabot_controller_hit) == 48 && sizeof(sabot_wheel_hit) == 80 && sizeof(sabot_fit) == 40);
}

static void test_only_what_falls_is_listed_as_moved(void) {
    const sabot_handle world = make_world(1);
    const sabot_id falling = make_object(world, 0, 0);
    add(world, falling, "Rigidbody");
    add(world, make_object(world, 5, 0), "BoxCollider");
    step(world, 50);

    sabot_object_pose poses[2];
    int32_t count = 0;
    OK(sabot_moved_poses(world, NULL, 0, &count));
    CHECK(count == 1);
    OK(sabot_moved_poses(world, poses, 2, &count));
    CHECK(poses[0].object == falling);
    NEAR(poses[0].pose.position.y, -9.81 * 0.02 * 0.02 * (50 * 51 / 2), 1e-3);

    OK(sabot_destroy(world, falling));
    OK(sabot_moved_poses(world, poses, 2, &count));
    CHECK(count == 0);
    OK(sabot_release(world));
}

static void test_a_resting_box_reports_its_weight_and_is_hit(void) {
    const sabot_handle world = make_world(2);
    const int32_t collision_stay = 2;
    OK(sabot_set(world, 0, property("World", "reported_events"), &collision_stay, sizeof collision_stay));
    add(world, make_object(world, 0, -0.5F), "BoxCollider");
    const sabot_id crate = make_object(world, 0, 0.5F);
    const sabot_id collider = add(world, crate, "BoxCollider");
    const sabot_id body = add(world, crate, "Rigidbody");
    step(world, 15);

    sabot_event event;
    int32_t count = 0;
    OK(sabot_events(world, &event, 1, &count));
    CHECK(count == 1 && event.kind == collision_stay && event.contact_count == 4);
    CHECK(event.first.body == 0 && event.second.body == body && event.second.receiver == crate);
    NEAR(event.impulse.y * event.impulse.y, 0.1962 * 0.1962, 0.002);

    const sabot_query ray = {.shape = SABOT_RAY,
                             .origin = {0, 3, 0},
                             .direction = {0, -1, 0},
                             .distance = INFINITY,
                             .layer_mask = -1};
    sabot_hit hits[2] = {{0}, {0}};
    OK(sabot_cast_all(world, &ray, hits, 1, &count));
    CHECK(count == 2 && hits[0].collider == collider && hits[1].collider == 0);
    NEAR(hits[0].distance, 2, 0.01);
    OK(sabot_release(world));
}

static void test_a_body_has_the_worlds_solver_iterations_until_given_its_own(const char* class_name) {
    const sabot_handle world = make_world(1);
    const sabot_id body = add(world, make_object(world, 0, 0), class_name);
    const sabot_property iterations = property(class_name, "solver_iterations");
    const int32_t of_world = 9, own = 20, too_many = 256;
    int32_t count = 0;

    OK(sabot_set(world, 0, property("World", "default_solver_iterations"), &of_world, sizeof of_world));
    OK(sabot_get(world, body, iterations, &count, sizeof count));
    CHECK(count == of_world);
    OK(sabot_set(world, body, iterations, &own, sizeof own));
    FAILS(sabot_set(world, body, iterations, &too_many, sizeof too_many), SABOT_INVALID_VALUE,
          "solver_iterations");
    OK(sabot_get(world, body, iterations, &count, sizeof count));
    CHECK(count == own);
    OK(sabot_release(world));
}

static void test_bad_calls_give_a_status_and_change_nothing(void) {
    const sabot_handle world = make_world(1);
    const sabot_id object = make_object(world, 0, 0);
    const sabot_id body = add(world, object, "Rigidbody");
    const sabot_property mass = property("Rigidbody", "mass");
    sabot_property unused = 0;
    sabot_id id = 0;
    int32_t count = 0;
    float value = NAN;

    FAILS(sabot_set(world, body, mass, &value, 4), SABOT_INVALID_VALUE, "mass");
    FAILS(sabot_set(world, body, mass, &value, 2), SABOT_INVALID_VALUE, "takes 4 bytes");
    FAILS(sabot_set(world, body, mass, NULL, 4), SABOT_INVALID_VALUE, "null");
    FAILS(sabot_set(world, body, property("Rigidbody", "is_sleeping"), &count, 4), SABOT_INVALID_OPERATION,
          "only be read");
    FAILS(sabot_get(world, object, mass, &value, 4), SABOT_INVALID_VALUE, "Expected a Rigidbody");
    FAILS(sabot_get(world, body, 1 << 20, &value, 4), SABOT_INVALID_VALUE, "no property");
    FAILS(sabot_get_text(world, body, mass, NULL, 0, &count), SABOT_INVALID_VALUE, "not text");
    FAILS(sabot_find_property("Rigidbody", "radius", &unused), SABOT_INVALID_VALUE, "'radius'");
    FAILS(sabot_component_add(world, object, "Rigidbody", NULL, 0, &id), SABOT_INVALID_OPERATION,
          "Rigidbody");
    FAILS(sabot_component_add(world, object, "Collider", NULL, 0, &id), SABOT_INVALID_VALUE, "Collider");
    FAILS(sabot_children(world, 0, &id, -1, &count), SABOT_INVALID_VALUE, "-1");
    FAILS(sabot_frame_next(world, &count), SABOT_INVALID_OPERATION, "sabot_frame_begin");
    FAILS(sabot_mesh_weld(world, 0, &id), SABOT_INVALID_VALUE, "Expected a Mesh, but got a World");
    FAILS(sabot_world_load("absent.unity", NULL, 0, &id), SABOT_FILE_ERROR, "absent.unity");
    const sabot_force force = {.body = body, .mode = 256};
    FAILS(sabot_add_forces(world, &force, 1), SABOT_INVALID_VALUE, "256");

    OK(sabot_get(world, body, mass, &value, 4));
    CHECK(value == 1);
    OK(sabot_destroy(world, body));
    add(world, object, "Rigidbody");
    FAILS(sabot_get(world, body, mass, &value, 4), SABOT_DEAD_HANDLE, "Rigidbody has been destroyed");
    OK(sabot_release(world));
    FAILS(sabot_world_step(world), SABOT_DEAD_HANDLE, "World has been destroyed");
    FAILS(sabot_release(world), SABOT_DEAD_HANDLE, "released");
}

static sabot_method method(const char* class_name, const char* name) {
    sabot_method found = -1;
    OK(sabot_find_method(class_name, name, &found));
    return found;
}

static void test_a_method_takes_arguments_and_fills_in_defaults(void) {
    const sabot_handle world = make_world(1);
    const sabot_id body = add(world, make_object(world, 0, 0), "Rigidbody");
    const sabot_method add_force = method("Rigidbody", "add_force");
    const sabot_vector3 force = {3, 0, 0};
    const int32_t impulse = 1;
    const sabot_argument arguments[] = {{&force, sizeof force}, {&impulse, sizeof impulse}, {&impulse, 4}};
    const sabot_argument too_short = {&force, 8};
    const sabot_argument null = {NULL, sizeof force};
    sabot_vector3 result;
    sabot_method unused = 0;
    int32_t count = -1;

    OK(sabot_call(world, body, add_force, arguments, 1, NULL, 0, NULL));
    OK(sabot_call(world, body, add_force, arguments, 2, NULL, 0, &count));
    CHECK(count == 0);
    FAILS(sabot_call(world, body, add_force, NULL, 0, NULL, 0, NULL), SABOT_INVALID_VALUE,
          "force is missing");
    FAILS(sabot_call(world, body, add_force, arguments, 3, NULL, 0, NULL), SABOT_INVALID_VALUE, "at most 2");
    FAILS(sabot_call(world, body, add_force, &too_short, 1, NULL, 0, NULL), SABOT_INVALID_VALUE,
          "force takes 12 bytes, not 8");
    FAILS(sabot_call(world, body, add_force, &null, 1, NULL, 0, NULL), SABOT_INVALID_VALUE,
          "force must not be null");
    FAILS(sabot_call(world, body, add_force, arguments, 1, &result, 12, NULL), SABOT_INVALID_VALUE,
          "gives 0 bytes");
    FAILS(sabot_call(world, body, -1, NULL, 0, NULL, 0, NULL), SABOT_INVALID_VALUE, "no method number -1");
    FAILS(sabot_call(world, body, method("SoftBody", "reset"), NULL, 0, NULL, 0, NULL), SABOT_INVALID_VALUE,
          "Expected a SoftBody");
    FAILS(sabot_find_method("Rigidbody", "rpm", &unused), SABOT_INVALID_VALUE, "no method 'rpm'");

    OK(sabot_call(world, body, method("Rigidbody", "get_accumulated_force"), NULL, 0, &result, sizeof result,
                  &count));
    CHECK(count == 1);
    NEAR(result.x, 3 + 3 / 0.02, 1e-3);
    step(world, 1);
    OK(sabot_get(world, body, property("Rigidbody", "linear_velocity"), &result, sizeof result));
    NEAR(result.x, 3 * 0.02 + 3, 1e-5);
    OK(sabot_destroy(world, body));
    FAILS(sabot_call(world, body, add_force, arguments, 1, NULL, 0, NULL), SABOT_DEAD_HANDLE, "Rigidbody");
    OK(sabot_release(world));
}

static void test_a_method_gives_lists_text_and_nothing(void) {
    const sabot_handle world = make_world(1);
    const sabot_id first = make_object(world, 0, 0);
    const sabot_id second = make_object(world, 1, 0);
    const sabot_argument parent = {&first, sizeof first};
    const sabot_argument absent = {"Absent", 6};
    sabot_id ids[2] = {7, 7};
    char text[16];
    int32_t count = 0;

    OK(sabot_call(world, 0, method("World", "roots"), NULL, 0, ids, sizeof ids[0] + 7, &count));
    CHECK(count == 2 && ids[0] == first && ids[1] == 7);
    FAILS(sabot_call(world, 0, method("World", "roots"), NULL, 0, ids, sizeof ids, NULL), SABOT_INVALID_VALUE,
          "count");
    OK(sabot_call(world, 0, method("World", "find"), &absent, 1, ids, sizeof ids[0], &count));
    CHECK(count == 0 && ids[0] == 0);
    OK(sabot_call(world, second, method("Transform", "set_parent"), &parent, 1, NULL, 0, NULL));
    OK(sabot_get(world, second, property("Transform", "parent"), ids, sizeof ids[0]));
    CHECK(ids[0] == first);
    OK(sabot_get_text(world, second, property("GameObject", "path"), text, sizeof text, &count));
    CHECK(count == 11 && memcmp(text, "Thing/Thing", 11) == 0);
    FAILS(sabot_get(world, second, property("GameObject", "path"), text, 4), SABOT_INVALID_VALUE, "is text");
    FAILS(sabot_set(world, second, property("Transform", "parent"), ids, 8), SABOT_INVALID_OPERATION,
          "only be read");
    OK(sabot_release(world));
}

static void test_the_functions_for_bodies_move_push_and_sweep(void) {
    const sabot_handle world = make_world(1);
    const sabot_id object = make_object(world, 0, 0);
    const sabot_id ball = add(world, object, "SphereCollider");
    const sabot_id body = add(world, object, "Rigidbody");
    const sabot_id box = add(world, make_object(world, 0, -5), "BoxCollider");
    const sabot_vector3 origin = {0, 0, 0};
    const sabot_vector3 above = {0, 2, 0};
    const sabot_vector3 down = {0, -1, 0};
    const sabot_force force = {body, SABOT_FORCE, 0, {0, 4, 0}, {0, 0, 0}};
    sabot_vector3 result;
    sabot_hit hit;
    int32_t number = 0;

    OK(sabot_body_move(world, body, &above, NULL));
    OK(sabot_at_point(world, ball, SABOT_CLOSEST_POINT, &origin, &result));
    NEAR(result.y, 1.5, 1e-4);
    OK(sabot_body_sweep(world, body, &down, 100, 0, 0, &hit, 1, &number));
    CHECK(number == 1 && hit.collider == box);
    NEAR(hit.distance, 6, 0.01);
    OK(sabot_collider_raycast(world, box, &origin, &down, 100, &hit));
    NEAR(hit.distance, 4.5, 1e-4);
    OK(sabot_add_forces(world, &force, 1));
    OK(sabot_add_explosion_force(world, body, 6, &origin, 0, 0, 0));
    OK(sabot_get(world, body, property("Rigidbody", "get_accumulated_force"), &result, sizeof result));
    NEAR(result.y, 10, 1e-3);
    OK(sabot_body_do(world, body, SABOT_SLEEP));
    OK(sabot_get(world, body, property("Rigidbody", "is_sleeping"), &number, sizeof number));
    CHECK(number == 1);
    OK(sabot_ignore_collision(world, ball, box, 1));
    OK(sabot_get_ignore_collision(world, box, ball, &number));
    CHECK(number == 1);
    OK(sabot_release(world));
}

static void test_the_functions_for_links_wheels_and_ropes(void) {
    const sabot_handle world = make_world(1);
    const sabot_id base = make_object(world, 10, 0);
    const sabot_id arm = make_object(world, 11, 0);
    OK(sabot_set_parent(world, arm, base, 1));
    const sabot_id root = add(world, base, "ArticulationBody");
    const sabot_id link = add(world, arm, "ArticulationBody");
    const sabot_pose lifted = {{10, 3, 0}, {0, 0, 0, 1}};
    sabot_id ids[2];
    int32_t starts[2];
    sabot_vector3 result;
    int32_t count = 0;
    OK(sabot_articulation_links(world, link, ids, 2, &count));
    CHECK(count == 2 && ids[0] == root && ids[1] == link);
    OK(sabot_articulation_dof_starts(world, link, starts, 2, &count));
    CHECK(starts[0] == 0 && starts[1] == 6);
    OK(sabot_articulation_teleport(world, root, &lifted));
    OK(sabot_get(world, link, property("ArticulationBody", "world_center_of_mass"), &result, sizeof result));
    NEAR(result.y, 3, 1e-4);
    const sabot_id coupling = add(world, arm, "JointCoupling");
    const sabot_property leader = property("JointCoupling", "connected_articulation_body");
    OK(sabot_set(world, coupling, leader, &root, sizeof root));
    OK(sabot_get(world, coupling, leader, ids, sizeof ids[0]));
    CHECK(ids[0] == root);

    const sabot_id ground = add(world, make_object(world, 0, -1.1F), "BoxCollider");
    const sabot_id car = make_object(world, 0, 0);
    add(world, car, "Rigidbody");
    const sabot_id wheel = add(world, car, "WheelCollider");
    sabot_wheel_hit hit;
    sabot_pose pose;
    OK(sabot_wheel_reset_sprung_masses(world, wheel));
    OK(sabot_wheel_world_pose(world, wheel, &pose));
    NEAR(pose.position.y, -0.15, 0.16);

    const sabot_vector3 ends[] = {{0, 0, 0}, {1, 0, 0}};
    const sabot_mesh_data line = {.vertices = ends, .vertex_count = 2};
    const sabot_vector3 hook = {20, 1, 0};
    sabot_handle mesh = 0;
    sabot_pinned_vertex pin;
    OK(sabot_mesh_create(&line, &mesh));
    const sabot_id rope = add(world, make_object(world, 20, 0), "SoftBody");
    OK(sabot_set(world, rope, property("SoftBody", "mesh"), &mesh, sizeof mesh));
    OK(sabot_soft_reset(world, rope));
    OK(sabot_soft_move_pin(world, rope, 1, &hook));
    OK(sabot_soft_add_force(world, rope, &hook, 0));

    step(world, 1);
    OK(sabot_wheel_ground_hit(world, wheel, &hit));
    CHECK(hit.world == world && hit.collider == ground);
    NEAR(hit.point.y, -0.6, 1e-4);
    OK(sabot_soft_pins(world, rope, &pin, 1, &count));
    CHECK(count == 1 && pin.vertex == 1 && pin.body == 0);
    NEAR(pin.position.y, 1, 1e-4);
    OK(sabot_release(mesh));
    OK(sabot_release(world));
}

static void test_the_functions_for_layers_and_the_hierarchy(void) {
    const sabot_handle world = make_world(1);
    const sabot_id object = make_object(world, 4, 0);
    const sabot_id box = add(world, object, "BoxCollider");
    const sabot_vector3 origin = {3, 0, 0};
    sabot_mesh_measures measures;
    sabot_handle mesh = 0;
    sabot_id found = 0;
    char name[8];
    int32_t number = 0;
    OK(sabot_set_layer_name(world, 9, "Ice"));
    OK(sabot_get_layer_name(world, 9, name, sizeof name, &number));
    CHECK(number == 3 && memcmp(name, "Ice", 3) == 0);
    OK(sabot_ignore_layer_collision(world, 9, 2, 1));
    OK(sabot_get_ignore_layer_collision(world, 2, 9, &number));
    CHECK(number == 1);
    OK(sabot_find(world, 0, "Thing", 0, &found));
    CHECK(found == object);
    OK(sabot_world_shift_origin(world, &origin));
    OK(sabot_world_sync_transforms(world));
    OK(sabot_collider_mesh(world, box, 1, &mesh));
    OK(sabot_mesh_measure(mesh, &measures));
    NEAR(measures.bounds.min.x, 0.5, 1e-5);
    OK(sabot_release(mesh));
    OK(sabot_release(world));
}

static void test_a_mesh_survives_a_file_with_a_name_beyond_ascii(void) {
    const sabot_mesh_shape shape = {.size = {1, 2, 3}, .segments = 1};
    const sabot_obj_options options = {SABOT_Y_UP, 1, 0};
    const char* path = "c_tests_\xE7\xAE\xB1.obj";
    sabot_handle box = 0;
    sabot_handle loaded = 0;
    sabot_mesh_measures measures;
    OK(sabot_mesh_generate("box", &shape, &box));
    OK(sabot_mesh_save_obj(box, path, &options));
    OK(sabot_mesh_load_obj(path, &options, &loaded));
    OK(sabot_mesh_measure(loaded, &measures));
    CHECK(measures.watertight && !sabot_same(box, loaded));
    NEAR(measures.volume, 6, 1e-5);
    OK(sabot_release(loaded));

    const char* glb = "c_tests_\xE7\xAE\xB1.glb";
    OK(sabot_mesh_save_glb(box, glb));
    OK(sabot_mesh_load(glb, &options, &loaded));
    OK(sabot_mesh_measure(loaded, &measures));
    NEAR(measures.volume, 6, 1e-5);
    OK(sabot_release(box));
    OK(sabot_release(loaded));
}

/// These tests run on every platform, whose C libraries differ in trigonometry and in reading numbers.
static void test_a_turned_model_has_the_same_bits_everywhere(void) {
    FILE* file = fopen("c_tests.fbx", "wb");
    CHECK(file != NULL);
    fputs(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
        "Geometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: 100.1,0,0,0,200.2,0,0,0,300.3\n}\n"
        "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\nModel: 2, \"Model::A\", \"Mesh\" {\nProperties70: {\n"
        "P: \"Lcl Rotation\", \"\", \"\", \"\",10.5,20.25,-70.1\n}\n}\n}\n"
        "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n",
        file);
    fclose(file);
    const sabot_obj_options options = {SABOT_Y_UP, 1, 0};
    sabot_handle mesh = 0;
    sabot_mesh_measures measures;
    OK(sabot_mesh_load("c_tests.fbx", &options, &mesh));
    OK(sabot_mesh_measure(mesh, &measures));
    CHECK(measures.area == 3.5070032689051063);
    OK(sabot_release(mesh));
}

static void test_scenes_load_together_and_count_what_they_lose(void) {
    const char* paths[] = {"c_tests.unity", "c_tests.unity"};
    FILE* file = fopen(paths[0], "wb");
    CHECK(file != NULL);
    fputs(
        "%YAML 1.1\n--- !u!1 &1\nGameObject: {m_Name: A}\n--- !u!4 &2\nTransform: {m_GameObject: {fileID: "
        "1}}\n"
        "--- !u!64 &3\nMeshCollider: {m_GameObject: {fileID: 1}}\n",
        file);
    fclose(file);
    sabot_handle world = 0;
    sabot_losses losses;
    FAILS(sabot_world_load_together(paths, 0, NULL, 0, &world), SABOT_INVALID_VALUE, "empty");
    OK(sabot_world_load_together(paths, 2, NULL, 0, &world));
    OK(sabot_world_losses(world, &losses));
    CHECK(losses.colliders == 2 && losses.instances == 0);
    OK(sabot_release(world));
}

static void test_a_deviation_is_measured_both_ways(void) {
    const sabot_mesh_shape cube = {.size = {1, 1, 1}, .segments = 1};
    const sabot_mesh_shape slab = {.size = {1.5F, 0.8F, 1}, .segments = 1};
    sabot_handle mesh = 0;
    sabot_handle part = 0;
    sabot_deviation deviation;
    OK(sabot_mesh_generate("box", &cube, &mesh));
    OK(sabot_mesh_generate("box", &slab, &part));
    OK(sabot_mesh_deviation(mesh, &part, 1, &deviation));
    NEAR(deviation.protrusion, 0.25, 0.01);
    NEAR(deviation.shortfall, 0.1, 0.01);
    OK(sabot_release(mesh));
    OK(sabot_release(part));
}

static void test_a_bone_turns_its_tip_to_a_target(void) {
    const sabot_handle world = make_world(1);
    const sabot_ik_bone bone = {make_object(world, 0, 0), {{0, 0, 1}, 1}, -180, 180, 180, 0};
    sabot_object_pose tip = {make_object(world, 1, 0), {{0, 0, 0}, {0, 0, 0, 1}}, 0};
    OK(sabot_set_parent(world, tip.object, bone.object, 1));
    sabot_handle chain = 0;
    OK(sabot_ik_create_from_bones(world, tip.object, &bone, 1, &chain));

    const sabot_ik_target beyond_reach = {{0, 3, 0}, {0, 0, 0, 1}, 0, {{0, 0, 0}, 0}, 1e-4F, 1, 0};
    sabot_ik_result result;
    OK(sabot_ik_solve(chain, &beyond_reach, SABOT_IK_POSE, &result));
    CHECK(!result.reached);
    NEAR(result.distance, 2, 1e-3);
    OK(sabot_get_poses(world, &tip, 1));
    NEAR(tip.pose.position.y, 1, 1e-3);
    OK(sabot_release(chain));
    OK(sabot_release(world));
}

static void test_the_broad_phase_finds_the_pair_that_overlaps(void) {
    const sabot_bounds boxes[] = {{{0, 0, 0}, {1, 1, 1}}, {{5, 0, 0}, {6, 1, 1}}, {{0.5F, 0, 0}, {2, 1, 1}}};
    sabot_handle broad_phase = 0;
    sabot_box_pair pair;
    int32_t count = 0;
    OK(sabot_broad_phase_create("grid", 1, &broad_phase));
    OK(sabot_broad_phase_set_boxes(broad_phase, boxes, 3));
    OK(sabot_broad_phase_find_pairs(broad_phase, &pair, 1, &count));
    CHECK(count == 1 && pair.a == 0 && pair.b == 2);
    OK(sabot_release(broad_phase));
}

static void test_an_rtree_of_integers_takes_only_its_own_boxes(void) {
    const int64_t boxes[][4] = {{0, 0, 9, 9}, {10, 0, 19, 9}, {19, 9, 30, 30}};
    const sabot_rtree_options options = {2, 1, 2, 4, 1};
    const sabot_bounds floats = {{0, 0, 0}, {1, 1, 1}};
    sabot_handle rtree = 0;
    sabot_box_pair pair;
    int32_t count = 0;
    OK(sabot_rtree_create(&options, &rtree));
    OK(sabot_rtree_build(rtree, boxes, sizeof boxes[0], 3));
    FAILS(sabot_rtree_move(rtree, 1, &floats, sizeof floats), SABOT_INVALID_VALUE, "32 bytes, not 24");
    FAILS(sabot_rtree_move(rtree, 1, NULL, sizeof boxes[0]), SABOT_INVALID_VALUE, "bounds");
    OK(sabot_rtree_find_pairs(rtree, &pair, 1, &count));
    CHECK(count == 1 && pair.a == 1 && pair.b == 2);
    OK(sabot_release(rtree));
}

static uint64_t hash_of_scene(const char* path, int32_t threads) {
    const sabot_setting setting = {property("World", "threads"), sizeof threads, &threads};
    sabot_handle world = 0;
    uint64_t hash = 0;
    OK(sabot_world_load(path, &setting, 1, &world));
    step(world, 150);
    OK(sabot_world_state_hash(world, &hash));
    OK(sabot_release(world));
    return hash;
}

static void test_a_scene_has_one_hash(const char* path) {
    const uint64_t hash = hash_of_scene(path, 1);
    CHECK(hash == hash_of_scene(path, 3));
    FILE* file = fopen("c_tests.hash", "wb");
    CHECK(file != NULL);
    fprintf(file, "%016" PRIx64 "\n", hash);
    fclose(file);
}

static void test_a_robot_is_loaded_posed_and_seen(void) {
    FILE* file = fopen("c_tests.urdf", "w");
    CHECK(file != NULL);
    fputs(
        "<robot><link name='world'/><link name='box'><collision><geometry><box size='1 1 1'/></geometry>"
        "</collision></link><joint name='slide' type='prismatic'><parent link='world'/><child link='box'/>"
        "</joint></robot>",
        file);
    fclose(file);
    const sabot_handle world = make_world(2);
    const sabot_vector3 places[] = {{0, 0, 0}, {9, 0, 0}};
    sabot_id roots[2];
    FAILS(sabot_world_load_urdf(world, "c_tests.urdf", NULL, "bot", places, 2, roots), SABOT_INVALID_VALUE,
          "name=folder");
    OK(sabot_world_load_urdf(world, "c_tests.urdf", NULL, "bot=.", places, 2, roots));
    char text[200] = {0};
    int32_t count = 0;
    OK(sabot_world_warnings(world, text, sizeof text - 1, &count));
    CHECK(strstr(text, "has no mass") != NULL);

    sabot_handle robots = 0;
    const float slid[] = {2, 3};
    OK(sabot_robots_create(world, roots, 2, &robots));
    OK(sabot_robots_set(robots, SABOT_JOINT_POSITIONS, slid, 2));
    sabot_camera camera;
    OK(sabot_camera_defaults(&camera));
    camera.position.y = 0;
    camera.width = camera.height = 1;
    float depth = 0;
    FAILS(sabot_world_render(world, &camera, NULL, &depth, NULL, 0), SABOT_INVALID_VALUE, "capacity");
    OK(sabot_world_render(world, &camera, NULL, &depth, NULL, 1));
    NEAR(depth, 6.5F, 1e-4F);
    OK(sabot_release(world));
    FAILS(sabot_robots_get(robots, SABOT_JOINT_POSITIONS, &depth, 1, &count), SABOT_DEAD_HANDLE, "World");
    OK(sabot_release(robots));
}

int main(int argument_count, char** arguments) {
    CHECK(argument_count == 2);
    test_layouts_are_those_of_version_1();
    test_only_what_falls_is_listed_as_moved();
    test_a_resting_box_reports_its_weight_and_is_hit();
    test_a_body_has_the_worlds_solver_iterations_until_given_its_own("Rigidbody");
    test_a_body_has_the_worlds_solver_iterations_until_given_its_own("ArticulationBody");
    test_bad_calls_give_a_status_and_change_nothing();
    test_a_method_takes_arguments_and_fills_in_defaults();
    test_a_method_gives_lists_text_and_nothing();
    test_the_functions_for_bodies_move_push_and_sweep();
    test_the_functions_for_links_wheels_and_ropes();
    test_the_functions_for_layers_and_the_hierarchy();
    test_a_mesh_survives_a_file_with_a_name_beyond_ascii();
    test_a_turned_model_has_the_same_bits_everywhere();
    test_scenes_load_together_and_count_what_they_lose();
    test_a_deviation_is_measured_both_ways();
    test_the_broad_phase_finds_the_pair_that_overlaps();
    test_an_rtree_of_integers_takes_only_its_own_boxes();
    test_a_bone_turns_its_tip_to_a_target();
    test_a_robot_is_loaded_posed_and_seen();
    test_a_scene_has_one_hash(arguments[1]);
    CHECK(sabot_handle_count() == 0);
    printf("%d checks passed.\n", checks);
    return 0;
}

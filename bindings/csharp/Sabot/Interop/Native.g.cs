// Written by bindings/codegen/renew.py. Do not edit.

using System.Runtime.InteropServices;

namespace Sabot.Engine
{
    static unsafe partial class Native
    {
        public const int AbiMajor = 1;
        public const int AbiMinor = 1;
        public const int Ok = 0;
        public const int InvalidValue = 1;
        public const int InvalidOperation = 2;
        public const int DeadHandle = 3;
        public const int FileError = 4;
        public const int OutOfMemory = 5;
        public const int InternalError = 6;
        public const int WorldBroadPhases = 0;
        public const int Solvers = 1;
        public const int SimdTargets = 2;
        public const int BroadPhaseAlgorithms = 3;
        public const int BroadPhaseScenarios = 4;
        public const int Backends = 5;
        public const int OnObject = 0;
        public const int OnAndBelowActive = 1;
        public const int OnAndBelowAll = 2;
        public const int TransformPoint = 0;
        public const int InverseTransformPoint = 1;
        public const int PointVelocity = 2;
        public const int RelativePointVelocity = 3;
        public const int ClosestPoint = 4;
        public const int ClosestPointOnBounds = 5;
        public const int Force = 0;
        public const int Torque = 1;
        public const int RelativeForce = 2;
        public const int RelativeTorque = 3;
        public const int ForceAtPosition = 4;
        public const int Sleep = 0;
        public const int WakeUp = 1;
        public const int ResetCenterOfMass = 2;
        public const int ResetInertiaTensor = 3;
        public const int JointPositions = 0;
        public const int JointVelocities = 1;
        public const int JointForces = 2;
        public const int DriveTargets = 3;
        public const int DriveTargetVelocities = 4;
        public const int JointAccelerations = 5;
        public const int DriveForces = 6;
        public const int GravityForces = 7;
        public const int CoriolisCentrifugalForces = 8;
        public const int ExternalForces = 9;
        public const int DenseJacobian = 10;
        public const int RootAsInFile = 0;
        public const int RootFree = 1;
        public const int RootImmovable = 2;
        public const int IkNothing = 0;
        public const int IkPose = 1;
        public const int IkDrives = 2;
        public const int IkPoseAndDrives = 3;
        public const int Ray = 0;
        public const int Sphere = 1;
        public const int Capsule = 2;
        public const int Box = 3;
        public const int HitBackfaces = 1;
        public const int SkipBackfaces = 2;
        public const int HitMultipleFaces = 4;
        public const int YUp = 0;
        public const int ZUp = 1;
        public const int UnityAxes = 2;

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_abi_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* sabot_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_release(ulong handle);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long sabot_handle_count();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_alive(ulong handle, ulong id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_same(ulong a, ulong b);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_list_names(int kind, byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_describe(byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_find_property(byte[] className, byte[] name, int* property);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get(ulong owner, ulong id, int property, void* value, int size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_set(ulong owner, ulong id, int property, void* value, int size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get_text(ulong owner, ulong id, int property, byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_material_create(Setting* settings, int count, ulong* material);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_material_clone(ulong material, ulong* copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_find_method(byte[] className, byte[] name, int* method);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_call(ulong world, ulong id, int method, Argument* arguments, int argumentCount, void* result, int size, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_create(Setting* settings, int count, ulong* world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_load(byte[] path, Setting* settings, int count, ulong* world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_load_together(byte** paths, int pathCount, Setting* settings, int count, ulong* world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_load_level(byte[] path, Setting* settings, int count, ulong* world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_warnings(ulong world, byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_losses(ulong world, Losses* losses);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_save(ulong world, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_sync_transforms(ulong world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_shift_origin(ulong world, Vector3* origin);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_clock(ulong world, Clock* clock);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_profile(ulong world, StepProfile* profile);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_state_hash(ulong world, ulong* hash);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get_layer_name(ulong world, int layer, byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_set_layer_name(ulong world, int layer, byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ignore_layer_collision(ulong world, int a, int b, int ignore);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get_ignore_layer_collision(ulong world, int a, int b, int* ignore);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ignore_collision(ulong world, ulong a, ulong b, int ignore);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get_ignore_collision(ulong world, ulong a, ulong b, int* ignore);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_step(ulong world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_simulate(ulong world, float seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_frame_begin(ulong world, double seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_frame_next(ulong world, int* stepIsDue);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_frame_end(ulong world, int* tookStep);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_moved_poses(ulong world, ObjectPose* poses, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_get_poses(ulong world, ObjectPose* poses, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_set_poses(ulong world, ObjectPose* poses, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_events(ulong world, PairEvent* events, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_contacts(ulong world, ContactPoint* contacts, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_joint_breaks(ulong world, JointBreak* breaks, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_modifiable_contacts(ulong world, ulong* colliders, int colliderCount, float seconds, ModifiableContact* contacts, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_modify_contacts(ulong world, ModifiableContact* contacts, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_clone(ulong world, ulong* copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_diff(ulong world, ulong other, byte* text, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_take(ulong world, ulong* snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_restore(ulong snapshot, ulong world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_read(ulong snapshot, SnapshotInfo* info);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_to_bytes(ulong snapshot, byte* bytes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_from_bytes(byte* bytes, int count, ulong* snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_to_relative_bytes(ulong snapshot, ulong baseSnapshot, byte* bytes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_from_relative_bytes(byte* bytes, int count, ulong baseSnapshot, ulong* snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_snapshot_is_exact(ulong snapshot, int* exact);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rollback_create(ulong world, int capacity, ulong* rollback);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rollback_record(ulong rollback);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rollback_rewind(ulong rollback, int steps);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rollback_depth(ulong rollback, int* depth);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rollback_at(ulong rollback, long stepCount, ulong* snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_object_create(ulong world, byte[] name, Placement* placement, ulong* @object);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_primitive_create(ulong world, int type, Placement* placement, ulong* @object);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_component_add(ulong world, ulong @object, byte[] className, Setting* settings, int count, ulong* component);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_destroy(ulong world, ulong id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_class_of(ulong world, ulong id, byte** className);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_set_parent(ulong world, ulong @object, ulong parent, int worldPositionStays);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_find(ulong world, ulong below, byte[] path, int includeInactive, ulong* @object);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_children(ulong world, ulong @object, ulong* ids, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_components(ulong world, ulong @object, byte[] className, int scope, ulong* ids, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_at_point(ulong world, ulong id, int function, Vector3* point, Vector3* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_add_forces(ulong world, Force* forces, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_add_explosion_force(ulong world, ulong body, float force, Vector3* position, float radius, float upwardsModifier, int mode);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_body_move(ulong world, ulong body, Vector3* position, Quaternion* rotation);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_body_do(ulong world, ulong body, int action);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_get(ulong world, ulong link, int list, float* values, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_set(ulong world, ulong link, int list, float* values, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_links(ulong world, ulong link, ulong* links, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_dof_starts(ulong world, ulong link, int* starts, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_forces_for(ulong world, ulong link, Vector3* acceleration, Vector3* forces);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_articulation_teleport(ulong world, ulong root, Pose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_load_urdf(ulong world, byte[] path, UrdfSettings* options, byte[] packages, Vector3* positions, int count, ulong* roots);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_robots_create(ulong world, ulong* roots, int count, ulong* robots);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_robots_get(ulong robots, int list, float* values, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_robots_set(ulong robots, int list, float* values, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_robots_reset(ulong robots, int* chosen, int chosenCount, float* positions, int positionCount, float* velocities, int velocityCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_camera_defaults(Camera* camera);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_render(ulong world, Camera* camera, byte* color, float* depth, ulong* ids, int capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_character_move(ulong world, ulong controller, Vector3* motion, float* deltaTime, int simple, int* collisionFlags);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_character_hits(ulong world, ControllerHit* hits, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_wheel_ground_hit(ulong world, ulong wheel, WheelHit* hit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_wheel_world_pose(ulong world, ulong wheel, Pose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_wheel_reset_sprung_masses(ulong world, ulong wheel);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ik_create(ulong world, ulong tip, ulong root, ulong* chain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ik_create_from_bones(ulong world, ulong tip, IkBoneData* bones, int count, ulong* chain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ik_solve(ulong chain, IkTarget* target, int apply, IkResult* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ik_joint_positions(ulong chain, float* positions, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_ik_objects(ulong chain, ulong* objects, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_vertices(ulong world, ulong softBody, int worldSpace, SoftVertex* vertices, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_pin(ulong world, ulong softBody, int* vertices, int count, ulong holder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_unpin(ulong world, ulong softBody, int* vertices, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_move_pin(ulong world, ulong softBody, int vertex, Vector3* position);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_pins(ulong world, ulong softBody, PinnedVertex* pins, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_add_force(ulong world, ulong softBody, Vector3* force, int mode);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_soft_reset(ulong world, ulong softBody);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_cast(ulong world, Query* query, RaycastHit* hit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_cast_all(ulong world, Query* query, RaycastHit* hits, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_overlap(ulong world, Query* query, ulong* colliders, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_check(ulong world, Query* query, int* overlaps);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_cast_batch(ulong world, Query* queries, int count, RaycastHit* hits, int maxHits);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_overlap_batch(ulong world, Query* queries, int count, ulong* colliders, int maxHits);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_collider_raycast(ulong world, ulong collider, Vector3* origin, Vector3* direction, float distance, RaycastHit* hit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_body_sweep(ulong world, ulong body, Vector3* direction, float distance, int hitTriggers, int all, RaycastHit* hits, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_closest_point(ulong world, ulong collider, Pose* pose, Vector3* point, Vector3* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_compute_penetration(ulong world, ulong a, Pose* poseA, ulong b, Pose* poseB, Vector3* direction, float* distance);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_frustum_planes(Pose* camera, float fieldOfView, float aspect, float nearClip, float farClip, CullingPlane* planes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_cull(ulong world, CullingPlane* planes, int planeCount, int layerMask, int hitTriggers, ulong* colliders, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_cast_hit_volumes(ulong world, Query* query, int boundLayers, HitVolumeHit* hit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_clamp_to_ground(ulong world, ulong* objects, int count, GroundClampOptions* options, RaycastHit* grounds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_create(MeshData* data, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_view(ulong mesh, MeshData* data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_height_field_create(HeightData* data, ulong* field);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_height_field_view(ulong field, HeightData* data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_height_field_mesh(ulong field, Vector3* size, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_generate(byte[] name, MeshShape* shape, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_load(byte[] path, ObjOptions* options, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_load_obj(byte[] path, ObjOptions* options, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_save_obj(ulong mesh, byte[] path, ObjOptions* options);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_save_glb(ulong mesh, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_weld(ulong mesh, float tolerance, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_recompute_normals(ulong mesh, float smoothingAngle, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_double_sided(ulong mesh, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_transformed(ulong mesh, Pose* pose, Vector3* scale, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_combine(ulong* meshes, int count, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_convex_hull(ulong mesh, int maxVertices, ulong* result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_measure(ulong mesh, MeshMeasures* measures);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_fit(ulong mesh, int shape, FittedShape* fit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_decompose(ulong mesh, Decomposition* options, Progress* progress, ulong* parts, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_deviation(ulong mesh, ulong* parts, int count, Deviation* deviation);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_mesh_edges(ulong mesh, float minAngle, Vector3* points, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_collider_wireframe(ulong world, ulong collider, int worldSpace, Vector3* points, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_collider_mesh(ulong world, ulong collider, int worldSpace, ulong* mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_create(byte[] algorithm, int threads, ulong* broadPhase);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_insert(ulong broadPhase, Bounds* bounds, int* box);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_remove(ulong broadPhase, int box);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_move(ulong broadPhase, int box, Bounds* bounds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_set_boxes(ulong broadPhase, Bounds* boxes, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_find_pairs(ulong broadPhase, BoxPair* pairs, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_query(ulong broadPhase, Bounds* region, int* boxes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_raycast(ulong broadPhase, Vector3* origin, Vector3* direction, float distance, BoxHit* hits, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_broad_phase_measure(ulong broadPhase, int* size, long* memoryBytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_create(RtreeOptions* options, ulong* rtree);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_build(ulong rtree, void* boxes, int boxSize, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_insert(ulong rtree, void* bounds, int boxSize, int* box);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_remove(ulong rtree, int box);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_move(ulong rtree, int box, void* bounds, int boxSize);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_find_pairs(ulong rtree, BoxPair* pairs, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_query(ulong rtree, void* region, int boxSize, int* boxes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_rtree_measure(ulong rtree, int* size, int* height);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_scenario_create(byte[] name, int count, int assorted, ulong seed, ulong* scenario);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_scenario_step(ulong scenario);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_scenario_room(ulong scenario, Bounds* room);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_scenario_boxes(ulong scenario, Bounds* boxes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_boxes(ulong world, ColliderBox* boxes, int capacity, int* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int sabot_world_pairs(ulong world, BoxPair* pairs, int capacity, int* count);
    }
}

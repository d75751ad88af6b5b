// Survey() measures how far the ground is below each of `offsets`, with one batch of rays in the object's own physics
// scene, and drops a marker on the last spot. GroundId is the instance id of what that ray hit.
using Unity.Collections;
using UnityEngine;

public sealed class Surveyor : MonoBehaviour
{
    public Vector3[] offsets = { -Vector3.right, Vector3.right };

    public int GroundId { get; private set; }
    public GameObject Marker { get; private set; }

    public float[] Survey()
    {
        PhysicsScene scene = gameObject.scene.GetPhysicsScene();
        var rays = new NativeArray<RaycastCommand>(offsets.Length, Allocator.TempJob);
        var hits = new NativeArray<RaycastHit>(offsets.Length, Allocator.TempJob);
        for (int i = 0; i < offsets.Length; ++i)
            rays[i] = new RaycastCommand(scene, transform.position + offsets[i], Vector3.down, QueryParameters.Default);
        RaycastCommand.ScheduleBatch(rays, hits, minCommandsPerJob: 1).Complete();
        RaycastHit[] found = hits.ToArray();
        rays.Dispose();
        hits.Dispose();

        GroundId = found[found.Length - 1].colliderInstanceID;
        Marker = GameObject.CreatePrimitive(PrimitiveType.Sphere);
        Marker.transform.position = found[found.Length - 1].point;
        return System.Array.ConvertAll(found, hit => hit.distance);
    }
}

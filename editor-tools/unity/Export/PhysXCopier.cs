using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Copies Unity's own colliders and rigidbodies into a world of the engine, with the objects that hold them.</summary>
    sealed class PhysXCopier
    {
        readonly Engine.World world;
        readonly List<string> warnings;
        readonly Dictionary<Transform, Engine.GameObject> copies = new();

        public PhysXCopier(Engine.World world, List<string> warnings) => (this.world, this.warnings) = (world, warnings);

        public void CopyAllUnder(GameObject root)
        {
            // Bodies come first, so that a collider that cannot be part of one is the one refused.
            foreach (Rigidbody body in root.GetComponentsInChildren<Rigidbody>(true)) Try(body, () => Copy(body));
            foreach (Component component in root.GetComponentsInChildren<Component>(true))
            {
                if (component is WheelCollider or CharacterController or Joint or ArticulationBody or ConstantForce)
                    warnings.Add(SceneExport.Describe(component, "is left out; migrate the project to export it"));
                else if (component is Collider collider && !IsTwin(collider))
                    Try(collider, () => Copy(collider));
            }
        }

        // Sabot's world has the collider that it stands for.
        static bool IsTwin(Collider collider) => collider.TryGetComponent(out SabotTwins twins) && twins.Has(collider);

        void Try(Component component, Action copy)
        {
            try
            {
                copy();
            }
            catch (Engine.SabotException error)
            {
                warnings.Add(SceneExport.Describe(component, $"is left out or disabled: {error.Message}"));
            }
        }

        Engine.GameObject CopyOf(Transform transform)
        {
            if (copies.TryGetValue(transform, out Engine.GameObject copy)) return copy;
            copy = world.CreateObject(transform.name);
            if (transform.parent != null) copy.Transform.SetParent(CopyOf(transform.parent).Transform, false);
            copy.Transform.LocalPosition = transform.localPosition.ToEngine();
            copy.Transform.LocalRotation = transform.localRotation.ToEngine();
            copy.Transform.LocalScale = transform.localScale.ToEngine();
            (copy.Layer, copy.Tag, copy.Active) = (transform.gameObject.layer, transform.gameObject.tag, transform.gameObject.activeSelf);
            return copies[transform] = copy;
        }

        void Copy(Rigidbody body)
        {
            var options = new Engine.Rigidbody.Options
            {
                Mass = body.mass, UseGravity = body.useGravity, IsKinematic = body.isKinematic,
                Constraints = (Engine.RigidbodyConstraints)body.constraints,
                CollisionDetectionMode = (Engine.CollisionDetectionMode)body.collisionDetectionMode,
                IncludeLayers = body.includeLayers.value, ExcludeLayers = body.excludeLayers.value,
#if UNITY_6000_0_OR_NEWER
                LinearDamping = body.linearDamping.Within(0, float.MaxValue), AngularDamping = body.angularDamping.Within(0, float.MaxValue),
#else
                LinearDamping = body.drag.Within(0, float.MaxValue), AngularDamping = body.angularDrag.Within(0, float.MaxValue),
#endif
            };
            if (!body.automaticCenterOfMass) options.CenterOfMass = body.centerOfMass.ToEngine();
            if (!body.automaticInertiaTensor)
                (options.InertiaTensor, options.InertiaTensorRotation) = (body.inertiaTensor.ToEngine(), body.inertiaTensorRotation.ToEngine());
            CopyOf(body.transform).AddComponent(options);
        }

        void Copy(Collider source)
        {
            Engine.Collider copy = AddDisabledShape(source, CopyOf(source.transform));
            if (copy == null)
            {
                warnings.Add(SceneExport.Describe(source, "has no shape, and is left out"));
                return;
            }
            (copy.IsTrigger, copy.Material) = (source.isTrigger, Assets.Copy(source.sharedMaterial));
            (copy.IncludeLayers, copy.ExcludeLayers) = (source.includeLayers.value, source.excludeLayers.value);
            (copy.LayerOverridePriority, copy.Enabled) = (source.layerOverridePriority, source.enabled);
            if (source is not TerrainCollider terrain || !HasTreeColliders(terrain)) return;
            foreach (TerrainTrees.Shape tree in TerrainTrees.Shapes(terrain.terrainData, terrain.transform)) tree.AddTo(copy.GameObject, source.enabled);
        }

        // Unity has no property for this.
        static bool HasTreeColliders(TerrainCollider terrain)
        {
            using var fields = new UnityEditor.SerializedObject(terrain);
            return fields.FindProperty("m_EnableTreeColliders") is not { boolValue: false };
        }

        static Engine.Collider AddDisabledShape(Collider source, Engine.GameObject owner)
        {
            switch (source)
            {
                case BoxCollider box:
                    return owner.AddComponent(new Engine.BoxCollider.Options { Enabled = false, Center = box.center.ToEngine(), Size = box.size.ToEngine() });
                case SphereCollider sphere:
                    return owner.AddComponent(new Engine.SphereCollider.Options { Enabled = false, Center = sphere.center.ToEngine(), Radius = sphere.radius });
                case CapsuleCollider capsule:
                    return owner.AddComponent(new Engine.CapsuleCollider.Options
                    {
                        Enabled = false, Center = capsule.center.ToEngine(), Radius = capsule.radius, Height = capsule.height, Direction = capsule.direction,
                    });
                case MeshCollider mesh when Assets.Copy(mesh.sharedMesh) is { } shape:
                    return owner.AddComponent(new Engine.MeshCollider.Options { Enabled = false, Mesh = shape, Convex = mesh.convex });
                case TerrainCollider terrain when terrain.terrainData != null:
                    Engine.TerrainCollider ground = owner.AddComponent(new Engine.TerrainCollider.Options { Enabled = false });
                    SabotTerrainCollider.Copy(terrain.terrainData, ground);
                    return ground;
                default:
                    return null;
            }
        }
    }
}

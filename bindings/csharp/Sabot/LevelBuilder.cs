using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Sabot.Engine
{
    public sealed partial class World
    {
        /// <summary>
        /// Loads a .unity or .prefab file with the ids and the order that the Unity package gives the same scene, and so with its hashes.
        /// Objects with no physics on or below them are left out, and siblings go by local position and then by name.
        /// </summary>
        public static World LoadLevel(string path, Options options = null)
        {
            string extension = System.IO.Path.GetExtension(Native.NotNull(path, nameof(path))).ToLowerInvariant();
            if (extension is not (".unity" or ".prefab")) throw new InvalidValueException($"World.LoadLevel takes a .unity or .prefab file, not '{path}'.");
            using World source = Load(path, options);
            return LevelBuilder.Copy(source);
        }
    }

    /// <summary>Builds a world again, in the order of the Unity package's Arrivals. The two must change together.</summary>
    sealed class LevelBuilder
    {
        // Values that the engine works out while a flag is on.
        static readonly Dictionary<string, string> automaticFlags = new()
        {
            [nameof(Rigidbody.CenterOfMass)] = nameof(Rigidbody.AutomaticCenterOfMass),
            [nameof(Rigidbody.InertiaTensor)] = nameof(Rigidbody.AutomaticInertiaTensor),
            [nameof(Rigidbody.InertiaTensorRotation)] = nameof(Rigidbody.AutomaticInertiaTensor),
            [nameof(Joint.ConnectedAnchor)] = nameof(Joint.AutoConfigureConnectedAnchor),
            [nameof(ArticulationBody.ParentAnchorPosition)] = nameof(ArticulationBody.MatchAnchors),
            [nameof(ArticulationBody.ParentAnchorRotation)] = nameof(ArticulationBody.MatchAnchors),
            [nameof(WheelCollider.SprungMass)] = nameof(WheelCollider.AutomaticSprungMass),
        };

        // What follows from the Transforms and from other properties, in a scene that has not run.
        static readonly HashSet<string> derived = new()
        {
            nameof(Rigidbody.Position), nameof(Rigidbody.Rotation), nameof(Rigidbody.FreezeRotation),
            nameof(Rigidbody.LinearVelocity), nameof(Rigidbody.AngularVelocity),
            nameof(Joint.RestRotation), nameof(ConfigurableJoint.RestWorldRotation),
            nameof(ArticulationBody.JointPosition), nameof(ArticulationBody.JointVelocity), nameof(ArticulationBody.JointForce),
        };

        readonly Dictionary<Entity, Entity> twins = new();
        readonly List<Joint> joints = new();
        World level;

        public static World Copy(World source)
        {
            var builder = new LevelBuilder();
            World level = builder.level = new World((World.Options)builder.OptionsOf(source)) { WarningsOfSource = source.LoadWarnings };
            try
            {
                builder.CopyLayers(source);
                builder.CopyObjects(source.Roots.Select(root => root.Transform), null);
                foreach (Joint joint in builder.joints) builder.CopyComponent(joint);
                level.SyncTransforms();
                return level;
            }
            catch
            {
                level.Dispose();
                throw;
            }
        }

        void CopyLayers(World source)
        {
            for (int a = 0; a < World.LayerCount; ++a)
            {
                level.SetLayerName(a, source.GetLayerName(a));
                for (int b = 0; b <= a; ++b) level.IgnoreLayerCollision(a, b, source.GetIgnoreLayerCollision(a, b));
            }
        }

        void CopyObjects(IEnumerable<Transform> siblings, Transform parent)
        {
            foreach (Transform each in siblings.Where(HasPhysics)
                .OrderBy(each => each.LocalPosition.X).ThenBy(each => each.LocalPosition.Y).ThenBy(each => each.LocalPosition.Z)
                .ThenBy(each => each.GameObject.Name, StringComparer.Ordinal))
            {
                GameObject source = each.GameObject;
                GameObject twin = level.CreateObject(source.Name, each.LocalPosition, each.LocalRotation, each.LocalScale, parent, source.Layer, source.Active);
                (twins[source], twin.Tag) = (twin, source.Tag);
                foreach (Component component in PhysicsOn(each).OrderBy(component => component is not (Rigidbody or ArticulationBody)))
                {
                    if (component is Joint joint) joints.Add(joint);
                    else CopyComponent(component);
                }
                CopyObjects(each.Children, twin.Transform);
            }
        }

        void CopyComponent(Component source) => twins[source] = (Entity)typeof(GameObject).GetMethod(nameof(GameObject.AddComponent))
            .MakeGenericMethod(source.GetType()).Invoke(twins[source.GameObject], new[] { OptionsOf(source) });

        /// <summary>The class's Options, with the values that the source has.</summary>
        object OptionsOf(NativeObject source)
        {
            Type type = source.GetType();
            object options = Activator.CreateInstance(type.GetNestedType(nameof(World.Options)));
            object Read(string name) => type.GetProperty(name).GetValue(source);

            foreach (PropertyInfo option in options.GetType().GetProperties())
            {
                if (derived.Contains(option.Name) || (automaticFlags.TryGetValue(option.Name, out string flag) && (bool)Read(flag))) continue;
                object value = Read(option.Name);
                if (value != null) option.SetValue(options, value is Entity entity ? twins[entity] : value);
            }
            return options;
        }

        static IEnumerable<Component> PhysicsOn(Transform transform) =>
            transform.GameObject.GetComponents<Component>().Where(component => component is not (Transform or MeshFilter));

        static bool HasPhysics(Transform transform) => PhysicsOn(transform).Any() || transform.Children.Any(HasPhysics);
    }
}

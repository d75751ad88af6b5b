using System;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Asks the engine about shapes by copying them into a spare world, which works for a prefab asset too.</summary>
    static class Outlines
    {
        static Engine.World spare;

        /// <summary>Two points for each line, in world space. Empty if the engine refuses the collider.</summary>
        public static Vector3[] Lines(SabotCollider collider) => Ask(Array.Empty<Vector3>(), root =>
        {
            var copy = (Engine.Collider)collider.Preview(Place(collider.transform, root));
            return Array.ConvertAll(copy.Wireframe(), Conversions.ToUnity);
        });

        /// <summary>From the Transform, unscaled, as Rigidbody.centerOfMass is.</summary>
        public static Vector3 CenterOfMass(SabotRigidbody body) => Application.isPlaying || !body.automaticCenterOfMass
            ? body.centerOfMass
            : Ask(Vector3.zero, root =>
            {
                Engine.GameObject owner = Place(body.transform, root, Vector3.one);
                var copy = (Engine.Rigidbody)body.Preview(owner);
                foreach (SabotCollider collider in body.GetComponentsInChildren<SabotCollider>())
                {
                    if (collider.GetComponentInParent<SabotRigidbody>() == body) collider.Preview(Place(collider.transform, owner));
                }
                return copy.CenterOfMass.ToUnity();
            });

        static Engine.GameObject Place(Transform transform, Engine.GameObject parent, Vector3? scale = null)
        {
            Engine.GameObject copy = spare.CreateObject("", scale: (scale ?? transform.lossyScale).ToEngine(), parent: parent.Transform);
            (copy.Transform.Position, copy.Transform.Rotation) = (transform.position.ToEngine(), transform.rotation.ToEngine());
            return copy;
        }

        static T Ask<T>(T otherwise, Func<Engine.GameObject, T> question)
        {
            spare ??= new Engine.World(new Engine.World.Options { Threads = 1 });
            Engine.GameObject root = spare.CreateObject();
            try
            {
                return question(root);
            }
            catch (Engine.SabotException)
            {
                // The inspector says what is wrong, and a gizmo would say it at every repaint.
                return otherwise;
            }
            finally
            {
                root.Destroy();
            }
        }
    }
}

using System;
using System.Collections;
using UnityEngine;

// Unity still compiles these, with a warning. So must a migrated script, which Unity's API updater no longer repairs.

namespace Sabot
{
    public static partial class SabotPhysics
    {
        [Obsolete("Use bounceThreshold.")]
        public static float bounceTreshold { get => bounceThreshold; set => bounceThreshold = value; }

        [Obsolete("Use defaultSolverIterations.")]
        public static int solverIterationCount { get => defaultSolverIterations; set => defaultSolverIterations = value; }

        [Obsolete("Use defaultSolverVelocityIterations.")]
        public static int solverVelocityIterationCount { get => defaultSolverVelocityIterations; set => defaultSolverVelocityIterations = value; }
    }

    public sealed partial class SabotRigidbody
    {
        [Obsolete("Use solverIterations.")]
        public int solverIterationCount { get => solverIterations; set => solverIterations = value; }

        [Obsolete("Use solverVelocityIterations.")]
        public int solverVelocityIterationCount { get => solverVelocityIterations; set => solverVelocityIterations = value; }

        [Obsolete("Use maxAngularVelocity.")]
        public void SetMaxAngularVelocity(float a) => maxAngularVelocity = a;
    }

    public sealed partial class SabotArticulationBody
    {
        [Obsolete("Use matchAnchors.")]
        public bool computeParentAnchor { get => matchAnchors; set => matchAnchors = value; }
    }

    public sealed partial class SabotBoxCollider
    {
        [Obsolete("Use size.")]
        public Vector3 extents { get => size / 2; set => size = value * 2; }
    }

    public sealed partial class SabotMeshCollider
    {
        [Obsolete("Has no effect.")]
        public bool inflateMesh { get => false; set { } }

        [Obsolete("Has no effect.")]
        public float skinWidth { get => 0; set { } }
    }

    public sealed partial class SabotCollision
    {
        [Obsolete("Use body or collider.")]
        public Component other => body != null ? body : collider;

        [Obsolete("Use relativeVelocity.")]
        public Vector3 impactForceSum => relativeVelocity;

        [Obsolete("Use GetContact or GetContacts.")]
        public IEnumerator GetEnumerator() => contacts.GetEnumerator();
    }

    public partial struct SabotRaycastHit
    {
        [Obsolete("Use textureCoord2.")]
        public Vector2 textureCoord1 => textureCoord2;
    }
}

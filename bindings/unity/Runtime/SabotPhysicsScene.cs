using System;
using UnityEngine.SceneManagement;

namespace Sabot
{
    /// <summary>Names a world, as Unity's PhysicsScene does. The default value is the default world.</summary>
    public readonly partial struct SabotPhysicsScene : IEquatable<SabotPhysicsScene>
    {
        readonly int handle;

        internal SabotPhysicsScene(int handle) => this.handle = handle;

        public SabotWorld World => SabotWorld.WithHandle(handle) ?? throw new InvalidOperationException("The physics scene's world has been disposed of.");

        public static implicit operator SabotWorld(SabotPhysicsScene scene) => scene.World;
        public static bool operator ==(SabotPhysicsScene lhs, SabotPhysicsScene rhs) => lhs.handle == rhs.handle;
        public static bool operator !=(SabotPhysicsScene lhs, SabotPhysicsScene rhs) => lhs.handle != rhs.handle;

        public bool IsValid() => SabotWorld.WithHandle(handle) != null;
        public bool IsEmpty() => World.IsEmpty();
        public void Simulate(float step) => World.Simulate(step);
        public void InterpolateBodies() => World.InterpolateBodies();
        public void ResetInterpolationPoses() => World.ResetInterpolationPoses();

        /// <summary>Has no effect.</summary>
        public void ReleaseLastSimulationStepBuffers() { }

        public bool Equals(SabotPhysicsScene other) => this == other;
        public override bool Equals(object other) => other is SabotPhysicsScene scene && this == scene;
        public override int GetHashCode() => handle;
        public override string ToString() => $"SabotPhysicsScene({handle})";
    }

    public static class SabotPhysicsSceneExtensions
    {
        public static SabotPhysicsScene GetSabotPhysicsScene(this Scene scene) =>
            scene.IsValid() ? SabotWorld.Of(scene).PhysicsScene : throw new ArgumentException("The scene is not valid.", nameof(scene));
    }
}

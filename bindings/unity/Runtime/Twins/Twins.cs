using UnityEngine;

namespace Sabot
{
    /// <summary>Which colliders have a PhysX twin, for the parts of Unity that query only PhysX.</summary>
    static class Twins
    {
        static int? layers;

        public static int Layers => layers ??= SabotSettings.Load() is { } settings ? settings.m_TwinLayers.value : 0;

        /// <summary>Whether any has been made or adopted.</summary>
        public static bool Exist { get; set; }

        public static void ForgetSettings() => layers = null;

        public static void Choose(int chosen)
        {
            layers = chosen;
            EditMode.AdmitWaiting();
            for (int i = 0; i < SabotWorld.All.Count; ++i)
            {
                SabotWorld.All[i].Arrivals.AdmitWaiting();
                foreach (SabotComponent component in SabotWorld.All[i].Nodes.ListComponents()) component.OnChanged();
            }
        }

        /// <summary>PhysX takes its own look before our step, so it would always be one behind.</summary>
        public static void ShowMoves()
        {
            if (Exist) Physics.SyncTransforms();
        }
    }

    public static partial class SabotPhysics
    {
        /// <summary>
        /// Colliders on these layers have a hidden PhysX twin that queries, particles and NavMesh baking can see. It
        /// starts as Project Settings > Sabot has it.
        /// </summary>
        public static LayerMask twinLayers { get => Twins.Layers; set => Twins.Choose(value); }
    }

    public static class SabotTwinExtensions
    {
        /// <summary>For what one of Unity's systems has hit: the Sabot collider whose twin that is, or else the component itself.</summary>
        public static Component ToSabot(this Component hit) => hit is Collider twin && twin != null
            ? System.Array.Find(twin.gameObject.GetComponents<SabotCollider>(), owner => owner.Twin.Is(twin)) ?? hit
            : hit;
    }
}

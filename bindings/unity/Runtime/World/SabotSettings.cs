using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>The settings that Unity has no place for. Each new world reads them from Resources, if they are there.</summary>
    public sealed class SabotSettings : ScriptableObject
    {
        internal const string ResourceName = "SabotSettings";

        [SerializeField, HideInInspector] internal int m_SabotVersion = 1;
        [SerializeField] internal int m_Substeps = 1;
        [SerializeField] internal int m_Threads;
        [SerializeField] internal string m_Broadphase = "";
        [SerializeField] internal string m_Backend = "";
        [SerializeField] internal LayerMask m_TwinLayers;

        internal static SabotSettings Load() => Resources.Load<SabotSettings>(ResourceName);

        internal static Engine.World.Options LoadOptions()
        {
            SabotSettings settings = Load();
            if (settings == null) return null;
            var options = new Engine.World.Options { Substeps = settings.m_Substeps.Within(1, 64), Threads = settings.m_Threads.Within(0, 256) };
            if (Array.IndexOf(Engine.World.BroadphaseNames, settings.m_Broadphase) >= 0) options.Broadphase = settings.m_Broadphase;
            if (Array.IndexOf(Engine.World.BackendNames, settings.m_Backend) >= 0) options.Backend = settings.m_Backend;
            return options;
        }
    }
}

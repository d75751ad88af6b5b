using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Sabot.Editing
{
    static class SettingsPage
    {
        [SettingsProvider]
        static SettingsProvider Create() => new("Project/Sabot", SettingsScope.Project, new[] { "Physics", "Substeps", "Threads", "Twins" }) { guiHandler = _ => Draw() };

        internal static void Draw()
        {
            Layout.Heading("Shared with Unity");
            EditorGUILayout.LabelField("Steps per Second", (1 / Time.fixedDeltaTime).ToString("0.#"));
            if (GUILayout.Button("Step Rate")) SettingsService.OpenProjectSettings("Project/Time");
            if (GUILayout.Button("Gravity and Layer Matrix")) SettingsService.OpenProjectSettings("Project/Physics");

            Layout.Heading("For each new world");
            SabotSettings saved = SabotSettings.Load();
            string[] names = Engine.World.BroadphaseNames, backends = Engine.World.BackendNames;
            var (substeps, threads, broadphase, backend) = saved != null ? (saved.m_Substeps, saved.m_Threads, saved.m_Broadphase, saved.m_Backend) : (1, 0, "", "");
            EditorGUI.BeginChangeCheck();
            substeps = EditorGUILayout.IntSlider("Substeps", substeps, 1, 64);
            threads = EditorGUILayout.IntSlider("Threads (0 is automatic)", threads, 0, 64);
            broadphase = names[EditorGUILayout.Popup("Broad Phase", Math.Max(0, Array.IndexOf(names, broadphase)), names)];
            backend = backends[EditorGUILayout.Popup("Back End", Math.Max(0, Array.IndexOf(backends, backend)), backends)];

            Layout.Heading("For particles, OnMouse, NavMesh baking and others that query PhysX");
            string[] layers = Enumerable.Range(0, Engine.World.LayerCount).Select(layer => $"{layer}: {LayerMask.LayerToName(layer)}").ToArray();
            int twinLayers = EditorGUILayout.MaskField("PhysX Twins on Layers", saved != null ? saved.m_TwinLayers.value : 0, layers);
            if (!EditorGUI.EndChangeCheck()) return;

            if (saved == null) saved = AssetFolder.Add($"Resources/{SabotSettings.ResourceName}", ScriptableObject.CreateInstance<SabotSettings>());
            Undo.RecordObject(saved, "Change Sabot Settings");
            (saved.m_Substeps, saved.m_Threads, saved.m_Broadphase, saved.m_Backend) = (substeps, threads, broadphase, backend);
            SabotPhysics.twinLayers = saved.m_TwinLayers = twinLayers;
            EditorUtility.SetDirty(saved);
        }
    }
}

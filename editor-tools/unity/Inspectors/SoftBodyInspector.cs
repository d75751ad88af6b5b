using UnityEditor;
using UnityEditor.IMGUI.Controls;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Shows the fields of a rope or those of a mesh, and has a box in the scene for each pin's region.</summary>
    [CustomEditor(typeof(SabotSoftBody), false), CanEditMultipleObjects]
    sealed class SoftBodyInspector : Editor
    {
        const float MarkSize = 0.02f;

        static readonly string[] shapeFields = { "m_Mesh", "m_RopePoints", "m_RopeSegments", "m_Pins" };
        static readonly string[] ropeOnly = { "m_RopePoints", "m_RopeSegments" };
        static readonly string[] meshOnly = { "m_ShapeStiffness", "m_VolumeStiffness", "m_Pressure", "m_YoungsModulus", "m_PoissonRatio" };

        readonly BoxBoundsHandle regionHandle = new();
        bool dragging, diagnosed;
        string problem;

        public override void OnInspectorGUI()
        {
            serializedObject.Update();
            var body = (SabotSoftBody)target;
            bool wasDragging = dragging;
            dragging = GUILayout.Toggle(dragging, "Edit Pins in Scene", EditorStyles.miniButton);
            if (dragging != wasDragging) SceneView.RepaintAll();

            EditorGUI.BeginChangeCheck();
            // What the engine objects to stays in sight, so that it can be put right.
            string[] hidden = problem != null ? System.Array.Empty<string>() : body.sharedMesh == null ? meshOnly : ropeOnly;
            foreach (string field in shapeFields) Draw(serializedObject.FindProperty(field), hidden);
            SerializedProperty property = serializedObject.GetIterator();
            for (bool first = true; property.NextVisible(first); first = false)
            {
                if (property.name != "m_Script" && !Has(shapeFields, property.name)) Draw(property, hidden);
            }
            bool changed = EditorGUI.EndChangeCheck();
            serializedObject.ApplyModifiedProperties();
            if (changed || !diagnosed) (problem, diagnosed) = (body.Problem(), true);
            Layout.Problem(problem);
        }

        [DrawGizmo(GizmoType.Selected)]
        internal static void DrawPins(SabotSoftBody body, GizmoType type)
        {
            Vector3[] rest = body.RestShape();
            Vector3[] points = System.Array.ConvertAll(body.vertices, body.transform.TransformPoint);
            Gizmos.color = new Color(1, 0.6f, 0.1f, 1);
            for (int i = 1; body.sharedMesh == null && i < points.Length; ++i) Gizmos.DrawLine(points[i - 1], points[i]);
            foreach (SabotPin pin in body.pins)
            {
                foreach (int vertex in pin.VerticesOf(rest))
                {
                    if (vertex >= 0 && vertex < points.Length) Gizmos.DrawWireSphere(points[vertex], MarkSize);
                }
            }
        }

        void OnSceneGUI()
        {
            if (!dragging) return;
            var body = (SabotSoftBody)target;
            Transform at = body.transform;
            using var scope = new Handles.DrawingScope(Matrix4x4.TRS(at.position, at.rotation, at.lossyScale));
            SabotPin[] pins = body.pins;
            EditorGUI.BeginChangeCheck();
            for (int i = 0; i < pins.Length; ++i)
            {
                (regionHandle.center, regionHandle.size) = (pins[i].region.center, pins[i].region.size);
                regionHandle.DrawHandle();
                pins[i].region = new Bounds(regionHandle.center, regionHandle.size);
            }
            if (!EditorGUI.EndChangeCheck()) return;
            Undo.RecordObject(body, "Edit Pins");
            body.pins = pins;
            PrefabUtility.RecordPrefabInstancePropertyModifications(body);
        }

        static bool Has(string[] fields, string field) => System.Array.IndexOf(fields, field) >= 0;

        static void Draw(SerializedProperty property, string[] hidden)
        {
            if (!Has(hidden, property.name)) EditorGUILayout.PropertyField(property, new GUIContent(property.displayName, property.tooltip), true);
        }
    }
}

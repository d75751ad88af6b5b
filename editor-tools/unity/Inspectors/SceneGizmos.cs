using UnityEditor;
using UnityEngine;

namespace Sabot.Editing
{
    static class SceneGizmos
    {
        const float MarkSize = 0.05f, NormalLength = 0.25f;

        static readonly Color shape = new(0.57f, 0.96f, 0.55f, 0.8f), mark = new(1, 0.6f, 0.1f, 1);

        [DrawGizmo(GizmoType.InSelectionHierarchy)]
        internal static void DrawCollider(SabotCollider collider, GizmoType type)
        {
            if (!collider.enabled || collider is SabotTerrainCollider) return;
            Gizmos.color = shape;
            Transform at = collider.transform;
            if (collider is SabotMeshCollider { convex: false } hollow)
            {
                if (hollow.sharedMesh != null) Gizmos.DrawWireMesh(hollow.sharedMesh, at.position, at.rotation, at.lossyScale);
                return;
            }
            Vector3[] points = Outlines.Lines(collider);
            for (int i = 0; i < points.Length; i += 2) Gizmos.DrawLine(points[i], points[i + 1]);
        }

        [DrawGizmo(GizmoType.Selected)]
        internal static void DrawBody(SabotRigidbody body, GizmoType type)
        {
            Gizmos.color = mark;
            Gizmos.DrawWireSphere(body.transform.position + body.transform.rotation * Outlines.CenterOfMass(body), MarkSize);
            if (!Application.IsPlaying(body) || body.World == null) return;

            // From the next step on, the engine lists this body's lasting contacts too.
            body.Node.Native.ReportedEvents |= Engine.EventFlags.CollisionStay;
            Engine.World world = body.World.Native;
            foreach (Engine.PairEvent pair in world.Events)
            {
                if (pair.First.BodyId != body.Native.Id && pair.Second.BodyId != body.Native.Id) continue;
                float toward = pair.First.BodyId == body.Native.Id ? NormalLength : -NormalLength;
                foreach (Engine.ContactPoint contact in world.Contacts.Slice(pair.FirstContact, pair.ContactCount))
                    Gizmos.DrawLine(contact.Point.ToUnity(), (contact.Point + contact.Normal * toward).ToUnity());
            }
        }

        [DrawGizmo(GizmoType.InSelectionHierarchy)]
        internal static void DrawLink(SabotArticulationBody link, GizmoType type)
        {
            if (!link.enabled || link.ParentLink == null) return;
            Gizmos.color = mark;
            Vector3 anchor = link.transform.TransformPoint(link.anchorPosition);
            Gizmos.DrawWireSphere(anchor, MarkSize);
            for (int axis = 0; axis < 3; ++axis)
            {
                Vector3 direction = axis == 0 ? Vector3.right : axis == 1 ? Vector3.up : Vector3.forward;
                if (LinkFields.Moves(link, axis)) Gizmos.DrawLine(anchor, anchor + link.transform.rotation * link.anchorRotation * direction * NormalLength);
            }
        }

        [DrawGizmo(GizmoType.Selected)]
        internal static void DrawJoint(SabotJoint joint, GizmoType type)
        {
            Gizmos.color = mark;
            Vector3 anchor = joint.transform.TransformPoint(joint.anchor);
            Gizmos.DrawWireSphere(anchor, MarkSize);
            Gizmos.DrawLine(anchor, anchor + joint.transform.rotation * joint.axis.normalized * NormalLength);
        }
    }
}

using System;
using UnityEditor;
using UnityEditor.IMGUI.Controls;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Sabot.Editing
{
    /// <summary>Handles work in the object's frame without its scale, where shapes have their true sizes.</summary>
    sealed class DragHandles
    {
        readonly BoxBoundsHandle boxHandle = new();
        readonly SphereBoundsHandle sphereHandle = new();
        readonly CapsuleBoundsHandle capsuleHandle = new();
        readonly JointAngularLimitHandle limitHandle = new() { yMotion = ConfigurableJointMotion.Locked, zMotion = ConfigurableJointMotion.Locked };

        public static bool Serves(Object component) =>
            component is SabotBoxCollider or SabotSphereCollider or SabotCapsuleCollider or SabotRigidbody or SabotHingeJoint;

        public void Draw(SabotComponent component)
        {
            Transform transform = component.transform;
            Vector3 scale = transform.lossyScale;
            if (scale.x * scale.y * scale.z == 0) return;
            using var scope = new Handles.DrawingScope(Matrix4x4.TRS(transform.position, transform.rotation, Vector3.one));
            EditorGUI.BeginChangeCheck();
            Action apply = component switch
            {
                SabotBoxCollider box => Draw(box, scale),
                SabotSphereCollider sphere => Draw(sphere, scale),
                SabotCapsuleCollider capsule => Draw(capsule, scale),
                SabotHingeJoint hinge => Draw(hinge),
                _ => Draw((SabotRigidbody)component),
            };
            if (!EditorGUI.EndChangeCheck()) return;
            Undo.RecordObject(component, $"Edit {component.GetType().Name}");
            apply();
            PrefabUtility.RecordPrefabInstancePropertyModifications(component);
        }

        static Vector3 Abs(Vector3 v) => new(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
        static Vector3 Unscale(Vector3 v, Vector3 scale) => new(v.x / scale.x, v.y / scale.y, v.z / scale.z);
        static float Across(Vector3 scale, int axis) => Mathf.Max(Abs(scale)[(axis + 1) % 3], Abs(scale)[(axis + 2) % 3]);

        Action Draw(SabotBoxCollider box, Vector3 scale)
        {
            (boxHandle.center, boxHandle.size) = (Vector3.Scale(box.center, scale), Abs(Vector3.Scale(box.size, scale)));
            boxHandle.DrawHandle();
            return () => (box.center, box.size) = (Unscale(boxHandle.center, scale), Abs(Unscale(boxHandle.size, scale)));
        }

        Action Draw(SabotSphereCollider sphere, Vector3 scale)
        {
            float largest = Mathf.Max(Mathf.Abs(scale.x), Across(scale, 0));
            (sphereHandle.center, sphereHandle.radius) = (Vector3.Scale(sphere.center, scale), sphere.radius * largest);
            sphereHandle.DrawHandle();
            return () => (sphere.center, sphere.radius) = (Unscale(sphereHandle.center, scale), sphereHandle.radius / largest);
        }

        Action Draw(SabotCapsuleCollider capsule, Vector3 scale)
        {
            int axis = capsule.direction.Within(0, 2);
            float along = Abs(scale)[axis], across = Across(scale, axis);
            capsuleHandle.heightAxis = (CapsuleBoundsHandle.HeightAxis)axis;
            // The handle keeps its height above its diameter, so the old radius must not hold the new height up.
            (capsuleHandle.radius, capsuleHandle.height, capsuleHandle.radius) = (0, capsule.height * along, capsule.radius * across);
            capsuleHandle.center = Vector3.Scale(capsule.center, scale);
            capsuleHandle.DrawHandle();
            return () => (capsule.center, capsule.radius, capsule.height) =
                (Unscale(capsuleHandle.center, scale), capsuleHandle.radius / across, capsuleHandle.height / along);
        }

        Action Draw(SabotHingeJoint hinge)
        {
            Vector3 anchor = hinge.transform.TransformPoint(hinge.anchor);
            // The handle counts its angles about -X, and a hinge about its axis.
            Quaternion frame = hinge.transform.rotation * Quaternion.FromToRotation(Vector3.right, hinge.axis) * Quaternion.AngleAxis(180, Vector3.forward);
            using var scope = new Handles.DrawingScope(Matrix4x4.TRS(anchor, frame, Vector3.one * HandleSize(anchor)));
            JointLimits limits = hinge.limits;
            float widest = hinge.extendedLimits ? 360 : 180;
            (limitHandle.xRange, limitHandle.xMin, limitHandle.xMax) = (new Vector2(-widest, widest), limits.min, limits.max);
            limitHandle.DrawHandle();
            (limits.min, limits.max) = (limitHandle.xMin, limitHandle.xMax);
            return () => (hinge.limits, hinge.useLimits) = (limits, true);
        }

        static Action Draw(SabotRigidbody body)
        {
            Vector3 moved = Handles.PositionHandle(Outlines.CenterOfMass(body), Quaternion.identity);
            return () => body.centerOfMass = moved;
        }

        static float HandleSize(Vector3 worldPoint)
        {
            using var scope = new Handles.DrawingScope(Matrix4x4.identity);
            return HandleUtility.GetHandleSize(worldPoint);
        }
    }
}

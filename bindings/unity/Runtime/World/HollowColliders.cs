using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Meshes that are not convex, and terrains, that cannot be where they are: on a dynamic body, or as a trigger. As in
    /// Unity it is the collider that is left out. A script often mends that on its next line, so the error waits for a step.
    /// </summary>
    sealed class HollowColliders
    {
        readonly List<SabotCollider> leftOut = new(), unreported = new();

        public void Add(SabotCollider collider)
        {
            if (leftOut.Contains(collider)) return;
            leftOut.Add(collider);
            unreported.Add(collider);
        }

        /// <summary>False if none was in the way.</summary>
        public bool MakeRoomFor(SabotComponent body)
        {
            bool found = false;
            foreach (SabotCollider collider in body.GetComponentsInChildren<SabotCollider>(true))
            {
                if (collider.Live == null || !collider.IsHollow || collider.Node.Body != body) continue;
                collider.LeaveOut();
                Add(collider);
                found = true;
            }
            return found;
        }

        public void AdmitThoseThatFit()
        {
            for (int i = leftOut.Count - 1; i >= 0; --i)
            {
                SabotCollider collider = leftOut[i];
                if (collider != null && collider.Live == null && !Fits(collider)) continue;
                leftOut.RemoveAt(i);
                if (collider != null) collider.TryAgain();
            }
        }

        public void Report()
        {
            foreach (SabotCollider collider in unreported)
            {
                if (collider == null || collider.Live != null || !collider.IsRunning) continue;
                string use = collider.isTrigger ? "a trigger" : "part of a body that is not kinematic";
                Debug.LogError($"{collider.GetType().Name} on '{collider.name}' is not convex, so it cannot be {use}.", collider);
            }
            unreported.Clear();
        }

        static bool Fits(SabotCollider collider)
        {
            if (!collider.IsHollow) return true;
            if (collider.isTrigger) return false;
            for (Transform above = collider.transform; above != null; above = above.parent)
            {
                if (above.TryGetComponent(out SabotRigidbody body)) return body.isKinematic;
                if (above.TryGetComponent(out SabotArticulationBody link) && link.enabled) return false;
            }
            return true;
        }
    }
}

using UnityEngine;

namespace Sabot
{
    /// <summary>Unity's Joint, which has no switch: <c>enabled</c> does nothing.</summary>
    [RequireComponent(typeof(SabotRigidbody))]
    public abstract partial class SabotJoint
    {
        public Vector3 currentForce => Native?.CurrentForce.ToUnity() ?? default;
        public Vector3 currentTorque => Native?.CurrentTorque.ToUnity() ?? default;

        // The rest pose comes from where the two Transforms are at this moment.
        private protected override void BeforeEdit()
        {
            if (Live == null && TryGetComponent(out SabotRigidbody own)) own.Bind();
            if (Live == null && TryGetComponent(out SabotArticulationBody link)) link.Bind();
            Node.PullWithAncestors();
            Connect(m_ConnectedBody);
            Connect(m_ConnectedArticulationBody);
        }

        private protected static Engine.Rigidbody Connect(SabotRigidbody body) => (Engine.Rigidbody)Reach(body);
        private protected static Engine.ArticulationBody Connect(SabotArticulationBody link) => (Engine.ArticulationBody)Reach(link);

        static Engine.Component Reach(SabotComponent body)
        {
            if (body == null || body.Bind() is not { } native) return null;
            body.Node.PullWithAncestors();
            return native;
        }
    }
}

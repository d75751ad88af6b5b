using UnityEngine;

namespace Sabot
{
    /// <remarks>Like Unity's Joint it has no switch: <c>enabled</c> does nothing.</remarks>
    [RequireComponent(typeof(SabotRigidbody))]
    public abstract partial class SabotJoint
    {
        // The rest pose comes from where the two Transforms are at this moment.
        private protected override void BeforeEdit()
        {
            if (Live == null && TryGetComponent(out SabotRigidbody own)) own.Bind();
            if (Live == null && TryGetComponent(out SabotArticulationBody link)) link.Bind();
            Node.PullWithAncestors();
            Connect<Engine.Rigidbody>(m_ConnectedBody);
            Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
        }
    }
}

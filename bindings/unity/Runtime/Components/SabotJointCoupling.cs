namespace Sabot
{
    /// <remarks>Like a joint it has no switch: <c>enabled</c> does nothing.</remarks>
    public sealed partial class SabotJointCoupling
    {
        private protected override void BeforeEdit() => Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
    }
}

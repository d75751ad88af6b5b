using Sabot.Engine;

class InverseKinematicsTests : Fixture
{
    public void TwoBonesMakeARightAngleWithoutAllocating()
    {
        Transform hip = world.CreateObject("Hip").Transform;
        Transform knee = world.CreateObject("Knee", V(0, -3, 0), parent: hip).Transform;
        Transform foot = world.CreateObject("Foot", V(0, -4, 0), parent: knee).Transform;
        using var leg = new IkChain(foot, new IkBone(hip), new IkBone(knee) { Axis = Vector3.Right, Min = 0, Max = 150, Swing = 0 });
        Equal(0, BytesOnceWarm(() => True(leg.Solve(V(0, -5, 0), pole: V(9, 0, 0)).Reached && leg.GetJointPositions().Length == 4)));
        Near(90, leg.GetJointPositions()[3], 0.01);
        Near(V(2.4f, -1.8f, 0), knee.Position, 0.01);

        IkResult far = leg.Solve(V(0, 0, 10), Quaternion.Identity, apply: IkApply.Nothing);
        True(!far.Reached && far.Angle > 89);
        Near(3, far.Distance, 1e-3);
        Near(V(0, -5, 0), foot.Position, 1e-3);

        Throws<InvalidStateException>(() => new IkChain(foot), "no joint moves");
        Throws<InvalidValueException>(() => leg.Solve(default, apply: (IkApply)9), "apply");
        world.Dispose();
        Throws<DeadHandleException>(() => leg.Solve(default));
    }
}

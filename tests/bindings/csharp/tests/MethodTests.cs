using System.Linq;
using Sabot.Engine;

class MethodTests : Fixture
{
    public void EachKindOfArgumentAndResultCrossesIntact()
    {
        Rigidbody body = Ball(V(0, 5, 0));
        body.AddForce(V(1, 2, 3));
        body.AddForce(V(0, 0.02f, 0), ForceMode.Impulse);
        Near(V(1, 3, 3), body.AccumulatedForce);

        string name = new string('箱', 400);
        world.SetLayerName(9, name);
        Equal(name, world.GetLayerName(9));
        Equal(9, world.NameToLayer(name));
        Equal(null, world.NameToLayer("Absent"));

        Collider floor = Floor(), ball = body.GameObject.GetComponent<Collider>();
        True(body.SweepTest(Vector3.Down, out RaycastHit hit) && hit.Collider == floor);
        Near(4.5, hit.Distance, 0.01);
        True(!body.SweepTest(Vector3.Down, out hit, 1) && hit.Collider == null);
        Equal(floor, body.SweepTestAll(Vector3.Down).Single().Collider);
        world.IgnoreCollision(floor, ball);
        True(world.GetIgnoreCollision(ball, floor));
        world.IgnoreCollision(floor, ball, false);
        True(!world.GetIgnoreCollision(ball, floor));

        for (int i = 0; i < 200; ++i) world.CreateObject("Child").Transform.SetParent(body.Transform);
        Equal(200, body.Transform.Children.Distinct().Count());
        body.Transform.Find("Child").SetParent(null);
        Equal(3, world.Roots.Length);
    }

    public void AListOfJointValuesGoesInAndComesBack()
    {
        var root = world.CreateObject().AddComponent(new ArticulationBody.Options { Immovable = true });
        var arm = world.CreateObject(parent: root.Transform).AddComponent(new ArticulationBody.Options { JointType = ArticulationJointType.RevoluteJoint });
        root.SetJointPositions(new[] { 0.5f });
        Near(0.5, arm.GetJointPositions().Single());
        arm.SetDriveLimits(ArticulationDriveAxis.X, -10, 20);
        Equal((-10f, 20f), (arm.XDrive.LowerLimit, arm.XDrive.UpperLimit));
        Throws<InvalidValueException>(() => root.SetJointPositions(default));
    }

    public void BadArgumentsAreNamed()
    {
        Rigidbody body = Ball(Vector3.Zero);
        Collider collider = Floor();
        using var other = new World();
        Throws<InvalidValueException>(() => body.AddForce(V(float.NaN, 0, 0)), "force");
        Throws<InvalidValueException>(() => body.AddForce(Vector3.Up, (ForceMode)256), "256");
        Throws<InvalidValueException>(() => world.Find(null), "path");
        Throws<InvalidValueException>(() => world.IgnoreCollision(collider, null), "null");
        Throws<InvalidStateException>(() => body.Transform.SetParent(Ball(Vector3.Zero, other).Transform), "another World");
        body.Destroy();
        Throws<DeadHandleException>(body.WakeUp, "Rigidbody");
    }

    public void CallsDoNotAllocate()
    {
        Rigidbody body = Ball(V(0, 5, 0));
        Collider floor = Floor();
        Equal(0L, BytesOnceWarm(() =>
        {
            body.AddForceAtPosition(Vector3.Up, body.WorldCenterOfMass, ForceMode.Impulse);
            body.Move(body.Transform.TransformPoint(Vector3.Zero), Quaternion.Identity);
            True(body.SweepTest(Vector3.Down, out _) && !body.IsSleeping);
            True(world.Find("Floor") == floor.GameObject && world.NameToLayer("Absent") == null);
            world.IgnoreLayerCollision(3, 4);
        }));
    }
}

using Sabot.Engine;

class CharacterAndWheelTests : Fixture
{
    public void AWallStopsACharacterAndIsReportedWithoutAllocating()
    {
        Collider wall = world.CreateObject("Wall", V(3.5f, 0, 0)).AddComponent(new BoxCollider.Options { Size = V(1, 9, 9) });
        var walker = world.CreateObject("Walker").AddComponent<CharacterController>();
        ControllerColliderHit last = default;
        walker.GameObject.ControllerColliderHit += hit => last = hit;
        Equal(CollisionFlags.Sides, walker.Move(V(100, 0, 0), 2));
        Near(3 - 0.5 - 0.08, walker.Transform.Position.X, 0.01);
        Near((3 - 0.5 - 0.08) / 2, walker.Velocity.X, 0.01);
        Equal(wall, last.Collider);
        Near(-Vector3.Right, last.Normal, 1e-3);
        Equal(0, BytesOnceWarm(() => walker.Move(Vector3.Right)));
    }

    public void AMoveInAHookTakesTheFixedStep()
    {
        Floor();
        var walker = world.CreateObject("Walker", V(0, 1.08f, 0)).AddComponent<CharacterController>();
        world.BeforeStep += _ => walker.SimpleMove(V(2, 0, 0));
        for (int frame = 0; frame < 10; ++frame) world.Advance(0.1);
        Near(2, walker.Transform.Position.X, 0.01);
        True(walker.IsGrounded);
    }

    public void EachWheelCarriesAQuarterOfTheCar()
    {
        Collider floor = Floor();
        GameObject car = world.CreateObject("Car", V(0, 0.7f, 0));
        car.AddComponent(new BoxCollider.Options { Size = V(2, 0.5f, 4) });
        car.AddComponent(new Rigidbody.Options { Mass = 1000 });
        WheelCollider wheel = null;
        for (int i = 0; i < 4; ++i)
            wheel = world.CreateObject("Wheel", V(i % 2 * 2 - 1, 0, i / 2 * 3 - 1.5f), parent: car.Transform).AddComponent<WheelCollider>();
        world.Step(100);
        True(wheel.GetGroundHit(out WheelHit hit));
        Equal(floor, hit.Collider);
        Near(250 * 9.81, hit.Force, 50);
        Near(V(1, 0.5f, 1.5f), wheel.GetWorldPose().Position, 0.02);
    }
}

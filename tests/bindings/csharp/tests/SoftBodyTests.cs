using Sabot.Engine;

class SoftBodyTests : Fixture
{
    SoftBody Rope() => world.CreateObject("Rope", V(0, 5, 0)).AddComponent(
        new SoftBody.Options { Mesh = new Mesh(new[] { V(0, 0, 0), V(0, -0.5f, 0), V(0, -1, 0) }, default) });

    public void ARopeHoldsABodyUntilItIsUnpinned()
    {
        SoftBody rope = Rope();
        var weight = world.CreateObject("Weight", V(0, 4, 0)).AddComponent<Rigidbody>();
        rope.Pin(new[] { 0 });
        rope.Attach(new[] { 2 }, weight);
        world.Step(50);
        Near(V(0, 4, 0), weight.Position, 0.02);
        Equal(weight.Id, rope.GetPins()[1].BodyId);
        Near(V(0, 5, 0), rope.GetPins()[0].Position, 1e-4);
        rope.Unpin(new[] { 0 });
        world.Step(25);
        Near(-9.81 / 2, weight.LinearVelocity.Y, 0.1);
    }

    public void VerticesComeBackInEitherFrameWithoutAllocating()
    {
        SoftBody rope = Rope();
        rope.UseGravity = false;
        rope.InternalDamping = rope.DragCoefficient = 0;
        rope.AddForce(V(1, 0, 0), ForceMode.VelocityChange);
        world.Step(50);
        Near(V(1, 4, 0), rope.GetVertices()[2].Position, 1e-3);
        var buffer = new SoftVertex[3];
        Equal(0, BytesOnceWarm(() => rope.GetVertices(buffer, false)));
        Near(V(1, -1, 0), buffer[2].Position, 1e-3);
        rope.Reset();
        Near(V(0, 4.5f, 0), rope.WorldCenterOfMass, 1e-4);
    }

    public void AModulusFillsAClosedMesh()
    {
        var mesh = new Mesh(new[] { V(0, 0, 0), V(1, 0, 0), V(0, 1, 0), V(0, 0, 1) }, new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 });
        SoftBody solid = world.CreateObject("Solid").AddComponent(new SoftBody.Options { Mesh = mesh, YoungsModulus = 1e4f });
        Equal(1, solid.TetrahedronCount);
        Near(V(0.25f, 0.25f, 0.25f), solid.WorldCenterOfMass, 1e-5);
    }

    public void BadPinsAndPressureAreRefused()
    {
        SoftBody rope = Rope();
        Throws<InvalidValueException>(() => rope.MovePin(3, default), "vertex 3 is out of range");
        Throws<InvalidStateException>(() => rope.Pressure = 1, "closed mesh");
    }
}

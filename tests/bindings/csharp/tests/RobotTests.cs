using System;
using Sabot.Engine;

class RobotTests : Fixture
{
    const string Cartpole = "examples/robots/cartpole.urdf";

    public void CopiesAreLoadedWrittenAndResetWithoutAllocating()
    {
        ArticulationBody[] roots = world.LoadUrdfCopies(Cartpole, new[] { V(0, 0, 0), V(0, 0, 5) }, new UrdfOptions { Scale = 2 });
        using var robots = new ArticulationArray(world, roots);
        Equal((2, 2), (robots.Count, robots.DofCount));
        float[] rows = { 1, 0, 2, 0 };
        robots.Set(JointQuantity.Positions, rows);
        Near(V(2, 0, 5 - 0.26f), roots[1].Links[2].Transform.Position);
        robots.Reset(new[] { 0 });
        Equal(0, BytesOnceWarm(() => robots.Get(JointQuantity.Positions, rows)));
        Equal((0f, 2f), (rows[0], rows[2]));
        Throws<InvalidValueException>(() => robots.Reset(new[] { 2 }), "index");
        Throws<FileException>(() => world.LoadUrdf("nowhere.urdf"), "nowhere.urdf");
        True(!world.LoadUrdf(Cartpole, options: new UrdfOptions { Immovable = false }).Immovable);
    }

    public void TheCameraSeesABoxAtItsDistance()
    {
        GameObject box = world.CreatePrimitive(PrimitiveType.Cube, V(0, 50, 0));
        Camera camera = Camera.Default;
        (camera.Position, camera.LookAt, camera.Width, camera.Height) = (V(0, 50, -3), V(0, 50, 0), 5, 5);
        camera.Background = V(1, 0, 0);
        Image image = world.Render(camera);
        Near(2.5, image.Depth[12]);
        Equal((box.Id, 0UL, (byte)255, (byte)0), (image.Ids[12], image.Ids[0], image.Color[0], image.Color[1]));
        Equal(image, world.Render(camera, image));
        camera.Width = int.MaxValue;
        Throws<InvalidValueException>(() => world.Render(camera), "Camera.width");
    }
}

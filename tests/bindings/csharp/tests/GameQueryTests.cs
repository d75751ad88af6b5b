using System.Linq;
using Sabot.Engine;

class GameQueryTests : Fixture
{
    public void CullingKeepsWhatACameraCouldSee()
    {
        // At 90 degrees the view is 20 m wide at 10 m.
        for (int x = -100; x <= 100; ++x) world.CreateObject($"{x}", V(x * 0.25f, 0, 10)).AddComponent(new SphereCollider.Options { Radius = 0.1f });
        world.CreateObject("Behind", V(0, 0, -5)).AddComponent<BoxCollider>();
        CullingPlane[] planes = CullingPlane.FrustumPlanes(new Pose(Vector3.Zero), 90, 1, 0.3f, 100);
        True(world.Cull(planes).Select(each => each.GameObject.Name).SequenceEqual(Enumerable.Range(-40, 81).Select(x => $"{x}")));
        Equal(0, world.Cull(planes, 1 << 8).Length);
        Throws<InvalidValueException>(() => CullingPlane.FrustumPlanes(new Pose(Vector3.Zero), 180, 1, 0.3f, 100), "field_of_view");
    }

    public void AHitVolumeReportsTheBoneOrWhatIsInTheWay()
    {
        Collider floor = Floor();
        GameObject guard = world.CreateObject("Guard", V(0, 1, 5), layer: 8);
        Collider bound = guard.AddComponent(new CapsuleCollider.Options { Radius = 1, Height = 3, IsTrigger = true });
        GameObject head = world.CreateObject("Head", V(0, 0.7f, 0), parent: guard.Transform);
        head.AddComponent(new SphereCollider.Options { Radius = 0.25f, Enabled = false });

        True(world.CastHitVolumes(Query.Ray(V(0, 1.7f, 0), Vector3.Forward), 1 << 8, out HitVolumeHit shot));
        Equal((bound, head.Transform), (shot.Bound, shot.Bone));
        Near(4.75, shot.Hit.Distance);
        True(!world.CastHitVolumes(Query.Ray(V(0, 1, 0), Vector3.Forward), 1 << 8, out shot));
        True(world.CastHitVolumes(Query.Ray(V(0.5f, 9, 5), Vector3.Down), 1 << 8, out shot));
        True(shot.Hit.Collider == floor && shot.Bound == null && shot.Bone == null);
    }

    public void ClampingMovesOnlyWhatHasGroundInReach()
    {
        Collider floor = Floor();
        Transform near = world.CreateObject("Near", V(3, 7, 0)).Transform, high = world.CreateObject("High", V(3, 70, 0)).Transform;
        RaycastHit[] grounds = world.ClampToGround(new[] { near, high }, height: 0.25f, maxDrop: 10);
        Equal((floor, null), (grounds[0].Collider, grounds[1].Collider));
        Near(V(3, 0.25f, 0), near.Position);
        Near(V(3, 70, 0), high.Position);
        Throws<InvalidValueException>(() => world.ClampToGround(new[] { high }, maxRise: -1), "max_rise");
    }

    public void ADiffNamesTheFirstPropertyThatDiffers()
    {
        Rigidbody ball = Ball(V(0, 1, 0));
        using World twin = world.Clone();
        Equal(null, world.Diff(twin));
        ball.Mass = 3;
        Difference found = world.Diff(twin);
        Equal(("Ball", "Rigidbody", "mass", "3", "1"), (found.Object, found.Component, found.Property, found.Value, found.OtherValue));
    }
}

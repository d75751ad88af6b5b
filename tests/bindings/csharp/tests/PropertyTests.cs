using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Sabot.Engine;

class PropertyTests : Fixture
{
    public void EveryPropertyOfEveryClassCanBeReadAndWrittenBack()
    {
        Type[] classes = typeof(World).Assembly.GetTypes().Where(type => type.IsSealed && type.IsSubclassOf(typeof(Component))).ToArray();
        True(classes.Length >= 18);
        foreach (Type type in classes.Where(type => type != typeof(Transform)))
        {
            object component = typeof(GameObject).GetMethod("AddComponent").MakeGenericMethod(type).Invoke(world.CreateObject(), new object[1]);
            RoundTrip(component);
        }
        RoundTrip(world);
        RoundTrip(world.CreateObject());
        RoundTrip(world.CreateObject().Transform);
        RoundTrip(new PhysicsMaterial());
    }

    public void EveryDeclaredFunctionExistsAndStructsHaveTheSizesOfC()
    {
        Marshal.PrelinkAll(typeof(World).Assembly.GetType("Sabot.Engine.Native"));
        foreach (var (name, size) in new[]
        {
            ("ObjectPose", 40), ("PairEvent", 104), ("ContactPoint", 40), ("Query", 76), ("RaycastHit", 72), ("Force", 40),
            ("Placement", 56), ("StepProfile", 88), ("JointBreak", 24), ("MeshMeasures", 48), ("FittedShape", 40),
            ("ControllerHit", 48), ("WheelHit", 80),
        })
        {
            Equal((name, size), (name, Marshal.SizeOf(typeof(World).Assembly.GetType("Sabot.Engine." + name))));
        }
    }

    public void EachKindOfValueCrossesIntact()
    {
        Rigidbody anchor = Ball(V(0, 5, 0)), body = Ball(Vector3.Zero);
        body.GameObject.Name = new string('箱', 100);
        Equal(new string('箱', 100), body.GameObject.Name);
        Equal(null, body.Gravity);
        body.Gravity = V(1, 2, 3);
        Equal(V(1, 2, 3), body.Gravity);
        body.ExcludeLayers = 1 << 31;
        Equal(1 << 31, body.ExcludeLayers);

        var hinge = body.GameObject.AddComponent(new HingeJoint.Options
        {
            ConnectedBody = anchor,
            Motor = new JointMotor { Force = 7, FreeSpin = true },
        });
        Equal(anchor, hinge.ConnectedBody);
        Equal((0f, 7f, true), (hinge.Motor.TargetVelocity, hinge.Motor.Force, hinge.Motor.FreeSpin));
        Equal(JointLimits.Default, hinge.Limits);

        using var ice = new PhysicsMaterial(new PhysicsMaterial.Options { DynamicFriction = 0.1f, Name = "Ice" });
        Collider collider = body.GameObject.GetComponent<Collider>();
        Equal(null, collider.Material);
        collider.Material = ice;
        ice.Bounciness = 0.5f;
        Equal(0.5f, collider.Material.Bounciness);
        True(collider.Material.IsSameAs(ice) && !ice.Clone().IsSameAs(ice));
    }

    public void SolverIterationsFollowTheWorldsUntilSet()
    {
        Rigidbody body = Ball(Vector3.Zero);
        var link = world.CreateObject().AddComponent(new ArticulationBody.Options { SolverIterations = 30 });
        world.DefaultSolverIterations = 9;
        Equal((9, 30), (body.SolverIterations, link.SolverIterations));
        body.SolverIterations = 20;
        Throws<InvalidValueException>(() => body.SolverIterations = 0, "solver_iterations");
        Equal(20, body.SolverIterations);
    }

    public void BadValuesAreNamedAndChangeNothing()
    {
        Rigidbody body = Ball(Vector3.Zero);
        Throws<InvalidValueException>(() => body.Mass = float.NaN, "mass");
        Throws<InvalidValueException>(() => body.Interpolation = (RigidbodyInterpolation)257, "interpolation");
        Throws<InvalidValueException>(() => body.GameObject.Name = null, "name");
        Throws<InvalidValueException>(() => body.GameObject.AddComponent(new BoxCollider.Options { ContactOffset = -1 }), "contact_offset");
        var hinge = body.GameObject.AddComponent<HingeJoint>();
        Throws<InvalidValueException>(() => hinge.Limits = new JointLimits { Min = float.NaN }, "min");
        Equal(1f, body.Mass);
        Equal(null, body.GameObject.GetComponent<BoxCollider>());

        using var other = new World();
        Rigidbody stranger = Ball(Vector3.Zero, other);
        Throws<InvalidStateException>(() => hinge.ConnectedBody = stranger, "another World");
        Throws<InvalidStateException>(() => body.GameObject.AddComponent(new FixedJoint.Options { ConnectedBody = stranger }), "another World");
    }

    public void TheHierarchyIsWalkedAndSaved()
    {
        GameObject arm = world.CreateObject("Arm", V(1, 0, 0), scale: V(2, 2, 2));
        GameObject hand = world.CreatePrimitive(PrimitiveType.Cube, V(0, 1, 0), parent: arm.Transform);
        Near(V(1, 2, 0), hand.Transform.Position);
        Near(V(3, 2, 0), hand.Transform.TransformPoint(Vector3.Right));
        Equal(arm.Transform, hand.Transform.Parent);
        Equal(hand, world.Find("Arm/Cube"));
        Equal(hand.Transform, arm.Transform.Children.Single());
        Equal(hand, arm.GetComponentsInChildren<Collider>().Single().GameObject);
        Equal(null, world.Find<Rigidbody>(hand.Id));

        string path = Path.Combine(Path.GetTempPath(), Guid.NewGuid() + ".json");
        world.Save(path);
        using World loaded = World.Load(path);
        File.Delete(path);
        Near(V(2, 2, 2), loaded.FindComponents<BoxCollider>().Single().Bounds.Size);
        Equal(0, loaded.LoadWarnings.Length);
        Throws<FileException>(() => World.Load(path), Path.GetFileName(path));
    }

    public void ScenesLoadTogetherAndCountWhatTheyLose()
    {
        string path = Path.Combine(Path.GetTempPath(), Guid.NewGuid() + ".unity");
        File.WriteAllText(path, "%YAML 1.1\n--- !u!1 &1\nGameObject: {m_Name: A}\n--- !u!4 &2\nTransform: {m_GameObject: {fileID: 1}}\n" +
            "--- !u!64 &3\nMeshCollider: {m_GameObject: {fileID: 1}}\n");
        using World loaded = World.LoadTogether(new[] { path, path });
        File.Delete(path);
        Equal((2, 0), (loaded.LostColliders, loaded.InstancesThatMayHideColliders));
    }

    static void RoundTrip(object owner)
    {
        foreach (PropertyInfo property in owner.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance))
        {
            if (property.PropertyType.Name.StartsWith("Span")) continue;
            object value = property.GetValue(owner);
            if (property.SetMethod?.IsPublic != true) continue;
            property.SetValue(owner, value);
            if (value is not Resource) Equal((property.Name, value), (property.Name, property.GetValue(owner)));
        }
    }
}

using System;
using Sabot.Engine;

class ArticulationTests : Fixture
{
    /// <summary>A ball 1 m along Z from a hinge about X.</summary>
    ArticulationBody Crank()
    {
        var root = world.CreateObject("Base").AddComponent(new ArticulationBody.Options { Immovable = true });
        GameObject ball = world.CreateObject("Ball", V(0, 0, 1), parent: root.Transform);
        ball.AddComponent<SphereCollider>();
        ArticulationDrive drive = ArticulationDrive.Default;
        drive.DriveType = ArticulationDriveType.Target;
        return ball.AddComponent(new ArticulationBody.Options { JointType = ArticulationJointType.RevoluteJoint, AnchorPosition = V(0, 0, -1), XDrive = drive });
    }

    public void ListsDriveAndReadAnArticulationWithoutAllocating()
    {
        ArticulationBody link = Crank();
        Equal(ArticulationDriveType.Target, link.XDrive.DriveType);
        Equal(link.Parent, link.Links[0]);
        Near(-9.81, link.GetJointValues(JointQuantity.GravityForces)[0], 1e-4);
        Near(-1, link.GetJointValues(JointQuantity.DenseJacobian)[7], 1e-6);
        Near(1.1, link.GetJointForcesForAcceleration(V(1, 0, 0)).X, 1e-4);
        float[] angles = { -MathF.PI / 2 };
        link.SetJointValues(JointQuantity.DriveTargets, angles);
        world.Step(5);
        Near(Vector3.Up, link.Transform.Position, 1e-4);
        Equal(0, BytesOnceWarm(() => link.GetJointValues(JointQuantity.Positions, angles)));
        link.Parent.TeleportRoot(V(3, 0, 0), Quaternion.Identity);
        Near(V(3, 1.5f, 0), link.GetClosestPoint(V(3, 9, 0)), 1e-4);
    }

    public void ALinkTakesForcesAndIsNamedByCollisions()
    {
        ArticulationBody link = Crank(), heard = null;
        link.AddForce(V(0, 4, 0));
        Near(4, link.GetJointValues(JointQuantity.ExternalForces)[0], 1e-4);
        GameObject stone = world.CreateObject("Stone", V(0, 1.1f, 1));
        stone.AddComponent<SphereCollider>();
        stone.AddComponent<Rigidbody>();
        stone.CollisionEnter += collision => heard = collision.Rigidbody == null ? collision.ArticulationBody : null;
        world.Step(15);
        Equal(link, heard);
    }

    public void ACouplingPassesALoadOnToItsLeader()
    {
        ArticulationBody leader = Crank(), follower = Crank();
        follower.XDrive = ArticulationDrive.Default;
        follower.Transform.SetParent(leader.Parent.Transform);
        (follower.JointFriction, leader.JointFriction, leader.Parent.SelfCollision) = (0, 0, false);
        var coupling = follower.GameObject.AddComponent(new JointCoupling.Options { ConnectedArticulationBody = leader, Multiplier = 2 });
        world.Step(5);
        Equal(true, coupling.IsActing);
        Near(-3 * 9.81, leader.DriveForce.X, 0.05);
        Near(9.81, follower.JointReactionForce.Y, 0.05);
    }

    public void BadListsAreRefused()
    {
        ArticulationBody link = Crank();
        Throws<InvalidValueException>(() => link.SetJointValues(JointQuantity.Positions, new float[2]), "one for each freedom");
        Throws<InvalidValueException>(() => link.SetJointValues(JointQuantity.DriveForces, new float[1]), "list");
        Throws<InvalidValueException>(() => link.XDrive = new ArticulationDrive { DriveType = (ArticulationDriveType)7 }, "drive_type");
    }
}

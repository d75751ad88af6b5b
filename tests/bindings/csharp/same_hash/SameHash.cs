// The same calls as same_hash.cpp and same_hash.py.

using System;
using Sabot.Engine;

using var world = new World();
world.CreateObject("Ground", new Vector3(0, -0.5f, 0)).AddComponent(new BoxCollider.Options { Size = new Vector3(20, 1, 20) });
Rigidbody last = null;
for (int i = 0; i < 30; ++i)
{
    GameObject thing = world.CreatePrimitive((PrimitiveType)(i % 4), new Vector3(i % 3 * 0.25f, 1 + 2 * i, i % 5 * 0.125f));
    Rigidbody body = thing.AddComponent(new Rigidbody.Options { Mass = 1 + i });
    if (i % 6 == 1) thing.AddComponent(new HingeJoint.Options { ConnectedBody = last });
    last = body;
}
world.BeforeStep += _ => last.AddTorque(new Vector3(1, 2, 3));
for (int frame = 0; frame < 300; ++frame) world.Advance(1 / 60.0);
Console.WriteLine($"{world.StateHash():x16}");

using World level = World.Load(args[0]);
level.Step(150);
Console.WriteLine($"{level.StateHash():x16}");
